//! Writes everyone who is related to one person.

use super::style::Style;
use super::tree;
use crate::cli::formats::sheet::{Sheet, cell};
use crate::cli::formats::{Format, json};
use crate::cli::report;
use kincode::kinship::{Generations, Sentence};
use kincode::pedigree::{Person, Relative, Side};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{Result, Write};

pub struct List<'t> {
    pub a: Person<'t>,
    pub style: Style,
    pub is_filtered: bool,
}

/// The columns that every format has.
#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    name: &'a str,
    relationship: &'a str,
    blood: Option<&'a str>,
    up: Option<u32>,
    down: Option<u32>,
    #[serde(skip)]
    relative: Relative<'a>,
}

/// With those that CSV and JSON add.
#[derive(Serialize)]
struct FullRow<'a> {
    #[serde(flatten)]
    row: Row<'a>,
    #[serde(flatten)]
    facts: tree::Facts,
    side: Option<&'static str>,
    through: Option<String>,
    ancestors: Vec<tree::Named<'a>>,
}

impl<'a> Row<'a> {
    fn new((relative, [id, own_name]): (Relative<'a>, [&'a str; 2])) -> Self {
        let Relative { name, blood, .. } = relative;
        let generations = blood.map(|(relationship, _)| relationship.generations());
        let (up, down) = generations.map(|Generations { up, down }| (up, down)).unzip();
        Self {
            id,
            name: own_name,
            relationship: name,
            blood: blood.map(|(_, name)| name),
            up,
            down,
            relative,
        }
    }

    /// The blood name, where it says more than the nearest.
    fn other_blood(&self) -> Option<&'a str> {
        self.blood.filter(|&blood| blood != self.relationship)
    }
}

impl List<'_> {
    pub fn write<'a>(
        &self,
        mut relatives: impl Iterator<Item = Relative<'a>>,
        format: Format,
        out: &mut impl Write,
    ) -> Result<()> {
        // Ids and names lie all over memory. A loop that only fetches them lets its cache misses overlap.
        let batches = std::iter::from_fn(|| {
            let batch: Vec<_> = relatives.by_ref().take(256).collect();
            let labels: Vec<_> =
                batch.iter().map(|Relative { person, .. }| [person.id(), person.name()]).collect();
            (!batch.is_empty()).then(|| batch.into_iter().zip(labels).map(Row::new))
        });
        let mut rows = batches.flatten().peekable();
        if self.is_filtered && rows.peek().is_none() {
            report::say("note: no relative passes these filters");
        }
        match format {
            Format::Text => self.write_text(rows.collect(), out),
            Format::Sheet(Sheet::Tsv) => write_tsv(self.style.limited(rows), out),
            Format::Sheet(Sheet::Csv) => {
                write_csv(self.style.limited(rows).map(|row| self.full(row)), out)
            }
            Format::Json => json::write(out, self.style.limited(rows).map(|row| self.full(row))),
        }
    }

    fn full<'a>(&self, row: Row<'a>) -> FullRow<'a> {
        let ancestors = row.relative.ancestors();
        FullRow {
            facts: row.relative.person.into(),
            side: row.relative.side().map(|side| match side {
                Side::Father => "father",
                Side::Mother => "mother",
                _ => "both",
            }),
            through: tree::all_called(&ancestors, self.style.naming),
            ancestors: ancestors.into_iter().map(tree::Named::from).collect(),
            row,
        }
    }

    fn write_text(&self, rows: Vec<Row>, out: &mut impl Write) -> Result<()> {
        use Sentence::{BloodHeading, IdHeading, NameHeading, RelationshipHeading, YearsHeading};
        let naming = self.style.naming;
        if rows.is_empty() && !self.is_filtered {
            return writeln!(
                out,
                "{}",
                naming.sentence(Sentence::NoRelatives, &[&tree::called(self.a)])
            );
        }
        let mut headings = vec![IdHeading, NameHeading, YearsHeading, RelationshipHeading];
        if rows.iter().any(|row| row.other_blood().is_some()) {
            headings.push(BloodHeading);
        }
        let cells = rows.iter().map(|row| {
            let years = Cow::from(row.relative.person.years(naming));
            [
                row.id.into(),
                row.name.into(),
                years,
                row.relationship.into(),
                row.other_blood().unwrap_or_default().into(),
            ]
        });
        self.style.aligned(out, &headings, cells)
    }
}

fn write_tsv<'a>(rows: impl Iterator<Item = Row<'a>>, out: &mut impl Write) -> Result<()> {
    let mut sheet = Sheet::Tsv.start(out)?;
    sheet.row(["id", "name", "relationship", "blood", "up", "down"])?;
    let [mut up, mut down] = [itoa::Buffer::new(); 2];
    for row in rows {
        let up = row.up.map_or("", |count| up.format(count));
        let down = row.down.map_or("", |count| down.format(count));
        sheet.row([row.id, row.name, row.relationship, row.blood.unwrap_or_default(), up, down])?;
    }
    sheet.finish()
}

fn write_csv<'a>(rows: impl Iterator<Item = FullRow<'a>>, out: &mut impl Write) -> Result<()> {
    let header = [
        "id",
        "name",
        "sex",
        "birth",
        "death",
        "relationship",
        "blood",
        "up",
        "down",
        "side",
        "through",
    ];
    let cells = rows.map(|FullRow { row, facts, side, through, .. }| {
        let [sex, birth, death] = facts.cells();
        [
            row.id.into(),
            row.name.into(),
            sex,
            birth,
            death,
            row.relationship.into(),
            cell(row.blood),
            cell(row.up),
            cell(row.down),
            cell(side),
            cell(through),
        ]
    });
    Sheet::Csv.write(out, header, cells)
}
