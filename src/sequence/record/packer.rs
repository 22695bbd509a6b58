//! Packs letters into a [`Store`]: first to a byte a base, a few thousand at a time, and then to places.

use super::bases::{BLOCK, Extent, Store};
use crate::codon::BASE_OF;
use crate::codon::packed::{GAP, GAP_LETTER, NOT_A_BASE};
use crate::simd;
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};
use std::array::from_fn;
use std::collections::TryReserveError;

const LANES: usize = 32;
const BLOCK_OF_BASES: usize = 3 * BLOCK;
/// How many bases are gathered before they are packed. They fit the fastest cache.
const STAGED: usize = 64 * BLOCK_OF_BASES;
/// Marks a letter's base, since a shuffle gives zero for a miss.
const KNOWN: u8 = 0x80;

/// Each letter's base, marked as `KNOWN`, by the letter's place in the alphabet.
const BY_LETTER: [u8; LANES] = {
    let (mut table, mut place) = ([0; LANES], 0);
    while place < 26 {
        let base = BASE_OF[b'a' as usize + place];
        table[place] = if base == NOT_A_BASE { 0 } else { KNOWN | base };
        place += 1;
    }
    table
};

pub struct Packer {
    level: Level,
    packed: usize,
    /// A byte for each base that follows the packed ones.
    stage: Box<[u8; STAGED + BLOCK_OF_BASES]>,
    staged: usize,
}

impl Packer {
    pub fn new() -> Self {
        Self { level: simd::level(), packed: 0, stage: Box::new([0; _]), staged: 0 }
    }

    /// How many bases the record in hand has.
    pub fn len(&self) -> usize {
        self.packed + self.staged
    }

    /// Adds letters and skips line ends. Gives the text from the first byte that is neither.
    #[inline(always)]
    pub fn add<'t>(
        &mut self,
        mut text: &'t [u8],
        store: &mut Store,
    ) -> Result<&'t [u8], TryReserveError> {
        dispatch!(self.level, simd => loop {
            text = self.stage_letters(simd, text);
            if self.staged < STAGED {
                return Ok(text);
            }
            self.pack(simd, STAGED, store)?;
            self.stage.copy_within(STAGED.., 0);
        })
    }

    #[inline(always)]
    pub fn end_record(&mut self, store: &mut Store) -> Result<Extent, TryReserveError> {
        self.stage[self.staged..][..BLOCK_OF_BASES].fill(0);
        dispatch!(self.level, simd => self.pack(simd, self.staged, store))?;
        Ok(store.end_record(std::mem::take(&mut self.packed)))
    }

    /// As [`Self::add`], but stops when the stage is full.
    #[inline(always)]
    fn stage_letters<'t, S: Simd>(&mut self, simd: S, mut text: &'t [u8]) -> &'t [u8] {
        while self.staged < STAGED {
            let width = self.stage_run(simd, text);
            text = &text[width..];
            let Some(rest) = after_line_end(text) else { break };
            // Many records have one line, and this is quicker than trying the header as a second.
            if rest.starts_with(b">") {
                return rest;
            }
            text = self.stage_lines(simd, rest, width);
        }
        text
    }

    /// Takes the letters that start the text, until the stage is full, and returns how many.
    #[inline(always)]
    fn stage_run<S: Simd>(&mut self, simd: S, text: &[u8]) -> usize {
        let (mut count, mut rest) = (0, text);
        for room in self.stage[self.staged..].chunks_exact_mut(LANES) {
            let letters = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
            let bases = bases_of(simd, &letters);
            bases.store_slice(room);
            let known = bases.simd_ge(KNOWN).to_bitmask() as u32;
            if known != u32::MAX {
                count += known.trailing_ones() as usize;
                break;
            }
            count += LANES;
            rest = &rest[LANES..];
        }
        self.staged += count;
        count
    }

    /// Takes lines for as long as they are `width` letters. Most lines are as long as the last, and
    /// guessing so means that none waits for the end of the one before to be found.
    #[inline(always)]
    fn stage_lines<'t, S: Simd>(&mut self, simd: S, mut text: &'t [u8], width: usize) -> &'t [u8] {
        if width < LANES {
            return text;
        }
        let mut staged = self.staged;
        for room in self.stage[staged..].chunks_exact_mut(width) {
            let Some(rest) = text.get(width..).and_then(after_line_end) else { break };
            // The last lanes may overlap those before.
            let last = width - LANES;
            let mut all = bases_of(simd, &text[last..width]);
            all.store_slice(&mut room[last..]);
            for (letters, room) in
                text.chunks_exact(LANES).zip(room[..width - 1].chunks_exact_mut(LANES))
            {
                let bases = bases_of(simd, letters);
                bases.store_slice(room);
                all &= bases;
            }
            if !all.simd_ge(KNOWN).all_true() {
                break;
            }
            staged += width;
            text = rest;
        }
        self.staged = staged;
        text
    }

    #[inline(always)]
    fn pack<S: Simd>(
        &mut self,
        simd: S,
        count: usize,
        store: &mut Store,
    ) -> Result<(), TryReserveError> {
        let blocks = &self.stage.as_chunks().0[..count.div_ceil(BLOCK_OF_BASES)];
        store.reserve(blocks.len())?;
        for block in blocks {
            let [first, second, third] = by_position(simd, block);
            let low = half(first, second, third);
            if ((first | second | third) & 0b1100).simd_eq(0).all_true() {
                store.push(low.as_array(), None);
            } else {
                let high = half(first >> 2, second >> 2, third >> 2);
                store.push(low.as_array(), Some(high.as_array()));
            }
        }
        self.packed += count;
        self.staged -= count;
        Ok(())
    }
}

/// Adds a whole record, whose text holds only letters.
pub fn pack(letters: &[u8], store: &mut Store) -> Result<Extent, TryReserveError> {
    let mut packer = Packer::new();
    packer.add(letters, store)?;
    packer.end_record(store)
}

/// Each letter's base, marked as `KNOWN`, and zero for any other byte.
#[inline(always)]
fn bases_of<S: Simd>(simd: S, letters: &[u8]) -> u8x32<S> {
    let letters = u8x32::from_slice(simd, letters);
    letters.simd_eq(GAP_LETTER).select(
        u8x32::splat(simd, KNOWN | GAP),
        u8x32::load_array(simd, BY_LETTER).swizzle_dyn_precise((letters | 0x20) - b'a'),
    )
}

#[inline(always)]
fn after_line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// The end of a text, and then zeros, which are no letters.
#[cold]
fn padded(text: &[u8]) -> [u8; LANES] {
    let mut letters = [0; LANES];
    letters[..text.len()].copy_from_slice(text);
    letters
}

/// The low two bits of each of a codon's bases, side by side.
#[inline(always)]
fn half<S: Simd>(first: u8x32<S>, second: u8x32<S>, third: u8x32<S>) -> u8x32<S> {
    (first & 3) << 4 | (second & 3) << 2 | third & 3
}

/// The first bases of a block's codons, the second and the third.
#[inline(always)]
fn by_position<S: Simd>(simd: S, bases: &[u8; BLOCK_OF_BASES]) -> [u8x32<S>; 3] {
    // Shuffles work within 16 lanes, so each 16 take their 48 bases in three loads.
    let mut loads = [u8x32::splat(simd, 0); 3];
    for (load, at) in loads.iter_mut().zip([0, 16, 32]) {
        *load = u8x16::from_slice(simd, &bases[at..at + 16])
            .combine(u8x16::from_slice(simd, &bases[at + 48..at + 64]));
    }
    let mut positions = loads;
    for (position, in_order) in positions.iter_mut().enumerate() {
        // As 16 is 1 modulo 3, in each lane just one load holds a base at this position of a codon.
        let holder = in_each_16(simd, |lane| ((position + 18 - lane) % 3) as u8);
        let mixed =
            holder.simd_eq(0).select(loads[0], holder.simd_eq(1).select(loads[1], loads[2]));
        *in_order = mixed.swizzle_dyn_within_blocks(in_each_16(simd, |codon| {
            ((3 * codon + position) % 16) as u8
        }));
    }
    positions
}

#[inline(always)]
fn in_each_16<S: Simd>(simd: S, lane: impl Fn(usize) -> u8) -> u8x32<S> {
    u8x32::load_array(simd, from_fn(|at| lane(at % 16)))
}
