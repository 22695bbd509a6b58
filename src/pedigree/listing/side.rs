//! On which side of A's family each blood relative stands.

use crate::kinship::Sex;
use crate::pedigree::graph::{Node, Parentage};
use crate::pedigree::people::person::Person;
use crate::pedigree::routes::nearest_lines::NearestLines;

/// The parent of A's through whom the nearest blood line runs: a direct one, or else the shortest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "web", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Side {
    /// Through A's father.
    Father,
    /// Through A's mother.
    Mother,
    /// Equally near lines run through each, as to a full sibling or a double cousin.
    #[cfg_attr(feature = "cli", value(skip))]
    Both,
}

/// The lines from each of A's birth parents to everyone.
pub struct ParentLines(Vec<(Side, NearestLines)>);

impl ParentLines {
    /// A parent of unknown sex counts as the HUSB or the WIFE that they are.
    pub fn new(a: Person) -> Self {
        let graph = &a.tree.graph;
        let of_parent = |(parent, by_place)| {
            let side = match a.tree.sex(parent) {
                Sex::Male => Side::Father,
                Sex::Female => Side::Mother,
                Sex::Unknown if a.tree.sex_or_role(parent) == Sex::Unknown => return None,
                Sex::Unknown => by_place,
            };
            Some((side, NearestLines::new(graph, &graph.order, &[parent], Parentage::Birth)))
        };
        let parents = graph.birth_parents(a.node).zip([Side::Father, Side::Mother]);
        Self(parents.filter_map(of_parent).collect())
    }

    /// B must be no descendant of A's.
    pub fn of(&self, b: Node) -> Option<Side> {
        let distances = self.0.iter().filter_map(|(side, nearest_lines)| {
            let direct = nearest_lines.ancestors.depth(b);
            let steps = direct.map(u64::from).or_else(|| Some(nearest_lines.line(b)?.links()))?;
            Some((*side, (direct.is_none(), steps)))
        });
        let nearest = distances.clone().map(|(_, distance)| distance).min()?;
        let sides = distances.filter(|&(_, distance)| distance == nearest).map(|(side, _)| side);
        sides.reduce(|one, other| if one == other { one } else { Side::Both })
    }
}
