//! The lowest common ancestors, by birth, of any number of people.
//!
//! Each person's ancestors are searched twice: to count who is reached by all, and then to name those.
//! So time is linear in the tree for each person, and memory does not grow with their number.

use super::graph::breadth_first::BreadthFirst;
use super::graph::{Node, Parentage};
use super::people::person::Person;
use super::relationship::Relationship;
use super::routes::route::Route;
use super::tree::Tree;
use crate::kinship::{Generations, TreeNaming};
use std::borrow::Cow;

/// Someone from whom all of the people descend, or who is one of them, and who has no such child.
pub struct CommonAncestor<'t> {
    /// `None` for a parent whom the tree implies and does not hold.
    pub person: Option<Person<'t>>,
    /// The generations from each of the people, by the shortest line.
    pub up: Vec<u32>,
    /// What the ancestor is to each.
    pub names: Vec<Cow<'static, str>>,
}

pub struct CommonAncestors<'t> {
    /// Nearest first, by the sum of generations.
    pub lowest: Vec<CommonAncestor<'t>>,
    /// The people who have no ancestor in common with any of the others.
    pub apart: Vec<Person<'t>>,
}

impl<'t> CommonAncestors<'t> {
    pub fn new(people: &[Person<'t>], naming: TreeNaming) -> Self {
        let Some(tree) = one_tree(people) else {
            return Self { lowest: Vec::new(), apart: Vec::new() };
        };
        let ancestry =
            |person: Person| BreadthFirst::ancestors(&tree.graph, &[person.node], Parentage::Birth);
        // For each node, how many of the people descend from it.
        let mut descendants = vec![0; tree.graph.nodes];
        for node in people.iter().flat_map(|&person| ancestry(person).order) {
            descendants[node as usize] += 1;
        }

        let nodes = lowest(tree, |node| descendants[node as usize] == people.len());
        let unnamed =
            |&node| CommonAncestor { person: tree.person(node), up: Vec::new(), names: Vec::new() };
        let mut lowest: Vec<_> = nodes.iter().map(unnamed).collect();
        let mut apart = Vec::new();
        for &person in people {
            let search = ancestry(person);
            for (ancestor, &node) in lowest.iter_mut().zip(&nodes) {
                ancestor.up.push(search.raw_depth(node));
                ancestor.names.push(name(tree, &search, node, naming));
            }
            if search.order.iter().all(|&node| descendants[node as usize] == 1) {
                apart.push(person);
            }
        }
        lowest.sort_by_key(|ancestor| ancestor.up.iter().copied().map(u64::from).sum::<u64>());
        Self { lowest, apart }
    }
}

fn one_tree<'t>(people: &[Person<'t>]) -> Option<&'t Tree> {
    let tree = people.first()?.tree;
    people.iter().all(|person| std::ptr::eq(person.tree, tree)).then_some(tree)
}

fn lowest(tree: &Tree, is_common: impl Fn(Node) -> bool) -> Vec<Node> {
    let graph = &tree.graph;
    let common = || (0..graph.nodes as Node).filter(|&node| is_common(node));
    let lowest: Vec<_> =
        common().filter(|&node| !graph.birth_children(node).any(&is_common)).collect();
    if lowest.is_empty() {
        // In a loop, every common ancestor has a child who is one too. One person stands for the loop.
        return graph.looped.iter().copied().filter(|&node| is_common(node)).collect();
    }
    lowest
}

/// A line is traced only if it is short enough for a rule to read.
fn name(
    tree: &Tree,
    search: &BreadthFirst,
    ancestor: Node,
    naming: TreeNaming,
) -> Cow<'static, str> {
    let up = search.raw_depth(ancestor);
    let generations = Generations { up, down: 0 };
    let relationship =
        Relationship::by_descent(Parentage::Birth, generations, false, tree.sex(ancestor));
    if !relationship.is_named_by_path(naming) {
        return relationship.name(naming);
    }
    naming.name_of(&Route::by_descent(&tree.graph, search.nodes_to(ancestor), up).kin_path(tree))
}
