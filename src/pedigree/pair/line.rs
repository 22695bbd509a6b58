//! One relationship of a pair, with the people through whom it runs.

use crate::kinship::{KinPath, Naming};
use crate::pedigree::graph::Parentage;
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::{Kind, Relationship};
use crate::pedigree::routes::route::{Move, Route};
use crate::pedigree::tree::Tree;
use std::borrow::Cow;

/// A relationship, and one path that gives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Line<'t> {
    /// What B is to A.
    pub relationship: Relationship,
    /// For a direct relationship, how many lines of this length there are. For any other, how many
    /// pairs of siblings or half-siblings lead down to A and B with this name, up and down.
    pub count: u64,
    /// If false, the count is a lower bound.
    pub count_is_exact: bool,
    /// The people from A to B, with `None` for an unknown one.
    pub path: Vec<Option<Person<'t>>>,
    /// From each of them to the next.
    pub steps: Vec<Step>,
    /// Where the path turns at a couple, the partner who is not on the path.
    pub partner: Option<Person<'t>>,
    /// The known people at the top of a blood line. With a count above one, those of the first eight.
    pub ancestors: Vec<Person<'t>>,
    /// The path as a naming reads it: [`Naming::name_of`] gives this line's name.
    pub letters: KinPath,
    /// The other path of a double relationship. Its count and its ancestors are those of that path alone.
    pub second: Option<Box<Self>>,
    pub(super) tree: &'t Tree,
    pub(super) route: Route,
}

/// A way from A to B across marriages that is shorter than any relationship.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Connection<'t> {
    /// The people from A to B, with `None` for an unknown one.
    pub path: Vec<Option<Person<'t>>>,
    /// From each of them to the next.
    pub steps: Vec<Step>,
    /// The path as a naming reads it.
    pub letters: KinPath,
    tree: &'t Tree,
    route: Route,
}

/// One step along a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To a parent, by a link of this kind. [`Kind::Marriage`] leads to a step-parent, where the
    /// file does not say which parent they married.
    Up(Kind),
    /// To a child.
    Down(Kind),
    /// To a spouse or partner.
    Across,
}

impl<'t> Line<'t> {
    pub(crate) fn new(tree: &'t Tree, relationship: Relationship, mut route: Route) -> Self {
        let partner = (0..route.nodes.len()).find_map(|at| route.name_the_peak(tree, at));
        let (path, steps) = route.shown(tree);
        let letters = KinPath { double: relationship.double, ..route.kin_path(tree) };
        Self {
            relationship,
            count: 1,
            count_is_exact: true,
            path,
            steps,
            partner,
            ancestors: Vec::new(),
            letters,
            second: None,
            tree,
            route,
        }
    }

    /// What each person of the path is to A, along this path. A caption takes time in proportion
    /// to the steps from A.
    pub fn captions(&self, naming: &Naming) -> impl Iterator<Item = Cow<'static, str>> {
        self.route.captions(self.tree, naming)
    }

    /// What [`Self::partner`] is to A.
    pub fn partners_caption(&self, naming: &Naming) -> Option<Cow<'static, str>> {
        let peak = (0..self.route.nodes.len()).find(|&at| self.route.peaks_at(at))?;
        let mut route = self.route.clone();
        route.nodes[peak] = self.partner?.node;
        Some(naming.name_of(&route.kin_path_to(self.tree, peak)))
    }
}

impl<'t> Connection<'t> {
    pub(crate) fn new(tree: &'t Tree, mut route: Route) -> Self {
        for at in 0..route.nodes.len() {
            if tree.person(route.nodes[at]).is_none() {
                route.name_the_peak(tree, at);
            }
        }
        let (path, steps) = route.shown(tree);
        Self { path, steps, letters: route.kin_path(tree), tree, route }
    }

    /// What each person of the path is to A, along this path. A caption takes time in proportion
    /// to the steps from A.
    pub fn captions(&self, naming: &Naming) -> impl Iterator<Item = Cow<'static, str>> {
        self.route.captions(self.tree, naming)
    }
}

impl Route {
    /// Where the route turns at a couple, makes it pass a known one of them, and gives the other.
    fn name_the_peak<'t>(&mut self, tree: &'t Tree, at: usize) -> Option<Person<'t>> {
        if !self.peaks_at(at) {
            return None;
        }
        let other = tree.person(self.other_parent(&tree.graph, at)?)?;
        if tree.person(self.nodes[at]).is_some() {
            return Some(other);
        }
        self.nodes[at] = other.node;
        None
    }

    /// The positions of all but the stand-ins of step links, who are never shown.
    fn shown_positions(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&at| {
            self.moves.get(at) != Some(&Move::Down(Parentage::StandIn))
                && self.moves[..at].last() != Some(&Move::Up(Parentage::StandIn))
        })
    }

    fn captions(&self, tree: &Tree, naming: &Naming) -> impl Iterator<Item = Cow<'static, str>> {
        self.shown_positions().map(move |at| naming.name_of(&self.kin_path_to(tree, at)))
    }

    /// The people, and the steps between them.
    fn shown<'t>(&self, tree: &'t Tree) -> (Vec<Option<Person<'t>>>, Vec<Step>) {
        let people = self.shown_positions().map(|at| tree.person(self.nodes[at]));
        let steps = self.shown_positions().skip(1).map(|at| match self.moves[..at] {
            [.., Move::Up(link @ Parentage::StandIn), _] | [.., Move::Up(link)] => {
                Step::Up(link.kind())
            }
            [.., Move::Down(link)] => Step::Down(link.kind()),
            _ => Step::Across,
        });
        (people.collect(), steps.collect())
    }
}
