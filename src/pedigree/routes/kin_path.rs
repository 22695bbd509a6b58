//! What a naming may know of a route: each link's sex and kind, and who is elder.

use super::route::{Move, Route};
use super::shortest_ways::ShortestWays;
use crate::kinship::{Age, Apart, Bond, Kin, KinPath, Link, MOST_STEPS, peer_of};
use crate::pedigree::dates::Evidence;
use crate::pedigree::graph::{Marriage, NO_FAMILY, Node, Parentage, Status};
use crate::pedigree::parallel;
use crate::pedigree::register::Event;
use crate::pedigree::tree::Tree;
use std::iter;

impl Route {
    pub fn kin_path(&self, tree: &Tree) -> KinPath {
        self.kin_path_to(tree, self.moves.len())
    }

    /// The path to the person at this position.
    pub fn kin_path_to(&self, tree: &Tree, end: usize) -> KinPath {
        let move_to = |at: usize| at.checked_sub(1).map(|at| (self.nodes[at], self.moves[at]));
        let link_to = |at: usize| {
            let last = move_to(at)?;
            let (_, link) = last_link(tree, move_to(at - 1), last, self.nodes[at]);
            Some((if link.kin == Kin::Sibling { at - 2 } else { at - 1 }, link))
        };
        let backwards = iter::successors(link_to(end), |&(at, _)| link_to(at));
        path(tree, self.nodes[end], backwards.map(|(at, link)| (self.nodes[at], link)))
    }
}

/// The paths of a whole [`ShortestWays`]. They share their links, so each link is worked out once.
pub struct Chains {
    /// The last link to each person, and whom it comes from.
    links: Vec<Option<(Node, Link)>>,
}

impl Chains {
    pub fn new(tree: &Tree, shortest_ways: &ShortestWays) -> Self {
        let move_to = |node| shortest_ways.move_to(&tree.graph, node);
        let link_to = |node: usize| {
            let last @ (from, _) = move_to(node as Node)?;
            Some(last_link(tree, move_to(from), last, node as Node))
        };
        let links = parallel::ranges(tree.graph.nodes, |nodes| Vec::from_iter(nodes.map(link_to)));
        Self { links: links.concat() }
    }

    pub fn kin_path_to(&self, tree: &Tree, end: Node) -> KinPath {
        let link_to = |node: Node| self.links[node as usize];
        path(tree, end, iter::successors(link_to(end), |&(node, _)| link_to(node)))
    }
}

/// `backwards` has each link from B back to A, with whom it comes from.
fn path(tree: &Tree, b: Node, backwards: impl Iterator<Item = (Node, Link)>) -> KinPath {
    // Room for most paths, so that the lists seldom have to grow.
    let (mut people, mut links) = (Vec::with_capacity(24), Vec::with_capacity(24));
    people.push(b);
    for (person, link) in backwards {
        people.push(person);
        links.push(link);
    }
    people.reverse();
    links.reverse();
    for at in 0..links.len().min(MOST_STEPS) {
        if links[at].kin == Kin::Child
            && let Some(peer) = peer_of(&links[..=at])
        {
            links[at].age = age(tree, people[peer], people[at + 1]);
        }
    }
    let a = people[0];
    let mut path = KinPath { age: age(tree, a, b), ..KinPath::new(tree.sex(a), links) };
    path.place_ages();
    path
}

/// The link that a route's last two moves end in, and whom it comes from. Each move is given with
/// the person whom it leaves. Up and then down make one link, to a sibling.
pub fn last_link(
    tree: &Tree,
    before: Option<(Node, Move)>,
    (from, by): (Node, Move),
    to: Node,
) -> (Node, Link) {
    if let (Some((one, Move::Up(up))), Move::Down(down)) = (before, by) {
        return (one, sibling(tree, [one, from, to], up.max(down)));
    }
    let is_apart = match (before, by, to) {
        (Some((child, Move::Up(_))), Move::Across(_), spouse)
        | (Some((spouse, Move::Across(_))), Move::Down(_), child) => {
            never_overlapped(tree, child, [from, spouse])
        }
        _ => false,
    };
    let (kin, bond) = match by {
        Move::Up(kind) => (Kin::Parent, kind.bond()),
        Move::Down(kind) => (Kin::Child, kind.bond()),
        Move::Across(status) => (Kin::Spouse, status.bond()),
    };
    let apart = is_apart.then_some(Apart::NeverOverlapped);
    (from, Link { bond, apart, ..Link::new(kin, tree.sex(to)) })
}

/// Whether each marriage of a couple surely ended before the child was born, or began after their death.
fn never_overlapped(tree: &Tree, child: Node, couple @ [one, other]: [Node; 2]) -> bool {
    let death = |node| {
        tree.person(node)?;
        let date = |event| tree.people.evidence(node, event);
        date(Event::Death).or_else(|| date(Event::Burial))
    };
    // A christening may come years after the birth, and so proves nothing here.
    let birth = tree.birth(child);
    let is_before_birth = |end: Evidence| birth.is_some_and(|birth| end.is_before(birth));
    let is_missed = |marriage: &Marriage| {
        let dates = |event| tree.families.events.evidence(marriage.family, event);
        let divorce = || dates(Event::Divorce).max_by_key(|date| date.last);
        let began_after = |death: Evidence| {
            let mut weddings = dates(Event::Wedding).peekable();
            weddings.peek().is_some() && weddings.all(|wedding| death.is_before(wedding))
        };
        marriage.family != NO_FAMILY
            && ((marriage.status == Status::Divorced && divorce().is_some_and(is_before_birth))
                || death(child).is_some_and(began_after))
    };
    (birth.is_some() && couple.into_iter().any(|spouse| death(spouse).is_some_and(is_before_birth)))
        || tree.graph.marriages(one, other).all(is_missed)
}

/// The link between two children of a parent.
pub fn sibling(tree: &Tree, [one, parent, other]: [Node; 3], kind: Parentage) -> Link {
    let is_half = kind == Parentage::Birth && tree.graph.shared_couple(one, other).is_none();
    Link {
        half: is_half.then(|| tree.sex(parent)),
        bond: kind.bond(),
        age: age(tree, one, other),
        ..Link::new(Kin::Sibling, tree.sex(other))
    }
}

/// Whether `other` is elder or younger than `one`. Only birth dates that do not overlap decide it.
pub fn age(tree: &Tree, one: Node, other: Node) -> Age {
    match tree.birth(one).and_then(|one| Some((one, tree.birth(other)?))) {
        Some((one, other)) if other.is_before(one) => Age::Elder,
        Some((one, other)) if one.is_before(other) => Age::Younger,
        _ => Age::Unknown,
    }
}

impl Parentage {
    fn bond(self) -> Bond {
        match self {
            Self::Birth | Self::StandIn => Bond::Usual,
            Self::Adoptive => Bond::Adoptive,
            Self::Foster => Bond::Foster,
        }
    }
}

impl Status {
    fn bond(self) -> Bond {
        match self {
            Self::Married => Bond::Usual,
            Self::Divorced => Bond::Divorced,
            Self::Unmarried => Bond::Unmarried,
        }
    }
}
