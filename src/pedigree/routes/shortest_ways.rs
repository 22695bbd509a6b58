//! The shortest way from one person to everyone, across any number of marriages.

use super::route::{Move, Route};
use crate::pedigree::graph::{Graph, NOBODY, Node, Status};
use std::iter;

/// How the search reached someone.
#[derive(Clone, Copy)]
struct Hop {
    steps: u32,
    /// How many parts the way's name has: "wife's cousin" has two.
    parts: u16,
    from: Node,
    by: Move,
}

const UNREACHED: Hop =
    Hop { steps: u32::MAX, parts: 0, from: NOBODY, by: Move::Across(Status::Married) };

pub struct ShortestWays {
    hops: Vec<Hop>,
}

impl ShortestWays {
    pub fn new(graph: &Graph, start: Node) -> Self {
        Self::search(graph, start, |_, _| true)
    }

    /// Ends as soon as [`Self::nearer_than`] is settled for each of the wanted people, who come
    /// with the steps of their nearest relationship.
    pub fn toward(graph: &Graph, start: Node, mut wanted: Vec<(Node, Option<u32>)>) -> Self {
        Self::search(graph, start, |found, steps| {
            while let Some(&(node, fewest)) = wanted.last()
                && (found.steps(node).is_some() || fewest.is_some_and(|fewest| fewest <= steps))
            {
                wanted.pop();
            }
            !wanted.is_empty()
        })
    }

    /// Searches breadth first, while `goes_on` accepts what has been found and the steps of the next
    /// ways. Of equally short ways to someone, the one with the fewest parts wins.
    fn search(graph: &Graph, start: Node, mut goes_on: impl FnMut(&Self, u32) -> bool) -> Self {
        let mut shortest_ways = Self { hops: vec![UNREACHED; graph.nodes] };
        shortest_ways.hops[start as usize].steps = 0;
        let mut reached = vec![start];
        let mut steps = 1;
        while !reached.is_empty() && goes_on(&shortest_ways, steps) {
            let mut next = Vec::new();
            for &from in &reached {
                let before = shortest_ways.hops[from as usize];
                for (to, by) in graph.moves(from) {
                    let parts = before.parts.saturating_add(by.starts_part_after(before.by).into());
                    let known = &mut shortest_ways.hops[to as usize];
                    if known.steps == u32::MAX {
                        next.push(to);
                    }
                    if (steps, parts) < (known.steps, known.parts) {
                        *known = Hop { steps, parts, from, by };
                    }
                }
            }
            // In the file's order, their links lie one after another in memory.
            next.sort_unstable();
            reached = next;
            steps += 1;
        }
        shortest_ways
    }

    pub fn steps(&self, node: Node) -> Option<u32> {
        Some(self.hops[node as usize].steps).filter(|&steps| steps != u32::MAX)
    }

    /// The steps of the way to someone, if it has fewer than their nearest relationship. Only then
    /// is it the answer.
    pub fn nearer_than(&self, node: Node, relationship_steps: Option<u32>) -> Option<u32> {
        self.steps(node).filter(|&steps| relationship_steps.is_none_or(|fewest| steps < fewest))
    }

    pub fn parts(&self, node: Node) -> usize {
        self.hops[node as usize].parts.into()
    }

    pub fn route(&self, graph: &Graph, end: Node) -> Route {
        let backwards =
            iter::successors(self.move_to(graph, end), |&(from, _)| self.move_to(graph, from));
        let (mut nodes, mut moves): (Vec<_>, Vec<_>) = backwards.unzip();
        nodes.reverse();
        moves.reverse();
        nodes.push(end);
        Route { nodes, moves }
    }

    /// The person before this one on the way, and the move between them.
    pub fn move_to(&self, graph: &Graph, node: Node) -> Option<(Node, Move)> {
        match self.hops[node as usize] {
            Hop { from: NOBODY, .. } => None,
            // Two people may be linked twice, and the nearer kind counts.
            Hop { from, by: Move::Across(status), .. } if status != Status::Married => {
                Some((from, Move::Across(graph.status(from, node)?)))
            }
            Hop { from, by, .. } => Some((from, by)),
        }
    }
}

impl Graph {
    pub fn moves(&self, from: Node) -> impl Iterator<Item = (Node, Move)> {
        let up = self.parents[from].iter().map(|link| (link.to, Move::Up(link.kind)));
        let down = self.children[from].iter().map(|link| (link.to, Move::Down(link.kind)));
        up.chain(down)
            .chain(self.spouses[from].iter().map(|couple| (couple.to, Move::Across(couple.status))))
    }
}

impl Move {
    /// Cuts where [`crate::kinship::Link::starts_part_after`] will cut the path of this way.
    fn starts_part_after(self, before: Self) -> bool {
        matches!(
            (before, self),
            (Self::Across(_), _) | (_, Self::Across(_)) | (Self::Down(_), Self::Up(_))
        )
    }
}
