//! Follows the nesting of lines, and files what each says.

mod facts;

use super::entry::{Entry, Tag};
use super::marriage_status::MarriageStatus;
use super::pointers::{Pointer, Pointers, StatedBy};
use crate::pedigree::graph::Node;
use crate::pedigree::register::ids::Id;
use crate::pedigree::register::pieces::Position;
use crate::pedigree::register::text::Charset;
use crate::pedigree::register::{Event, Events, Families, NamePart, People, Statement, link};
use crate::pedigree::warnings::{Place, Warning, Warnings};
use crate::pedigree::words::{self, Parent, Role, SEXES, Tie};
use crate::stream::lines::Batch;

/// A line that could change an answer, and cannot be read.
struct Unreadable;

/// What the last line of level 0 opened.
#[derive(Clone, Copy, PartialEq)]
enum Record {
    Person(Node),
    Family(u32),
    Trailer,
    Other,
}

/// What a deeper line belongs to.
#[derive(Clone, Copy)]
enum Within {
    Name,
    Event(Event),
    /// An EVEN of a family, whose TYPE may be the couple's status.
    FamilyEvent,
    /// `NO MARR`.
    NoWedding,
    /// The last of these child links.
    ChildLink(StatedBy),
    Adoption,
    /// An adoption's FAMC, which is the last of the child links.
    AdoptionLink,
    /// A program's list of marks on a person or a family.
    Flags,
    Other,
}

/// How things stood before the open event, in case a later line says that it did not happen.
#[derive(Clone, Copy, Default)]
struct Mark {
    events: Position,
    marriage: MarriageStatus,
    adopted: usize,
    child_links: [usize; 4],
}

pub struct Records<'a> {
    people: People,
    pointers: Pointers,
    warnings: &'a mut Warnings,
    record: Record,
    within: Within,
    /// What the open family has said of its couple so far.
    marriage: MarriageStatus,
    mark: Mark,
    /// Whether the open record has had no line that we read.
    is_empty: bool,
}

impl<'a> Records<'a> {
    pub fn new(charset: Charset, warnings: &'a mut Warnings) -> Self {
        let families = Families { events: Events::new(charset), ..Families::default() };
        Self {
            people: People::new(charset),
            pointers: Pointers { families, ..Pointers::default() },
            warnings,
            record: Record::Other,
            within: Within::Other,
            marriage: MarriageStatus::default(),
            mark: Mark::default(),
            is_empty: true,
        }
    }

    pub fn add(&mut self, mut batch: Batch) {
        while let Some(line) = batch.first() {
            self.add_line(line, batch.number);
            batch.skip(1);
        }
    }

    /// How many people and families there are so far, and how many links between them.
    pub fn counts(&self) -> [usize; 2] {
        let Pointers { family_ids, partners, spouses, children, .. } = &self.pointers;
        let links = partners.iter().chain(children).chain([spouses]).map(Vec::len).sum();
        [self.people.count() + family_ids.len(), links]
    }

    fn add_line(&mut self, text: &[u8], number: u64) {
        let understood = match (Entry::parse(text), self.record) {
            // Notes often break into lines with no level, and those change no answer.
            (None, _) if text.iter().filter(|&&byte| byte == b'@').count() < 2 => Ok(()),
            (None, _) => Err(Unreadable),
            (Some(line), _) if line.level == 0 => self.open(&line),
            (Some(line), Record::Person(person)) if line.level == 1 => {
                self.add_to_person(person, &line)
            }
            (Some(line), Record::Family(family)) if line.level == 1 => {
                self.add_to_family(family, &line)
            }
            // The line that opened their record is lost or broken.
            (Some(line), _) if line.level == 1 && is_link(line.tag) => Err(Unreadable),
            (Some(line), _) => self.add_detail(&line),
        };
        if understood.is_err() {
            self.warnings.add(Warning::BrokenLine, || Place::Line(number));
        }
    }

    pub fn finish(mut self) -> (People, Pointers) {
        self.close();
        if self.record != Record::Trailer {
            self.warnings.add(Warning::NoTrailer, || Place::Nowhere);
        }
        (self.people, self.pointers)
    }

    fn open(&mut self, line: &Entry) -> Result<(), Unreadable> {
        self.close();
        self.record = Record::Other;
        self.within = Within::Other;
        self.record = match line.tag {
            Tag::Person => Record::Person(self.people.add(line.id.ok_or(Unreadable)?)),
            Tag::Family => {
                // Nothing can point to a family without an id, but its own lines still link people.
                let number = self.pointers.family_ids.len();
                let id = line.id.map_or(Id::of_nothing(number), |id| self.people.ids.id(id));
                self.pointers.family_ids.push(id);
                Record::Family(number as u32)
            }
            Tag::Trailer => Record::Trailer,
            _ => Record::Other,
        };
        Ok(())
    }

    fn close(&mut self) {
        let is_empty = std::mem::replace(&mut self.is_empty, true);
        match self.record {
            Record::Person(person) => {
                self.people.names.close();
                self.people.events.close();
                self.pointers.empty[0].extend(is_empty.then_some(person));
            }
            Record::Family(family) => {
                self.pointers.families.events.close();
                let status = std::mem::take(&mut self.marriage)
                    .settle(&self.pointers.families.events, family);
                self.pointers.families.statuses.push(Some(status));
                self.pointers.empty[1].extend(is_empty.then_some(family));
            }
            Record::Trailer | Record::Other => {}
        }
    }

    fn add_to_person(&mut self, person: Node, line: &Entry) -> Result<(), Unreadable> {
        self.within = Within::Other;
        self.is_empty &= matches!(line.tag, Tag::Other | Tag::Remark | Tag::Restriction);
        match line.tag {
            Tag::Name => {
                self.people.names.add(NamePart::Whole, line.text);
                self.within = Within::Name;
            }
            Tag::Sex => self
                .people
                .set_sex(person, words::meaning(&SEXES, line.value()).unwrap_or_default()),
            Tag::ChildIn | Tag::SpouseIn if line.is_void() => {}
            Tag::ChildIn => {
                self.add_child(person, line, StatedBy::Child)?;
                self.within = Within::ChildLink(StatedBy::Child);
            }
            Tag::SpouseIn => {
                let pointer = self.pointer(person, line)?;
                self.pointers.spouses.push(pointer);
            }
            _ if self.add_mark(line) => {}
            Tag::Remark | Tag::No | Tag::Restriction => {}
            _ => self.add_fact(person, line),
        }
        Ok(())
    }

    fn add_to_family(&mut self, family: u32, line: &Entry) -> Result<(), Unreadable> {
        self.within = Within::Other;
        self.is_empty &= matches!(line.tag, Tag::Other | Tag::Remark | Tag::Restriction);
        match line.tag {
            Tag::Husband | Tag::Wife | Tag::Child if line.is_void() => {}
            Tag::Husband | Tag::Wife => {
                let pointer = self.pointer(family, line)?;
                self.pointers.partners[usize::from(line.tag == Tag::Wife)].push(pointer);
            }
            Tag::Child => {
                self.add_child(family, line, StatedBy::Family)?;
                self.within = Within::ChildLink(StatedBy::Family);
            }
            _ if self.add_mark(line) => {}
            Tag::Remark | Tag::Restriction => {}
            _ => self.add_to_couple(line),
        }
        Ok(())
    }

    #[inline(always)]
    fn pointer(&mut self, from: u32, line: &Entry) -> Result<Pointer, Unreadable> {
        let to = self.people.ids.id(line.pointer().ok_or(Unreadable)?);
        Ok(Pointer { from, to, statement: Statement::listed() })
    }

    #[inline(always)]
    fn add_child(
        &mut self,
        from: u32,
        line: &Entry,
        stated_by: StatedBy,
    ) -> Result<(), Unreadable> {
        let mut pointer = self.pointer(from, line)?;
        match stated_by {
            StatedBy::Adoption => pointer.statement = Statement::adoption(),
            StatedBy::Birth => pointer.statement.state(Parent::Both, Tie::Birth),
            StatedBy::Child | StatedBy::Family => {}
        }
        self.pointers.children[stated_by as usize].push(pointer);
        Ok(())
    }

    fn last_link(&mut self, stated_by: StatedBy) -> Result<&mut Statement, Unreadable> {
        let last = self.pointers.children[stated_by as usize].last_mut();
        last.map(|pointer| &mut pointer.statement).ok_or(Unreadable)
    }

    fn add_detail(&mut self, line: &Entry) -> Result<(), Unreadable> {
        match (self.within, line.level, line.tag) {
            (Within::Other, ..) => {}
            (Within::Flags, ..) => drop(self.add_mark(line)),
            (Within::Name, 2, Tag::Conc) => self.people.names.continue_last(line.text),
            (Within::Name, 2, Tag::Cont) => {
                self.people.names.continue_last(&[b" ", line.text].concat())
            }
            (Within::Name | Within::Adoption | Within::AdoptionLink, ..) if line.restricts() => {
                self.people.events.add(Event::Restriction, b"")
            }
            (Within::Name, 2, Tag::Type) if line.value().eq_ignore_ascii_case(b"married") => {
                self.people.names.add(NamePart::Married, b"");
            }
            (Within::Name, 2, _) => self.add_name_part(line.role(), line),
            (Within::ChildLink(stated_by), 2, _) => add_to_link(self.last_link(stated_by)?, line),
            (Within::ChildLink(stated_by), 3, Tag::Adoption) => {
                self.last_link(stated_by)?.add_adoption(line.value());
            }
            (Within::Name | Within::ChildLink(_), ..) => {}
            _ if line.role() == Some(Role::Rejected) && !line.says_no() => self.drop_event(),
            (Within::Event(event), ..)
                if (event.shows_birth() || event.shows_death()) && line.restricts() =>
            {
                self.people.events.add(Event::DateRestriction, b"");
            }
            (Within::AdoptionLink, 3, Tag::Adoption) => {
                self.last_link(StatedBy::Adoption)?.limit_adoption(line.value());
            }
            (_, 2, _) => self.add_to_event(line)?,
            _ => {}
        }
        Ok(())
    }

    fn add_name_part(&mut self, role: Option<Role>, line: &Entry) {
        let part = match (line.tag, role) {
            (Tag::Given, _) => NamePart::Given,
            (Tag::SurnamePrefix, _) => NamePart::SurnamePrefix,
            (Tag::Surname, _) => NamePart::Surname,
            (Tag::OtherName, _) | (_, Some(Role::OtherName)) => NamePart::OtherName,
            (_, Some(Role::OtherSurname)) => NamePart::OtherSurname,
            (Tag::Title, _) | (_, Some(Role::Title)) => NamePart::Title,
            _ => return,
        };
        // ALIA may also point to another record.
        if line.pointer().is_none() {
            self.people.names.add(part, line.text);
        }
    }
}

fn add_to_link(link: &mut Statement, line: &Entry) {
    let value = line.value();
    match (line.tag, line.role()) {
        (Tag::Pedigree, _) | (_, Some(Role::Link)) => link.describe(value),
        (_, Some(Role::FatherLink)) => link.state(Parent::Father, link::tie(value)),
        (_, Some(Role::MotherLink)) => link.state(Parent::Mother, link::tie(value)),
        (Tag::Status, _) | (_, Some(Role::Proof)) => link.add_proof(value),
        _ if line.says_no() => {}
        (Tag::Adoption, _) => link.add_adoption(value),
        (_, Some(Role::AdoptedByFather)) => link.state_of_only(Parent::Father, Tie::Adoptive),
        (_, Some(Role::AdoptedByMother)) => link.state_of_only(Parent::Mother, Tie::Adoptive),
        (_, Some(Role::Preferred)) => link.preferred = true,
        _ => {}
    }
}

fn is_link(tag: Tag) -> bool {
    matches!(tag, Tag::Husband | Tag::Wife | Tag::Child | Tag::ChildIn)
}
