//! Notes from which lines each cell and each path rule comes.

use super::grammar::Grammar;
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
    /// The origin of a name that is written here, and uses these lists. Without a place, it has no lines.
    /// `near_miss` is another rule's place, and the list that was too short for it.
    pub fn add(
        &mut self,
        grammar: &Grammar<'a>,
        name: Option<Location<'a>>,
        lists: &[String],
        near_miss: Option<(Location<'a>, String)>,
    ) -> usize {
        let of_list = |list: &String| grammar.list_locations.get(list).copied();
        let used = name.into_iter().chain(lists.iter().filter_map(of_list));
        let missed = near_miss.into_iter().flat_map(|(rule, list)| [Some(rule), of_list(&list)]);
        let lines = used.map(|at| (at, false)).chain(missed.flatten().map(|at| (at, true)));
        index_in(&mut self.table.runs, lines.map(|line| index_in(&mut self.lines, line)).collect())
    }

    pub fn finish(self) -> Origins {
        let line = |(at, is_near_miss): (Location, _)| DataLine { cited: at.cited(), is_near_miss };
        Origins { lines: self.lines.into_iter().map(line).collect(), ..self.table }
    }
}
