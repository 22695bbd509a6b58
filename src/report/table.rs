//! What each of several people is to each of the others.

use super::formats::boxes::{self, Look};
use super::formats::lettering::Face;
use super::formats::svg::Svg;
use super::formats::table::{self, Table};
use super::formats::{Answer, Format, Style, json, screen, sheet};
use super::person::{Named, called, with_years};
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::Person;
use crate::pedigree::among::{self, Entry};
use serde::Serialize;
use std::io::{self, Write};

const COLUMNS: [&str; 5] = ["a_id", "a_name", "b_id", "b_name", "relationship"];
/// A grid's columns are not squeezed below this width.
const COMFORTABLE_WIDTH: usize = 14;
const LOOK: Look = Look { usual_width: 110, most_width: 165, frames_headings: true };
/// What a grid shows for two people who are not connected.
const NO_CONNECTION: &str = "—";

/// The relationships among several people. Each is named as in a list of everyone who is connected.
pub struct RelationshipTable<'t> {
    pub(crate) people: Vec<Person<'t>>,
    /// A row for each A, with what each B is to them.
    entries: Vec<Vec<Option<Entry>>>,
    naming: TreeNaming,
}

/// A table was asked for of more than [`RelationshipTable::MOST_PEOPLE`].
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("a table has at most {} people", RelationshipTable::MOST_PEOPLE)]
#[non_exhaustive]
pub struct TooManyPeople;

#[derive(Serialize)]
struct Row<'a> {
    a: Named<'a>,
    b: Named<'a>,
    relationship: Option<&'a str>,
    blood: Option<&'a str>,
}

impl<'t> RelationshipTable<'t> {
    /// The most people in a table. Each costs one search, which may have to cover the whole tree.
    pub const MOST_PEOPLE: usize = 100;

    /// Refuses a count of people that is past the limit, before any tree is read.
    pub fn check_count(count: usize) -> Result<(), TooManyPeople> {
        if count <= Self::MOST_PEOPLE { Ok(()) } else { Err(TooManyPeople) }
    }

    /// Relates each person to each other. Someone who is given twice appears once.
    pub fn new(given: &[Person<'t>], naming: TreeNaming) -> Result<Self, TooManyPeople> {
        Self::check_count(given.len())?;
        let mut people = Vec::new();
        for &person in given {
            if !people.contains(&person) {
                people.push(person);
            }
        }
        Ok(Self { entries: among::entries(&people, naming), people, naming })
    }

    /// Each A with each other B, and what B is to A if the two are connected.
    pub fn pairs(&self) -> impl Iterator<Item = (Person<'t>, Person<'t>, Option<&str>)> {
        self.cells().map(|(a, b, entry)| (a, b, entry.map(|entry| &*entry.name)))
    }

    fn cells(&self) -> impl Iterator<Item = (Person<'t>, Person<'t>, Option<&Entry>)> {
        let cells = self.people.iter().zip(&self.entries).flat_map(|(&a, row)| {
            self.people.iter().zip(row).map(move |(&b, entry)| (a, b, entry.as_ref()))
        });
        cells.filter(|(a, b, _)| a != b)
    }

    /// Adds an entry's blood relationship to a text, if it differs from the nearest relationship.
    fn with_blood(&self, text: &str, entry: &Entry) -> String {
        match entry.blood.as_ref().filter(|&blood| *blood != entry.name) {
            Some(blood) => {
                format!("{text} ({}: {blood})", self.naming.sentence(Sentence::BloodHeading, &[]))
            }
            None => text.into(),
        }
    }

    /// A row for each A, with the words for each other B who is connected to them.
    pub(crate) fn texts(&self) -> Vec<Vec<Option<String>>> {
        let text =
            |entry: &Option<Entry>| entry.as_ref().map(|entry| self.with_blood(&entry.name, entry));
        self.entries.iter().map(|row| row.iter().map(text).collect()).collect()
    }

    fn label(&self, person: Person) -> String {
        with_years(&called(person), &person.years(self.naming))
    }

    /// The sentence that says whether a cell names the row's person or the column's.
    pub(crate) fn way(&self) -> String {
        self.naming.sentence(Sentence::TableWay, &[])
    }

    /// The cells of the grid. The first row and the first column hold the people's names and years.
    fn grid(&self) -> Vec<Vec<String>> {
        let labels = Vec::from_iter(self.people.iter().map(|&person| self.label(person)));
        let mut grid = vec![[&[String::new()], &labels[..]].concat()];
        for (a, (label, mut texts)) in labels.into_iter().zip(self.texts()).enumerate() {
            texts[a] = Some(String::new());
            let cells = texts.into_iter().map(|text| text.unwrap_or(NO_CONNECTION.into()));
            grid.push([label].into_iter().chain(cells).collect());
        }
        grid
    }

    pub(crate) fn picture(&self) -> String {
        let mut svg = Svg::new(&self.naming);
        svg.fits_one_sheet = true;
        boxes::draw(svg, &[(&self.way(), Face::Italic)], &self.grid(), LOOK)
    }

    fn write_text(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let grid = self.grid();
        if table::least_widths(&grid, COMFORTABLE_WIDTH).iter().sum::<usize>() > width {
            return self.write_by_person(width, out);
        }
        let mut table = Table::new(grid.len());
        grid.into_iter().for_each(|row| table.row(row));
        table.write(width, out)?;
        writeln!(out, "\n{}", screen::fill(&self.way(), width))
    }

    fn write_by_person(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let mut last = None;
        for (a, b, entry) in self.cells() {
            if last.replace(a).is_some_and(|last| last != a) {
                writeln!(out)?;
            }
            let [own, other] =
                [a, b].map(|person| screen::isolated(&self.label(person)).into_owned());
            let sentence = match entry {
                Some(entry) => {
                    let words = [&*own, &*other, &*entry.name];
                    let nearest = self.naming.sentence_about(b.sex(), Sentence::Related, &words);
                    self.with_blood(&nearest, entry)
                }
                None => self.naming.sentence(Sentence::Unrelated, &[&own, &other]),
            };
            writeln!(out, "{}", screen::fill(&sentence, width))?;
        }
        Ok(())
    }
}

impl Answer for RelationshipTable<'_> {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Text => self.write_text(style.width, out),
            Format::Json => {
                let rows = self.cells().map(|(a, b, entry)| Row {
                    a: a.into(),
                    b: b.into(),
                    relationship: entry.map(|entry| &*entry.name),
                    blood: entry.and_then(|entry| entry.blood.as_deref()),
                });
                json::write(out, rows)
            }
            Format::Svg => out.write_all(self.picture().as_bytes()),
            _ => {
                let rows = self.pairs().map(|(a, b, name)| {
                    let name = name.unwrap_or_default();
                    [a.shown_id(), a.name().into(), b.shown_id(), b.name().into(), name.into()]
                });
                sheet::write(style, COLUMNS, rows, out)
            }
        }
    }
}
