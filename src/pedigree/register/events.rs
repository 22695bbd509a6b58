//! The events of people or of families.

use super::pieces::Pieces;
use crate::pedigree::dates::{Date, Evidence};

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Birth,
    Christening,
    Death,
    Burial,
    /// Something else that only the dead have, such as a probate, a `DEAT Y` or a place of death.
    AfterDeath,
    /// The stillbirth of the person, or of a child of theirs.
    Stillbirth,
    Wedding,
    Divorce,
    /// No event, but a program's mark that the person is alive.
    Alive,
    /// No event, but a `RESN` or a program's mark of privacy on the whole record.
    Restriction,
    /// A mark of privacy on a birth or a death alone.
    DateRestriction,
    /// An event that only the living have, such as a residence.
    Lived,
    Other,
}

impl Event {
    pub fn shows_birth(self) -> bool {
        matches!(self, Self::Birth | Self::Christening)
    }

    pub fn shows_death(self) -> bool {
        matches!(self, Self::Death | Self::Burial | Self::AfterDeath)
    }

    pub fn shows_marriage(self) -> bool {
        matches!(self, Self::Wedding | Self::Divorce)
    }
}

/// The events of each record, each with the text of its date.
pub type Events = Pieces<Event>;

impl Events {
    /// Whether the record has the event, with a date or without.
    pub fn has(&self, record: u32, is_wanted: impl Fn(Event) -> bool) -> bool {
        self.of(record).any(|(event, _)| is_wanted(event))
    }

    /// Each event that has text for a date, with the guess at that text, in the file's order.
    pub fn dated(&self, record: u32) -> impl Iterator<Item = (Event, Option<Date>)> {
        let dated = self.of(record).filter(|(_, date)| !date.is_empty());
        dated.map(|(event, date)| (event, self.parse(date)))
    }

    /// The guesses at the dates of one kind of event, in the file's order.
    pub fn guesses(&self, record: u32, event: Event) -> impl Iterator<Item = Date> {
        self.texts(record, event)
            .filter(|date| !date.is_empty())
            .filter_map(|date| self.parse(date))
    }

    /// The text of the first date of one kind of event that gives a guess.
    pub fn text(&self, record: u32, event: Event) -> Option<std::borrow::Cow<'_, str>> {
        let date = self.texts(record, event).find(|date| self.parse(date).is_some())?;
        Some(self.charset.decode(date))
    }

    /// What the dates of one kind of event prove, in the file's order.
    pub fn evidence(&self, record: u32, event: Event) -> impl Iterator<Item = Evidence> {
        self.guesses(record, event).filter_map(Date::evidence)
    }

    fn parse(&self, date: &[u8]) -> Option<Date> {
        Date::parse(&self.charset.decode(date))
    }
}
