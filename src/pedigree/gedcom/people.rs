//! What is kept of each INDI record, besides its name and links.

use super::date::Date;
use super::ids::{Id, Ids};
use super::text::Charset;
use crate::kinship::Sex;
use crate::pedigree::graph::Node;
use std::borrow::Cow;

/// An event that dates a life. A christening or a burial stands in for the one before it.
#[derive(Clone, Copy)]
pub enum Event {
    Birth,
    Christening,
    Death,
    Burial,
}

/// The records in the file's order, which gives each its node.
pub struct People {
    pub charset: Charset,
    /// Of people and families alike.
    pub(super) ids: Ids,
    pub(super) own_ids: Vec<Id>,
    /// `None` for a record that is left out.
    sexes: Vec<Option<Sex>>,
    /// One to a line, after an empty one. Few are ever shown, so they are parsed only then.
    dates: Vec<u8>,
    /// By [`Event`].
    date_starts: Vec<[u32; 4]>,
    /// Whether a death or a burial is recorded, with a date or without.
    died: Vec<bool>,
}

impl People {
    pub fn count(&self) -> usize {
        self.own_ids.len()
    }

    pub fn is_known(&self, node: Node) -> bool {
        matches!(self.sexes.get(node as usize), Some(Some(_)))
    }

    pub fn id(&self, node: Node) -> Cow<'_, str> {
        self.spell(&self.own_ids[node as usize])
    }

    pub(super) fn spell<'a>(&'a self, id: &'a Id) -> Cow<'a, str> {
        self.charset.decode(self.ids.text(id))
    }

    pub fn sex(&self, node: Node) -> Sex {
        self.sexes[node as usize].unwrap_or(Sex::Unknown)
    }

    pub fn has_died(&self, node: Node) -> bool {
        self.died[node as usize]
    }

    /// Of birth and of death.
    pub fn life(&self, node: Node) -> [Option<Date>; 2] {
        let or_else = |event, stand_in| {
            self.date(node, event).or_else(|| self.date(node, stand_in).map(Date::roughly))
        };
        [or_else(Event::Birth, Event::Christening), or_else(Event::Death, Event::Burial)]
    }

    pub fn date(&self, node: Node, event: Event) -> Option<Date> {
        match self.date_starts[node as usize][event as usize] {
            0 => None,
            start => Date::parse(self.dates[start as usize..].split(|&byte| byte == b'\n').next()?),
        }
    }
}

/// Filling in.
impl People {
    pub(super) fn new(charset: Charset) -> Self {
        Self {
            charset,
            ids: Ids::default(),
            own_ids: Vec::new(),
            sexes: Vec::new(),
            dates: vec![b'\n'],
            date_starts: Vec::new(),
            died: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, id: &[u8]) -> Node {
        self.own_ids.push(self.ids.id(id));
        self.sexes.push(Some(Sex::Unknown));
        self.date_starts.push([0; 4]);
        self.died.push(false);
        self.count() as Node - 1
    }

    pub(super) fn leave_out(&mut self, node: Node) {
        self.sexes[node as usize] = None;
    }

    pub(super) fn set_died(&mut self, node: Node) {
        self.died[node as usize] = true;
    }

    pub(super) fn set_sex(&mut self, node: Node, sex: Sex) {
        self.sexes[node as usize] = Some(sex);
    }

    /// Of several dates for one event, the first that can be read is the preferred one.
    pub(super) fn add_date(&mut self, node: Node, event: Event, date: &[u8]) {
        if self.date(node, event).is_none() {
            self.date_starts[node as usize][event as usize] = self.dates.len() as u32;
            self.dates.extend_from_slice(date);
            self.dates.push(b'\n');
        }
    }
}
