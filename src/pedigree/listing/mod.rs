//! Everyone who is related to one person.

pub mod origin;

use super::graph::Node;
use super::parallel;
use super::people::person::Person;
use super::relationship::{Distance, Relationship};
use super::routes::network::Network;
use super::routes::survey::{Nearest, Survey};
use super::tree::Tree;
use crate::kinship::{MOST_PARTS, MOST_STEPS, TreeNaming};
use hashbrown::HashMap;
use origin::{Origins, Side};
use std::borrow::Cow;
use std::hash::Hash;
use std::sync::OnceLock;

/// People who are all related to A in the same way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Relatives<'t> {
    /// In the file's order.
    pub people: Vec<Person<'t>>,
    /// The nearest relationship of any kind. It is never named as double.
    pub nearest: Relationship,
    /// The first blood relationship: a direct line, or else the nearest.
    pub blood: Option<Relationship>,
}

/// Whom a [`Listing`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Those with a relationship: by descent, or across one marriage.
    Related,
    /// Everyone who is connected at all. A chain of marriages names those to whom it is nearest.
    Connected,
}

/// A's relatives with their names in one naming, nearest first.
pub struct Listing<'t> {
    a: Person<'t>,
    groups: Vec<Group>,
    survey: Survey<'t>,
    /// Worked out for everyone when the first is asked for.
    origins: OnceLock<Origins>,
}

/// One row of a [`Listing`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Relative<'l> {
    /// B.
    pub person: Person<'l>,
    /// What B is to A by the nearest way, never as double.
    pub name: &'l str,
    /// The first blood relationship, and its name.
    pub blood: Option<(Relationship, &'l str)>,
    listing: &'l Listing<'l>,
}

impl<'l> Relative<'l> {
    /// The parent of A's through whom the blood line runs. A's own descendants have none.
    pub fn side(self) -> Option<Side> {
        let Listing { a, survey, .. } = self.listing;
        self.listing.origins().side(*a, &survey.by_birth, self.person.node, self.blood?.0)
    }

    /// The known ancestors at the top of the blood line.
    pub fn ancestors(self) -> Vec<Person<'l>> {
        let Listing { a, survey, .. } = self.listing;
        let of_line =
            |(blood, _)| self.listing.origins().ancestors(*a, &survey.by_birth, self.person, blood);
        self.blood.map(of_line).unwrap_or_default()
    }
}

/// The nearest way to someone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Relationship(Relationship),
    /// A chain of so many steps.
    Chain(u32),
}

/// People with the same way and blood relationship.
struct Group {
    blood: Option<Relationship>,
    /// For the members who have none of their own.
    names: Names,
    members: Vec<Member>,
}

struct Member {
    node: Node,
    /// Where the people on the way matter to a name.
    own_names: Option<Box<Names>>,
}

#[derive(Default)]
struct Names {
    nearest: Option<Cow<'static, str>>,
    blood: Option<Cow<'static, str>>,
}

impl<'t> Person<'t> {
    /// Everyone else who is related to this person, nearest first.
    pub fn relatives(self) -> Vec<Relatives<'t>> {
        let survey = Survey::new(self);
        let groups =
            self.group(|b| Some((survey.nearest(b)?.0, b)), |nearest| nearest.any.distance());
        let relatives =
            |(Nearest { any, blood }, people)| Relatives { people, nearest: any, blood };
        groups.into_iter().map(relatives).collect()
    }

    /// The same with their names, which may depend on the people between.
    pub fn listing(self, naming: TreeNaming, scope: Scope) -> Listing<'t> {
        let graph = &self.tree.graph;
        let network =
            || (scope == Scope::Connected).then(|| Network::new(graph, self.node, |_, _| true));
        let (survey, network) = parallel::both(|| Survey::new(self), network);
        let lister = Lister { tree: self.tree, naming, survey, network };
        let distance = |&(way, _): &(Way, _)| match way {
            Way::Relationship(relationship) => relationship.distance(),
            Way::Chain(steps) => Distance::of_chain(steps),
        };
        let groups = self.group(|b| lister.member(b), distance).into_iter().map(
            |((way, blood), members)| {
                let nearest = match way {
                    Way::Relationship(relationship) => Some(relationship.name(naming)),
                    Way::Chain(_) => None,
                };
                Group {
                    blood,
                    names: Names { nearest, blood: blood.map(|blood| blood.name(naming)) },
                    members,
                }
            },
        );
        Listing {
            a: self,
            groups: groups.collect(),
            survey: lister.survey,
            origins: OnceLock::new(),
        }
    }

    /// Sorts everyone else into groups, by distance and then by their first member in the file.
    fn group<K: Copy + Eq + Hash + Send, M: Send>(
        self,
        member: impl Fn(Self) -> Option<(K, M)> + Sync,
        distance: impl Fn(&K) -> Distance,
    ) -> Vec<(K, Vec<M>)> {
        let [mut groups, rest] = parallel::halves(self.tree.people.count(), |half| {
            let mut groups = HashMap::<K, (Node, Vec<M>)>::new();
            let people = half.filter_map(|node| self.tree.person(node as Node));
            for person in people.filter(|&person| person != self) {
                if let Some((key, member)) = member(person) {
                    groups.entry(key).or_insert((person.node, Vec::new())).1.push(member);
                }
            }
            groups
        });
        for (key, (first, members)) in rest {
            groups.entry(key).or_insert((first, Vec::new())).1.extend(members);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(key, (first, _))| (distance(key), *first));
        groups.into_iter().map(|(key, (_, members))| (key, members)).collect()
    }
}

struct Lister<'t> {
    tree: &'t Tree,
    naming: TreeNaming,
    survey: Survey<'t>,
    network: Option<Network>,
}

impl Lister<'_> {
    #[inline]
    fn member(&self, b: Person) -> Option<((Way, Option<Relationship>), Member)> {
        let found = self.survey.nearest(b);
        let is_nearer = |&steps: &u32| found.is_none_or(|(_, fewest)| steps < fewest);
        let chain = self
            .network
            .as_ref()
            .and_then(|network| Some((network, network.steps(b.node).filter(is_nearer)?)));
        let (way, nearest) = match chain {
            Some((network, steps)) => (Way::Chain(steps), Some(self.chain_name(network, b, steps))),
            None => (Way::Relationship(found?.0.any), self.own_name(b, found?.0.any)),
        };
        let blood = found.and_then(|(nearest, _)| nearest.blood);
        let names = Names { nearest, blood: blood.and_then(|blood| self.own_name(b, blood)) };
        let own_names = (names.nearest.is_some() || names.blood.is_some()).then(|| Box::new(names));
        Some(((way, blood), Member { node: b.node, own_names }))
    }

    /// A path is traced only if a rule can read it, so the listing stays linear.
    #[inline]
    fn own_name(&self, b: Person, relationship: Relationship) -> Option<Cow<'static, str>> {
        if !relationship.is_named_by_path(self.naming) {
            return None;
        }
        if relationship.steps() as usize > MOST_STEPS {
            return Some(relationship.name(self.naming));
        }
        Some(self.naming.name_of(&self.survey.route(b.node, relationship)?.letters(self.tree)))
    }

    fn chain_name(&self, network: &Network, b: Person, steps: u32) -> Cow<'static, str> {
        let has_many_parts = network.parts(b.node) as usize > MOST_PARTS;
        if steps as usize > MOST_STEPS || (has_many_parts && !self.naming.reads_chain_of(steps)) {
            return self.naming.distant(steps as usize, b.sex());
        }
        self.naming.name_of(&network.route(&self.tree.graph, b.node).letters(self.tree))
    }
}

impl Listing<'_> {
    fn origins(&self) -> &Origins {
        self.origins.get_or_init(|| Origins::new(self.a, &self.survey.by_birth))
    }

    /// Nearest first.
    pub fn iter(&self) -> impl Iterator<Item = Relative<'_>> + Clone {
        self.groups.iter().flat_map(move |group| {
            group.members.iter().map(move |Member { node, own_names }| {
                let own = own_names.as_deref().unwrap_or(&group.names);
                let name = own.nearest.as_deref().or(group.names.nearest.as_deref());
                let blood_name = own.blood.as_deref().or(group.names.blood.as_deref());
                let person = Person { tree: self.a.tree, node: *node };
                Relative {
                    person,
                    name: name.unwrap_or_default(),
                    listing: self,
                    blood: group.blood.zip(blood_name),
                }
            })
        })
    }
}
