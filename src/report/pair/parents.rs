//! Whether someone's parents are related by blood.

use super::Pair;
use crate::kinship::{Sentence, Sex, TreeNaming};
use crate::pedigree::{Kind, Person};

impl<'t> Pair<'t> {
    /// A child's birth parents, with their blood lines alone. `None` if the tree lacks one, or both.
    pub(super) fn of_parents(child: Person<'t>, naming: TreeNaming, limit: usize) -> Option<Self> {
        let mut parents: Vec<_> =
            child.parents().filter(|&(_, kind)| kind == Kind::Blood).collect();
        parents.sort_by_key(|(parent, _)| parent.sex() != Sex::Male);
        let [(a, _), (b, _)] = parents[..] else { return None };
        // Three more are asked for, because lines by marriage, adoption and fostering are dropped below.
        let mut relation = a.relation_in(naming, b, limit.saturating_add(3));
        relation.connection = None;
        relation.lines.retain(|line| line.relationship.kind() == Kind::Blood);
        relation.more |= relation.lines.len() > limit;
        relation.lines.truncate(limit);
        Some(Self { a, b, relation, naming, drawn: Vec::new(), parents: None })
    }

    /// If A and B are one person, the sentence on whether their parents are related by blood.
    pub fn about_parents(&self) -> Option<String> {
        let sentence = match self.related_parents() {
            Some(_) => Sentence::ParentsRelated,
            None if self.parents.is_some() => Sentence::ParentsUnrelated,
            None => Sentence::ParentsUnknown,
        };
        (self.a == self.b).then(|| self.naming.sentence(sentence, &[]))
    }

    /// The parents as a pair, if they are related by blood. The father is A, and only blood lines count.
    pub fn related_parents(&self) -> Option<&Self> {
        self.parents.as_deref().filter(|pair| !pair.relation.lines.is_empty() || pair.relation.more)
    }
}
