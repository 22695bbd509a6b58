//! How two people are related. This file writes it for programs, and `text.rs` for people.

mod parents;
mod picture;
pub mod text;

use super::formats::{Answer, Format, Style, sheet};
use super::person::Named;
use crate::kinship::{Generations, SharedDna, TreeNaming};
use crate::pedigree::{Kind, Line, Person, Relation};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{Result, Write};

/// What B is to A. It can also be drawn.
///
/// ```
/// use kincode::report::{Answer, Format, Pair, Style};
/// use kincode::{kinship::Naming, pedigree::Tree};
///
/// let english = Naming::find("en").and_then(Naming::for_trees).ok_or("no such naming")?;
/// let tree = Tree::read(std::fs::File::open("tests/fixtures/family.ged")?)?;
/// let pair = Pair::new(tree.find("nora")[0], tree.find("felix")[0], english, Pair::USUAL_LIMIT);
/// println!("{}", pair.sentence());
/// assert!(pair.render(Style::new(Format::Svg))?.contains("Walter"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pair<'t> {
    a: Person<'t>,
    b: Person<'t>,
    relation: Relation<'t>,
    naming: TreeNaming,
    /// The numbers, from 1, of the relationships that were asked to be drawn.
    drawn: Vec<usize>,
    /// How A's parents are related. It is set only if A and B are one person with both parents.
    parents: Option<Box<Self>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Relation"))]
pub struct Json<'t> {
    a: JsonPerson<'t>,
    b: JsonPerson<'t>,
    relationships: Vec<Row<'t>>,
    more: bool,
    connection: Option<Chain<'t>>,
    kinship: f64,
    kinship_exact: bool,
    relatedness: f64,
    direct_lines: u64,
    shared_dna: Option<Amounts>,
    shared_dna_estimated: bool,
    shared_dna_credit: Option<&'static str>,
    /// How the mother is related to the father by blood, if A and B are one person with both parents.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "web", ts(optional, as = "Option<Box<Json<'static>>>"))]
    parents: Option<Box<Self>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "PairedPerson"))]
struct JsonPerson<'t> {
    #[serde(flatten)]
    person: Named<'t>,
    inbreeding: f64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Connection"))]
struct Chain<'t> {
    name: Cow<'static, str>,
    letters: String,
    path: Vec<Option<Cow<'t, str>>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "SharedDna"))]
struct Amounts {
    average: u32,
    low: u32,
    high: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Relationship"))]
struct Row<'t> {
    name: Cow<'static, str>,
    kind: &'static str,
    up: u32,
    down: u32,
    count: u64,
    count_exact: bool,
    letters: String,
    path: Vec<Option<Cow<'t, str>>>,
    ancestors: Vec<Named<'t>>,
}

impl Answer for Pair<'_> {
    fn write(&self, style: Style, out: &mut dyn Write) -> Result<()> {
        match style.format {
            Format::Text => self.write_text(style, out),
            Format::Json => {
                serde_json::to_writer(&mut *out, &self.json())?;
                writeln!(out)
            }
            Format::Svg => out.write_all(self.picture(style.titled).as_bytes()),
            _ => {
                let cells = self.rows().map(|Row { name, kind, up, down, count, .. }| {
                    [name.into(), kind.into(), up.to_string(), down.to_string(), count.to_string()]
                });
                sheet::write(style, ["name", "kind", "up", "down", "count"], cells, out)
            }
        }
    }
}

impl<'t> Pair<'t> {
    /// As many relationships as a reader takes in.
    pub const USUAL_LIMIT: usize = 10;

    /// Finds the nearest `limit` relationships. If A and B are one person, it also relates the parents.
    pub fn new(a: Person<'t>, b: Person<'t>, naming: TreeNaming, limit: usize) -> Self {
        let parents = if a == b { Self::of_parents(a, naming, limit).map(Box::new) } else { None };
        Self { a, b, relation: a.relation_in(naming, b, limit), naming, drawn: Vec::new(), parents }
    }

    /// All that was found.
    pub fn relation(&self) -> &Relation<'t> {
        &self.relation
    }

    /// Chooses relationships to draw, by their numbers from 1. Text draws them besides the usual
    /// ones, and a picture draws only them. A number out of range is ignored.
    pub fn draw(&mut self, numbers: &[usize]) {
        if let Some(parents) = &mut self.parents {
            return parents.draw(numbers);
        }
        self.drawn = numbers.to_vec();
        self.drawn.retain(|number| (1..=self.relation.lines.len()).contains(number));
    }

    pub(crate) fn json(&self) -> Json<'t> {
        let Relation { more, connection, kinship, direct_lines, shared_dna, .. } = &self.relation;
        Json {
            a: JsonPerson { person: self.a.into(), inbreeding: kinship.inbreeding[0] },
            b: JsonPerson { person: self.b.into(), inbreeding: kinship.inbreeding[1] },
            relationships: self.rows().collect(),
            more: *more,
            connection: connection.as_ref().map(|chain| Chain {
                name: self.naming.name_of(&chain.letters),
                letters: chain.letters.to_string(),
                path: ids(&chain.path),
            }),
            kinship: kinship.coefficient,
            kinship_exact: kinship.exact,
            relatedness: kinship.relatedness,
            direct_lines: *direct_lines,
            parents: self.parents.as_ref().map(|pair| pair.json().into()),
            shared_dna_estimated: shared_dna.is_some_and(|row| row.is_estimate),
            shared_dna_credit: shared_dna.map(|_| SharedDna::CREDIT),
            shared_dna: shared_dna.map(|row| Amounts {
                average: row.average,
                low: row.low,
                high: row.high,
            }),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Row<'t>> {
        self.relation.lines.iter().map(|line: &Line<'t>| {
            let Generations { up, down } = line.relationship.generations();
            Row {
                name: self.naming.name_of(&line.letters),
                kind: match line.relationship.kind() {
                    Kind::Blood => "blood",
                    Kind::Adoptive => "adoptive",
                    Kind::Foster => "foster",
                    _ => "marriage",
                },
                up,
                down,
                count: line.count,
                count_exact: line.count_is_exact,
                letters: line.letters.to_string(),
                path: ids(&line.path),
                ancestors: line.ancestors.iter().copied().map(Named::from).collect(),
            }
        })
    }
}

fn ids<'t>(path: &[Option<Person<'t>>]) -> Vec<Option<Cow<'t, str>>> {
    path.iter().map(|person| person.map(Person::shown_id)).collect()
}
