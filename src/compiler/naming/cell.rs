//! One cell of a naming's table, and what its counts are known to be.

use crate::compiler::lookup::table::{Count, Generations, Grid};
use std::cmp::Ordering::{self, Equal, Greater, Less};

/// A number that rules can test and print. It is `near`, the gap, or their sum.
#[derive(Clone, Copy)]
pub struct Measure {
    name: &'static str,
    has_near: bool,
    /// The gap counts only where up compares with down in one of these ways.
    has_gap_where: &'static [Ordering],
}

impl Measure {
    const ALL: [Self; 6] = [
        Self { name: "up", has_near: true, has_gap_where: &[Greater] },
        Self { name: "down", has_near: true, has_gap_where: &[Less] },
        Self { name: "near", has_near: true, has_gap_where: &[] },
        Self { name: "gap", has_near: false, has_gap_where: &[Less, Equal, Greater] },
        Self { name: "above", has_near: false, has_gap_where: &[Greater] },
        Self { name: "below", has_near: false, has_gap_where: &[Less] },
    ];

    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.iter().find(|measure| measure.name == word).copied()
    }

    pub fn choices() -> String {
        Self::ALL.map(|measure| measure.name).join(", ")
    }
}

/// A cell on the edge stands for its own generations and all further ones.
#[derive(Clone, Copy)]
pub struct Cell {
    pub generations: Generations,
    grid: Grid,
}

impl Cell {
    /// In the grid's order.
    pub fn all_of(grid: Grid) -> impl Iterator<Item = Self> {
        grid.generations().map(move |generations| Self { generations, grid })
    }

    /// A cell that stands for these generations and no others.
    pub fn exactly(generations: Generations) -> Self {
        Self { generations, grid: Grid { last_near: u32::MAX, last_gap: u32::MAX, start: 0 } }
    }

    pub fn count(self, measure: Measure) -> Count {
        let side = self.generations.up.cmp(&self.generations.down);
        let has_gap = measure.has_gap_where.contains(&side);
        Count { near: measure.has_near.into(), gap: has_gap.into(), plus: 0 }
    }

    /// The count's value, if it is the same for all that the cell stands for.
    pub fn fixed(self, count: Count) -> Option<i64> {
        self.grown(count, 0).is_none().then(|| count.at(self.generations))
    }

    /// Whether the count is at least `bound`. Where that differs among the generations that the
    /// cell stands for, the error is a grid large enough to tell them apart.
    pub fn reaches(self, count: Count, bound: i64) -> Result<bool, Grid> {
        match bound - count.at(self.generations) {
            ..=0 => Ok(true),
            short => {
                self.grown(count, u32::try_from(short).unwrap_or(u32::MAX)).map_or(Ok(false), Err)
            }
        }
    }

    /// The grid, made larger along a direction in which the count has no end, if there is one.
    fn grown(self, count: Count, by: u32) -> Option<Grid> {
        let (Generations { up, down }, grid) = (self.generations, self.grid);
        if count.gap > 0 && up.abs_diff(down) == grid.last_gap {
            Some(Grid { last_gap: grid.last_gap.saturating_add(by), ..grid })
        } else if count.near > 0 && up.min(down) == grid.last_near {
            Some(Grid { last_near: grid.last_near.saturating_add(by), ..grid })
        } else {
            None
        }
    }
}
