//! Rows of text, aligned and fitted to a width.

use super::{Style, screen};
use crate::kinship::TreeNaming;
use std::borrow::Cow;
use std::io::{self, Write};

const GUTTER: usize = 2;

/// The least width of each column, with its gutter. No word is broken at that width, and only cells
/// wider than `wrap_at` are wrapped.
pub fn least_widths(rows: &[Vec<String>], wrap_at: usize) -> Vec<usize> {
    let least = |cell: &str| GUTTER + longest_word(cell).max(screen::width(cell).min(wrap_at));
    let of_column = |at: usize| rows.iter().map(|row| least(&row[at])).max().unwrap_or(0);
    (0..rows[0].len()).map(of_column).collect()
}

fn longest_word(text: &str) -> usize {
    text.split_inclusive([' ', '-']).map(|word| screen::width(word.trim_end())).max().unwrap_or(0)
}

/// Writes a table, and says so if the limit leaves rows out. Cells past the last heading are dropped.
pub fn write_limited<'a>(
    style: Style,
    naming: TreeNaming,
    headings: Vec<String>,
    mut rows: impl Iterator<Item = impl IntoIterator<Item = impl Into<Cow<'a, str>>>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut table = Table::new(headings.len());
    table.row(headings);
    rows.by_ref().take(style.limit).for_each(|row| table.row(row));
    table.write(style.width, out)?;
    rows.next().map_or(Ok(()), |_| writeln!(out, "{}", style.more(naming)))
}

pub struct Table<'a> {
    columns: usize,
    cells: Vec<Cow<'a, str>>,
}

impl<'a> Table<'a> {
    pub fn new(columns: usize) -> Self {
        Self { columns, cells: Vec::new() }
    }

    pub fn of<const N: usize>(rows: impl Iterator<Item = [impl Into<Cow<'a, str>>; N]>) -> Self {
        Self { columns: N, cells: rows.flatten().map(Into::into).collect() }
    }

    /// Adds a row; cells that it lacks are empty.
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl Into<Cow<'a, str>>>) {
        let padded = cells.into_iter().map(Into::into).chain(std::iter::repeat(Cow::Borrowed("")));
        self.cells.extend(padded.take(self.columns));
    }

    pub fn write(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let widths = self.widths(width);
        let mut line = String::new();
        for row in self.cells.chunks(self.columns) {
            if row.iter().zip(&widths).all(|(cell, &width)| screen::width(cell) <= width) {
                write_line(out, &mut line, row.iter().map(|cell| &**cell), &widths)?;
                continue;
            }
            let wrapped: Vec<_> =
                row.iter().zip(&widths).map(|(cell, &width)| screen::wrap(cell, width)).collect();
            for index in 0..wrapped.iter().map(Vec::len).max().unwrap_or(0) {
                let cells = wrapped.iter().map(|lines| lines.get(index).map_or("", |text| text));
                write_line(out, &mut line, cells, &widths)?;
            }
        }
        Ok(())
    }

    /// Narrows the widest column until the table fits, breaking words only as a last resort.
    fn widths(&self, room: usize) -> Vec<usize> {
        // One outsize cell must not pad every other row.
        const WIDEST: usize = 120;
        let measure = |width: fn(&str) -> usize| -> Vec<usize> {
            let column =
                |at| self.cells.iter().skip(at).step_by(self.columns).map(|cell| width(cell)).max();
            (0..self.columns).map(|at| column(at).unwrap_or(0).min(WIDEST)).collect()
        };
        let mut widths = measure(screen::width);
        let too_wide = |widths: &[usize]| {
            widths.iter().map(|width| width + GUTTER).sum::<usize>() - GUTTER > room
        };
        if too_wide(&widths) {
            for floors in [measure(longest_word), vec![2; self.columns]] {
                while too_wide(&widths)
                    && let Some(at) = (0..self.columns)
                        .filter(|&at| widths[at] > floors[at])
                        .max_by_key(|&at| widths[at])
                {
                    widths[at] -= 1;
                }
            }
        }
        widths
    }
}

fn write_line<'a>(
    out: &mut dyn Write,
    line: &mut String,
    cells: impl Iterator<Item = &'a str>,
    widths: &[usize],
) -> io::Result<()> {
    line.clear();
    for (cell, width) in cells.zip(widths) {
        line.push_str(&screen::isolated(cell));
        line.extend(std::iter::repeat_n(' ', width.saturating_sub(screen::width(cell)) + GUTTER));
    }
    writeln!(out, "{}", line.trim_end())
}
