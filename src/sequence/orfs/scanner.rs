//! Finds the long stretches between stops.

use crate::sequence::record::window::{CHUNK, CodonBits};
use fearless_simd::{Level, dispatch};
use std::ops::Range;

/// Follows one frame of one strand along the record, and collects its long stretches with no stop.
pub struct Scanner {
    shortest: usize,
    /// The codon after the last stop so far.
    pub open: usize,
    pub closed: Vec<Range<usize>>,
}

impl Scanner {
    pub fn new(shortest: usize) -> Self {
        Self { shortest, open: 0, closed: Vec::new() }
    }

    /// Takes the stops of the next codons, which are at most a chunk.
    pub fn scan(&mut self, level: Level, codons: Range<usize>, stops: &CodonBits) {
        let groups =
            stops.as_chunks().0.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low));
        // Where there are vectors, there are also quick instructions to count bits.
        dispatch!(level, _simd => self.scan_groups(groups.zip(codons.step_by(64))));
    }

    /// A group is a bit for each of 64 codons, and the first codon's index.
    #[inline(always)]
    fn scan_groups(&mut self, groups: impl Iterator<Item = (u64, usize)>) {
        if self.shortest < 64 {
            for (mut stops, first) in groups {
                while stops != 0 {
                    self.close(first + stops.trailing_zeros() as usize);
                    stops &= stops - 1;
                }
            }
            return;
        }
        // No long stretch fits between two stops of one group, so its first and last will do. Where
        // stops fall is a coin toss, so each stretch is written down, and kept only if it is long.
        let (mut stretches, mut kept, mut open) = ([(0, 0); CHUNK / 64], 0, self.open);
        for (stops, first) in groups {
            let stop = first + stops.trailing_zeros() as usize;
            stretches[kept] = (open, stop);
            kept += usize::from((stops != 0) & (stop - open >= self.shortest));
            open = std::hint::select_unpredictable(
                stops != 0,
                first + 64 - stops.leading_zeros() as usize,
                open,
            );
        }
        self.open = open;
        self.closed.extend(stretches[..kept].iter().map(|&(start, end)| start..end));
    }

    #[inline(always)]
    pub fn close(&mut self, stop: usize) {
        if stop - self.open >= self.shortest {
            self.closed.push(self.open..stop);
        }
        self.open = stop + 1;
    }
}
