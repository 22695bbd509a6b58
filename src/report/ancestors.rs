//! The common ancestors of several people.

use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, screen, sheet};
use super::person;
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::Person;
use crate::pedigree::common_ancestors::{CommonAncestor, CommonAncestors};
use hashbrown::HashMap;
use serde::Serialize;
use std::borrow::Cow;
use std::io::{Result, Write};

/// The lowest common ancestors, by birth, of some people: those with no child who is a common
/// ancestor too. One of the people may be the answer.
pub struct Ancestors<'t> {
    people: Vec<Person<'t>>,
    found: CommonAncestors<'t>,
    naming: TreeNaming,
}

#[derive(Serialize)]
struct Row<'a> {
    id: Cow<'a, str>,
    name: &'a str,
    up: &'a [u32],
    relationships: &'a [Cow<'static, str>],
}

impl<'t> Ancestors<'t> {
    /// Finds and names the ancestors. Each person costs one pass over the tree.
    pub fn new(people: &[Person<'t>], naming: TreeNaming) -> Self {
        Self { people: people.into(), found: CommonAncestors::new(people, naming), naming }
    }

    /// The people who were asked about.
    pub fn people(&self) -> &[Person<'t>] {
        &self.people
    }

    /// If there is no common ancestor, sentences that say so and name whoever shares none with the rest.
    pub fn why_none(&self) -> Vec<String> {
        if !self.found.lowest.is_empty() {
            return Vec::new();
        }
        let mut sentences = vec![self.naming.sentence(Sentence::NoCommonAncestor, &[])];
        // With only two people, neither can be singled out.
        for &person in self.found.apart.iter().filter(|_| self.people.len() > 2) {
            let (sex, name) = (person.sex(), person::called(person));
            sentences.push(self.naming.sentence_about(sex, Sentence::SharesNoAncestor, &[&name]));
        }
        sentences
    }

    /// Whether the only common ancestors have no record, like the parents of a family that lists
    /// only children. Sheets and JSON have no row for them.
    pub fn are_only_implied(&self) -> bool {
        !self.found.lowest.is_empty() && self.known().next().is_none()
    }

    /// The ancestors grouped with their spouses, nearest first. Parents who have no record are
    /// included only if there is nobody else.
    pub(crate) fn couples(&self) -> Vec<Vec<&CommonAncestor<'t>>> {
        let mut unplaced: HashMap<_, _> = self.known().collect();
        if unplaced.is_empty() {
            return vec![self.found.lowest.iter().collect()];
        }
        let mut couples = Vec::new();
        for (person, _) in self.known() {
            if let Some(ancestor) = unplaced.remove(&person) {
                let spouses = person.spouses().filter_map(|spouse| unplaced.remove(&spouse));
                couples.push([ancestor].into_iter().chain(spouses).collect());
            }
        }
        couples
    }

    fn known(&self) -> impl Iterator<Item = (Person<'t>, &CommonAncestor<'t>)> {
        self.found.lowest.iter().filter_map(|ancestor| Some((ancestor.person?, ancestor)))
    }

    fn write_text(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        if self.found.lowest.is_empty() {
            let write = |text: &String| writeln!(out, "{}", screen::fill(text, style.width));
            return self.why_none().iter().try_for_each(write);
        }
        let say = |sentence| self.naming.sentence(sentence, &[]);
        let mut table = Table::new(3 + self.people.len());
        let headings =
            [Sentence::IdHeading, Sentence::NameHeading, Sentence::YearsHeading].map(say);
        table.row(headings.into_iter().chain(self.people.iter().copied().map(person::called)));
        let couples = self.couples();
        let placed = couples.iter().flat_map(|couple| couple.iter().enumerate());
        for (row, (place, ancestor)) in placed.clone().take(style.limit).enumerate() {
            if place == 0 && row > 0 {
                table.row([""]);
            }
            let own = match ancestor.person {
                Some(person) => {
                    [person.shown_id().into(), person.name().into(), person.years(self.naming)]
                }
                None => [String::new(), say(Sentence::UnknownPerson), String::new()],
            };
            table.row(own.map(Cow::from).into_iter().chain(ancestor.names.iter().cloned()));
        }
        table.write(style.width, out)?;
        if placed.count() > style.limit {
            writeln!(out, "{}", style.more(self.naming))?;
        }
        Ok(())
    }
}

impl Answer for Ancestors<'_> {
    fn write(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        let rows = self.known().take(style.limit).map(|(person, ancestor)| Row {
            id: person.shown_id(),
            name: person.name(),
            up: &ancestor.up,
            relationships: &ancestor.names,
        });
        match style.format {
            Format::Text => self.write_text(style, out),
            Format::Json => json::write(out, rows),
            _ => {
                let ids = self.people.iter().map(|person| person.shown_id());
                let each = ids.flat_map(|id| [format!("up_{id}"), format!("relationship_{id}")]);
                let header = ["id".into(), "name".into()].into_iter().chain(each);
                let mut writer = sheet::Writer::start(style, header, out)?;
                for Row { id, name, up, relationships } in rows {
                    let each = up.iter().zip(relationships);
                    let each = each.flat_map(|(up, name)| [up.to_string(), name.to_string()]);
                    writer.row([id.into(), name.into()].into_iter().chain(each))?;
                }
                writer.finish()
            }
        }
    }
}
