//! What a naming may know of a route: each link's sex and kind, and who is elder.

use super::route::{Move, Route};
use super::shortest_ways::ShortestWays;
use crate::kinship::{Age, Apart, Bond, Kin, KinPath, Link, MOST_STEPS, peer_of};
use crate::pedigree::dates::Evidence;
use crate::pedigree::graph::{Marriage, NO_FAMILY, NOBODY, Node, Parentage, Status};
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
        let link_to = |at: usize| {
            let (link, length) = last_link(tree, &self.nodes[..=at], &self.moves[..at])?;
            Some((at - length, link))
        };
        let backwards = iter::successors(link_to(end), |&(at, _)| link_to(at));
        let [a, b] = [self.nodes[0], self.nodes[end]];
        path(tree, b, age(tree, a, b), backwards.map(|(at, link)| (self.nodes[at], link)))
    }
}

/// The paths of a whole [`ShortestWays`]. They share their links, so each link is worked out once.
pub struct Chains {
    start: Node,
    /// The last link to each person, and whom it comes from.
    links: Vec<Option<(Node, Link)>>,
}

impl Chains {
    pub fn new(tree: &Tree, start: Node, shortest_ways: &ShortestWays) -> Self {
        let link_to = |node: usize| {
            let (nodes, moves) = shortest_ways.last_moves(&tree.graph, node as Node)?;
            let padding = usize::from(nodes[0] == NOBODY);
            let (link, length) = last_link(tree, &nodes[padding..], &moves[padding..])?;
            Some((nodes[2 - length], link))
        };
        let links = parallel::ranges(tree.graph.nodes, |nodes| Vec::from_iter(nodes.map(link_to)));
        Self { start, links: links.concat() }
    }

    pub fn kin_path_to(&self, tree: &Tree, end: Node) -> KinPath {
        let link_to = |node: Node| self.links[node as usize];
        let backwards = iter::successors(link_to(end), |&(node, _)| link_to(node));
        path(tree, end, age(tree, self.start, end), backwards)
    }
}

/// `backwards` has each link from B back to A, with whom it comes from.
fn path(
    tree: &Tree,
    b: Node,
    age_of_b: Age,
    backwards: impl Iterator<Item = (Node, Link)>,
) -> KinPath {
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
    let mut path = KinPath { age: age_of_b, ..KinPath::new(tree.sex(people[0]), links) };
    path.place_ages();
    path
}

/// The link at the end of a route, and how many of the moves it stands for.
pub fn last_link(tree: &Tree, nodes: &[Node], moves: &[Move]) -> Option<(Link, usize)> {
    let sex = tree.sex(*nodes.last()?);
    let is_apart = match (moves, nodes) {
        (&[.., Move::Up(_), Move::Across(_)], &[.., child, parent, spouse])
        | (&[.., Move::Across(_), Move::Down(_)], &[.., spouse, parent, child]) => {
            never_overlapped(tree, child, [parent, spouse])
        }
        _ => false,
    };
    let apart = is_apart.then_some(Apart::NeverOverlapped);
    let to = |kin, bond| Some((Link { bond, apart, ..Link::new(kin, sex) }, 1));
    match *moves {
        [.., Move::Up(up), Move::Down(down)] => {
            let people @ [one, _, other] = *nodes.last_chunk()?;
            Some((Link { age: age(tree, one, other), ..sibling(tree, people, up.max(down)) }, 2))
        }
        [.., Move::Up(kind)] => to(Kin::Parent, kind.bond()),
        [.., Move::Down(kind)] => to(Kin::Child, kind.bond()),
        [.., Move::Across(status)] => to(Kin::Spouse, status.bond()),
        [] => None,
    }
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

/// The link between two children of a parent, without their ages.
pub fn sibling(tree: &Tree, [one, parent, other]: [Node; 3], kind: Parentage) -> Link {
    let is_half = kind == Parentage::Birth && tree.graph.shared_couple(one, other).is_none();
    Link {
        half: is_half.then(|| tree.sex(parent)),
        bond: kind.bond(),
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
