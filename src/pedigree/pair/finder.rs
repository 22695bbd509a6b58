//! Gathers the direct lines, forks and marriages of two people, and ranks them.

use super::direct::DirectLines;
use super::forks::{Fork, Forks};
use super::line::{Connection, Line};
use super::ranking::{Found, Ranking, Source};
use crate::kinship::{Generations, TreeNaming};
use crate::pedigree::graph::Parentage;
use crate::pedigree::parallel;
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::{Kind, Relationship};
use crate::pedigree::routes::nearest_relationships::{NearestRelationships, approaches};
use crate::pedigree::routes::route::Route;
use crate::pedigree::routes::shortest_ways::ShortestWays;
use hashbrown::HashSet;
use std::iter;

/// How many forks may be tested for each relationship that is asked for, and in any case.
const TESTS_PER_LINE: usize = 100_000;
const LEAST_TESTS: usize = 1_000_000;

pub struct LineFinder<'t> {
    a: Person<'t>,
    b: Person<'t>,
    limit: usize,
    naming: TreeNaming,
    /// From A up to B, or from B up to A. Only a loop gives both.
    pub direct: Vec<DirectLines<'t>>,
    forks: Forks<'t>,
    pub relationships: NearestRelationships<'t>,
}

impl<'t> LineFinder<'t> {
    pub fn new(a: Person<'t>, b: Person<'t>, limit: usize, naming: TreeNaming) -> Self {
        let graph = &a.tree.graph;
        let direct = [(a, b), (b, a)]
            .into_iter()
            .filter_map(|(start, top)| DirectLines::new(graph, start.node, top.node, limit))
            .collect();
        let (relationships, forks) = parallel::both(
            graph.nodes,
            || NearestRelationships::new(a, &approaches(graph, &[b])),
            || Forks::new(a, b),
        );
        Self { a, b, limit, naming, direct, forks, relationships }
    }

    pub fn connection(&self) -> Option<Connection<'t>> {
        let (graph, b) = (&self.a.tree.graph, self.b.node);
        let fewest = self.relationships.fewest_steps(self.b);
        let ways = ShortestWays::toward(graph, self.a.node, vec![(b, fewest)]);
        ways.nearer_than(b, fewest)?;
        Some(Connection::new(self.a.tree, ways.route(graph, b)))
    }

    /// The relationships in order, and the fewest steps of a fork that went untested. Where equally
    /// near lines have different names, the one that a listing shows comes first.
    pub fn rank(&self) -> (Vec<Found>, u32) {
        let nearest = self.relationships.nearest(self.b);
        let blood = nearest.and_then(|nearest| self.as_listed(nearest.blood?));
        if self.a == self.b {
            return (Vec::from_iter(blood), u32::MAX);
        }
        let listed = blood.as_ref().and_then(|blood| blood.name.clone());
        let mut ranking = Ranking::new(self.limit, listed);

        self.direct.iter().for_each(|lines| self.rank_direct_lines(lines, &mut ranking));
        let tests = self.limit.saturating_mul(TESTS_PER_LINE).max(LEAST_TESTS);
        let uncounted = self.forks.for_each(tests, |fork| {
            self.rank_fork(fork, &mut ranking);
            ranking.most_steps
        });

        // A fork has only one of its shortest lines, and the listing may have named another.
        if let Some(blood) = blood.filter(|blood| !ranking.holds(blood)) {
            ranking.count_blood(blood);
        }
        // Forks cross no marriage, so a relationship by marriage comes from here alone.
        let other = nearest.map(|nearest| nearest.any).filter(|any| match any.kind() {
            Kind::Blood => false,
            Kind::Adoptive | Kind::Foster => any.is_named_by_path(self.naming),
            Kind::Marriage => true,
        });
        if let Some(other) = other.and_then(|other| self.as_listed(other)) {
            ranking.keep_other(other);
        }
        (ranking.merge(uncounted), uncounted)
    }

    fn rank_direct_lines(&self, lines: &DirectLines, ranking: &mut Ranking) {
        for &(length, count) in &lines.counts().by_length {
            let up = if lines.start == self.a.node { length } else { 0 };
            let generations = Generations { up, down: length - up };
            let relationship =
                Relationship::by_descent(Parentage::Birth, generations, false, self.b.sex());
            let mut each = lines.trace(length).map(|mut nodes| {
                if up == 0 {
                    nodes.reverse();
                }
                let route = Route::by_descent(&self.a.tree.graph, nodes, up);
                self.found(relationship, Source::Traced(route))
            });
            if relationship.is_named_by_path(self.naming) {
                // Lines that a rule can read are short, and so they are few enough to name one by one.
                each.for_each(|found| ranking.count_blood(found));
            } else if let Some(first) = each.next() {
                ranking.count_blood(Found { count, ..first });
            }
        }
    }

    fn rank_fork(&self, fork: Fork, ranking: &mut Ranking) {
        let found = || self.found(fork.relationship, Source::Fork(fork));
        // A loop through an adoption can take one line past the same person twice.
        let is_real =
            || self.a.tree.graph.looped.is_empty() || self.forks.route(fork).passes_all_once();
        if fork.relationship.kind() == Kind::Blood {
            ranking.count_blood(found());
        } else if ranking.is_nearest_of_its_kind(fork.relationship) && is_real() {
            ranking.keep_other(found());
        }
    }

    /// A nearest relationship, along the route that a listing takes.
    fn as_listed(&self, relationship: Relationship) -> Option<Found> {
        let route = self.relationships.route(self.b.node, relationship)?;
        Some(self.found(relationship, Source::Traced(route)))
    }

    fn found(&self, relationship: Relationship, source: Source) -> Found {
        let name = || self.naming.name_of(&self.route(&source).kin_path(self.a.tree));
        let name = relationship.is_named_by_path(self.naming).then(name);
        Found { relationship, name, count: 1, source, also: Vec::new() }
    }

    fn route(&self, source: &Source) -> Route {
        match source {
            Source::Fork(fork) => self.forks.route(*fork),
            Source::Traced(route) => route.clone(),
        }
    }

    pub fn line(&self, found: &Found, uncounted: u32) -> Line<'t> {
        let &Found { relationship, count, .. } = found;
        let (tree, up) = (self.a.tree, relationship.generations.up as usize);
        let sources = iter::once(&found.source).chain(&found.also);
        let routes: Vec<_> = sources.map(|source| self.route(source)).collect();
        let tops = |Route { nodes, .. }: &Route| match relationship.kind() {
            Kind::Blood if relationship.is_direct() => Vec::from_iter(tree.person(nodes[up])),
            Kind::Blood => tree.tops(nodes[up + 1], nodes[up], relationship.is_half()),
            _ => Vec::new(),
        };
        let mut seen = HashSet::new();
        let counts_forks = relationship.kind() == Kind::Blood && !relationship.is_direct();
        let along = |route: &Route| Line::new(tree, relationship, route.clone());
        let second = |route| Box::new(Line { ancestors: tops(route), ..along(route) });
        Line {
            count,
            count_is_exact: if counts_forks {
                relationship.steps() < uncounted
            } else {
                count < u64::MAX
            },
            ancestors: routes.iter().flat_map(tops).filter(|&top| seen.insert(top)).collect(),
            second: routes.get(1).filter(|_| relationship.double).map(second),
            ..along(&routes[0])
        }
    }
}
