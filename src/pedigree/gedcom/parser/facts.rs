//! Files the events and attributes of a person or a couple, and takes back one that did not happen.

use super::{Mark, Record, Records, Within};
use crate::pedigree::gedcom::entry::{Entry, Tag};
use crate::pedigree::gedcom::pointers::Source;
use crate::pedigree::register::events::{Event, Events};
use crate::pedigree::register::link;
use crate::pedigree::words::{self, DEATHS, DeathWord, Parent, Role, Tie};

/// The pointers that stand under an event.
const UNDER_EVENTS: [Source; 2] = [Source::Adoption, Source::Birth];

impl Records {
    /// The events of families while a family is open, and otherwise those of people.
    fn events(&mut self) -> &mut Events {
        match self.record {
            Record::Family => &mut self.families.events,
            _ => &mut self.people.events,
        }
    }

    /// Notes how things stand, so it must come before anything of the event is filed.
    fn open_event(&mut self, within: Within) {
        self.within = within;
        self.mark = Mark {
            events: self.events().end(),
            marriage: self.marriage,
            adopted: self.families.adopted.len(),
            pointers: UNDER_EVENTS.map(|source| self.pointers.of(source).len()),
        };
    }

    /// Takes back all that the open event has said, and passes over the rest of it.
    pub(super) fn drop_event(&mut self) {
        let Mark { events, marriage, adopted, pointers } = self.mark;
        self.events().truncate(events);
        self.marriage = marriage;
        self.families.adopted.truncate(adopted);
        for (source, count) in UNDER_EVENTS.into_iter().zip(pointers) {
            self.pointers.of(source).truncate(count);
        }
        self.within = Within::Other;
    }

    /// Files a mark that the open record is private or that its person is alive, and says whether the line is one.
    pub(super) fn add_mark(&mut self, line: &Entry) -> bool {
        match line.role() {
            Some(Role::Flags) => self.within = Within::Flags,
            Some(Role::Alive) if !line.says_no() => self.events().add(Event::Alive, b""),
            _ if line.restricts() => self.events().add(Event::Restriction, b""),
            _ => return false,
        }
        true
    }

    /// Any other line of a person's is an event or an attribute, and may have a date.
    pub(super) fn add_fact(&mut self, line: &Entry) {
        let role = line.role();
        self.add_name_part(role, line);
        let event = match (line.tag, role) {
            (Tag::Birth, _) => Event::Birth,
            (Tag::Christening, _) => Event::Christening,
            _ if line.says_no() => return,
            (Tag::Death | Tag::Burial, _) if is_living(line.value()) => return,
            (Tag::Death, _) => Event::Death,
            (Tag::Burial, _) => Event::Burial,
            (_, Some(Role::Dead)) => Event::AfterDeath,
            (Tag::Event, _) | (_, Some(Role::Lived)) => Event::Lived,
            _ => Event::Other,
        };
        let is_adoption = line.tag == Tag::Adoption;
        self.open_event(if is_adoption { Within::Adoption } else { Within::Event(event) });
        if event.shows_death() {
            let is_affirmed = line.value().eq_ignore_ascii_case(b"Y");
            self.people.events.add(if is_affirmed { Event::AfterDeath } else { event }, b"");
        } else if matches!(line.tag, Tag::Birth | Tag::Event) || role == Some(Role::ChildStatus) {
            self.describe_event(line.value());
        }
        let adopter = match (line.tag, role) {
            (Tag::Adoption, _) | (_, Some(Role::Adopted)) => None,
            (_, Some(Role::ChildStatus)) if link::tie(line.value()) == Tie::Adoptive => None,
            (_, Some(Role::AdoptedByFather)) => Some(Parent::Father),
            (_, Some(Role::AdoptedByMother)) => Some(Parent::Mother),
            _ => return,
        };
        self.families.adopted.push((self.number, adopter));
    }

    /// Takes a word about a person's event, which may be a stillbirth.
    fn describe_event(&mut self, word: &[u8]) {
        if word.is_empty() {
            return;
        }
        match words::meaning(&DEATHS, word) {
            Some(DeathWord::Dead) => self.people.events.add(Event::AfterDeath, b""),
            Some(DeathWord::AtBirth) => self.people.events.add(Event::Stillbirth, b""),
            Some(DeathWord::Living | DeathWord::Undated) | None => {}
        }
    }

    pub(super) fn add_to_couple(&mut self, line: &Entry) {
        self.open_event(Within::Event(Event::Other));
        match (line.tag, line.role()) {
            (Tag::Marriage, _) if line.says_no() => self.marriage.said_unmarried = true,
            (Tag::Marriage, _) => {
                self.marriage.start_wedding(line.value());
                self.within = Within::Event(Event::Wedding);
            }
            (Tag::No, _) if line.value().eq_ignore_ascii_case(b"MARR") => {
                self.marriage.said_unmarried = true;
                self.within = Within::NoWedding;
            }
            (tag, _) if tag == Tag::No || line.says_no() => self.within = Within::Other,
            (Tag::Divorce, _) | (_, Some(Role::Divorce)) => {
                self.marriage.divorced = true;
                self.within = Within::Event(Event::Divorce);
            }
            (Tag::Event, _) => self.within = Within::FamilyEvent,
            (_, Some(Role::Unmarried)) => self.marriage.said_unmarried = true,
            (_, Some(Role::CoupleStatus)) => self.marriage.describe(line.value()),
            _ => {}
        }
    }

    pub(super) fn add_to_event(&mut self, line: &Entry) {
        if let Within::AdoptionLink = self.within {
            self.within = Within::Adoption;
        }
        let value = line.value();
        match (self.within, line.tag) {
            // A dated `NO MARR` denies a wedding only in that period, so the couple may have married later.
            (Within::NoWedding, Tag::Date) if !value.is_empty() => self.drop_event(),
            (Within::Event(open @ (Event::Death | Event::Burial)), Tag::Date) => {
                match words::meaning(&DEATHS, value) {
                    _ if says_living(value) => self.drop_event(),
                    Some(DeathWord::Undated) => {}
                    Some(_) => self.describe_event(value),
                    None => self.events().add(open, value),
                }
            }
            (Within::Event(Event::Birth), Tag::Date) if is_living(value) => {
                self.people.events.add(Event::Restriction, b"");
            }
            (Within::Event(event), Tag::Date) => {
                self.marriage.wedding_confirmed |= event == Event::Wedding;
                self.events().add(event, value);
            }
            (Within::Event(Event::Death), Tag::Place) if is_living(value) => self.drop_event(),
            // A place of death says that there was a death, but a grave may be bought early.
            (Within::Event(Event::Death), Tag::Place) if is_place(value) => {
                self.people.events.add(Event::AfterDeath, b"");
            }
            (_, Tag::Date) => self.events().add(Event::Other, value),
            (Within::Event(Event::Birth), Tag::ChildIn) => self.add_pointer(Source::Birth, line),
            (Within::Adoption, Tag::ChildIn) => self.add_pointer(Source::Adoption, line),
            (_, Tag::Type | Tag::Age) if self.record == Record::Person => {
                self.describe_event(value)
            }
            (Within::Event(Event::Wedding), Tag::Place) => self.marriage.place_wedding(value),
            (Within::Event(Event::Wedding), tag)
                if tag == Tag::Type || line.role() == Some(Role::CoupleStatus) =>
            {
                self.marriage.describe_wedding(value);
            }
            (Within::FamilyEvent, Tag::Type) => drop(self.marriage.describe_event(value)),
            _ => {}
        }
    }
}

/// Whether a value is just a word such as "Living", perhaps in brackets, as in "<Private>".
fn is_living(value: &[u8]) -> bool {
    let is_word =
        |part: &[u8]| words::meaning(&DEATHS, part.trim_ascii()) == Some(DeathWord::Living);
    !value.last().is_some_and(u8::is_ascii_digit)
        && value.split(|byte| b"()<>[]".contains(byte)).any(is_word)
}

/// Some programs write a word such as "Living" in place of a death's date, or beside it.
fn says_living(date: &[u8]) -> bool {
    let mut words = date.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    is_living(date) || words.any(is_living)
}

/// Whether the PLAC of a death has a name in it, and not only "N/A", "unknown" or the like.
fn is_place(value: &[u8]) -> bool {
    let text = String::from_utf8_lossy(value);
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| word.chars().count() > 1 && words::meaning(&DEATHS, word.as_bytes()).is_none())
}
