//! Looks up a few thousand codons of one frame, a block at a time.
//!
//! A byte shuffle serves as the table of the 64 unambiguous codons, in the widest instructions that
//! the processor has.

use super::bases::{BLOCK, shift};
use crate::codon::packed::{Codon, CodonTable, role};
use fearless_simd::{Level, dispatch, prelude::*, u8x32};
use std::array::from_fn;

/// The most codons in a window: its results stay in the fastest cache.
pub const CHUNK: usize = 3840;

/// One bit for each codon of a window.
pub type CodonBits = [u32; CHUNK / BLOCK];

/// Codons of the forward strand. Both lists of halves run on for a block past the last.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub low: &'a [u8],
    /// `None` if all are zero.
    pub high: Option<&'a [u8]>,
    /// How many bases each codon starts after the one whose halves are listed.
    pub offset: u32,
    pub count: usize,
}

impl Window<'_> {
    #[inline(always)]
    fn codon(self, index: usize) -> Codon {
        let half = |halves: &[u8]| shift(halves[index], halves[index + 1], self.offset);
        Codon::from_halves(half(self.low), self.high.map_or(0, half))
    }

    /// The table's byte for each codon. With `reverse`, they are read on the other strand, from the last.
    #[inline(always)]
    pub fn look_up<'r>(
        self,
        level: Level,
        table: &CodonTable,
        reverse: bool,
        room: &'r mut [u8; CHUNK],
    ) -> &'r mut [u8] {
        let blocks = &mut room.as_chunks_mut().0[..self.count.div_ceil(BLOCK)];
        dispatch!(level, simd => match reverse {
            true => self.fill::<_, true>(simd, &table.reverse, blocks),
            false => self.fill::<_, false>(simd, &table.forward, blocks),
        });
        let results = blocks.as_flattened_mut();
        let first = if reverse { results.len() - self.count } else { 0 };
        &mut results[first..first + self.count]
    }

    /// Fills the blocks with each codon's byte, from their end if `BACKWARDS`.
    #[inline(always)]
    fn fill<S: Simd, const BACKWARDS: bool>(
        self,
        simd: S,
        bytes: &[u8; Codon::COUNT],
        blocks: &mut [[u8; BLOCK]],
    ) {
        let Self { low, high, offset, .. } = self;
        let shuffle = Shuffle::new(simd, bytes);
        let count = blocks.len();

        let mut store = |number: usize, results: u8x32<S>| {
            let (results, at) =
                if BACKWARDS { (results.reverse(), count - 1 - number) } else { (results, number) };
            results.store_array(&mut blocks[at]);
        };
        let Some(high) = high else {
            for (number, low) in (0..count).zip(neighbours(low)) {
                store(number, shuffle.look_up(shifted(simd, low, offset)));
            }
            return;
        };

        let (any_low, any_high) = Codon::ANY.halves();
        let of_any = u8x32::splat(simd, bytes[Codon::ANY.place()]);
        for (number, (low, high)) in (0..count).zip(neighbours(low).zip(neighbours(high))) {
            // Assemblies have long runs of N, so most blocks lie wholly outside one or inside one.
            let results = if is_all(simd, high, 0) {
                shuffle.look_up(shifted(simd, low, offset))
            } else if is_all(simd, high, any_high) && is_all(simd, low, any_low) {
                of_any
            } else {
                let (low, high) = (shifted(simd, low, offset), shifted(simd, high, offset));
                shuffle.look_up_ambiguous(simd, low, high, bytes)
            };
            store(number, results);
        }
    }

    /// Which codons are stops as they stand, and which on the other strand.
    pub fn stops(self, level: Level, roles: &CodonTable) -> [CodonBits; 2] {
        let mut strands = [[0; CHUNK / BLOCK]; 2];
        dispatch!(level, simd => self.find_stops(simd, roles, &mut strands));
        // The last block may have run on past the window.
        for last in strands.iter_mut().filter_map(|bits| bits.get_mut(self.count / BLOCK)) {
            *last &= (1 << (self.count % BLOCK)) - 1;
        }
        strands
    }

    #[inline(always)]
    fn find_stops<S: Simd>(
        self,
        simd: S,
        roles: &CodonTable,
        [forward, reverse]: &mut [CodonBits; 2],
    ) {
        let Self { low, high, offset, count } = self;
        let is_stop = |codon: Codon| {
            [&roles.forward, &roles.reverse].map(|roles| roles[codon.place()] == role::STOP)
        };
        // The top bit serves one strand and the next bit the other.
        let flags: [u8; Codon::UNAMBIGUOUS] = from_fn(|place| {
            let [forward, reverse] = is_stop(Codon::at(place)).map(u8::from);
            forward << 7 | reverse << 6
        });
        let shuffle = Shuffle::new(simd, &flags);
        let blocks = 0..count.div_ceil(BLOCK).min(CHUNK / BLOCK);
        for (number, low) in blocks.clone().zip(neighbours(low)) {
            let flags = shuffle.look_up(shifted(simd, low, offset));
            forward[number] = flags.simd_ge(0x80).to_bitmask() as u32;
            reverse[number] = (flags + flags).simd_ge(0x80).to_bitmask() as u32;
        }

        // A codon is a stop only if all of its readings are, and its low half is one of them. So
        // none was missed, and only those found need a second look.
        let Some(high) = high else { return };
        for (number, high) in blocks.zip(neighbours(high)) {
            let ambiguous = shifted(simd, high, offset).simd_gt(0).to_bitmask();
            for lane in lanes(ambiguous & u64::from(forward[number] | reverse[number])) {
                let [is_forward, is_reverse] = is_stop(self.codon(number * BLOCK + lane));
                forward[number] &= !(u32::from(!is_forward) << lane);
                reverse[number] &= !(u32::from(!is_reverse) << lane);
            }
        }
    }
}

/// A table's bytes for the unambiguous codons.
struct Shuffle<S: Simd>([u8x32<S>; 2]);

impl<S: Simd> Shuffle<S> {
    #[inline(always)]
    fn new(simd: S, bytes: &[u8]) -> Self {
        Self([
            u8x32::from_slice(simd, &bytes[..BLOCK]),
            u8x32::from_slice(simd, &bytes[BLOCK..2 * BLOCK]),
        ])
    }

    #[inline(always)]
    fn look_up(&self, places: u8x32<S>) -> u8x32<S> {
        self.0[0].concat_swizzle_dyn(self.0[1], places)
    }

    /// NNN and a gap take a comparison each, and other ambiguous codons are looked up one by one.
    #[inline(always)]
    fn look_up_ambiguous(
        &self,
        simd: S,
        low: u8x32<S>,
        high: u8x32<S>,
        bytes: &[u8; Codon::COUNT],
    ) -> u8x32<S> {
        let (mut results, mut is_left) = (self.look_up(low), high.simd_gt(0));
        for usual in [Codon::ANY, Codon::GAP] {
            let is_usual = low.simd_eq(usual.halves().0) & high.simd_eq(usual.halves().1);
            results = is_usual.select(u8x32::splat(simd, bytes[usual.place()]), results);
            is_left &= !is_usual;
        }
        if !is_left.any_true() {
            return results;
        }
        let (mut results, low, high) = (results.to_array(), low.to_array(), high.to_array());
        for lane in lanes(is_left.to_bitmask()) {
            results[lane] = bytes[Codon::from_halves(low[lane], high[lane]).place()];
        }
        u8x32::load_array(simd, results)
    }
}

/// Each block of halves, with the block that starts one codon later.
#[inline(always)]
fn neighbours(halves: &[u8]) -> impl Iterator<Item = (&[u8; BLOCK], &[u8; BLOCK])> {
    halves.as_chunks().0.iter().zip(halves[1..].as_chunks().0)
}

/// Whether a block and the half after it all have this value.
#[inline(always)]
fn is_all<S: Simd>(simd: S, (this, next): (&[u8; BLOCK], &[u8; BLOCK]), half: u8) -> bool {
    u8x32::load_array_ref(simd, this).simd_eq(half).all_true() && next[BLOCK - 1] == half
}

/// [`shift`] for a block.
#[inline(always)]
fn shifted<S: Simd>(simd: S, (this, next): (&[u8; BLOCK], &[u8; BLOCK]), offset: u32) -> u8x32<S> {
    let (this, next) = (u8x32::load_array_ref(simd, this), u8x32::load_array_ref(simd, next));
    (this << (2 * offset) | next >> (6 - 2 * offset)) & 63
}

/// The lanes whose bit is set.
#[inline(always)]
fn lanes(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % BLOCK);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
