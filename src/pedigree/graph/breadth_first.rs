//! A breadth-first search in one direction.

use super::{Graph, NOBODY, Node, Parentage};

pub const UNREACHED: u32 = u32::MAX;

/// How a search reached someone.
#[derive(Clone, Copy)]
struct Reach {
    depth: u32,
    from: Node,
}

pub struct BreadthFirst {
    reached: Vec<Reach>,
    /// Everyone who was reached, nearest first.
    pub order: Vec<Node>,
}

impl BreadthFirst {
    pub fn new<I: Iterator<Item = Node>>(
        graph: &Graph,
        starts: &[Node],
        next: impl Fn(Node) -> I,
    ) -> Self {
        let mut reached = vec![Reach { depth: UNREACHED, from: NOBODY }; graph.nodes];
        starts.iter().for_each(|&start| reached[start as usize].depth = 0);
        let mut order = starts.to_vec();
        let mut done = 0;
        while let Some(&from) = order.get(done) {
            let depth = reached[from as usize].depth + 1;
            for node in next(from) {
                if reached[node as usize].depth == UNREACHED {
                    reached[node as usize] = Reach { depth, from };
                    order.push(node);
                }
            }
            done += 1;
        }
        Self { reached, order }
    }

    /// Climbs along parent links of this kind and of the kinds before it.
    pub fn ancestors(graph: &Graph, starts: &[Node], kind: Parentage) -> Self {
        Self::new(graph, starts, |child| graph.parents_up_to(child, kind))
    }

    /// Descends along birth links.
    pub fn descendants(graph: &Graph, start: Node) -> Self {
        Self::new(graph, &[start], |parent| graph.birth_children(parent))
    }

    /// The people from a start to someone who was reached.
    pub fn nodes_to(&self, end: Node) -> Vec<Node> {
        let before =
            |&node: &Node| Some(self.reached[node as usize].from).filter(|&from| from != NOBODY);
        let mut path: Vec<_> = std::iter::successors(Some(end), before).collect();
        path.reverse();
        path
    }

    pub fn depth(&self, node: Node) -> Option<u32> {
        Some(self.reached[node as usize].depth).filter(|&depth| depth != UNREACHED)
    }

    /// The steps to someone, or [`UNREACHED`].
    pub fn raw_depth(&self, node: Node) -> u32 {
        self.reached[node as usize].depth
    }
}
