//! What is kept of each person, besides their links.

use super::events::{Event, Events};
use super::ids::{Id, Ids};
use super::names::RawNames;
use super::text::Charset;
use crate::kinship::Sex;
use crate::pedigree::dates::{Date, Evidence};
use crate::pedigree::graph::Node;
use crate::pedigree::warnings::Place;
use std::borrow::Cow;

/// The records in the file's order, which gives each its node.
#[derive(Default)]
pub struct People {
    pub charset: Charset,
    /// The ids of people and families alike.
    pub ids: Ids,
    pub own_ids: Vec<Id>,
    /// `None` for a record that is left out.
    pub sexes: Vec<Option<Sex>>,
    pub names: RawNames,
    pub events: Events,
}

impl People {
    pub fn new(charset: Charset) -> Self {
        let (names, events) = (RawNames::new(charset), Events::new(charset));
        Self { charset, names, events, ..Self::default() }
    }

    #[inline]
    pub fn add(&mut self, id: &[u8]) -> Node {
        self.own_ids.push(self.ids.id(id));
        self.sexes.push(Some(Sex::Unknown));
        self.count() as Node - 1
    }

    pub fn count(&self) -> usize {
        self.own_ids.len()
    }

    pub fn is_known(&self, node: Node) -> bool {
        matches!(self.sexes.get(node as usize), Some(Some(_)))
    }

    pub fn id(&self, node: Node) -> Cow<'_, str> {
        self.charset.decode(self.ids.text(&self.own_ids[node as usize]))
    }

    pub fn place(&self, id: &Id) -> Place {
        Place::Id(self.charset.decode(self.ids.text(id)).into())
    }

    pub fn sex(&self, node: Node) -> Sex {
        self.sexes[node as usize].unwrap_or(Sex::Unknown)
    }

    /// The dates of birth and of death, to show. A christening or a burial stands in for the event before it.
    pub fn life(&self, node: Node) -> [Option<Date>; 2] {
        let first = |event| self.events.guesses(node, event).next();
        let or_else = |event, stand_in| first(event).or_else(|| first(stand_in).map(Date::roughly));
        [or_else(Event::Birth, Event::Christening), or_else(Event::Death, Event::Burial)]
    }

    /// Of several dates for one event, the first that can be read is the preferred one.
    pub fn evidence(&self, node: Node, event: Event) -> Option<Evidence> {
        self.events.guesses(node, event).next()?.evidence()
    }
}
