//! One person's nearest relationship to anyone. The listing and the pair both ask here, so that
//! they break ties alike.

use super::marriage::{FURTHEST_PARENTAGE, Marriages};
use super::nearest_lines::NearestLines;
use super::route::Route;
use crate::kinship::Generations;
use crate::pedigree::graph::breadth_first::BreadthFirst;
use crate::pedigree::graph::{Graph, Node, Parentage};
use crate::pedigree::parallel;
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::{Kind, Relationship};
use crate::pedigree::tree::Tree;

pub struct NearestRelationships<'t> {
    a: Person<'t>,
    by_birth: NearestLines,
    /// Along adoptive links too, and then along foster links too, where the tree has any.
    others: Vec<NearestLines>,
    descendants: BreadthFirst,
    marriages: Marriages<'t>,
}

#[derive(Clone, Copy)]
pub struct Nearest {
    /// The nearest of any kind. If that is by blood, this is the same as `blood`.
    pub any: Relationship,
    /// A direct line, or else the shortest.
    pub blood: Option<Relationship>,
    /// The fewest steps of any relationship.
    pub steps: u32,
}

/// The part of a tree through which a line can come down to some people: they, their spouses, and
/// the ancestors of both, in the graph's order.
pub fn approaches(graph: &Graph, people: &[Person]) -> Vec<Node> {
    let spouses = |node: Node| graph.spouses[node].iter().map(|marriage| marriage.to);
    let nodes = people.iter().map(|person| person.node);
    let ends: Vec<_> = nodes.clone().chain(nodes.flat_map(spouses)).collect();
    let ancestors = BreadthFirst::ancestors(graph, &ends, Parentage::Foster);
    graph.order.iter().copied().filter(|&node| ancestors.depth(node).is_some()).collect()
}

impl<'t> NearestRelationships<'t> {
    /// `order` is [`Graph::order`] to answer for everyone, or the [`approaches`] to a few people.
    pub fn new(a: Person<'t>, order: &[Node]) -> Self {
        let graph = &a.tree.graph;
        let nearest_lines = |kind| NearestLines::new(graph, order, &[a.node], kind);
        let (by_birth, marriages) = parallel::both(
            order.len(),
            || nearest_lines(Parentage::Birth),
            || Marriages::new(graph, order, a.node),
        );
        Self {
            a,
            by_birth,
            others: graph.other_kinds.iter().map(|&kind| nearest_lines(kind)).collect(),
            descendants: BreadthFirst::descendants(graph, a.node),
            marriages,
        }
    }

    #[inline]
    pub fn nearest(&self, b: Person) -> Option<Nearest> {
        let (node, sex) = (b.node, b.sex());
        let shortest = self.by_birth.nearest(node, sex);
        let direct = [
            self.by_birth.ancestors.depth(node).map(|up| Generations { up, down: 0 }),
            self.descendants.depth(node).map(|down| Generations { up: 0, down }),
        ];
        let direct = direct
            .into_iter()
            .flatten()
            .map(|line| Relationship::by_descent(Parentage::Birth, line, false, sex));
        let blood = direct.min_by_key(|line| line.distance()).or(shortest);

        let others = self.others.iter().filter_map(|lines| lines.nearest(node, sex));
        let by_marriage = self.marriages.nearest(self.nearest_lines(FURTHEST_PARENTAGE), node, sex);
        let all = shortest.into_iter().chain(others).chain(by_marriage);
        let nearest = all.min_by_key(|found| found.distance())?;
        let any = blood.filter(|_| nearest.kind() == Kind::Blood).unwrap_or(nearest);
        Some(Nearest { any, blood, steps: nearest.steps() })
    }

    pub fn fewest_steps(&self, b: Person) -> Option<u32> {
        self.nearest(b).map(|nearest| nearest.steps)
    }

    /// The known ancestors at the top of the blood line that [`Self::nearest`] gave.
    pub fn tops(&self, b: Person<'t>, blood: Relationship) -> Vec<Person<'t>> {
        match blood.generations {
            Generations { up: 0, .. } => vec![self.a],
            Generations { down: 0, .. } => vec![b],
            _ => {
                let (top, branch) = self.by_birth.top(b.node);
                b.tree.tops(branch, top, blood.is_half())
            }
        }
    }

    /// The route of a relationship that [`Self::nearest`] gave.
    pub fn route(&self, b: Node, relationship: Relationship) -> Option<Route> {
        let graph = &self.a.tree.graph;
        match (relationship.kind(), relationship.generations) {
            (Kind::Blood, Generations { up, down: 0 }) => {
                Some(Route::by_descent(graph, self.by_birth.ancestors.nodes_to(b), up))
            }
            (Kind::Blood, Generations { up: 0, .. }) => {
                Some(Route::by_descent(graph, self.descendants.nodes_to(b), 0))
            }
            (Kind::Blood, _) => self.by_birth.route(graph, b),
            (Kind::Adoptive, _) => self.nearest_lines(Parentage::Adoptive).route(graph, b),
            (Kind::Foster, _) => self.nearest_lines(Parentage::Foster).route(graph, b),
            (Kind::Marriage, _) => self.marriages.route(self.nearest_lines(FURTHEST_PARENTAGE), b),
        }
    }

    fn nearest_lines(&self, kind: Parentage) -> &NearestLines {
        self.others.iter().find(|lines| lines.kind == kind).unwrap_or(&self.by_birth)
    }
}

impl Tree {
    /// The known ancestors at the top of a line that comes down from `top` through its child `branch`.
    pub(crate) fn tops(&self, branch: Node, top: Node, half: bool) -> Vec<Person<'_>> {
        let parents = self.graph.birth_parents(branch).filter(|&parent| !half || parent == top);
        parents.filter_map(|parent| self.person(parent)).collect()
    }
}
