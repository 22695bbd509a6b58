//! A family tree, read into memory.

use super::dates::Evidence;
use super::gedcom::encoding::Encoding;
use super::graph::{Graph, Node};
use super::linking;
use super::parallel;
use super::register::index::NameIndex;
use super::register::privacy::{Hidden, Privacy};
use super::register::{Event, Families, Labels, People};
use super::warnings::{Place, Warning, Warnings};
use crate::kinship::Sex;
use std::fmt;
use std::sync::OnceLock;

/// The people of a GEDCOM file or of a program's records, and the links between them.
pub struct Tree {
    pub(super) people: People,
    pub(super) labels: Labels,
    pub(super) graph: Graph,
    pub(super) families: Families,
    /// Made for the first search by name.
    pub(super) index: OnceLock<NameIndex>,
    pub(super) privacy: Option<Privacy>,
    /// Each person's date of birth, parsed when an age first depends on it.
    births: OnceLock<Vec<OnceLock<Option<Evidence>>>>,
    /// The encoding of the GEDCOM file, if the tree came from one.
    pub(super) encoding: Option<Encoding>,
    pub(super) warnings: Warnings,
}

impl Tree {
    pub(super) fn new(
        people: People,
        mut families: Families,
        mut warnings: Warnings,
        encoding: Option<Encoding>,
    ) -> Self {
        let (graph, labels) = parallel::both(
            people.count(),
            || linking::link(&people, &mut families, &mut warnings),
            || Labels::new(&people),
        );
        let mut warn = |warning, node| warnings.add(warning, || Place::Person(node));
        graph.looped.iter().for_each(|&node| warn(Warning::OwnAncestor, node));
        labels.damaged().into_iter().for_each(|node| warn(Warning::StrayBytes, node));
        Self {
            encoding,
            people,
            labels,
            graph,
            families,
            index: OnceLock::new(),
            privacy: None,
            births: OnceLock::new(),
            warnings,
        }
    }

    pub(super) fn sex(&self, node: Node) -> Sex {
        match (node as usize).checked_sub(self.people.count()) {
            Some(unknown) => self.graph.unknown_sexes[unknown],
            None => self.people.sex(node),
        }
    }

    pub(super) fn birth(&self, node: Node) -> Option<Evidence> {
        if !self.people.is_known(node) {
            return None;
        }
        let births = self.births.get_or_init(|| vec![OnceLock::new(); self.people.count()]);
        *births[node as usize].get_or_init(|| self.people.evidence(node, Event::Birth))
    }

    pub(crate) fn hidden(&self, node: Node) -> Hidden {
        self.privacy.as_ref().map_or(Hidden::Nothing, |privacy| privacy.hidden[node as usize])
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Tree of {} people", self.people().count())
    }
}
