//! A way through the graph from one person to another.

use crate::pedigree::graph::{Graph, Node, Parentage, Status};
use hashbrown::HashSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Up(Parentage),
    Down(Parentage),
    Across(Status),
}

#[derive(Clone, Debug)]
pub struct Route {
    pub nodes: Vec<Node>,
    /// From each node to the next.
    pub moves: Vec<Move>,
}

impl Route {
    /// The route that climbs through the first `up` links between these people, and then descends.
    pub fn by_descent(graph: &Graph, nodes: Vec<Node>, up: u32) -> Self {
        let link = |child, parent| graph.parentage(child, parent).unwrap_or(Parentage::Birth);
        let moves = nodes.windows(2).zip(0..).map(|(pair, at)| {
            if at < up {
                Move::Up(link(pair[0], pair[1]))
            } else {
                Move::Down(link(pair[1], pair[0]))
            }
        });
        Self { moves: moves.collect(), nodes }
    }

    pub fn at(node: Node) -> Self {
        Self { nodes: vec![node], moves: Vec::new() }
    }

    /// This route, and then one that starts at a spouse of its last person's.
    pub fn across(mut self, graph: &Graph, rest: Self) -> Self {
        let couple = self.nodes.last().zip(rest.nodes.first());
        let status = couple.and_then(|(&one, &other)| graph.status(one, other));
        self.moves.push(Move::Across(status.unwrap_or(Status::Married)));
        self.moves.extend(rest.moves);
        self.nodes.extend(rest.nodes);
        self
    }

    pub fn passes_all_once(&self) -> bool {
        self.nodes.iter().collect::<HashSet<_>>().len() == self.nodes.len()
    }

    /// Whether the route turns from up to down at this position.
    pub fn peaks_at(&self, at: usize) -> bool {
        at > 0 && matches!(self.moves.get(at - 1..=at), Some([Move::Up(_), Move::Down(_)]))
    }

    /// Where the route turns at a couple, the one whom it does not pass.
    pub fn other_parent(&self, graph: &Graph, peak: usize) -> Option<Node> {
        let (top, children) = (self.nodes[peak], [self.nodes[peak - 1], self.nodes[peak + 1]]);
        let is_shared = |&other: &Node| {
            children
                .iter()
                .all(|&child| graph.parentage(child, other) == graph.parentage(child, top))
        };
        let parents = graph.parents[children[0]].iter().map(|link| link.to);
        parents
            .filter(|&other| other != top)
            .filter(is_shared)
            .find(|other| !self.nodes.contains(other))
    }
}
