//! Where each blood line starts from A, and whom it has at its top.

use crate::kinship::{Generations, Sex};
use crate::pedigree::graph::{NOBODY, Node};
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::Relationship;
use crate::pedigree::routes::sweep::Sweep;
use crate::pedigree::tree::Tree;

/// The parent of A's through whom a blood line runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Side {
    /// The father's.
    Father,
    /// The mother's.
    Mother,
    /// That of a full sibling, and of their descendants.
    Both,
}

pub struct Origins {
    /// For each of A's ancestors, the parent of A's whom the way up passes.
    through_parent: Vec<Node>,
    /// For each relative, the child of the line's top from whom they descend.
    branches: Vec<Node>,
}

impl Origins {
    /// `sweep` is A's along birth links. It takes time linear in the tree.
    pub fn new(a: Person, sweep: &Sweep) -> Self {
        let mut through_parent = vec![NOBODY; a.tree.graph.nodes];
        for &node in sweep.ancestors().order.iter().skip(1) {
            let below = sweep.ancestors().before(node);
            through_parent[node as usize] =
                if below == a.node { node } else { through_parent[below as usize] };
        }
        Self { through_parent, branches: sweep.branches() }
    }

    pub fn side(&self, a: Person, sweep: &Sweep, b: Node, blood: Relationship) -> Option<Side> {
        let ancestor = match blood.generations {
            Generations { up: 0, .. } => return None,
            Generations { down: 0, .. } => b,
            Generations { up, .. } => {
                let branch = self.branches[b as usize];
                match sweep.full_sibling(&a.tree.graph, branch, up) {
                    Some(_) if up == 1 => return Some(Side::Both),
                    Some(sibling) => sibling,
                    None => sweep.parent_on_line(branch),
                }
            }
        };
        Some(Self::side_of(a, self.through_parent[ancestor as usize]))
    }

    /// A parent of unknown sex counts as the HUSB or the WIFE that they are.
    fn side_of(a: Person, parent: Node) -> Side {
        match a.tree.sex(parent) {
            Sex::Male => Side::Father,
            Sex::Female => Side::Mother,
            Sex::Unknown if a.tree.graph.birth_parents(a.node).next() == Some(parent) => {
                Side::Father
            }
            Sex::Unknown => Side::Mother,
        }
    }

    pub fn ancestors<'t>(
        &self,
        a: Person<'t>,
        sweep: &Sweep,
        b: Person<'t>,
        blood: Relationship,
    ) -> Vec<Person<'t>> {
        match blood.generations {
            Generations { up: 0, .. } => vec![a],
            Generations { down: 0, .. } => vec![b],
            _ => {
                let branch = self.branches[b.node as usize];
                a.tree.tops(branch, sweep.parent_on_line(branch), blood.is_half())
            }
        }
    }
}

impl Tree {
    /// The known ancestors at the top of a line that comes down from `top` through its child `branch`.
    pub(crate) fn tops(&self, branch: Node, top: Node, half: bool) -> Vec<Person<'_>> {
        let parents = self.graph.birth_parents(branch).filter(|&parent| !half || parent == top);
        parents.filter_map(|parent| self.person(parent)).collect()
    }
}
