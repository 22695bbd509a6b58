//! Who is whose parent, child and spouse.

pub mod adjacency;
pub mod breadth_first;

use super::parallel;
use crate::kinship::Sex;
use adjacency::Adjacency;

/// A person of the file, or an unknown parent.
pub type Node = u32;
pub const NOBODY: Node = Node::MAX;
pub const NO_FAMILY: u32 = u32::MAX;

/// How someone came to be a child's parent. A line of descent is of the last kind, in this order,
/// that any of its links has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Parentage {
    Birth,
    /// The link to the unknown parent whom a step-parent married.
    StandIn,
    Adoptive,
    Foster,
}

/// A link to a parent or to a child.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: Node,
    pub kind: Parentage,
}

#[derive(Clone, Copy)]
pub struct Marriage {
    pub to: Node,
    pub status: Status,
    /// The number of its record, or [`NO_FAMILY`] for a stand-in's.
    pub family: u32,
}

/// What a couple are to each other. Where two families differ, the earlier one here holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Status {
    Married,
    Divorced,
    Unmarried,
}

pub struct Graph {
    pub nodes: usize,
    pub parents: Adjacency<Link>,
    pub children: Adjacency<Link>,
    /// A spouse stands here once for each family of the couple.
    pub spouses: Adjacency<Marriage>,
    /// The kinds of parent link that occur besides birth, in order.
    pub other_kinds: Vec<Parentage>,
    /// Everyone, with parents before their children except in a loop.
    pub order: Vec<Node>,
    /// People who are their own ancestors: at least one from each loop.
    pub looped: Vec<Node>,
    /// The sexes of the unknown parents, whose nodes follow the file's people. A missing HUSB is a
    /// father, and a missing WIFE a mother.
    pub unknown_sexes: Vec<Sex>,
}

impl Graph {
    pub fn new(
        nodes: usize,
        parents: Adjacency<Link>,
        marriages: &[(Node, Marriage)],
        unknown_sexes: Vec<Sex>,
    ) -> Self {
        let downward = parents.entries().map(|(child, link)| (link.to, Link { to: child, ..link }));
        let followed_as = |link: &Link| match link.kind {
            Parentage::StandIn => Parentage::Adoptive,
            kind => kind,
        };
        let occurs = |&kind: &Parentage| parents.items.iter().any(|link| followed_as(link) == kind);
        let both_ways = marriages
            .iter()
            .flat_map(|&(one, other)| [(one, other), (other.to, Marriage { to: one, ..other })]);
        let (children, spouses) = parallel::both(
            nodes,
            || Adjacency::new(nodes, downward),
            || Adjacency::new(nodes, both_ways.clone()),
        );
        let mut graph = Self {
            nodes,
            children,
            spouses,
            other_kinds: [Parentage::Adoptive, Parentage::Foster]
                .into_iter()
                .filter(occurs)
                .collect(),
            parents,
            order: Vec::new(),
            looped: Vec::new(),
            unknown_sexes,
        };
        (graph.order, graph.looped) = graph.parents_first(0..nodes as Node, |_| true);
        graph
    }

    /// The spouses, present and former, without unmarried partners.
    pub fn married(&self, node: Node) -> impl Iterator<Item = Node> {
        let couples = self.spouses[node].iter();
        couples.filter(|couple| couple.status != Status::Unmarried).map(|couple| couple.to)
    }

    /// The parents by links of this kind and of the kinds before it.
    pub fn parents_up_to(
        &self,
        child: Node,
        kind: Parentage,
    ) -> impl DoubleEndedIterator<Item = Node> {
        self.parents[child].iter().filter(move |link| link.kind <= kind).map(|link| link.to)
    }

    pub fn children_up_to(&self, parent: Node, kind: Parentage) -> impl Iterator<Item = Node> {
        self.children[parent].iter().filter(move |link| link.kind <= kind).map(|link| link.to)
    }

    pub fn birth_parents(&self, child: Node) -> impl DoubleEndedIterator<Item = Node> {
        self.parents_up_to(child, Parentage::Birth)
    }

    pub fn birth_children(&self, parent: Node) -> impl Iterator<Item = Node> {
        self.children_up_to(parent, Parentage::Birth)
    }

    /// The nearest kind of link from a child to this parent.
    pub fn parentage(&self, child: Node, parent: Node) -> Option<Parentage> {
        self.parents[child].iter().filter(|link| link.to == parent).map(|link| link.kind).min()
    }

    pub fn status(&self, one: Node, other: Node) -> Option<Status> {
        self.marriages(one, other).map(|couple| couple.status).min()
    }

    /// The marriages of a couple: one for each family that they form.
    pub fn marriages(&self, one: Node, other: Node) -> impl Iterator<Item = &Marriage> {
        // A sire may have thousands of mates, so look in the shorter list.
        let is_shorter = self.spouses[one].len() <= self.spouses[other].len();
        let (from, to) = if is_shorter { (one, other) } else { (other, one) };
        self.spouses[from].iter().filter(move |couple| couple.to == to)
    }

    /// Two birth parents in a fixed order: the same for full siblings, and for nobody else.
    pub fn birth_couple(&self, child: Node) -> Option<[Node; 2]> {
        let mut parents = self.birth_parents(child);
        let one = parents.next()?;
        let other = parents.next()?;
        Some([one.min(other), one.max(other)])
    }

    /// The birth parents of two people, if they are full siblings.
    pub fn shared_couple(&self, one: Node, other: Node) -> Option<[Node; 2]> {
        self.birth_couple(one).filter(|&couple| self.birth_couple(other) == Some(couple))
    }

    /// Orders the roots and their ancestors so that parents come before children, along the links
    /// that `follows` accepts. Also lists someone from each loop, where no such order exists.
    pub fn parents_first(
        &self,
        roots: impl Iterator<Item = Node>,
        follows: impl Fn(Link) -> bool,
    ) -> (Vec<Node>, Vec<Node>) {
        #[derive(Clone, Copy, PartialEq)]
        enum State {
            Unseen,
            Open,
            Done,
        }
        let mut states = vec![State::Unseen; self.nodes];
        let mut order = Vec::new();
        let mut looped = Vec::new();
        let mut stack = Vec::new();
        for root in roots {
            let mut next = Some(root);
            loop {
                match next.map(|node| (node, states[node as usize])) {
                    Some((node, State::Unseen)) => {
                        states[node as usize] = State::Open;
                        stack.push((node, self.parents[node].iter()));
                    }
                    Some((node, State::Open)) => looped.push(node),
                    _ => {}
                }
                let Some((node, links)) = stack.last_mut() else { break };
                next = links.find(|&&link| follows(link)).map(|link| link.to);
                if next.is_none() {
                    states[*node as usize] = State::Done;
                    order.push(*node);
                    stack.pop();
                }
            }
        }
        looped.sort_unstable();
        looped.dedup();
        (order, looped)
    }
}
