//! Which lines of the data files made each part of a naming's tables.

use serde::{Deserialize, Serialize};

/// A part of the tables that went into a name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// A cell, by its index among the cells of all grids.
    Cell(u32),
    PathRule(u32),
    /// The text between two parts.
    Join,
    /// The text between two possibilities.
    Either,
}

/// The data lines behind each entry. Each `of_` field holds indices in `runs`.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Origins {
    pub of_cells: Vec<usize>,
    pub of_path_rules: Vec<usize>,
    pub of_join: usize,
    pub of_either: usize,
    /// A run is a rule's line and the lines of the lists that it used, as indices in `lines`.
    pub runs: Vec<Vec<usize>>,
    pub lines: Vec<DataLine>,
}

/// A line of a data file.
#[derive(Debug, Deserialize, Serialize)]
pub struct DataLine {
    /// The file, the line's number and its text, as `--explain` shows them.
    pub cited: String,
    /// Whether the line only nearly gave the name: it is a rule whose list was too short, or that
    /// list.
    pub is_near_miss: bool,
}

impl Origins {
    pub fn lines_of(&self, entries: Vec<Entry>) -> Vec<&DataLine> {
        let run = |entry| match entry {
            Entry::Cell(at) => self.of_cells[at as usize],
            Entry::PathRule(at) => self.of_path_rules[at as usize],
            Entry::Join => self.of_join,
            Entry::Either => self.of_either,
        };
        let lines = entries.into_iter().flat_map(|entry| &self.runs[run(entry)]);
        lines.map(|&at| &self.lines[at]).collect()
    }
}
