//! What a naming may know of a route: each link's sex and kind, and who is elder.

use super::route::{Move, Route};
use crate::kinship::{Age, Bond, Kin, KinPath, Link};
use crate::pedigree::gedcom::Event;
use crate::pedigree::graph::{Node, Parentage, Status};
use crate::pedigree::tree::Tree;

impl Route {
    pub fn letters(&self, tree: &Tree) -> KinPath {
        self.letters_to(tree, self.moves.len())
    }

    /// The path to the person at this position.
    pub fn letters_to(&self, tree: &Tree, end: usize) -> KinPath {
        let nodes = &self.nodes;
        let mut links = Vec::with_capacity(end);
        let mut at = 0;
        while at < end {
            let to = |kin, bond| Link { bond, ..Link::new(kin, tree.sex(nodes[at + 1])) };
            let (link, length) = match self.moves[at..end] {
                [Move::Up(up), Move::Down(down), ..] => {
                    (sibling(tree, [nodes[at], nodes[at + 1], nodes[at + 2]], up.max(down)), 2)
                }
                [Move::Up(kind), ..] => (to(Kin::Parent, kind.bond()), 1),
                [Move::Down(kind), ..] => (to(Kin::Child, kind.bond()), 1),
                [Move::Across(status), ..] => (to(Kin::Spouse, status.bond()), 1),
                [] => break,
            };
            links.push(link);
            at += length;
        }
        let mut path = KinPath::new(tree.sex(nodes[0]), links);
        path.age = age(tree, nodes[0], nodes[end]);
        path.merge_ages();
        path
    }
}

fn sibling(tree: &Tree, [one, parent, other]: [Node; 3], kind: Parentage) -> Link {
    let couple = tree.graph.birth_couple(one);
    let is_half =
        kind == Parentage::Birth && (couple.is_none() || couple != tree.graph.birth_couple(other));
    Link {
        kin: Kin::Sibling,
        sex: tree.sex(other),
        age: age(tree, one, other),
        half: is_half.then(|| tree.sex(parent)),
        bond: kind.bond(),
    }
}

/// The other's age against the one's. Only birth dates decide it, and only if they do not overlap.
fn age(tree: &Tree, one: Node, other: Node) -> Age {
    let birth = |node| tree.person(node).and_then(|_| tree.people.date(node, Event::Birth));
    match birth(one).and_then(|one| Some((one, birth(other)?))) {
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
