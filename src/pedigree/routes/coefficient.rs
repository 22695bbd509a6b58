//! The kinship coefficient of two people, or of one person with everyone.

use super::ancestor_sums::{Ancestor, FOUNDERS_PARENT, Sums};
use crate::kinship::SharedDna;
use crate::pedigree::graph::breadth_first::BreadthFirst;
use crate::pedigree::graph::{Node, Parentage};
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::Relationship;
use crate::pedigree::tree::Tree;
use hashbrown::HashMap;

/// How many known ancestors of each person count. The work grows with its square.
const MOST_ANCESTORS: usize = 10_000;

/// The chance that one allele from each of two people is a copy of the same ancestral one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Kinship {
    /// 1/4 for full siblings. Only birth links count.
    pub coefficient: f64,
    /// Wright's coefficient of relationship: 1/2 for full siblings, and never above 1.
    pub relatedness: f64,
    /// Of A and of B: the kinship of their parents.
    pub inbreeding: [f64; 2],
    /// If false, `coefficient` is a lower bound: someone has over 10,000 ancestors or is their own ancestor,
    /// or the coefficient is too small to hold.
    pub exact: bool,
}

impl Kinship {
    pub(crate) const NONE: Self =
        Self { coefficient: 0.0, relatedness: 0.0, inbreeding: [0.0; 2], exact: true };
}

/// `by_blood` says whether the two have an ancestor in common, however far back.
pub fn between(tree: &Tree, a: Node, b: Node, by_blood: bool) -> (Kinship, Ancestry) {
    let mut ancestry = Ancestry::new(tree, &[a, b]);
    let pair = [a, b].map(|node| ancestry.numbers[&node]);
    let coefficient = ancestry.sums.kinship(pair);
    let people = pair.map(|person| ancestry.sums.people[person]);
    let kinship = Kinship {
        coefficient,
        relatedness: (coefficient / (people[0].own_kinship * people[1].own_kinship).sqrt())
            .min(1.0),
        inbreeding: people.map(|person| person.inbreeding),
        exact: !by_blood || (ancestry.is_whole && coefficient.is_normal()),
    };
    (kinship, ancestry)
}

/// One person's kinship with everyone, by Colleau's method: each ancestor's weight in that person
/// is passed down the tree in one pass.
pub struct Kinships {
    pub by_node: Vec<f64>,
    pub ancestry: Ancestry,
}

impl Kinships {
    pub fn new(tree: &Tree, a: Node) -> Self {
        let ancestry = Ancestry::new(tree, &[a]);
        let people = &ancestry.sums.people;
        let mut shares = vec![0.0; people.len()];
        shares[ancestry.numbers[&a]] = 1.0;
        for (number, person) in people.iter().enumerate().skip(1).rev() {
            let share = shares[number];
            person.parents.iter().for_each(|&parent| shares[parent] += share / 2.0);
        }
        let mut of_ancestors = vec![0.0; people.len()];
        for (number, Ancestor { parents: [one, other], variance, .. }) in
            people.iter().enumerate().skip(1)
        {
            of_ancestors[number] =
                shares[number] * variance + (of_ancestors[*one] + of_ancestors[*other]) / 2.0;
        }

        let mut by_node = vec![0.0; tree.graph.nodes];
        for &node in &tree.graph.order {
            by_node[node as usize] = match ancestry.numbers.get(&node) {
                Some(&number) => of_ancestors[number],
                None => tree
                    .graph
                    .birth_parents(node)
                    .fold(0.0, |sum, parent| sum + by_node[parent as usize] / 2.0),
            };
        }
        Self { by_node, ancestry }
    }
}

/// Some people and their ancestors, ready to be summed over.
pub struct Ancestry {
    sums: Sums,
    numbers: HashMap<Node, usize>,
    /// False if some ancestors are left out, being past the limit or in a loop.
    pub is_whole: bool,
}

impl Ancestry {
    fn new(tree: &Tree, starts: &[Node]) -> Self {
        let graph = &tree.graph;
        let (mut counts, mut is_whole) = (vec![false; graph.nodes], true);
        for &start in starts {
            let mut known = 0;
            for node in BreadthFirst::ancestors(graph, &[start], Parentage::Birth).order {
                known += usize::from(node != start && tree.person(node).is_some());
                if known > MOST_ANCESTORS {
                    is_whole = false;
                    break;
                }
                counts[node as usize] = true;
            }
        }
        let (order, looped) = graph.parents_first(starts.iter().copied(), |link| {
            link.kind == Parentage::Birth && counts[link.to as usize]
        });

        let mut sums = Sums::new(order.len());
        // A parent who has no number yet is past the limit, or closes a loop.
        let mut numbers = HashMap::new();
        for node in order {
            let mut parents =
                graph.birth_parents(node).filter_map(|parent| numbers.get(&parent).copied());
            let parents =
                [parents.next(), parents.next()].map(|parent| parent.unwrap_or(FOUNDERS_PARENT));
            numbers.insert(node, sums.add(parents));
        }
        Self { sums, numbers, is_whole: is_whole && looped.is_empty() }
    }

    /// The table's figures for a line with these known ancestors at its top, scaled from the kinship
    /// that it gives by itself to that which all lines give.
    pub fn shared_dna(
        &self,
        line: Relationship,
        tops: &[Person],
        kinship: f64,
    ) -> Option<SharedDna> {
        let published = line.shared_dna()?;
        let count = if line.is_direct() || line.is_half() { 1.0 } else { 2.0 };
        let numbers = tops.iter().filter_map(|top| self.numbers.get(&top.node));
        let inbreeding: f64 = numbers.map(|&number| self.sums.people[number].inbreeding).sum();
        let by_itself = (count + inbreeding) / 2f64.powi(line.steps() as i32 + 1);
        Some(published.scaled(kinship / by_itself))
    }
}
