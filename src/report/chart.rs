//! The cousin chart: a naming's words, up against down.

use super::formats::boxes::{self, Look};
use super::formats::lettering::Face;
use super::formats::svg::Svg;
use super::formats::table::{self, Table};
use super::formats::{Answer, Format, Style, json, screen, sheet};
use crate::kinship::{Generations, Naming, Sentence, Sex};
use serde_json::json;
use std::io::{self, Write};

const USUAL_GENERATIONS: u32 = 4;
/// Columns are not squeezed below this width, so that a name takes few lines.
const COMFORTABLE_WIDTH: usize = 16;
const LOOK: Look = Look { usual_width: 170, most_width: 340, frames_headings: false };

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

    /// The headings, and then a row for each `up`.
    fn grid(&self, format: Format) -> Vec<Vec<String>> {
        let (corner, up_sign, down_sign, separator) = match format {
            Format::Text => ("↑\\↓", "", "", " / "),
            Format::Svg => ("", "↑", "↓", "\n"),
            _ => ("up\\down", "", "", " / "),
        };
        let extent = self.naming.extent().filter(|_| matches!(format, Format::Text | Format::Svg));
        let asked = self.generations.map(|asked| asked.min(Self::LARGEST));
        let last = asked.or(extent).unwrap_or(USUAL_GENERATIONS);
        let headings = (0..=last).map(|down| format!("{down_sign}{down}"));
        let mut grid = vec![[corner.into()].into_iter().chain(headings).collect()];
        for up in 0..=last {
            let cells = (0..=last).map(|down| self.names(Generations { up, down }).join(separator));
            grid.push([format!("{up_sign}{up}")].into_iter().chain(cells).collect());
        }
        grid
    }
}

impl Answer for Chart {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (grid, [up, down]) = (self.grid(style.format), self.axes());
        match style.format {
            Format::Text => {
                write_panels(&grid, style.width, out)?;
                let [up, down] = [up, down].map(|axis| screen::fill(&axis, style.width));
                writeln!(out, "\n{up}\n{down}")
            }
            Format::Json => {
                let objects = grid[1..].iter().enumerate().flat_map(|(up, row)| {
                    let object =
                        move |(down, name)| json!({ "up": up, "down": down, "name": name });
                    row[1..].iter().enumerate().map(object)
                });
                json::write(out, objects)
            }
            Format::Svg => {
                let title = self.naming.description();
                let titles = [(title, Face::Bold), (&up, Face::Regular), (&down, Face::Regular)];
                let picture = boxes::draw(Svg::new(self.naming), &titles, &grid, LOOK);
                out.write_all(picture.as_bytes())
            }
            _ => sheet::write(style, &grid[0], grid[1..].iter(), out),
        }
    }
}

/// Columns that do not fit beside the others follow in another panel, which repeats the first column.
fn write_panels(grid: &[Vec<String>], room: usize, out: &mut dyn Write) -> io::Result<()> {
    let least = table::least_widths(grid, COMFORTABLE_WIDTH);
    let mut start = 1;
    while start < least.len() {
        if start > 1 {
            writeln!(out)?;
        }
        let fits = |&end: &usize| least[0] + least[start..end].iter().sum::<usize>() <= room;
        let end = (start + 1..=least.len()).rfind(fits).unwrap_or(start + 1);
        let mut table = Table::new(1 + end - start);
        grid.iter().for_each(|row| table.row(row[..1].iter().chain(&row[start..end])));
        table.write(room, out)?;
        start = end;
    }
    Ok(())
}
