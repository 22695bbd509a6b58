//! Counts the direct lines from someone up to an ancestor, by length, without walking them.
//!
//! A person's lines are those of their parents, each one step longer. So one pass from the
//! ancestor down counts them all. Only people between the two take part.

use crate::pedigree::graph::breadth_first::BreadthFirst;
use crate::pedigree::graph::{Graph, Node, Parentage};
use std::iter;

/// The lines from one person up to the ancestor. Each count stops at `u64::MAX`.
#[derive(Clone, Default)]
pub struct Counts {
    /// The shortest few lengths in order, each with the number of its lines.
    pub by_length: Vec<(u32, u64)>,
    /// How many lines there are of any length.
    pub total: u64,
}

pub struct DirectLines<'a> {
    graph: &'a Graph,
    pub start: Node,
    counts: Vec<Counts>,
}

impl<'a> DirectLines<'a> {
    /// Finds the shortest `limit` lengths, if `start` descends from `ancestor`. Where a loop lies
    /// between the two, lines have no end, and only the shortest count.
    pub fn new(graph: &'a Graph, start: Node, ancestor: Node, limit: usize) -> Option<Self> {
        let descendants = BreadthFirst::descendants(graph, ancestor);
        descendants.depth(start).filter(|&depth| depth > 0)?;
        let (order, looped) = graph.parents_first(iter::once(start), |link| {
            link.kind == Parentage::Birth && descendants.depth(link.to).is_some()
        });
        let has_loop = !looped.is_empty();
        let (order, limit) = if has_loop { (descendants.order, 1) } else { (order, limit) };

        let mut counts = vec![Counts::default(); graph.nodes];
        counts[ancestor as usize] = Counts { by_length: vec![(0, 1)], total: 1 };
        for child in order.into_iter().filter(|&node| node != ancestor) {
            let parents = || graph.birth_parents(child).map(|parent| &counts[parent as usize]);
            // A child's shortest lengths are among the shortest of their parents'.
            let mut above: Vec<_> = parents().flat_map(|parent| &parent.by_length).collect();
            above.sort_unstable();
            let lengths = above.chunk_by(|(one, _), (other, _)| one == other).take(limit);
            let by_length: Vec<_> = lengths
                .map(|same| (same[0].0 + 1, sum(same.iter().map(|(_, count)| *count))))
                .collect();
            let total =
                if has_loop { by_length[0].1 } else { sum(parents().map(|parent| parent.total)) };
            counts[child as usize] = Counts { by_length, total };
        }
        Some(Self { graph, start, counts })
    }

    pub fn counts(&self) -> &Counts {
        &self.counts[self.start as usize]
    }

    /// The people on each line of a length that was counted, from the start up.
    pub fn trace(&self, length: u32) -> impl Iterator<Item = Vec<Node>> {
        let has_line = |node: Node, length: u32| {
            let lengths = &self.counts[node as usize].by_length;
            lengths.binary_search_by_key(&length, |&(own, _)| own).is_ok()
        };
        let mut line = Vec::new();
        let mut waiting = vec![(self.start, 0)];
        iter::from_fn(move || {
            loop {
                let (node, depth) = waiting.pop()?;
                line.truncate(depth as usize);
                line.push(node);
                if depth == length {
                    return Some(line.clone());
                }
                let parents = self.graph.birth_parents(node).rev();
                let onward = parents.filter(|&parent| has_line(parent, length - depth - 1));
                waiting.extend(onward.map(|parent| (parent, depth + 1)));
            }
        })
    }
}

fn sum(counts: impl Iterator<Item = u64>) -> u64 {
    counts.fold(0, u64::saturating_add)
}
