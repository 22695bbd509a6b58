//! Follows the nesting of lines, and files what each says.

mod facts;

use super::entry::{Entry, Tag};
use super::marriage_status::MarriageStatus;
use super::pointers::{Pointer, Pointers, Source};
use crate::pedigree::Error;
use crate::pedigree::register::pieces::Position;
use crate::pedigree::register::text::Charset;
use crate::pedigree::register::{self, Event, Events, Families, NamePart, People, Statement, link};
use crate::pedigree::warnings::{Place, Warning, Warnings};
use crate::pedigree::words::{self, Parent, Role, SEXES, Tie};
use crate::stream::lines::Batch;

/// What the last line of level 0 opened.
#[derive(Clone, Copy, Default, PartialEq)]
enum Record {
    Person,
    Family,
    Trailer,
    #[default]
    Other,
}

/// What a deeper line belongs to.
#[derive(Clone, Copy, Default)]
enum Within {
    Name,
    Event(Event),
    /// An EVEN of a family, whose TYPE may be the couple's status.
    FamilyEvent,
    /// `NO MARR`.
    NoWedding,
    /// The last pointer from this source.
    ChildLink(Source),
    Adoption,
    /// An adoption's FAMC, which is the last pointer from an adoption.
    AdoptionLink,
    /// A program's list of marks on a person or a family.
    Flags,
    #[default]
    Other,
}

/// How things stood before the open event, in case a later line says that it did not happen.
#[derive(Clone, Copy, Default)]
struct Mark {
    events: Position,
    marriage: MarriageStatus,
    adopted: usize,
    pointers: [usize; 2],
}

#[derive(Default)]
pub struct Records {
    people: People,
    /// Their couples and children are known only when the pointers are resolved.
    families: Families,
    pointers: Pointers,
    warnings: Warnings,
    line_number: u64,
    record: Record,
    /// The open record's number among the people, or among the families.
    number: u32,
    /// Whether the open record has had a line that we read.
    has_content: bool,
    within: Within,
    /// What the open family has said of its couple so far.
    marriage: MarriageStatus,
    mark: Mark,
}

impl Records {
    pub fn new(charset: Charset) -> Self {
        let families = Families { events: Events::new(charset), ..Families::default() };
        Self { people: People::new(charset), families, ..Self::default() }
    }

    pub fn add(&mut self, mut batch: Batch) -> Result<(), Error> {
        while let Some(text) = batch.first() {
            self.line_number = batch.number;
            match Entry::parse(text) {
                Some(line) if line.level == 0 => self.open(&line),
                Some(line) if line.level == 1 => self.add_to_record(&line),
                Some(line) => self.add_detail(&line),
                // Notes often break into lines with no level, and those change no answer.
                None if text.iter().filter(|&&byte| byte == b'@').count() < 2 => {}
                None => self.warn_of_line(),
            }
            batch.skip(1);
        }
        let links = self.pointers.by_source.iter().map(Vec::len).sum();
        register::check_counts([self.people.count() + self.pointers.family_ids.len(), links])
    }

    /// The line in hand could change an answer, and cannot be read.
    fn warn_of_line(&mut self) {
        self.warnings.add(Warning::BrokenLine, || Place::Line(self.line_number));
    }

    pub fn finish(mut self) -> (People, Families, Warnings) {
        self.close();
        if self.record != Record::Trailer {
            self.warnings.add(Warning::NoTrailer, || Place::Nowhere);
        }
        self.pointers.resolve(&mut self.people, &mut self.families, &mut self.warnings);
        (self.people, self.families, self.warnings)
    }

    fn open(&mut self, line: &Entry) {
        self.close();
        self.record = Record::Other;
        self.within = Within::Other;
        self.has_content = false;
        match (line.tag, line.id) {
            (Tag::Person, None) => self.warn_of_line(),
            (Tag::Person, Some(id)) => {
                self.record = Record::Person;
                self.number = self.people.add(id);
            }
            (Tag::Family, id) => {
                self.record = Record::Family;
                self.number = self.pointers.family_ids.len() as u32;
                // A family without an id still links people. Nothing can point to an id with a line feed.
                let id = match id {
                    Some(id) => self.people.ids.id(id),
                    None => self.people.ids.id(format!("\n{}", self.number).as_bytes()),
                };
                self.pointers.family_ids.push(id);
            }
            (Tag::Trailer, _) => self.record = Record::Trailer,
            _ => {}
        }
    }

    fn close(&mut self) {
        match self.record {
            Record::Person => {
                self.people.names.close();
                self.people.events.close();
            }
            Record::Family => {
                self.families.events.close();
                let marriage = std::mem::take(&mut self.marriage);
                let status = marriage.settle(&self.families.events, self.number);
                self.families.statuses.push(Some(status));
            }
            Record::Trailer | Record::Other => return,
        }
        if !self.has_content {
            self.pointers.empty[usize::from(self.record == Record::Family)].push(self.number);
        }
    }

    fn add_to_record(&mut self, line: &Entry) {
        self.within = Within::Other;
        self.has_content |= !matches!(line.tag, Tag::Other | Tag::Remark | Tag::Restriction);
        match (self.record, line.tag) {
            (Record::Person, Tag::Name) => {
                self.people.names.add(NamePart::Whole, line.text);
                self.within = Within::Name;
            }
            (Record::Person, Tag::Sex) => {
                let sex = words::meaning(&SEXES, line.value()).unwrap_or_default();
                self.people.sexes[self.number as usize] = Some(sex);
            }
            (Record::Person, Tag::ChildIn) => self.add_pointer(Source::ChildIn, line),
            (Record::Person, Tag::SpouseIn) => self.add_pointer(Source::SpouseIn, line),
            (Record::Family, Tag::Husband) => self.add_pointer(Source::Husband, line),
            (Record::Family, Tag::Wife) => self.add_pointer(Source::Wife, line),
            (Record::Family, Tag::Child) => self.add_pointer(Source::Child, line),
            // The line that opened their record is lost or broken.
            (Record::Trailer | Record::Other, tag) if is_link(tag) => self.warn_of_line(),
            (Record::Trailer | Record::Other, _) => {}
            _ if self.add_mark(line) => {}
            (_, Tag::Remark | Tag::Restriction) | (Record::Person, Tag::No) => {}
            (Record::Person, _) => self.add_fact(line),
            (Record::Family, _) => self.add_to_couple(line),
        }
    }

    #[inline(always)]
    fn add_pointer(&mut self, source: Source, line: &Entry) {
        if line.is_void() {
            return;
        }
        let Some(id) = line.pointer() else { return self.warn_of_line() };
        let mut statement = Statement::listed();
        match source {
            Source::ChildIn | Source::Child => self.within = Within::ChildLink(source),
            Source::Adoption => {
                statement = Statement::adoption();
                self.within = Within::AdoptionLink;
            }
            Source::Birth => statement.state(Parent::Both, Tie::Birth),
            Source::Husband | Source::Wife | Source::SpouseIn => {}
        }
        let to = self.people.ids.id(id);
        self.pointers.of(source).push(Pointer { from: self.number, to, statement });
    }

    fn add_detail(&mut self, line: &Entry) {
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
            (Within::Name, ..) => {}
            (Within::ChildLink(source), ..) => self.add_to_link(source, line),
            _ if line.role() == Some(Role::Rejected) && !line.says_no() => self.drop_event(),
            (Within::Event(event), ..)
                if (event.shows_birth() || event.shows_death()) && line.restricts() =>
            {
                self.people.events.add(Event::DateRestriction, b"");
            }
            (Within::AdoptionLink, 3, Tag::Adoption) => self.add_to_link(Source::Adoption, line),
            (_, 2, _) => self.add_to_event(line),
            _ => {}
        }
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

    /// Takes a line under the last pointer from this source.
    fn add_to_link(&mut self, source: Source, line: &Entry) {
        let Some(pointer) = self.pointers.of(source).last_mut() else { return };
        let (link, value) = (&mut pointer.statement, line.value());
        match (line.tag, line.role()) {
            (Tag::Adoption, _) if source == Source::Adoption => link.limit_adoption(value),
            (Tag::Adoption, _) if line.level == 3 => link.add_adoption(value),
            _ if line.level > 2 => {}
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
}

fn is_link(tag: Tag) -> bool {
    matches!(tag, Tag::Husband | Tag::Wife | Tag::Child | Tag::ChildIn)
}
