//! Finds everyone at the end of a nearest line that fits a pattern.
//!
//! It walks the pattern from A link by link, with all who are reached so far at once. A walk that
//! is no longer than B's nearest line cannot pass anyone twice, so no route needs to be traced.

use super::Listing;
use crate::kinship::{Age, Bond, Kin, Link, Pattern, Sex, peer_of};
use crate::pedigree::graph::{Node, Parentage};
use crate::pedigree::people::person::Person;
use crate::pedigree::routes::kin_path::{age, last_link, sibling};
use crate::pedigree::routes::route::Move;
use crate::pedigree::tree::Tree;
use hashbrown::HashMap;

/// Pairs of siblings are counted up to here, which is enough to tell exactly two: a double relationship.
const MOST_FORKS: usize = 3;

/// Someone who has been reached, with the facts of their way that the next link depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Arrival {
    node: Node,
    /// The last move and whom it came from, if the next link may make a step-relationship with it.
    before: Option<(Node, Move)>,
    /// Whether a link so far has the bond that the pattern needs.
    has_bond: bool,
    /// The person with whom a later cousin's age is compared, if the pattern asks for an age.
    peer: Option<Node>,
}

/// For each arrival, the first few pairs of siblings that the ways to it pass.
type Front = HashMap<Arrival, Vec<[Node; 2]>>;

impl Listing<'_> {
    /// Tells who fits any of the patterns on any of their nearest lines.
    pub(crate) fn fitting(&self, patterns: &[Pattern]) -> impl Fn(Person) -> bool + use<> {
        let tree = self.a.tree;
        let mut fits = vec![false; tree.graph.nodes];
        for pattern in patterns {
            let segment = pattern.path.segment();
            let (steps, generations) = (segment.steps() as u32, segment.generations());
            let is_direct = generations.up.min(generations.down) == 0;
            let is_nearest = |b: Person| {
                let nearest = self.lister.relationships.nearest(b);
                if pattern.is_by_blood() {
                    let blood = nearest.and_then(|nearest| nearest.blood);
                    return blood.is_some_and(|blood| {
                        (blood.steps(), blood.is_direct()) == (steps, is_direct)
                    });
                }
                let by_chain =
                    self.lister.shortest_ways.as_ref().and_then(|ways| ways.steps(b.node));
                nearest.is_some_and(|nearest| nearest.steps == steps) || by_chain == Some(steps)
            };
            for (arrival, forks) in (Walk { tree, pattern }).from(self.a.node) {
                let Some(b) = tree.person(arrival.node) else { continue };
                fits[b.node as usize] |= (arrival.has_bond || pattern.bond.is_none())
                    && (forks.len() == 2 || !pattern.path.double)
                    && pattern.admits_ends(self.a.sex(), age(tree, self.a.node, b.node))
                    && is_nearest(b);
            }
        }
        move |b| fits[b.node as usize]
    }
}

struct Walk<'a> {
    tree: &'a Tree,
    pattern: &'a Pattern,
}

impl Walk<'_> {
    fn from(&self, start: Node) -> Front {
        let start = Arrival { node: start, before: None, has_bond: false, peer: None };
        let mut front = Front::from([(start, Vec::new())]);
        let links = &self.pattern.path.links;
        let is_cousin_of_age =
            |at: &usize| links[*at].kin == Kin::Child && links[*at].age != Age::Unknown;
        let cousins = (0..links.len()).filter(is_cousin_of_age);
        let peers: Vec<_> = cousins.filter_map(|at| peer_of(&links[..=at])).collect();
        for (at, &wanted) in links.iter().enumerate() {
            if peers.contains(&at) {
                let as_peer = |(from, forks): (Arrival, _)| {
                    (Arrival { peer: Some(from.node), ..from }, forks)
                };
                front = front.into_iter().map(as_peer).collect();
            }
            let next = links.get(at + 1).map(|link| link.kin);
            let may_make_step = matches!(
                (wanted.kin, next),
                (Kin::Parent, Some(Kin::Spouse)) | (Kin::Spouse, Some(Kin::Child))
            );
            front = match wanted.kin {
                _ if front.is_empty() => break,
                Kin::Sibling => self.siblings(&front, wanted),
                _ => self.neighbours(&front, wanted, may_make_step),
            };
        }
        front
    }

    fn neighbours(&self, front: &Front, wanted: Link, keeps_move: bool) -> Front {
        let mut next = Front::new();
        for (from, forks) in front {
            for (node, by) in self.tree.graph.moves(from.node) {
                let (_, mut link) = last_link(self.tree, from.before, (from.node, by), node);
                let mut peer = from.peer;
                if let Some(peer) = peer.take_if(|_| wanted.age != Age::Unknown) {
                    link.age = age(self.tree, peer, node);
                }
                if self.pattern.admits(wanted, link) {
                    let before = keeps_move.then_some((from.node, by));
                    let has_bond = self.has_bond(from, link.bond);
                    let arrival = Arrival { node, before, has_bond, peer };
                    add_forks(next.entry(arrival).or_default(), forks);
                }
            }
        }
        next
    }

    fn siblings(&self, front: &Front, wanted: Link) -> Front {
        let graph = &self.tree.graph;
        let mut by_parent = HashMap::<Node, Vec<(&Arrival, Parentage)>>::new();
        for from in front.keys() {
            let parents = &graph.parents[from.node];
            // Full siblings are children of both parents, and a sire may have thousands of others.
            let by_birth = graph.birth_parents(from.node);
            let only = by_birth.min_by_key(|&parent| graph.children[parent].len());
            let only = only.filter(|_| self.pattern.needs_full_sibling(wanted));
            for parent in parents.iter().filter(|parent| only.is_none_or(|only| only == parent.to))
            {
                by_parent.entry(parent.to).or_default().push((from, parent.kind));
            }
        }
        let mut next = Front::new();
        let is_wanted = |child: Node| [Sex::Unknown, self.tree.sex(child)].contains(&wanted.sex);
        for (parent, reached) in by_parent {
            for child in graph.children[parent].iter().filter(|child| is_wanted(child.to)) {
                let mut found = 0;
                for &(from, kind) in reached.iter().filter(|(from, _)| from.node != child.to) {
                    let link =
                        sibling(self.tree, [from.node, parent, child.to], kind.max(child.kind));
                    if !self.pattern.admits(wanted, link) {
                        continue;
                    }
                    let has_bond = self.has_bond(from, link.bond);
                    let arrival =
                        Arrival { node: child.to, before: None, has_bond, peer: from.peer };
                    add_forks(next.entry(arrival).or_default(), &[[from.node, child.to]]);
                    found += usize::from(has_bond || self.pattern.bond.is_none());
                    if found == MOST_FORKS {
                        break;
                    }
                }
            }
        }
        next
    }

    fn has_bond(&self, from: &Arrival, bond: Bond) -> bool {
        from.has_bond || self.pattern.bond == Some(bond)
    }
}

fn add_forks(known: &mut Vec<[Node; 2]>, more: &[[Node; 2]]) {
    for fork in more {
        if known.len() < MOST_FORKS && !known.contains(fork) {
            known.push(*fork);
        }
    }
}
