//! Notes from which lines each cell and each path rule comes.

use crate::compiler::lookup::origins::{DataLine, Origins};
use crate::compiler::source::{Location, index_in};

/// [`Origins`] while they are gathered.
#[derive(Default)]
pub struct OriginTable<'a> {
    pub table: Origins,
    /// Each line so far, and whether it is a near miss.
    lines: Vec<(Location<'a>, bool)>,
}

impl<'a> OriginTable<'a> {
    /// The origin of a name that these lines gave, and that the lines of `near_miss` nearly gave.
    pub fn add(&mut self, lines: &[Location<'a>], near_miss: &[Location<'a>]) -> usize {
        let lines =
            lines.iter().map(|&at| (at, false)).chain(near_miss.iter().map(|&at| (at, true)));
        index_in(&mut self.table.runs, lines.map(|line| index_in(&mut self.lines, line)).collect())
    }

    pub fn finish(self) -> Origins {
        let line = |(at, is_near_miss): (Location, _)| DataLine { cited: at.cited(), is_near_miss };
        Origins { lines: self.lines.into_iter().map(line).collect(), ..self.table }
    }
}
