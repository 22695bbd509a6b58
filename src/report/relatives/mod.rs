//! Everyone who is related to one person, or those of them who pass a filter.

pub mod column;
pub mod filter;

use super::formats::{Answer, Format, Style, json, number, screen, sheet, table};
use super::person;
use crate::kinship::{Sentence, SharedDna, TreeNaming};
use crate::pedigree::{Listing, Person, Relative, Scope};
use column::{Cell, Column};
use filter::{Filter, FilterError, Test};
use serde::{Serialize, Serializer};
use std::io::{self, Write};

/// A's relatives who pass a [`Filter`], nearest first.
///
/// ```
/// use kincode::report::{Filter, RelativeList};
/// use kincode::{kinship::Naming, pedigree::Tree};
///
/// let english = Naming::find("en").and_then(Naming::for_trees).ok_or("no such naming")?;
/// let tree = Tree::read(std::fs::File::open("tests/fixtures/family.ged")?)?;
/// let mut filter = Filter::default();
/// filter.blood = true;
/// for relative in RelativeList::new(tree.find("nora")[0], english, &filter)?.relatives() {
///     println!("{}: {}", relative.person.name(), relative.name);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct RelativeList<'t> {
    a: Person<'t>,
    naming: TreeNaming,
    listing: Listing<'t>,
    tests: Vec<Test<'t>>,
    /// If none are chosen, each format has its usual ones.
    columns: Vec<Column>,
}

/// One relative in JSON.
struct Row<'a> {
    relative: Relative<'a>,
    columns: &'a [Column],
    naming: TreeNaming,
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let entry = |column: &Column| (column.name(), column.cell(self.relative, self.naming));
        to.collect_map(self.columns.iter().map(entry))
    }
}

pub fn usual_columns(format: Format) -> &'static [Column] {
    use Column::*;
    match format {
        Format::Text => &[Id, Name, Years, Relationship, Blood],
        Format::Tsv => &[Id, Name, Relationship, Blood, Up, Down],
        Format::Csv => &[Id, Name, Sex, Birth, Death, Relationship, Blood, Up, Down, Side, Through],
        Format::Json => &[
            Id,
            Name,
            Relationship,
            Blood,
            Up,
            Down,
            Sex,
            Birth,
            Death,
            Side,
            Through,
            Ancestors,
            Kinship,
            KinshipExact,
        ],
        Format::Svg | Format::Emboss => &[],
    }
}

impl<'t> RelativeList<'t> {
    /// Finds and names A's relatives.
    pub fn new(a: Person<'t>, naming: TreeNaming, filter: &Filter) -> Result<Self, FilterError> {
        let scope = if filter.connected { Scope::Connected } else { Scope::Related };
        let listing = a.listing(naming, scope);
        let tests = filter.tests(a, &listing, naming)?;
        Ok(Self { a, naming, listing, tests, columns: Vec::new() })
    }

    /// Chooses the columns and their order, for every format. One that is repeated stands once.
    pub fn set_columns(&mut self, columns: &[Column]) {
        self.columns.clear();
        for column in columns {
            if !self.columns.contains(column) {
                self.columns.push(*column);
            }
        }
    }

    /// Those who pass, nearest first.
    pub fn relatives(&self) -> impl Iterator<Item = Relative<'_>> {
        self.listing.iter().filter(|relative| self.tests.iter().all(|test| test(relative)))
    }

    /// Whether the filter has any test, and nobody passes.
    pub fn is_filtered_away(&self) -> bool {
        !self.tests.is_empty() && self.relatives().next().is_none()
    }

    /// Whether this style shows a kinship that is only a lower bound.
    pub fn shows_inexact_kinship(&self, style: Style) -> bool {
        self.columns(style.format).contains(&Column::Kinship)
            && self.relatives().take(style.limit).any(|relative| !relative.is_kinship_exact())
    }

    fn columns(&self, format: Format) -> &[Column] {
        if self.columns.is_empty() { usual_columns(format) } else { &self.columns }
    }

    pub(crate) fn json_rows(&self) -> impl Iterator<Item = impl Serialize> {
        let (columns, naming) = (self.columns(Format::Json), self.naming);
        self.relatives().map(move |relative| Row { relative, columns, naming })
    }

    fn write_text(
        &self,
        mut columns: &[Column],
        style: Style,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let naming = self.naming;
        if self.tests.is_empty() && self.relatives().next().is_none() {
            let a = person::called(self.a);
            return writeln!(out, "{}", naming.sentence(Sentence::NoRelatives, &[&a]));
        }
        // Next to the column `relationship`, the column `blood` is filled only where it differs.
        let has_relationship = columns.contains(&Column::Relationship);
        if self.columns.is_empty()
            && let [others @ .., Column::Blood] = columns
            && self.relatives().all(|relative| relative.other_blood_name().is_none())
        {
            columns = others;
        }
        let rows = self.relatives().map(|relative| {
            columns.iter().map(move |&column| match column.cell(relative, naming) {
                _ if column == Column::Blood && has_relationship => {
                    relative.other_blood_name().unwrap_or_default().into()
                }
                Cell::Fraction(number) => naming.decimal(&number::rounded(number)).into(),
                cell => cell.into_text(),
            })
        });
        let headings = columns.iter().map(|column| column.heading(naming)).collect();
        table::write_limited(style, naming, headings, rows, out)?;
        if columns.contains(&Column::SharedDna) {
            writeln!(out, "\n{}", screen::fill(SharedDna::CREDIT, style.width))?;
        }
        Ok(())
    }
}

impl Answer for RelativeList<'_> {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let columns = self.columns(style.format);
        match style.format {
            Format::Text => self.write_text(columns, style, out),
            Format::Json => json::write(out, self.json_rows().take(style.limit)),
            _ => {
                let row = |relative| {
                    columns.iter().map(move |column| column.cell(relative, self.naming).into_text())
                };
                let names = columns.iter().map(|column| column.name());
                sheet::write(style, names, self.relatives().take(style.limit).map(row), out)
            }
        }
    }
}
