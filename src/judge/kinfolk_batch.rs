//! A shortcut for Kinfolk lines as programs write them: `A B SEX` in one fixed style, with both
//! numbers in the first 16 bytes.
//!
//! No branch depends on the digits, and a batch of lines goes through three short loops, so the
//! processor overlaps many lines.

use super::BATCH;
use crate::buffer::Buffer;
use crate::kinship::{Generations, Naming, PADDING, Sex};
use crate::lines::Batch;
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u16x8, u32x4};

const WINDOW: usize = 16;
/// The window, and the longest ending that can follow it.
const LOOKAHEAD: usize = WINDOW + 4;

/// By the number of digits in A and in B, each less one: the shuffle that right-aligns the two
/// numbers in eight lanes each. Lanes before a number take nothing, and so become zero.
const ALIGN: [[[u8; WINDOW]; 8]; 8] = {
    let (mut table, mut entry) = ([[[u8::MAX; WINDOW]; 8]; 8], 0);
    while entry < 8 * 8 * 8 {
        let last_a = entry / 64;
        let last_b = entry / 8 % 8;
        let place = entry % 8;
        if place <= last_a {
            table[last_a][last_b][7 - place] = (last_a - place) as u8;
        }
        if place <= last_b {
            table[last_a][last_b][15 - place] = (last_a + 2 + last_b - place) as u8;
        }
        entry += 1;
    }
    table
};

pub struct Shortcut {
    level: Level,
    halves: [Halves; BATCH],
    sexes: [Sex; BATCH],
    cells: [u32; BATCH],
}

/// The high and the low four digits of A, then those of B.
type Halves = [u32; 4];

impl Shortcut {
    pub fn new() -> Self {
        Self {
            level: Level::new(),
            halves: [[0; 4]; BATCH],
            sexes: [Sex::Male; BATCH],
            cells: [0; BATCH],
        }
    }

    /// Answers the first lines of the batch, and returns how many.
    pub fn answer(&mut self, batch: Batch, naming: &Naming, answers: &mut Buffer) -> usize {
        let first_line = batch.text[batch.bounds[0] as usize..].first_chunk();
        let Some(style) = first_line.and_then(Style::of) else { return 0 };
        dispatch!(self.level, simd => {
            let lines = self.read(simd, style, batch);
            self.write(naming, lines, answers);
            lines
        })
    }

    #[inline(always)]
    fn read<S: Simd>(&mut self, simd: S, style: Style, batch: Batch) -> usize {
        let starts = &batch.bounds[..batch.bounds.len() - 1];
        let slots = self.halves.iter_mut().zip(&mut self.sexes);
        for (line, (&start, (halves, sex))) in starts.iter().zip(slots).enumerate() {
            let Some(ahead) = batch.text[start as usize..].first_chunk() else { return line };
            let Some(query) = style.parse(simd, ahead) else { return line };
            (*halves, *sex) = query;
        }
        starts.len()
    }

    #[inline(always)]
    fn write(&mut self, naming: &Naming, lines: usize, answers: &mut Buffer) {
        let table = naming.table();
        for (cell, halves) in self.cells.iter_mut().zip(&self.halves[..lines]) {
            *cell = table.grid.cell(generations(halves));
        }

        let mut out = answers.room(lines * PADDING);
        let mut written = 0;
        for (line, (&cell, &sex)) in self.cells[..lines].iter().zip(&self.sexes).enumerate() {
            if let Some((block, length)) = table.short_name(cell, sex) {
                let room = &mut out[written..written + PADDING];
                room.copy_from_slice(block);
                room[length] = b'\n';
                written += length + 1;
            } else {
                answers.keep(std::mem::take(&mut written));
                answers.add_line([&*naming.name(generations(&self.halves[line]), sex)]);
                out = answers.room(lines * PADDING);
            }
        }
        answers.keep(written);
    }
}

#[inline(always)]
fn generations(&[a_high, a_low, b_high, b_low]: &Halves) -> Generations {
    Generations::between_small(a_high * 10_000 + a_low, b_high * 10_000 + b_low)
}

/// The separator and the line end that all lines of a batch share.
#[derive(Clone, Copy)]
struct Style {
    separator: u8,
    /// What follows B, in lower case, for a man and for a woman; `mask` keeps that many bytes.
    endings: [u32; 2],
    mask: u32,
}

impl Style {
    fn of(first_line: &[u8; LOOKAHEAD]) -> Option<Self> {
        let mut others = first_line.iter().copied().filter(|byte| !byte.is_ascii_digit());
        let separator = others.next().filter(|byte| b" \t,;".contains(byte))?;
        let (end, mask) = match others.nth(2)? {
            b'\r' => (*b"\r\n", u32::MAX),
            _ => (*b"\n\0", u32::MAX >> 8),
        };
        let endings = [b'm', b'f'].map(|sex| u32::from_le_bytes([separator, sex, end[0], end[1]]));
        Some(Self { separator, endings, mask })
    }

    /// A line's numbers and its sex.
    #[inline(always)]
    fn parse<S: Simd>(self, simd: S, ahead: &[u8; LOOKAHEAD]) -> Option<(Halves, Sex)> {
        const LOWER_CASE_SEX: u32 = 0x20 << 8;
        let digits = u8x16::from_slice(simd, &ahead[..WINDOW]) - b'0';
        let others = digits.simd_gt(9).to_bitmask() as u16;
        let after_a = others.trailing_zeros() as usize;
        let after_b = (others & others.wrapping_sub(1)).trailing_zeros() as usize;
        let align = ALIGN.get(after_a.wrapping_sub(1))?.get(after_b.wrapping_sub(after_a + 2))?;

        let ending =
            u32::from_le_bytes(*ahead[after_b..].first_chunk()?) & self.mask | LOWER_CASE_SEX;
        let female = ending == self.endings[1];
        // One comparison for both sexes, since a branch on the sex is a coin toss.
        if ahead[after_a] != self.separator
            || ending != std::hint::select_unpredictable(female, ending, self.endings[0])
        {
            return None;
        }

        // Neighbouring lanes merge into numbers of two digits, then of four.
        let aligned: u16x8<S> =
            digits.swizzle_dyn_precise(u8x16::from_slice(simd, align)).bitcast();
        let pairs: u32x4<S> = ((aligned * (10 << 8 | 1)) >> 8).bitcast();
        let halves = ((pairs * (100 << 16 | 1)) >> 16).to_array();
        Some((halves, if female { Sex::Female } else { Sex::Male }))
    }
}
