//! Lines of inheritance: who descends from whom, and who can carry the same Y, mitochondrial or X DNA.

use super::graph::Node;
use super::graph::breadth_first::BreadthFirst;
use super::people::person::Person;
use super::tree::Tree;
use crate::kinship::Sex;

/// Some of A's relatives by birth. Where it would take an unknown sex to tell, a person is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "web", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Lineage {
    /// Those from whom A descends.
    Ancestors,
    /// Those who descend from A.
    Descendants,
    /// The men whose line of fathers meets A's.
    Y,
    /// All whose line of mothers meets A's.
    #[cfg_attr(feature = "cli", value(name = "mt"))]
    #[cfg_attr(feature = "web", serde(rename = "mt"))]
    Mitochondrial,
    /// All who can share X-DNA with A.
    X,
}

impl Lineage {
    /// Whether what is followed surely passes from such a parent to such a child.
    fn passes(self, parent: Sex, child: Sex) -> bool {
        match self {
            Self::Ancestors | Self::Descendants => true,
            Self::Y => parent == Sex::Male && child == Sex::Male,
            Self::Mitochondrial => parent == Sex::Female,
            Self::X => parent == Sex::Female || child == Sex::Female,
        }
    }
}

impl Tree {
    /// Someone of unknown sex counts as the HUSB or the WIFE that they are to their first child.
    /// Records have no such roles, and there only the other parent's sex can tell.
    pub(super) fn sex_or_role(&self, node: Node) -> Sex {
        let by_role = || {
            let mut parents = self.graph.birth_parents(self.graph.birth_children(node).next()?);
            let (father, mother) = (parents.next()?, parents.next()?);
            let is_told = [father, mother].iter().any(|&parent| self.sex(parent) != Sex::Unknown);
            let role = if node == father { Sex::Male } else { Sex::Female };
            (self.families.has_roles || is_told).then_some(role)
        };
        match self.sex(node) {
            Sex::Unknown => by_role().unwrap_or(Sex::Unknown),
            known => known,
        }
    }
}

impl<'t> Person<'t> {
    /// Their known father or mother by birth.
    pub(crate) fn birth_parent(self, sex: Sex) -> Option<Self> {
        let mut parents = self.tree.graph.birth_parents(self.node);
        self.tree.person(parents.find(|&parent| self.tree.sex_or_role(parent) == sex)?)
    }

    /// Tells who stands in this lineage of the person's, the person included.
    pub fn lineage(self, lineage: Lineage) -> impl Fn(Person) -> bool + use<'t> {
        let Self { tree, node: a } = self;
        let graph = &tree.graph;
        let parents = |child: Node| {
            // A woman has no Y of her own, and asks about her father's.
            let sex = if lineage == Lineage::Y && child == a {
                Sex::Male
            } else {
                tree.sex_or_role(child)
            };
            graph
                .birth_parents(child)
                .filter(move |&parent| lineage.passes(tree.sex_or_role(parent), sex))
        };
        let children = |parent: Node| {
            let sex = tree.sex_or_role(parent);
            graph
                .birth_children(parent)
                .filter(move |&child| lineage.passes(sex, tree.sex_or_role(child)))
        };
        let sources = || BreadthFirst::new(graph, &[a], parents);
        let reached = match lineage {
            Lineage::Ancestors => sources(),
            Lineage::Descendants => BreadthFirst::new(graph, &[a], children),
            _ => BreadthFirst::new(graph, &sources().order, children),
        };
        move |person| std::ptr::eq(person.tree, tree) && reached.depth(person.node).is_some()
    }
}
