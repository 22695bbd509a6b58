//! Writes how two people are related, for programs. `text.rs` does it for people.

mod drawing;
mod layout;
mod picture;
mod text;

use super::tree::Named;
use crate::cli::formats::Format;
use kincode::kinship::{Generations, TreeNaming};
use kincode::pedigree::{Kind, Line, Person, Relation};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{Result, Write};

pub struct Pair<'t> {
    pub a: Person<'t>,
    pub b: Person<'t>,
    pub relation: Relation<'t>,
    pub naming: TreeNaming,
    /// The numbers, from 1, of the relationships that were asked to be drawn.
    pub drawn: &'t [usize],
}

#[derive(Serialize)]
struct Json<'t> {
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
}

#[derive(Serialize)]
struct JsonPerson<'t> {
    #[serde(flatten)]
    person: Named<'t>,
    inbreeding: f64,
}

#[derive(Serialize)]
struct Chain<'t> {
    name: Cow<'static, str>,
    letters: String,
    path: Vec<Option<&'t str>>,
}

#[derive(Serialize)]
struct Amounts {
    average: u32,
    low: u32,
    high: u32,
}

#[derive(Serialize)]
struct Row<'t> {
    name: Cow<'static, str>,
    kind: &'static str,
    up: u32,
    down: u32,
    count: u64,
    count_exact: bool,
    letters: String,
    path: Vec<Option<&'t str>>,
    ancestors: Vec<Named<'t>>,
}

impl<'t> Pair<'t> {
    pub fn write(&self, format: Format, out: &mut impl Write) -> Result<()> {
        match format {
            Format::Text => self.write_text(out),
            Format::Sheet(sheet) => {
                let cells = self.rows().map(|Row { name, kind, up, down, count, .. }| {
                    [name.into(), kind.into(), up.to_string(), down.to_string(), count.to_string()]
                });
                sheet.write(out, ["name", "kind", "up", "down", "count"], cells)
            }
            Format::Json => {
                serde_json::to_writer(&mut *out, &self.json())?;
                writeln!(out)
            }
        }
    }

    fn json(&self) -> Json<'t> {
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

fn ids<'t>(path: &[Option<Person<'t>>]) -> Vec<Option<&'t str>> {
    path.iter().map(|person| person.map(Person::id)).collect()
}
