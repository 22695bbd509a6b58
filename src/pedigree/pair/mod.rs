//! All that relates two people.

mod direct;
mod finder;
mod forks;
pub mod line;
mod ranking;

use super::parallel;
use super::people::person::Person;
use super::relationship::Kind;
use super::routes::coefficient::{self, Kinship};
use crate::kinship::{SharedDna, TreeNaming};
use finder::LineFinder;
use line::{Connection, Line};

/// How B is related to A.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Relation<'t> {
    /// By steps, except that a direct line comes before other blood relationships.
    pub lines: Vec<Line<'t>>,
    /// Whether there are more, past the limit.
    pub more: bool,
    /// The shortest way from A to B, if it is shorter than every relationship.
    pub connection: Option<Connection<'t>>,
    /// Where one descends from the other, by how many lines of any length. It stops at `u64::MAX`.
    pub direct_lines: u64,
    /// What the two usually share, if the table has their first blood relationship. Further lines
    /// scale its figures up.
    pub shared_dna: Option<SharedDna>,
    /// Whether they are related by blood in more ways than one, within the limit or past it.
    pub has_more_by_blood: bool,
    /// How closely the two are related by birth.
    pub kinship: Kinship,
}

impl<'t> Person<'t> {
    /// The nearest `limit` relationships of `b` to this person. Lines count as one relationship only
    /// if this naming gives them one name.
    pub fn relation_in(self, naming: TreeNaming, b: Self, limit: usize) -> Relation<'t> {
        if !std::ptr::eq(self.tree, b.tree) {
            return Relation {
                lines: Vec::new(),
                more: false,
                connection: None,
                direct_lines: 0,
                shared_dna: None,
                has_more_by_blood: false,
                kinship: Kinship::NONE,
            };
        }
        // One more than the limit shows whether there are more.
        let finder = LineFinder::new(self, b, limit.saturating_add(1), naming);
        let blood = finder.relationships.nearest(b).and_then(|nearest| nearest.blood);
        let kinship = || coefficient::between(self.tree, self.node, b.node, blood.is_some());
        let ((all, uncounted), ((kinship, ancestry), connection)) = parallel::both(
            self.tree.graph.nodes,
            || finder.rank(),
            || (kinship(), finder.connection()),
        );
        let blood_lines: Vec<_> =
            all.iter().filter(|found| found.relationship.kind() == Kind::Blood).collect();
        let shared_dna = |blood| {
            ancestry.shared_dna(blood, &finder.relationships.tops(b, blood), kinship.coefficient)
        };
        Relation {
            shared_dna: blood.and_then(shared_dna),
            has_more_by_blood: blood_lines.len() > 1
                || blood_lines.iter().any(|found| found.count > 1),
            more: all.len() > limit || uncounted < u32::MAX,
            lines: all.iter().take(limit).map(|found| finder.line(found, uncounted)).collect(),
            direct_lines: finder.direct.iter().map(|lines| lines.counts().total).max().unwrap_or(0),
            connection,
            kinship,
        }
    }
}
