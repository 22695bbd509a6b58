//! A grid of names by generations, and the lookup in it.
//!
//! Rows are `near` and columns are `up - down`. The last row and the outermost columns stand for
//! all that lies beyond them, so their names keep numbers to fill in; any other name is finished text.

use serde::{Deserialize, Serialize};

/// The sex of the person who is named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Sex {
    /// A man or boy.
    Male,
    /// A woman or girl.
    Female,
    /// Not recorded, or neither.
    #[default]
    Unknown,
}

impl Sex {
    pub(crate) const ALL: [Self; 3] = [Self::Male, Self::Female, Self::Unknown];
}

/// The indices of a name for each [`Sex`].
pub type BySex = [u16; 3];

/// How far two people, A and B, stand from their common ancestor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Generations {
    /// From A up to the ancestor.
    pub up: u32,
    /// From the ancestor down to B.
    pub down: u32,
}

impl Generations {
    pub(crate) const SAME: Self = Self { up: 0, down: 0 };

    /// Up and down together.
    pub(crate) fn links(self) -> u64 {
        u64::from(self.up) + u64::from(self.down)
    }
}

/// A range, from its start to its end, in a table's text or pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Span(pub u32, pub u32);

impl Span {
    pub fn range(self) -> std::ops::Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

/// A number in a name, as the formula `self.near * near + self.gap * gap + self.plus`. There,
/// `near` is the smaller of up and down, and `gap` is their difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    pub near: u8,
    pub gap: u8,
    pub plus: i32,
}

impl Count {
    pub fn at(self, Generations { up, down }: Generations) -> i64 {
        i64::from(self.near) * i64::from(up.min(down))
            + i64::from(self.gap) * i64::from(up.abs_diff(down))
            + i64::from(self.plus)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Name {
    Finished(Span),
    Pieces(Span),
    /// There is no word for an unknown sex. If a cell lacks all three names, its form does not occur
    /// there, or it is named by its parts.
    Missing,
}

/// Part of a name. `T` is a `Span` of the table's text, or a `String` in the compiler.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Piece<T = Span> {
    Text(T),
    Number(Count),
    /// An ending such as the "nd" of "2nd". The count's last two digits choose it from the set at
    /// this index.
    Ending(Count, usize),
    /// The name that a form builds on, perhaps without its capital.
    Inner {
        lowered: bool,
    },
    /// A sentence's blank, by its position, and the index of any inflection to apply to it.
    Blank(usize, Option<u8>),
}

/// The size of a grid, and where its cells start among a naming's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grid {
    pub last_near: u32,
    pub last_gap: u32,
    pub start: u32,
}

impl Grid {
    /// The index of the cell that stands for these generations.
    #[inline(always)]
    pub fn cell(self, Generations { up, down }: Generations) -> u32 {
        let near = up.min(down);
        let column =
            self.last_gap + (up - near).min(self.last_gap) - (down - near).min(self.last_gap);
        near.min(self.last_near) * (2 * self.last_gap + 1) + column
    }

    /// The nearest generations that each cell stands for, in the cells' order.
    pub fn generations(self) -> impl Iterator<Item = Generations> {
        (0..=self.last_near).flat_map(move |near| {
            (0..=2 * self.last_gap).map(move |column| Generations {
                up: near + column.saturating_sub(self.last_gap),
                down: near + self.last_gap.saturating_sub(column),
            })
        })
    }
}

/// Adds a word, with its first letter in lower case if `lowered`.
pub fn append(name: &mut String, word: &str, lowered: bool) {
    let mut letters = word.chars();
    if lowered {
        name.extend(letters.next().into_iter().flat_map(char::to_lowercase));
    }
    name.push_str(letters.as_str());
}
