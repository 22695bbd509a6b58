//! A shortcut for Kinfolk lines as programs write them: `A B SEX` in one fixed layout, with up to
//! seven digits to a number.
//!
//! A batch of lines goes through four short loops. No branch depends on the digits or the sex, so
//! the processor overlaps many lines.
//!
//! ```text
//! the line      31 14062 F
//! align         ,0000031 00014062     a byte a digit; the separator is kept, to be checked
//! add_up        31 14062
//! find_slots    up 5, down 13, female
//! write         the answer, copied from the slot
//! ```

use super::kinfolk_answers::{BATCH, KnownAnswers, Slot};
use crate::kinship::{Generations, Naming};
use crate::simd;
use crate::stream::buffer::Buffer;
use crate::stream::lines::Batch;
use fearless_simd::{dispatch, i16x16, prelude::*, u8x16, u8x32, u16x16, u32x8};
use std::array::from_fn;

const MOST_DIGITS: usize = 7;
/// Holds both numbers and the separator between them.
const WINDOW: usize = 16;
/// The window, and the longest ending that can follow it.
const LOOKAHEAD: usize = WINDOW + 4;
/// Lines to a step of `add_up`.
const GROUP: usize = 4;

/// The shuffle that right-aligns the numbers of `A B` in eight lanes each, and puts the separator
/// first. Other lanes take nothing, and so become zero.
fn alignment(length: usize, length_of_a: usize) -> [u8; WINDOW] {
    let (a, b) = (length_of_a, length.saturating_sub(length_of_a + 1));
    let mut shuffle = [u8::MAX; WINDOW];
    if (1..=MOST_DIGITS).contains(&a) && (1..=MOST_DIGITS).contains(&b) {
        shuffle[0] = a as u8;
        (0..a).for_each(|digit| shuffle[8 - a + digit] = digit as u8);
        (0..b).for_each(|digit| shuffle[16 - b + digit] = (a + 1 + digit) as u8);
    }
    shuffle
}

pub struct Shortcut {
    /// By the length of `A B`, and then that of A.
    alignments: [[[u8; WINDOW]; WINDOW]; WINDOW + 1],
    digits: [[u8; WINDOW]; BATCH],
    /// The four bytes after B.
    endings: [u32; BATCH],
    numbers: [[i32; 2]; BATCH],
    slots: [Slot; BATCH],
    known: KnownAnswers,
}

impl Shortcut {
    pub fn new() -> Self {
        Self {
            alignments: from_fn(|length| from_fn(|length_of_a| alignment(length, length_of_a))),
            digits: [[0; WINDOW]; BATCH],
            endings: [0; BATCH],
            numbers: [[0; 2]; BATCH],
            slots: [Slot::NONE; BATCH],
            known: KnownAnswers::new(),
        }
    }

    /// Answers the first lines of the batch, and returns how many. The naming is always the same.
    pub fn answer(&mut self, batch: Batch, naming: &Naming, answers: &mut Buffer) -> usize {
        let first_line = batch.text[batch.bounds[0] as usize..].first_chunk();
        let Some(layout) = first_line.and_then(LineLayout::of) else { return 0 };
        dispatch!(simd::level(), simd => {
            let lines = self.align(simd, layout, batch);
            let lines = self.add_up(simd, layout, lines);
            self.find_slots(layout, lines);
            self.known.write(&self.slots[..lines], naming, answers)
        })
    }

    /// Takes A to end at the first byte that is no digit. The next loops find out if the line is tidy.
    #[inline(always)]
    fn align<S: Simd>(&mut self, simd: S, layout: LineLayout, batch: Batch) -> usize {
        let outs = self.digits.iter_mut().zip(&mut self.endings);
        for (bounds, (digits, ending)) in batch.bounds.windows(2).zip(outs) {
            let start = bounds[0] as usize;
            let ahead = &batch.text[start..start + LOOKAHEAD];
            let length = (bounds[1] - bounds[0])
                .wrapping_sub(layout.ending_length)
                .min(WINDOW as u32) as usize;
            *ending = u32::from_le_bytes(from_fn(|at| ahead[length + at]));

            let values = u8x16::from_slice(simd, &ahead[..WINDOW]) - b'0';
            let length_of_a =
                (values.simd_gt(9).to_bitmask() as u32).trailing_zeros() as usize % WINDOW;
            let shuffle = u8x16::load_array_ref(simd, &self.alignments[length][length_of_a]);
            values.swizzle_dyn_precise(shuffle).store_array(digits);
        }
        batch.bounds.len() - 1
    }

    /// Makes numbers of the digits, up to the first line that has something else among them.
    #[inline(always)]
    fn add_up<S: Simd>(&mut self, simd: S, layout: LineLayout, lines: usize) -> usize {
        let in_first_lanes = |first, others| {
            u8x32::load_array(simd, from_fn(|lane| if lane % WINDOW == 0 { first } else { others }))
        };
        let (separators, most) =
            (in_first_lanes(layout.separator.wrapping_sub(b'0'), 0), in_first_lanes(0, 9));
        let weights = |high: i16| {
            i16x16::load_array(simd, from_fn(|lane| if lane % 2 == 0 { high } else { 1 }))
        };

        let groups =
            self.digits.as_chunks::<GROUP>().0.iter().zip(self.numbers.as_chunks_mut::<GROUP>().0);
        for (number, (digits, numbers)) in groups.take(lines.div_ceil(GROUP)).enumerate() {
            let (first, second) = digits.as_flattened().split_at(2 * WINDOW);
            let first = u8x32::from_slice(simd, first) ^ separators;
            let second = u8x32::from_slice(simd, second) ^ separators;
            let fours =
                four_digits(first, weights(100)).relaxed_narrow(four_digits(second, weights(100)));
            let fours: i16x16<S> = fours.bitcast();
            fours.pairwise_dot_product(weights(10_000)).store_slice(numbers.as_flattened_mut());

            if !first.max(second).simd_le(most).all_true() {
                let tidy =
                    first.simd_le(most).to_bitmask() | second.simd_le(most).to_bitmask() << 32;
                return lines.min(GROUP * number + tidy.trailing_ones() as usize / WINDOW);
            }
        }
        lines
    }

    #[inline(always)]
    fn find_slots(&mut self, layout: LineLayout, lines: usize) {
        const LOWER_CASE_SEX: u32 = 0x20 << 8;
        let queries = self.numbers.iter().zip(&self.endings);
        for (slot, (&[a, b], ending)) in self.slots[..lines].iter_mut().zip(queries) {
            let ending = ending & layout.mask | LOWER_CASE_SEX;
            let [male, female] = layout.endings.map(|expected| ending == expected);
            let found = Slot::new(Generations::between_small(a, b), female);
            *slot = if male | female { found } else { Slot::NONE };
        }
    }
}

/// Neighbouring lanes merge into numbers of two digits, and then of four.
#[inline(always)]
fn four_digits<S: Simd>(digits: u8x32<S>, hundreds: i16x16<S>) -> u32x8<S> {
    let pairs: u16x16<S> = digits.bitcast();
    let twos: i16x16<S> = ((pairs * (10 << 8 | 1)) >> 8).bitcast();
    twos.pairwise_dot_product(hundreds).bitcast()
}

/// The separator and the line end that all lines of a batch share.
#[derive(Clone, Copy)]
struct LineLayout {
    separator: u8,
    /// What follows B, in lower case, for a man and for a woman.
    endings: [u32; 2],
    ending_length: u32,
    /// Keeps that many bytes.
    mask: u32,
}

impl LineLayout {
    fn of(first_line: &[u8; LOOKAHEAD]) -> Option<Self> {
        let mut others = first_line.iter().copied().filter(|byte| !byte.is_ascii_digit());
        let separator = others.next().filter(|byte| b" \t,;".contains(byte))?;
        let (end, ending_length) = match others.nth(2)? {
            b'\r' => (*b"\r\n", 4),
            b'\n' => (*b"\n\0", 3),
            _ => return None,
        };
        let endings = [b'm', b'f'].map(|sex| u32::from_le_bytes([separator, sex, end[0], end[1]]));
        Some(Self { separator, endings, ending_length, mask: u32::MAX >> (32 - 8 * ending_length) })
    }
}
