//! The nearest line of descent from a starting point to everyone, in time linear in the tree.
//!
//! A breadth-first search climbs to every ancestor and notes how far up each stands. Then one pass
//! over everyone, parents first, gives each the best of the lines that come down from a parent.
//!
//! ```text
//!      climb (up)          descend (up + down)
//!
//!          G 2                     G
//!         /                       / \
//!        P 1                     P   U 2+1
//!       /                       / \   \
//!      A 0                     A   S   C 2+2
//!                                 1+1
//! ```
//!
//! Each person keeps the parent that their line came through, so a path is traced only on demand.

use super::route::Route;
use crate::kinship::{Generations, Sex};
use crate::pedigree::graph::breadth_first::{BreadthFirst, UNREACHED};
use crate::pedigree::graph::{Graph, NOBODY, Node, Parentage};
use crate::pedigree::relationship::Relationship;
use hashbrown::HashMap;
use std::{cmp::Reverse, collections::BinaryHeap};

/// The best way down to someone. The fields stand in the order that decides it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Descent {
    steps: u32,
    half: bool,
    up: u32,
    parent: Node,
    /// The child of the line's top that the line passes: U, for C in the picture.
    branch: Node,
}

const NO_DESCENT: Descent =
    Descent { steps: UNREACHED, half: false, up: 0, parent: NOBODY, branch: NOBODY };

pub struct NearestLines {
    pub kind: Parentage,
    pub ancestors: BreadthFirst,
    /// For each couple among the ancestors, their child who is nearest to the start.
    couples: HashMap<[Node; 2], Node>,
    descents: Vec<Descent>,
}

impl NearestLines {
    /// Follows parent links of `kind` and of the kinds before it. The lines come down only to those in
    /// `order`, which is [`Graph::order`] or a part of it that holds each member's parents.
    pub fn new(graph: &Graph, order: &[Node], starts: &[Node], kind: Parentage) -> Self {
        let ancestors = BreadthFirst::ancestors(graph, starts, kind);
        let mut couples = HashMap::new();
        for &child in ancestors.order.iter().filter(|_| kind == Parentage::Birth) {
            if let Some(couple) = graph.birth_couple(child) {
                couples.entry(couple).or_insert(child);
            }
        }
        let mut nearest_lines =
            Self { kind, ancestors, couples, descents: vec![NO_DESCENT; graph.nodes] };
        for &child in order {
            nearest_lines.descents[child as usize] = nearest_lines.best_descent(graph, child);
        }

        // In a loop some parent came after their child. Pass on what was missed, nearest first.
        let mut changed: BinaryHeap<_> = graph
            .looped
            .iter()
            .map(|&node| Reverse((nearest_lines.descents[node as usize], node)))
            .collect();
        while let Some(Reverse((_, parent))) = changed.pop() {
            for child in graph.children[parent].iter().map(|link| link.to) {
                let descent = nearest_lines.best_descent(graph, child);
                if descent != nearest_lines.descents[child as usize] {
                    nearest_lines.descents[child as usize] = descent;
                    changed.push(Reverse((descent, child)));
                }
            }
        }
        nearest_lines
    }

    #[inline]
    fn best_descent(&self, graph: &Graph, child: Node) -> Descent {
        let mut best = NO_DESCENT;
        // Coming down to an ancestor who stands nearer than that would retrace the way up.
        let own_depth = self.ancestors.raw_depth(child);
        for parent in graph.parents_up_to(child, self.kind) {
            let above = self.descents[parent as usize];
            if above.steps < own_depth {
                best = best.min(Descent { steps: above.steps + 1, parent, ..above });
            }
            let up = self.ancestors.raw_depth(parent);
            if up < own_depth.min(best.steps) {
                let half = self.kind == Parentage::Birth
                    && up > 0
                    && self.full_sibling(graph, child, up).is_none();
                best = best.min(Descent { steps: up + 1, half, up, parent, branch: child });
            }
        }
        best
    }

    /// The full sibling of `child` through whom their parents stand `up` generations above the
    /// start. One of the two may stand nearer alone.
    fn full_sibling(&self, graph: &Graph, child: Node, up: u32) -> Option<Node> {
        let sibling = *self.couples.get(&graph.birth_couple(child)?)?;
        (self.ancestors.raw_depth(sibling) + 1 == up).then_some(sibling)
    }

    /// The generations of the line with the fewest steps.
    pub fn line(&self, node: Node) -> Option<Generations> {
        let Descent { steps, up, .. } = self.descents[node as usize];
        match self.ancestors.depth(node) {
            Some(depth) if depth < steps || (depth == steps && up > 0) => {
                Some(Generations { up: depth, down: 0 })
            }
            _ => (steps != UNREACHED).then(|| Generations { up, down: steps - up }),
        }
    }

    /// [`Self::line`] as a relationship of the kind of link that was followed.
    ///
    /// Adoptive lines follow birth links too, so one may hold no adoption. There is then a line
    /// by birth as near, which callers prefer.
    pub fn nearest(&self, node: Node, sex: Sex) -> Option<Relationship> {
        let generations = self.line(node)?;
        let half = generations.down > 0 && self.descents[node as usize].half;
        Some(Relationship::by_descent(self.kind, generations, half, sex))
    }

    /// The top of the line down to someone, and the top's child on it. There must be such a line.
    pub fn top(&self, node: Node) -> (Node, Node) {
        let branch = self.descents[node as usize].branch;
        (self.descents[branch as usize].parent, branch)
    }

    /// [`Self::line`], from its start to `node`.
    pub fn route(&self, graph: &Graph, node: Node) -> Option<Route> {
        let Generations { up, down } = self.line(node)?;
        let mut descent = vec![node];
        for at in 0..down as usize {
            descent.push(self.descents[descent[at] as usize].parent);
        }
        let top = descent[down as usize];
        // The search may have reached the top through a half-sibling first.
        let sibling =
            descent.iter().rev().nth(1).and_then(|&child| self.full_sibling(graph, child, up));
        let mut path = match sibling {
            Some(sibling) => [self.ancestors.nodes_to(sibling), vec![top]].concat(),
            None => self.ancestors.nodes_to(top),
        };
        path.extend(descent.iter().rev().skip(1));
        Some(Route::by_descent(graph, path, up))
    }
}
