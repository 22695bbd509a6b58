//! Every fork between two people: two children of one ancestor or couple, the shortest line from A
//! to one and from B to the other, and nobody on both lines.
//!
//! ```text
//!          T            T is the top of a fork, and x and y are its two children.
//!         / \
//!        x   y          The fork counts if the lines from A to x and from B to y share nobody.
//!        :   :          Were someone on both, the two would meet there first, and T would only
//!        A   B          repeat that nearer relationship.
//! ```
//!
//! The shortest lines from one person to their ancestors form a tree, an [`AncestorLines`]. Numbered
//! depth first, all who stand above someone in it are one range of numbers. While we walk A's tree,
//! each person on the current line adds one to their range in B's tree. A count of zero at y then
//! means that the two lines share nobody, and no line is ever traced to be tested.

use crate::kinship::{Generations, Sex};
use crate::pedigree::graph::adjacency::Adjacency;
use crate::pedigree::graph::{Graph, Node, Parentage};
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::Relationship;
use crate::pedigree::routes::route::Route;
use std::ops::Range;

/// An ancestor with up to this many children on B's side always has every pair tested.
const LEAST_WIDTH: usize = 32;

/// An ancestor as reached by the shortest line of one kind.
#[derive(Clone, Copy)]
struct Visit {
    node: Node,
    kind: Parentage,
    depth: u32,
    /// The visit one generation down the line. The first visit names itself.
    below: u32,
}

/// The shortest lines from one person to each ancestor.
struct AncestorLines {
    /// The ancestors in the order that a breadth-first search met them.
    visits: Vec<Visit>,
    /// Each visit's position in a depth-first walk, up to the end of all that lies above it.
    spans: Vec<Range<u32>>,
    /// The visits of each person.
    of_node: Adjacency<u32>,
}

impl AncestorLines {
    fn new(graph: &Graph, start: Node) -> Self {
        let mut visits = vec![Visit { node: start, kind: Parentage::Birth, depth: 0, below: 0 }];
        let mut seen = vec![[false; 4]; graph.nodes];
        seen[start as usize] = [true; 4];
        let mut below = 0;
        while let Some(&child) = visits.get(below as usize) {
            for link in &graph.parents[child.node] {
                let kind = child.kind.max(link.kind);
                if !std::mem::replace(&mut seen[link.to as usize][kind as usize], true) {
                    visits.push(Visit { node: link.to, kind, depth: child.depth + 1, below });
                }
            }
            below += 1;
        }

        let mut sizes = vec![1; visits.len()];
        for at in (1..visits.len()).rev() {
            sizes[visits[at].below as usize] += sizes[at];
        }
        // Each span grows to its full size as the visits above it take their positions.
        let mut spans = vec![0..1; visits.len()];
        for at in 1..visits.len() {
            let start = spans[visits[at].below as usize].end;
            spans[visits[at].below as usize].end += sizes[at];
            spans[at] = start..start + 1;
        }
        let of_node =
            Adjacency::new(graph.nodes, visits.iter().zip(0..).map(|(visit, at)| (visit.node, at)));
        Self { visits, spans, of_node }
    }

    fn depth_first(&self) -> Vec<u32> {
        let mut order = vec![0; self.visits.len()];
        for (span, at) in self.spans.iter().zip(0..) {
            order[span.start as usize] = at;
        }
        order
    }

    fn spans_of(&self, node: Node) -> impl Iterator<Item = &Range<u32>> {
        self.of_node[node].iter().map(|&at| &self.spans[at as usize])
    }

    /// Whether the line to a visit passes this person, or ends there.
    fn passes(&self, visit: u32, node: Node) -> bool {
        self.spans_of(node).any(|span| span.contains(&self.spans[visit as usize].start))
    }

    /// The people from a visit down to the start.
    fn down_from(&self, visit: u32) -> impl Iterator<Item = Node> {
        let below = |&at: &u32| (at > 0).then(|| self.visits[at as usize].below);
        std::iter::successors(Some(visit), below).map(|at| self.visits[at as usize].node)
    }
}

/// Two lines that meet in `top`. On a direct line, `top` is A or B, and that side has no visit.
#[derive(Clone, Copy)]
pub struct Fork {
    pub relationship: Relationship,
    top: Node,
    /// The visits to the two children of `top`: on A's side, and on B's.
    visits: [Option<u32>; 2],
}

pub struct Forks<'a> {
    graph: &'a Graph,
    sides: [AncestorLines; 2],
    sex_of_b: Sex,
}

impl<'a> Forks<'a> {
    pub fn new(a: Person<'a>, b: Person) -> Self {
        let graph = &a.tree.graph;
        let sides = [a, b].map(|start| AncestorLines::new(graph, start.node));
        Self { graph, sides, sex_of_b: b.sex() }
    }

    pub fn route(&self, fork: Fork) -> Route {
        let side = |at: usize| {
            fork.visits[at].into_iter().flat_map(move |visit| self.sides[at].down_from(visit))
        };
        let mut path: Vec<_> = side(0).collect();
        path.reverse();
        path.push(fork.top);
        path.extend(side(1));
        Route::by_descent(self.graph, path, fork.relationship.generations.up)
    }

    /// Hands each fork to `found`, which answers with the most steps that it still cares for.
    ///
    /// Only about `most_tests` pairs of children are tested, the nearest at each ancestor. Returns
    /// the fewest steps of a pair that this left out and `found` cares for, or else `u32::MAX`.
    pub fn for_each(&self, most_tests: usize, mut found: impl FnMut(Fork) -> u32) -> u32 {
        let mut most_steps = u32::MAX;
        self.direct_lines(&mut |fork| most_steps = found(fork));
        let [lines_a, lines_b] = &self.sides;
        let arrivals = self.arrivals_from_b();
        let width = self.tests_per_child(&arrivals, most_tests);
        let mut untested = u32::MAX;

        let mut shared = RangeCounts(vec![0; lines_b.visits.len() + 1]);
        let mut line: Vec<Node> = Vec::new();
        for at_a in lines_a.depth_first() {
            let child_a = lines_a.visits[at_a as usize];
            if child_a.depth >= most_steps {
                continue;
            }
            for left in line.drain(child_a.depth as usize..) {
                lines_b.spans_of(left).for_each(|span| shared.add(span, -1));
            }
            line.push(child_a.node);
            lines_b.spans_of(child_a.node).for_each(|span| shared.add(span, 1));

            for &link in &self.graph.parents[child_a.node] {
                for (tested, &(at_b, kind_b)) in arrivals[link.to].iter().enumerate() {
                    let steps = child_a.depth + lines_b.visits[at_b as usize].depth + 2;
                    if steps > most_steps {
                        break;
                    }
                    if tested == width {
                        untested = untested.min(steps);
                        break;
                    }
                    if shared.at(lines_b.spans[at_b as usize].start) == 0
                        && let Some(fork) = self.fork(link.to, [at_a, at_b], link.kind.max(kind_b))
                    {
                        most_steps = found(fork);
                    }
                }
            }
        }
        if untested <= most_steps { untested } else { u32::MAX }
    }

    /// For each ancestor, the visits of B's to their children, nearest first.
    fn arrivals_from_b(&self) -> Adjacency<(u32, Parentage)> {
        let arrivals = self.sides[1].visits.iter().zip(0..).flat_map(|(visit, at)| {
            self.graph.parents[visit.node].iter().map(move |link| (link.to, (at, link.kind)))
        });
        Adjacency::new(self.graph.nodes, arrivals)
    }

    /// How many children on B's side each child on A's side may be tested against, so that the
    /// tests stay within `total`.
    fn tests_per_child(&self, arrivals: &Adjacency<(u32, Parentage)>, total: usize) -> usize {
        let links = self.sides[0].visits.iter().flat_map(|visit| &self.graph.parents[visit.node]);
        let large: Vec<_> = links
            .map(|link| arrivals[link.to].len())
            .filter(|&count| count > LEAST_WIDTH)
            .collect();
        let tests = |width: usize| large.iter().map(|&count| count.min(width)).sum::<usize>();
        let mut width = large.iter().copied().max().unwrap_or(LEAST_WIDTH);
        while width > LEAST_WIDTH && tests(width) > total {
            width = (width / 2).max(LEAST_WIDTH);
        }
        width
    }

    /// The fork at two children of `top` whose lines share nobody, if it counts.
    fn fork(&self, top: Node, visits: [u32; 2], links: Parentage) -> Option<Fork> {
        let [child_a, child_b] = [0, 1].map(|side| self.sides[side].visits[visits[side] as usize]);
        let kind = links.max(child_a.kind).max(child_b.kind);
        let couple = self
            .graph
            .shared_couple(child_a.node, child_b.node)
            .filter(|_| kind == Parentage::Birth);
        // A couple makes one fork, not two. It is counted at the one with fewer children, where
        // fewer pairs go untested, and is shown at the first.
        let children = |&parent: &Node| self.graph.children[parent].len();
        if couple.is_some_and(|couple| couple.into_iter().min_by_key(children) != Some(top)) {
            return None;
        }
        let shown = couple.map_or(top, |[first, _]| first);
        // The top can be on a line only where someone is their own ancestor.
        if self.sides[0].passes(visits[0], shown) || self.sides[1].passes(visits[1], shown) {
            return None;
        }
        let generations = Generations { up: child_a.depth + 1, down: child_b.depth + 1 };
        let relationship =
            Relationship::by_descent(kind, generations, couple.is_none(), self.sex_of_b);
        Some(Fork { relationship, top: shown, visits: visits.map(Some) })
    }

    /// Where one is the other's ancestor through an adoption or fostering: the shortest such line
    /// through each of the ancestor's children.
    fn direct_lines(&self, found: &mut impl FnMut(Fork)) {
        for (side, lines) in self.sides.iter().enumerate() {
            let top = self.sides[1 - side].visits[0].node;
            for link in &self.graph.children[top] {
                for &at in lines.of_node[link.to].iter().filter(|&&at| !lines.passes(at, top)) {
                    let child = lines.visits[at as usize];
                    let (generations, visits) = match side {
                        0 => (Generations { up: child.depth + 1, down: 0 }, [Some(at), None]),
                        _ => (Generations { up: 0, down: child.depth + 1 }, [None, Some(at)]),
                    };
                    let kind = child.kind.max(link.kind);
                    if kind != Parentage::Birth {
                        let relationship =
                            Relationship::by_descent(kind, generations, false, self.sex_of_b);
                        found(Fork { relationship, top, visits });
                    }
                }
            }
        }
    }
}

/// A Fenwick tree: adds to a range of counts, and reads one, each in logarithmic time.
struct RangeCounts(Vec<i32>);

impl RangeCounts {
    fn add(&mut self, range: &Range<u32>, amount: i32) {
        for (from, amount) in [(range.start, amount), (range.end, -amount)] {
            let mut at = from as usize;
            while let Some(count) = self.0.get_mut(at) {
                *count += amount;
                at |= at + 1;
            }
        }
    }

    fn at(&self, position: u32) -> i32 {
        let lower = |&at: &usize| (at & (at + 1)).checked_sub(1);
        std::iter::successors(Some(position as usize), lower).map(|at| self.0[at]).sum()
    }
}
