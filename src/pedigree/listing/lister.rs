//! Finds the nearest way to each person, and names it where the people on the way matter.

use crate::kinship::{Form, KinPath, MOST_PARTS, MOST_STEPS, TreeNaming};
use crate::pedigree::graph::Node;
use crate::pedigree::parallel;
use crate::pedigree::people::person::Person;
use crate::pedigree::relationship::Relationship;
use crate::pedigree::routes::kin_path::Chains;
use crate::pedigree::routes::nearest_relationships::NearestRelationships;
use crate::pedigree::routes::shortest_ways::ShortestWays;
use std::borrow::Cow;

/// Whom a [`Listing`](super::Listing) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Those with a relationship: by descent, or across one marriage.
    Related,
    /// Everyone who is connected at all. A chain of marriages names those to whom it is nearest.
    Connected,
}

/// What the people of one group have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ways {
    /// The steps of the way that names them.
    pub steps: u32,
    /// `None` if that way is a chain.
    pub nearest: Option<Relationship>,
    pub blood: Option<Relationship>,
}

/// A name for each of the [`Ways`], where there is one.
pub struct Names {
    pub nearest: Option<Cow<'static, str>>,
    pub blood: Option<Cow<'static, str>>,
}

impl Ways {
    /// Nearest first. A chain comes after every relationship of as many steps.
    pub fn order(self) -> impl Ord {
        (self.steps, self.nearest.is_none(), self.nearest.map(Relationship::distance))
    }

    /// The names where nothing is known of the people on the way.
    pub fn names(self, naming: TreeNaming) -> Names {
        let name = |relationship: Relationship| relationship.name(naming);
        Names { nearest: self.nearest.map(name), blood: self.blood.map(name) }
    }
}

pub struct Lister<'t> {
    naming: TreeNaming,
    pub relationships: NearestRelationships<'t>,
    /// Present only if everyone who is connected is listed.
    pub shortest_ways: Option<ShortestWays>,
    /// Without these, each chain is traced by itself, which is quicker for a few people.
    chains: Option<Chains>,
}

impl<'t> Lister<'t> {
    pub fn new(a: Person<'t>, naming: TreeNaming, scope: Scope) -> Self {
        let shortest_ways =
            || (scope == Scope::Connected).then(|| ShortestWays::new(&a.tree.graph, a.node));
        let (relationships, shortest_ways) = parallel::both(
            a.tree.graph.nodes,
            || NearestRelationships::new(a, &a.tree.graph.order),
            shortest_ways,
        );
        let chains = shortest_ways.as_ref().map(|ways| Chains::new(a.tree, ways));
        Self { naming, relationships, shortest_ways, chains }
    }

    /// A lister for [`Scope::Connected`] that finds only these people. `approaches` lead to them.
    pub fn toward(
        a: Person<'t>,
        naming: TreeNaming,
        people: &[Person],
        approaches: &[Node],
    ) -> Self {
        let relationships = NearestRelationships::new(a, approaches);
        let wanted = |&b: &Person| (b.node, relationships.fewest_steps(b));
        let ways = ShortestWays::toward(&a.tree.graph, a.node, people.iter().map(wanted).collect());
        Self { naming, relationships, shortest_ways: Some(ways), chains: None }
    }

    /// The ways to B, and the names that B does not share with all who have those ways.
    #[inline]
    pub fn find(&self, b: Person) -> Option<(Ways, Names)> {
        let found = self.relationships.nearest(b);
        let (steps, nearest, name) = match self.chain(b, found.map(|found| found.steps)) {
            Some((steps, name)) => (steps, None, Some(name)),
            None => (found?.any.steps(), Some(found?.any), self.own_name(b, found?.any)),
        };
        let blood = found.and_then(|found| found.blood);
        let names = Names { nearest: name, blood: blood.and_then(|blood| self.own_name(b, blood)) };
        Some((Ways { steps, nearest, blood }, names))
    }

    /// The links from A to B by the nearest way.
    pub fn letters(&self, b: Person) -> Option<KinPath> {
        let route = match &self.shortest_ways {
            Some(ways)
                if ways.nearer_than(b.node, self.relationships.fewest_steps(b)).is_some() =>
            {
                ways.route(&b.tree.graph, b.node)
            }
            _ => self.relationships.route(b.node, self.relationships.nearest(b)?.any)?,
        };
        Some(route.kin_path(b.tree))
    }

    /// A path is traced only if a rule can read it, so the listing stays linear.
    #[inline]
    fn own_name(&self, b: Person, relationship: Relationship) -> Option<Cow<'static, str>> {
        // Dates on the way may deny a step-relationship.
        let reads_path =
            relationship.is_named_by_path(self.naming) || relationship.form == Form::Step;
        if !reads_path || relationship.steps() as usize > MOST_STEPS {
            return None;
        }
        Some(self.naming.name_of(&self.relationships.route(b.node, relationship)?.kin_path(b.tree)))
    }

    /// The steps and the name of the chain to B, if it has fewer steps than any relationship.
    #[inline]
    fn chain(&self, b: Person, fewest: Option<u32>) -> Option<(u32, Cow<'static, str>)> {
        let shortest_ways = self.shortest_ways.as_ref()?;
        let steps = shortest_ways.nearer_than(b.node, fewest)?;
        let has_many_parts = shortest_ways.parts(b.node) > MOST_PARTS;
        if steps as usize > MOST_STEPS || (has_many_parts && !self.naming.reads_chain_of(steps)) {
            return Some((steps, self.naming.lexicon.distant(steps.into(), b.sex())));
        }
        let path = match &self.chains {
            Some(chains) => chains.kin_path_to(b.tree, b.node),
            None => shortest_ways.route(&b.tree.graph, b.node).kin_path(b.tree),
        };
        Some((steps, self.naming.name_of(&path)))
    }
}
