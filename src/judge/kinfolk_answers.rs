//! The Kinfolk answers that a run has met, in blocks of one size, which are the quickest to copy.

use crate::kinship::{Generations, Naming, Sex};
use crate::stream::buffer::Buffer;

/// The most lines that a shortcut takes at a time.
pub const BATCH: usize = 512;
/// Positions of up to seven digits are fewer generations apart than this. It is not 32, because rows
/// of that length would compete for the same places in the processor's cache.
const GENERATIONS: u32 = 25;
const SLOTS: usize = (2 * GENERATIONS * GENERATIONS).next_power_of_two() as usize;
/// Holds a short answer and its line end. Its last byte is their length, or else zero.
const BLOCK: usize = 32;
/// Holds the blocks of a whole batch.
const ROOM: usize = (BATCH * BLOCK).next_power_of_two();

/// Generations and a sex, as the place of their answer.
#[derive(Clone, Copy, PartialEq)]
pub struct Slot(u32);

impl Slot {
    /// For a line that is no query.
    pub const NONE: Self = Self(SLOTS as u32 - 1);

    #[inline(always)]
    pub fn new(Generations { up, down }: Generations, is_female: bool) -> Self {
        Self(2 * (up * GENERATIONS + down) + u32::from(is_female))
    }

    fn name(self, naming: &Naming) -> String {
        let generations =
            Generations { up: self.0 / 2 / GENERATIONS, down: self.0 / 2 % GENERATIONS };
        let sex = if self.0.is_multiple_of(2) { Sex::Male } else { Sex::Female };
        format!("{}\n", naming.name(generations, sex))
    }
}

/// Both lists are by slot, and an entry is empty until its answer is first needed.
pub struct KnownAnswers {
    blocks: Box<[[u8; BLOCK]; SLOTS]>,
    texts: Vec<String>,
}

impl KnownAnswers {
    pub fn new() -> Self {
        Self { blocks: Box::new([[0; BLOCK]; SLOTS]), texts: vec![String::new(); SLOTS] }
    }

    /// Writes the answers before the first [`Slot::NONE`], and returns how many.
    #[inline(always)]
    pub fn write(&mut self, slots: &[Slot], naming: &Naming, out: &mut Buffer) -> usize {
        let mut count = 0;
        loop {
            count += self.write_blocks(&slots[count..], out);
            match slots.get(count) {
                None | Some(&Slot::NONE) => return count,
                Some(&slot) => out.add([self.text(slot, naming).as_bytes()]),
            }
            count += 1;
        }
    }

    /// Stops at an answer that is new or long.
    #[inline(always)]
    fn write_blocks(&self, slots: &[Slot], out: &mut Buffer) -> usize {
        // With room of a fixed size, and a position that wraps around in it, no copy needs a check.
        let room = &mut out.room(ROOM + BLOCK)[..ROOM + BLOCK];
        let (mut count, mut written) = (0, 0);
        for slot in slots {
            let block = &self.blocks[slot.0 as usize % SLOTS];
            let length = usize::from(block[BLOCK - 1]);
            if length == 0 {
                break;
            }
            room[written % ROOM..][..BLOCK].copy_from_slice(block);
            written += length;
            count += 1;
        }
        out.keep(written);
        count
    }

    fn text(&mut self, slot: Slot, naming: &Naming) -> &str {
        let at = slot.0 as usize;
        if self.texts[at].is_empty() {
            let text = slot.name(naming);
            if text.len() < BLOCK {
                self.blocks[at][..text.len()].copy_from_slice(text.as_bytes());
                self.blocks[at][BLOCK - 1] = text.len() as u8;
            }
            self.texts[at] = text;
        }
        &self.texts[at]
    }
}
