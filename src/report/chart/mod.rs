//! The cousin chart: a naming's words, up against down.

mod picture;

use super::formats::table::{self, Table};
use super::formats::{Answer, Format, Style, json, screen, sheet};
use crate::kinship::{Generations, Naming, Sentence, Sex};
use std::io::{self, Write};

const USUAL_GENERATIONS: u32 = 4;
/// Columns are not squeezed below this width, so that a name takes few lines.
const COMFORTABLE_WIDTH: usize = 16;

/// What B is called, by generations up from A and down to B. It can also be drawn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Chart {
    naming: &'static Naming,
    /// The sex of B. By default a cell names both a man and a woman.
    pub sex: Option<Sex>,
    /// How far to go up and down; more than 200 counts as 200. The default is 4. But if a naming's
    /// names end somewhere, text and pictures go that far by default.
    pub generations: Option<u32>,
}

/// A heading, then a cell for each `up`.
type Column = Vec<String>;

impl Chart {
    /// The most generations that a chart can have.
    pub const LARGEST: u32 = 200;

    /// The chart in this naming's words.
    pub fn new(naming: &'static Naming) -> Self {
        Self { naming, sex: None, generations: None }
    }

    /// The one or two names in a cell.
    pub fn names(&self, generations: Generations) -> Vec<String> {
        let sexes = self.sex.map_or([Sex::Male, Sex::Female], |sex| [sex; 2]);
        let mut names = sexes.map(|sex| self.naming.name(generations, sex).into_owned()).to_vec();
        names.dedup();
        names
    }

    /// What the rows count, and the columns.
    fn axes(&self) -> [String; 2] {
        let axes = [("↑", Sentence::UpAxis), ("↓", Sentence::DownAxis)];
        axes.map(|(arrow, axis)| format!("{arrow} {}", self.naming.fixed_sentence(axis)))
    }

    fn cell(&self, generations: Generations) -> String {
        self.names(generations).join(" / ")
    }
}

impl Answer for Chart {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let extent =
            self.naming.extent().filter(|_| matches!(style.format, Format::Text | Format::Svg));
        let asked = self.generations.map(|asked| asked.min(Self::LARGEST));
        let counts = || 0..=asked.or(extent).unwrap_or(USUAL_GENERATIONS);
        if style.format == Format::Svg {
            let row = |up| counts().map(|down| self.names(Generations { up, down })).collect();
            let rows: Vec<_> = counts().map(row).collect();
            return picture::draw(self.naming, self.axes(), &rows, out);
        }
        let corner = if style.format == Format::Text { "↑\\↓" } else { "up\\down" };
        let labels: Column =
            [corner.into()].into_iter().chain(counts().map(|up| up.to_string())).collect();
        let column = |down: u32| {
            let cells = counts().map(|up| self.cell(Generations { up, down }));
            [down.to_string()].into_iter().chain(cells).collect()
        };
        let columns: Vec<Column> = counts().map(column).collect();
        match style.format {
            Format::Text => {
                draw(&labels, &columns, style.width, out)?;
                let [up, down] = self.axes().map(|axis| screen::fill(&axis, style.width));
                writeln!(out, "\n{up}\n{down}")
            }
            Format::Json => {
                let cells = counts().flat_map(|up| counts().map(move |down| (up, down)));
                let object = |(up, down)| {
                    let name = self.cell(Generations { up, down });
                    serde_json::json!({ "up": up, "down": down, "name": name })
                };
                json::write(out, cells.map(object))
            }
            _ => {
                let row = |at| row(&labels, &columns, at);
                sheet::write(style, row(0), (1..labels.len()).map(row), out)
            }
        }
    }
}

fn row<'a>(labels: &'a Column, columns: &'a [Column], at: usize) -> impl Iterator<Item = &'a str> {
    [labels].into_iter().chain(columns).map(move |column| column[at].as_str())
}

/// Columns that do not fit beside the others follow in another panel.
fn draw(
    labels: &Column,
    mut columns: &[Column],
    room: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    let least =
        |column: &Column| table::least_width(column.iter().map(String::as_str), COMFORTABLE_WIDTH);
    while !columns.is_empty() {
        let totals = columns.iter().scan(least(labels), |total, column| {
            *total += least(column);
            Some(*total)
        });
        let (panel, rest) =
            columns.split_at(totals.take_while(|&total| total <= room).count().max(1));
        let mut table = Table::new(1 + panel.len());
        (0..labels.len()).for_each(|at| table.row(row(labels, panel, at)));
        table.write(room, out)?;
        if !rest.is_empty() {
            writeln!(out)?;
        }
        columns = rest;
    }
    Ok(())
}
