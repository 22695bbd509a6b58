//! The nearest relationship through one marriage, from one person to anyone.

use super::nearest_lines::NearestLines;
use super::route::Route;
use crate::kinship::{Form, Generations, Sex};
use crate::pedigree::graph::{Graph, Node, Parentage, Status};
use crate::pedigree::relationship::Relationship;
use hashbrown::HashMap;

/// Lines on either side of a marriage may run through adoptions, but not through fostering.
pub const FURTHEST_PARENTAGE: Parentage = Parentage::Adoptive;

/// Where the marriage stands on the way from A to B.
#[derive(Clone, Copy)]
enum Position {
    /// B is A's spouse, or a relative of one.
    First,
    /// B is the spouse of this relative of A's.
    Last(Node),
    /// B is a child of the second, who married the first, a parent of A's.
    Between([Node; 2]),
}

pub struct Marriages<'a> {
    graph: &'a Graph,
    a: Node,
    /// The lines that start at any of A's spouses.
    spouses: Option<NearestLines>,
    step_siblings: HashMap<Node, [Node; 2]>,
}

impl<'a> Marriages<'a> {
    /// `order` is as for [`NearestLines::new`].
    pub fn new(graph: &'a Graph, order: &[Node], a: Node) -> Self {
        let mut spouses: Vec<_> = graph.married(a).collect();
        spouses.sort_unstable();
        spouses.dedup();
        let spouses = (!spouses.is_empty())
            .then(|| NearestLines::new(graph, order, &spouses, FURTHEST_PARENTAGE));
        let mut step_parents = hashbrown::HashSet::new();
        let mut step_siblings = HashMap::new();
        for parent in graph.parents_up_to(a, FURTHEST_PARENTAGE) {
            for spouse in graph.married(parent).filter(|&spouse| step_parents.insert(spouse)) {
                for child in graph.children_up_to(spouse, FURTHEST_PARENTAGE) {
                    step_siblings.entry(child).or_insert([parent, spouse]);
                }
            }
        }
        Self { graph, a, spouses, step_siblings }
    }

    /// The nearest relationship of B's that crosses one marriage. `own` holds A's lines up to
    /// [`FURTHEST_PARENTAGE`].
    ///
    /// Its path may double back through someone. B then has a shorter path with no marriage,
    /// which callers prefer, so such a path is never shown.
    pub fn nearest(&self, own: &NearestLines, b: Node, sex: Sex) -> Option<Relationship> {
        let (generations, form, _) = self.crossing(own, b)?;
        Some(Relationship { generations, form, double: false, sex })
    }

    /// The route of [`Self::nearest`].
    pub fn route(&self, own: &NearestLines, b: Node) -> Option<Route> {
        let graph = self.graph;
        let (before, after) = match self.crossing(own, b)?.2 {
            Position::First => (Route::at(self.a), self.spouses.as_ref()?.route(graph, b)?),
            Position::Between([parent, spouse]) => (
                Route::by_descent(graph, vec![self.a, parent], 1),
                Route::by_descent(graph, vec![spouse, b], 0),
            ),
            Position::Last(relative) => (own.route(graph, relative)?, Route::at(b)),
        };
        Some(before.across(graph, after))
    }

    #[inline]
    fn crossing(&self, own: &NearestLines, b: Node) -> Option<(Generations, Form, Position)> {
        let of_relatives = self.graph.spouses[b].iter().filter_map(|marriage| {
            let generations = own.line(marriage.to)?;
            let form = match generations {
                Generations { up: 0, down: 0 } => marriage.status.form(),
                _ if marriage.status == Status::Unmarried => return None,
                _ => Form::of_relatives_spouse(generations),
            };
            Some((generations, form, Position::Last(marriage.to)))
        });
        let from_spouse = self.spouses.as_ref().and_then(|lines| lines.line(b));
        let of_spouses =
            from_spouse.map(|line| (line, Form::of_spouses_relative(line), Position::First));
        let step_sibling = self
            .step_siblings
            .get(&b)
            .map(|&couple| (Generations { up: 1, down: 1 }, Form::Step, Position::Between(couple)));
        let ways = of_relatives.chain(of_spouses).chain(step_sibling);
        ways.min_by_key(|&(Generations { up, down }, form, _)| (up + down, form, up))
    }
}
