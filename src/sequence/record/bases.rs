//! The one form in which a record's bases are held: the places of its codons in frame 1.
//!
//! ```text
//! letters      A T G    G C C    N N A    T A
//! low half    100011   110101   111110   001000    a byte for every codon
//! high half        0        0   111100        0    kept only for blocks that are not all zero
//! ```
//!
//! A half has two bits to a base, so a codon of another frame is a shift of two neighbours.

use crate::codon::LETTER_OF;
use crate::codon::packed::{ANY_BASE, Codon, GAP};
use std::collections::TryReserveError;
use std::ops::Range;

/// Codons to a block, which is one vector of halves.
pub const BLOCK: usize = 32;

/// One record's bases.
pub struct Bases<'a> {
    length: usize,
    /// A block of zeros follows, so that a block and one more half can be loaded from any codon.
    pub low: &'a [u8],
    runs: &'a [Run],
    high: &'a [u8],
}

impl Bases<'_> {
    pub fn len(&self) -> usize {
        self.length
    }

    /// Whether it has no ambiguous letter and no gap.
    pub fn is_unambiguous(&self) -> bool {
        self.runs.is_empty()
    }

    /// The high halves that are kept for any of these codons, each stretch with its first codon.
    #[inline]
    pub fn high_halves(&self, codons: Range<usize>) -> impl Iterator<Item = (usize, &[u8])> {
        let first = self.runs.partition_point(|run| run.codons.end <= codons.start);
        self.runs[first..].iter().take_while(move |run| run.codons.start < codons.end).map(
            move |run| {
                let start = run.codons.start.max(codons.start);
                let end = run.codons.end.min(codons.end);
                (start, &self.high[run.first_half + start - run.codons.start..][..end - start])
            },
        )
    }

    /// The codon that starts at a position. Positions go on past the end as on a circle.
    #[inline]
    pub fn codon(&self, position: usize) -> Codon {
        if !self.is_unambiguous() || position + 3 > self.length {
            return self.any_codon(position);
        }
        let (index, offset) = (position / 3, (position % 3) as u32);
        Codon::from_halves(shift(self.low[index], self.low[index + 1], offset), 0)
    }

    /// The slower way, for a codon that may be ambiguous or cross the origin.
    #[inline(never)]
    fn any_codon(&self, position: usize) -> Codon {
        if position + 3 > self.length {
            return Codon::new([0, 1, 2].map(|step| self.base((position + step) % self.length)));
        }
        let [this, next] = [0, 1].map(|step| self.halves(position / 3 + step));
        let offset = (position % 3) as u32;
        Codon::from_halves(shift(this.0, next.0, offset), shift(this.1, next.1, offset))
    }

    pub fn base(&self, position: usize) -> u8 {
        let (low, high) = self.halves(position / 3);
        Codon::from_halves(low, high).bases()[position % 3]
    }

    pub fn letters_without_gaps(&self) -> Result<Vec<u8>, TryReserveError> {
        let mut letters = Vec::new();
        letters.try_reserve_exact(self.length)?;
        let kept = (0..self.length).map(|at| self.base(at)).filter(|&base| base != GAP);
        letters.extend(kept.map(|base| LETTER_OF[usize::from(base)]));
        Ok(letters)
    }

    #[inline]
    fn halves(&self, index: usize) -> (u8, u8) {
        let high = self.high_halves(index..index + 1).next().map_or(0, |(_, halves)| halves[0]);
        (self.low[index], high)
    }

    /// The codons of frame 1 that have an ambiguous letter or a gap, each with its number from 0.
    /// The last may be partial.
    #[inline]
    pub fn ambiguous_codons(&self) -> impl Iterator<Item = (usize, Codon)> {
        self.high_halves(0..usize::MAX)
            .flat_map(|(start, halves)| (start..).zip(halves))
            .filter(|&(_, &high)| high != 0)
            .map(|(index, &high)| (index, Codon::from_halves(self.low[index], high)))
    }

    /// Counts the first codons of the frame that starts `offset` bases in, each at its place in a table.
    pub fn count_codons(&self, offset: usize, length: usize, counts: &mut [u64; Codon::COUNT]) {
        if offset == 0 {
            self.count_in_frame_1(length, counts);
        } else if self.is_unambiguous() {
            for pair in self.low[..=length].windows(2) {
                counts[usize::from(shift(pair[0], pair[1], offset as u32))] += 1;
            }
        } else {
            (0..length).for_each(|index| counts[self.codon(offset + 3 * index).place()] += 1);
        }
    }

    fn count_in_frame_1(&self, length: usize, counts: &mut [u64; Codon::COUNT]) {
        // Every codon is counted by its low half, and then the few ambiguous ones are moved.
        let mut count = |&low: &u8| counts[usize::from(low)] += 1;
        // A loop of a fixed length is unrolled.
        let (groups, rest) = self.low[..length].as_chunks::<16>();
        groups.iter().for_each(|group| group.iter().for_each(&mut count));
        rest.iter().for_each(count);
        self.ambiguous_codons().filter(|&(index, _)| index < length).for_each(|(_, codon)| {
            counts[usize::from(codon.halves().0)] -= 1;
            counts[codon.place()] += 1;
        });
    }

    /// The runs of at least `least` N, in order. `least` must be five or more.
    pub fn runs_of_n(&self, least: usize) -> Vec<Range<usize>> {
        // Such a run has this many whole codons, so only one codon in as many needs a look.
        let step = (least - 2) / 3;
        let mut runs = Vec::new();
        for (first, high) in self.high_halves(0..usize::MAX) {
            let low = &self.low[first..first + high.len()];
            let codon = |at: usize| Codon::from_halves(low[at], high[at]);
            let is_all_n = |&at: &usize| codon(at) == Codon::ANY;
            let is_n = |&&base: &&u8| base == ANY_BASE;
            let mut end = 0;
            while let Some(at) = (end..high.len()).step_by(step).find(is_all_n) {
                let start = at - (0..at).rev().take_while(is_all_n).count();
                end = at + (at..high.len()).take_while(is_all_n).count();
                let mut run = 3 * (first + start)..3 * (first + end);
                if start > 0 {
                    run.start -= codon(start - 1).bases().iter().rev().take_while(is_n).count();
                }
                if end < high.len() {
                    run.end += codon(end).bases().iter().take_while(is_n).count();
                }
                runs.extend((run.len() >= least).then_some(run));
            }
        }
        runs
    }
}

/// The half of the codon that starts `offset` bases into `this` codon and runs on into the `next`.
#[inline(always)]
pub fn shift(this: u8, next: u8, offset: u32) -> u8 {
    (this << (2 * offset) | next >> (6 - 2 * offset)) & 63
}

/// Neighbouring blocks that each have an ambiguous letter or a gap.
struct Run {
    /// Counted in the record.
    codons: Range<usize>,
    /// Where its high halves start in the store.
    first_half: usize,
}

/// The bases of some records, end to end.
#[derive(Default)]
pub struct Store {
    low: Vec<u8>,
    runs: Vec<Run>,
    high: Vec<u8>,
    /// Where the record in hand starts.
    first_low: usize,
    first_run: usize,
}

/// Where a record is in a store.
pub struct Extent {
    length: usize,
    low: Range<usize>,
    runs: Range<usize>,
}

impl Store {
    pub fn clear(&mut self) {
        self.low.clear();
        self.runs.clear();
        self.high.clear();
        self.first_low = 0;
        self.first_run = 0;
    }

    /// Roughly how many bytes it holds.
    pub fn size(&self) -> usize {
        self.low.len() + self.high.len()
    }

    /// Reserves memory for more blocks, and for the record's end. If there is none, the record in
    /// hand is dropped, which frees enough memory for the error message.
    #[inline(always)]
    pub fn reserve(&mut self, blocks: usize) -> Result<(), TryReserveError> {
        self.low
            .try_reserve((blocks + 1) * BLOCK)
            .and_then(|()| self.high.try_reserve(blocks * BLOCK))
            .and_then(|()| self.runs.try_reserve(blocks))
            .inspect_err(|_| {
                self.low.truncate(self.first_low);
                self.low.shrink_to_fit();
            })
    }

    #[inline(always)]
    pub fn push(&mut self, low: &[u8; BLOCK], high: Option<&[u8; BLOCK]>) {
        if let Some(high) = high {
            let start = self.low.len() - self.first_low;
            match self.runs[self.first_run..].last_mut() {
                Some(run) if run.codons.end == start => run.codons.end += BLOCK,
                _ => self
                    .runs
                    .push(Run { codons: start..start + BLOCK, first_half: self.high.len() }),
            }
            self.high.extend_from_slice(high);
        }
        self.low.extend_from_slice(low);
    }

    /// Whatever the record's last block has past `length` bases must be zero.
    pub fn end_record(&mut self, length: usize) -> Extent {
        self.low.extend_from_slice(&[0; BLOCK]);
        let extent = Extent {
            length,
            low: self.first_low..self.low.len(),
            runs: self.first_run..self.runs.len(),
        };
        self.first_low = self.low.len();
        self.first_run = self.runs.len();
        extent
    }

    #[inline]
    pub fn bases(&self, extent: &Extent) -> Bases<'_> {
        Bases {
            length: extent.length,
            low: &self.low[extent.low.clone()],
            runs: &self.runs[extent.runs.clone()],
            high: &self.high,
        }
    }
}
