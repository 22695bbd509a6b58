//! A stretch of either strand, read without copying the record.

use super::bases::{BLOCK, Bases};
use super::window::{CHUNK, CodonBits, Window};
use crate::codon::GeneticCode;
use crate::codon::packed::{Codon, CodonTable, STOP_RESIDUE};
use crate::simd;
use fearless_simd::Level;
use std::ops::Range;

/// Whole codons, which may run past the record's end into its start, as on a circle.
#[derive(Clone, Copy)]
pub struct Strand<'a> {
    record: &'a Bases<'a>,
    /// The lowest position, counted on the forward strand.
    pub start: usize,
    /// How many codons.
    pub count: usize,
    pub reverse: bool,
}

impl<'a> Strand<'a> {
    /// The codons that start `offset` bases into the range, counted from its end if `reverse`.
    #[inline]
    pub fn new(record: &'a Bases, range: Range<usize>, offset: usize, reverse: bool) -> Self {
        let offset = offset.min(range.len());
        let count = (range.len() - offset) / 3;
        let start = if reverse { range.end - offset - 3 * count } else { range.start + offset };
        Self { record, start, count, reverse }
    }

    /// A frame of the whole record.
    #[inline]
    pub fn frame(record: &'a Bases, offset: usize, reverse: bool) -> Self {
        Self::new(record, 0..record.len(), offset, reverse)
    }

    /// A part, counted in the strand's own direction and cut to its length.
    #[inline]
    pub fn codons(self, range: Range<usize>) -> Self {
        let from = range.start.min(self.count);
        let to = range.end.min(self.count);
        let start = self.start + 3 * if self.reverse { self.count - to } else { from };
        Self { start, count: to - from, ..self }
    }

    /// Parts that each fit a window.
    #[inline]
    pub fn chunks(self) -> impl Iterator<Item = Self> {
        let firsts = (0..).map(|chunk| chunk * CHUNK).take_while(move |&first| first < self.count);
        firsts.map(move |first| self.codons(first..first + CHUNK))
    }

    /// The same stretch on the other strand.
    pub fn opposite(self) -> Self {
        Self { reverse: !self.reverse, ..self }
    }

    #[inline]
    pub fn codon(self, index: usize) -> Codon {
        let codon = self.record.codon(self.codons(index..index + 1).start);
        if self.reverse { codon.opposite() } else { codon }
    }

    /// Its codons, without the gaps that an alignment has at either end.
    pub fn between_gaps(self) -> Range<usize> {
        let is_codon = |&index: &usize| self.codon(index) != Codon::GAP;
        let count = self.count;
        let start = (0..count).find(is_codon).unwrap_or(count);
        start..(start..count).rfind(is_codon).map_or(start, |last| last + 1)
    }
}

/// Room in which the chunks of a strand are looked up.
pub struct Workspace {
    pub level: Level,
    halves: Box<Halves>,
    results: Box<Aligned>,
}

/// A block that straddles two cache lines is slower to store.
#[repr(align(64))]
struct Aligned([u8; CHUNK]);

impl Workspace {
    pub fn new() -> Self {
        let halves = Box::new(Halves { low: [0; _], high: [0; _] });
        Self { level: simd::level(), halves, results: Box::new(Aligned([0; CHUNK])) }
    }

    /// The table's byte for each codon.
    #[inline(always)]
    pub fn look_up(&mut self, table: &CodonTable, chunk: Strand) -> &mut [u8] {
        self.halves.window(chunk).look_up(self.level, table, chunk.reverse, &mut self.results.0)
    }

    /// Hands `take` the number of each codon that translates as a stop, until it returns an error.
    pub fn for_each_stop<E>(
        &mut self,
        code: &GeneticCode,
        codons: Strand,
        mut take: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<(), E> {
        codons.chunks().enumerate().try_for_each(|(number, chunk)| {
            let residues = self.look_up(code.residues, chunk);
            memchr::memchr_iter(STOP_RESIDUE, residues).try_for_each(|at| take(number * CHUNK + at))
        })
    }

    /// The stops among the codons, counted forwards: on the forward strand, and on the other.
    pub fn stops(&mut self, roles: &CodonTable, chunk: Strand) -> [CodonBits; 2] {
        self.halves.window(chunk).stops(self.level, roles)
    }
}

/// Room for the halves that a record does not hold in one piece.
struct Halves {
    low: [u8; CHUNK + 1],
    high: [u8; CHUNK + 1],
}

impl Halves {
    #[inline(always)]
    fn window<'a>(&'a mut self, chunk: Strand<'a>) -> Window<'a> {
        let Strand { record, mut start, count, .. } = chunk;
        if start + 3 * count > record.len() {
            start %= record.len();
            if start + 3 * count > record.len() {
                return self.across_origin(Strand { reverse: false, ..chunk });
            }
        }
        let first = start / 3;
        let needed = first..first + count.next_multiple_of(BLOCK) + 1;
        let high = if record.is_unambiguous() { None } else { self.gather_high(record, needed) };
        Window { low: &record.low[first..], high, offset: (start % 3) as u32, count }
    }

    fn gather_high(&mut self, record: &Bases, codons: Range<usize>) -> Option<&[u8]> {
        let mut stretches = record.high_halves(codons.clone()).peekable();
        stretches.peek()?;
        self.high[..codons.len()].fill(0);
        for (codon, halves) in stretches {
            self.high[codon - codons.start..][..halves.len()].copy_from_slice(halves);
        }
        Some(&self.high)
    }

    #[cold]
    fn across_origin(&mut self, chunk: Strand) -> Window<'_> {
        for index in 0..chunk.count {
            (self.low[index], self.high[index]) = chunk.codon(index).halves();
        }
        Window { low: &self.low, high: Some(&self.high), offset: 0, count: chunk.count }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::codon::BASE_OF;
    use crate::codon::packed::{NOT_A_BASE, role};
    use crate::sequence::record::{bases::Store, packer};

    fn letters(random: &mut fastrand::Rng, length: usize) -> Vec<u8> {
        let mut letters = Vec::new();
        while letters.len() < length {
            match random.u8(..) {
                0 => letters.extend(vec![b"N-"[random.usize(..2)]; random.usize(..250)]),
                1..4 => letters.extend(random.choice(b"RYKMSWBDHVN-")),
                _ => letters.extend(random.choice(b"ACGT")),
            }
        }
        letters.truncate(length);
        // An edit of the data may have taken a letter away.
        let is_known = |letter: u8| BASE_OF[usize::from(letter)] != NOT_A_BASE;
        letters.iter_mut().filter(|letter| !is_known(**letter)).for_each(|letter| *letter = b'-');
        letters
    }

    #[test]
    fn every_stretch_of_a_circle_reads_as_its_letters_do() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in (1..300).chain(3 * CHUNK - 3..3 * CHUNK + 3) {
            let (letters, mut store) = (letters(&mut random, length), Store::default());
            let extent = packer::pack(&letters, &mut store).unwrap();
            let bases = store.bases(&extent);
            let start = random.usize(..2 * length) * (length % 2);
            let count = (length / 3).min(CHUNK) - random.usize(..=length / 300);
            let strand = Strand::new(&bases, start..start + 3 * count, 0, false);
            let base = |at: usize| BASE_OF[usize::from(letters[(start + at) % length])];
            let forward: Vec<_> = (0..count)
                .map(|at| Codon::new([0, 1, 2].map(|step| base(3 * at + step))))
                .collect();
            let reverse: Vec<_> = forward.iter().rev().map(|codon| codon.opposite()).collect();

            let code = &GeneticCode::all()[length % GeneticCode::all().len()];
            for level in [Level::new(), Level::baseline()] {
                let mut workspace = Workspace { level, ..Workspace::new() };
                for (strand, codons) in [(strand, &forward), (strand.opposite(), &reverse)] {
                    let residues: Vec<_> =
                        codons.iter().map(|&codon| code.residues.get(codon)).collect();
                    assert_eq!(workspace.look_up(code.residues, strand), residues);
                    assert!((0..count).map(|index| strand.codon(index)).eq(codons.iter().copied()));
                }
                let mut stops = [[0; CHUNK / BLOCK]; 2];
                for (at, &codon) in forward.iter().enumerate() {
                    for (bits, codon) in stops.iter_mut().zip([codon, codon.opposite()]) {
                        bits[at / BLOCK] |=
                            u32::from(code.roles.get(codon) == role::STOP) << (at % BLOCK);
                    }
                }
                assert_eq!(workspace.stops(code.roles, strand), stops);
            }
        }
    }
}
