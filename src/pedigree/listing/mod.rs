//! Everyone who is related to one person.

pub mod among;
mod fitting;
pub mod lister;
mod members;
pub mod side;

use super::graph::Node;
use super::parallel;
use super::people::person::Person;
use super::relationship::Relationship;
use super::routes::coefficient::Kinships;
use crate::kinship::{KinPath, SharedDna, TreeNaming};
use hashbrown::HashMap;
use lister::{Lister, Names, Scope, Ways};
use members::Members;
use side::{ParentLines, Side};
use std::sync::OnceLock;

/// A's relatives with their names in one naming, nearest first.
pub struct Listing<'t> {
    a: Person<'t>,
    groups: Vec<Group>,
    lister: Lister<'t>,
    /// These two are worked out for everyone when they are first asked for.
    sides: OnceLock<ParentLines>,
    kinships: OnceLock<Kinships>,
}

/// One row of a [`Listing`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Relative<'l> {
    /// The relative, who is B to the person whose listing this is.
    pub person: Person<'l>,
    /// What B is to A by the nearest way, never as double.
    pub name: &'l str,
    /// The first blood relationship, and its name.
    pub blood: Option<(Relationship, &'l str)>,
    listing: &'l Listing<'l>,
}

impl<'l> Relative<'l> {
    /// The name of the blood relationship, where it says more than the nearest.
    pub fn other_blood_name(self) -> Option<&'l str> {
        self.blood.map(|(_, name)| name).filter(|&name| name != self.name)
    }

    /// The parent of A's through whom the nearest blood line runs. A's own descendants have none.
    pub fn side(self) -> Option<Side> {
        self.blood.filter(|(blood, _)| blood.generations.up > 0)?;
        self.listing.sides.get_or_init(|| ParentLines::new(self.listing.a)).of(self.person.node)
    }

    /// The known ancestors at the top of the blood line.
    pub fn ancestors(self) -> Vec<Person<'l>> {
        let relationships = &self.listing.lister.relationships;
        self.blood.map(|(blood, _)| relationships.tops(self.person, blood)).unwrap_or_default()
    }

    /// The links from A by the nearest way, which [`Self::name`] names.
    pub fn letters(self) -> Option<KinPath> {
        self.listing.lister.letters(self.person)
    }

    /// The [coefficient](super::Kinship::coefficient) of kinship with A, by all lines together.
    pub fn kinship(self) -> f64 {
        self.listing.kinships().by_node[self.person.node as usize]
    }

    /// If false, [`Self::kinship`] is a lower bound: A has over 10,000 ancestors or is their own
    /// ancestor, or the coefficient is too small to hold.
    pub fn is_kinship_exact(self) -> bool {
        self.blood.is_none()
            || (self.listing.kinships().ancestry.is_whole && self.kinship().is_normal())
    }

    /// What the two usually share, as [`Relation::shared_dna`](super::Relation::shared_dna) has it.
    pub fn shared_dna(self) -> Option<SharedDna> {
        let (blood, _) = self.blood.filter(|(blood, _)| blood.shared_dna().is_some())?;
        self.listing.kinships().ancestry.shared_dna(blood, &self.ancestors(), self.kinship())
    }
}

/// People with the same [`Ways`].
struct Group {
    ways: Ways,
    /// The names of those members who have none of their own.
    names: Names,
    members: Members,
}

impl<'t> Person<'t> {
    /// This person's relatives with their names, which may depend on the people between.
    pub fn listing(self, naming: TreeNaming, scope: Scope) -> Listing<'t> {
        let lister = Lister::new(self, naming, scope);
        let by_range = parallel::ranges(self.tree.people.count(), |nodes| {
            let mut groups = HashMap::<Ways, Members>::new();
            let people = nodes.filter_map(|node| self.tree.person(node as Node));
            for person in people.filter(|&person| person != self) {
                if let Some((ways, names)) = lister.find(person) {
                    groups.entry(ways).or_default().push(person.node, names);
                }
            }
            groups
        });
        let mut by_ways = HashMap::<Ways, Members>::new();
        for (ways, members) in by_range.into_iter().flatten() {
            by_ways.entry(ways).or_default().append(members);
        }
        let group = |(ways, members)| Group { ways, names: ways.names(naming), members };
        let mut groups: Vec<_> = by_ways.into_iter().map(group).collect();
        groups.sort_unstable_by_key(|group| (group.ways.order(), group.members.first()));
        Listing { a: self, groups, lister, sides: OnceLock::new(), kinships: OnceLock::new() }
    }
}

impl Listing<'_> {
    fn kinships(&self) -> &Kinships {
        self.kinships.get_or_init(|| Kinships::new(self.a.tree, self.a.node))
    }

    /// The relatives, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = Relative<'_>> + Clone {
        self.groups.iter().flat_map(move |group| {
            group.members.iter().map(move |(node, [own_name, own_blood_name])| {
                let name = own_name.or(group.names.nearest.as_deref());
                let blood_name = own_blood_name.or(group.names.blood.as_deref());
                let person = Person { tree: self.a.tree, node };
                Relative {
                    person,
                    name: name.unwrap_or_default(),
                    listing: self,
                    blood: group.ways.blood.zip(blood_name),
                }
            })
        })
    }
}
