//! Follows the nesting of lines, and files what each says.

use super::entry::{Entry, Tag};
use super::families::{Pointer, Pointers, StatedBy};
use super::link::{self, Statement};
use super::marriage_status::MarriageStatus;
use super::names::{NamePart, RawNames};
use super::people::{Event, People};
use super::text::Charset;
use super::words::{self, Parent, Role, SEXES, Tie};
use crate::kinship::Sex;
use crate::lines::Batch;
use crate::pedigree::graph::Node;
use crate::pedigree::warnings::{Warning, Warnings};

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
    Wedding,
    Divorce,
    /// An EVEN of a family, whose TYPE may be the couple's status.
    FamilyEvent,
    /// The last of these child links.
    ChildLink(StatedBy),
    Adoption,
    /// An adoption's FAMC, which is the last of the child links.
    AdoptionLink,
    Other,
}

pub struct Records<'a> {
    people: People,
    names: RawNames,
    pointers: Pointers,
    warnings: &'a mut Warnings,
    record: Record,
    within: Within,
    /// Of the open family.
    marriage: MarriageStatus,
    /// Everyone has a SEX line, and nearly always of one letter.
    sex_of_letter: [Sex; 256],
}

impl<'a> Records<'a> {
    pub fn new(charset: Charset, warnings: &'a mut Warnings) -> Self {
        Self {
            people: People::new(charset),
            names: RawNames::new(),
            pointers: Pointers::default(),
            warnings,
            record: Record::Other,
            within: Within::Other,
            marriage: MarriageStatus::default(),
            sex_of_letter: std::array::from_fn(|letter| sex(&[letter as u8])),
        }
    }

    pub fn add(&mut self, mut batch: Batch) {
        while let Some(line) = batch.first() {
            self.add_line(line, batch.number);
            batch.skip(1);
        }
    }

    fn add_line(&mut self, text: &[u8], number: u64) {
        // Most of a real file is detail of facts that we do not read.
        if let (Within::Other, [b'2'..=b'9', b' ', ..]) = (self.within, text) {
            return;
        }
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
            self.warnings.add(Warning::BrokenLine, || format!("line {number}"));
        }
    }

    pub fn finish(mut self) -> (People, RawNames, Pointers) {
        self.close();
        if self.record != Record::Trailer {
            self.warnings.add(Warning::NoTrailer, String::new);
        }
        (self.people, self.names, self.pointers)
    }

    fn open(&mut self, line: &Entry) -> Result<(), Unreadable> {
        self.close();
        self.record = Record::Other;
        self.within = Within::Other;
        self.record = match line.tag {
            Tag::Person => Record::Person(self.people.add(line.id.ok_or(Unreadable)?)),
            Tag::Family => {
                self.pointers.family_ids.push(self.people.ids.id(line.id.ok_or(Unreadable)?));
                Record::Family(self.pointers.family_ids.len() as u32 - 1)
            }
            Tag::Trailer => Record::Trailer,
            _ => Record::Other,
        };
        Ok(())
    }

    fn close(&mut self) {
        match self.record {
            Record::Person(_) => self.names.close(),
            Record::Family(_) => self.pointers.statuses.push(self.marriage.close()),
            Record::Trailer | Record::Other => {}
        }
    }

    fn add_to_person(&mut self, person: Node, line: &Entry) -> Result<(), Unreadable> {
        self.within = Within::Other;
        match line.tag {
            Tag::Name => {
                self.names.add(NamePart::Whole, line.text);
                self.within = Within::Name;
            }
            Tag::Sex => match line.value() {
                &[letter] => self.people.set_sex(person, self.sex_of_letter[usize::from(letter)]),
                word => self.people.set_sex(person, sex(word)),
            },
            Tag::Birth => self.within = Within::Event(Event::Birth),
            Tag::Christening => self.within = Within::Event(Event::Christening),
            Tag::Death | Tag::Burial if !line.says_no() => {
                self.people.set_died(person);
                self.within = Within::Event(if line.tag == Tag::Death {
                    Event::Death
                } else {
                    Event::Burial
                });
            }
            Tag::Adoption if !line.says_no() => {
                self.pointers.adopted.push(person);
                self.within = Within::Adoption;
            }
            Tag::ChildIn if !line.is_void() => {
                self.add_child(person, line, StatedBy::Child)?;
                self.within = Within::ChildLink(StatedBy::Child);
            }
            Tag::SpouseIn if !line.is_void() => {
                let pointer = self.pointer(person, line)?;
                self.pointers.spouses.push(pointer);
            }
            _ => match line.role() {
                Some(Role::Adopted) if !line.says_no() => self.pointers.adopted.push(person),
                Some(Role::ChildStatus) if link::tie(line.value()) == Tie::Adoptive => {
                    self.pointers.adopted.push(person);
                }
                _ => self.add_name_part(line),
            },
        }
        Ok(())
    }

    fn add_to_family(&mut self, family: u32, line: &Entry) -> Result<(), Unreadable> {
        self.within = Within::Other;
        match line.tag {
            Tag::Husband | Tag::Wife if !line.is_void() => {
                let pointer = self.pointer(family, line)?;
                self.pointers.partners[usize::from(line.tag == Tag::Wife)].push(pointer);
            }
            Tag::Child if !line.is_void() => {
                self.add_child(family, line, StatedBy::Family)?;
                self.within = Within::ChildLink(StatedBy::Family);
            }
            _ => self.add_to_couple(line),
        }
        Ok(())
    }

    fn add_to_couple(&mut self, line: &Entry) {
        match (line.tag, line.role()) {
            (Tag::Marriage, _) if line.says_no() => self.marriage.say_unmarried(),
            (Tag::Marriage, _) => {
                self.marriage.start_wedding();
                if line.value().eq_ignore_ascii_case(b"Y") {
                    self.marriage.confirm_wedding();
                }
                self.marriage.describe_wedding(line.value());
                self.within = Within::Wedding;
            }
            _ if line.says_no() => {}
            (Tag::Divorce, _) | (_, Some(Role::Divorce)) => {
                self.marriage.divorce();
                self.within = Within::Divorce;
            }
            (Tag::No, _) if line.value().eq_ignore_ascii_case(b"MARR") => {
                self.marriage.say_unmarried()
            }
            (Tag::Event, _) => self.within = Within::FamilyEvent,
            (_, Some(Role::Unmarried)) => self.marriage.say_unmarried(),
            (_, Some(Role::CoupleStatus)) => drop(self.marriage.describe(line.value())),
            _ => {}
        }
    }

    fn pointer(&mut self, from: u32, line: &Entry) -> Result<Pointer, Unreadable> {
        let to = self.people.ids.id(line.pointer().ok_or(Unreadable)?);
        Ok(Pointer { from, to, statement: Statement::listed() })
    }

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
        match (self.within, line.level, line.tag, self.record) {
            (Within::Name, 2, Tag::Conc, _) => self.names.continue_last(line.text),
            (Within::Name, 2, Tag::Cont, _) => {
                self.names.continue_last(&[b" ", line.text].concat())
            }
            (Within::Name, 2, ..) => self.add_name_part(line),
            (Within::Event(event), 2, Tag::Date, Record::Person(person)) => {
                self.people.add_date(person, event, line.value());
            }
            (Within::Event(Event::Birth), 2, Tag::ChildIn, Record::Person(person))
                if !line.is_void() =>
            {
                self.add_child(person, line, StatedBy::Birth)?;
            }
            (Within::Wedding, 2, Tag::Date, _) => self.marriage.married_on(line.value()),
            (Within::Wedding, 2, Tag::Place, _) => self.marriage.confirm_wedding(),
            (Within::Wedding, 2, tag, _)
                if tag == Tag::Type || line.role() == Some(Role::CoupleStatus) =>
            {
                self.marriage.describe_wedding(line.value());
            }
            (Within::FamilyEvent, 2, Tag::Type, _) => drop(self.marriage.describe(line.value())),
            (Within::Divorce, 2, Tag::Date, _) => self.marriage.divorced_on(line.value()),
            (Within::ChildLink(stated_by), 2, ..) => add_to_link(self.last_link(stated_by)?, line),
            (Within::ChildLink(stated_by), 3, Tag::Adoption, _) => {
                self.last_link(stated_by)?.add_adoption(line.value());
            }
            (Within::Adoption | Within::AdoptionLink, 2, tag, Record::Person(person)) => {
                self.within = Within::Adoption;
                if tag == Tag::ChildIn && !line.is_void() {
                    self.add_child(person, line, StatedBy::Adoption)?;
                    self.within = Within::AdoptionLink;
                }
            }
            (Within::AdoptionLink, 3, Tag::Adoption, _) => {
                self.last_link(StatedBy::Adoption)?.limit_adoption(line.value());
            }
            _ => {}
        }
        Ok(())
    }

    fn add_name_part(&mut self, line: &Entry) {
        let part = match (line.tag, line.role()) {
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
            self.names.add(part, line.text);
        }
    }
}

fn add_to_link(link: &mut Statement, line: &Entry) {
    let value = line.value();
    match (line.tag, line.role()) {
        (Tag::Pedigree, _) | (_, Some(Role::Link)) => link.describe(value),
        (_, Some(Role::FatherLink)) => link.describe_side(Parent::Father, value),
        (_, Some(Role::MotherLink)) => link.describe_side(Parent::Mother, value),
        (Tag::Status, _) | (_, Some(Role::Proof)) => link.add_proof(value),
        _ if line.says_no() => {}
        (Tag::Adoption, _) => link.add_adoption(value),
        (_, Some(Role::Preferred)) => link.preferred = true,
        _ => {}
    }
}

fn is_link(tag: Tag) -> bool {
    matches!(tag, Tag::Husband | Tag::Wife | Tag::Child | Tag::ChildIn)
}

fn sex(word: &[u8]) -> Sex {
    words::meaning(&SEXES, word).unwrap_or(Sex::Unknown)
}
