//! Whether a family's couple is married, divorced or unmarried. Programs write its events in any order.

use crate::pedigree::graph::Status;
use crate::pedigree::register::events::{Event, Events};
use crate::pedigree::words::{self, COUPLES, CoupleWord};

#[derive(Clone, Copy, Default)]
pub struct MarriageStatus {
    pub said_unmarried: bool,
    pub divorced: bool,
    /// Whether the last MARR has a date, a place or a `Y`. Some programs write a bare one for every couple.
    pub wedding_confirmed: bool,
    /// Whether the last MARR is of a type that is no wedding.
    wedding_denied: bool,
    /// Whether an earlier MARR was confirmed and not denied.
    had_wedding: bool,
}

impl MarriageStatus {
    /// Takes the value of a MARR.
    pub fn start_wedding(&mut self, value: &[u8]) {
        self.had_wedding = self.has_wedding();
        self.wedding_confirmed = value.eq_ignore_ascii_case(b"Y");
        self.wedding_denied = false;
        self.describe_wedding(value);
    }

    fn has_wedding(self) -> bool {
        self.had_wedding || (self.wedding_confirmed && !self.wedding_denied)
    }

    /// Takes the PLAC of the last MARR, where some users write the couple's status.
    pub fn place_wedding(&mut self, place: &[u8]) {
        match words::meaning(&COUPLES, place) {
            Some(CoupleWord::Unmarried) => self.describe_wedding(place),
            _ => self.wedding_confirmed = true,
        }
    }

    /// Takes the TYPE of the last MARR, which may say that it was no wedding.
    pub fn describe_wedding(&mut self, word: &[u8]) {
        if let Some(CoupleWord::Unmarried | CoupleWord::Friends) = self.describe_event(word) {
            self.wedding_denied = true;
        }
    }

    /// Takes the TYPE of an event. An engagement says nothing of what followed it.
    pub fn describe_event(&mut self, word: &[u8]) -> Option<CoupleWord> {
        let meaning = words::meaning(&COUPLES, word)?;
        match meaning {
            CoupleWord::Unmarried | CoupleWord::Friends => self.said_unmarried = true,
            CoupleWord::Divorced => self.divorced = true,
            CoupleWord::Engaged => {}
        }
        Some(meaning)
    }

    /// Takes a word for the couple's status.
    pub fn describe(&mut self, word: &[u8]) {
        if self.describe_event(word) == Some(CoupleWord::Engaged) {
            self.said_unmarried = true;
        }
    }

    /// The status of a family, all of whose lines have been read.
    pub fn settle(self, events: &Events, family: u32) -> Status {
        let dates = |event| events.evidence(family, event);
        let married_again = || {
            let divorce = dates(Event::Divorce).max_by_key(|date| date.last);
            divorce.is_some_and(|divorce| {
                dates(Event::Wedding).any(|wedding| divorce.is_before(wedding))
            })
        };
        if self.said_unmarried && !self.has_wedding() {
            Status::Unmarried
        } else if self.divorced && !married_again() {
            Status::Divorced
        } else {
            Status::Married
        }
    }
}
