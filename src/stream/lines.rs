//! Lines that end in LF, CRLF or CR, handed out in place and in batches from a bounded buffer.
//!
//! All line ends of a batch are found first, so the work on one line never waits for another's.

use super::pieces::{Piece, Pieces, READ_SIZE};
use crate::simd;
use fearless_simd::{dispatch, prelude::*, u8x64};
use std::io::{self, Read};

const BLOCK: usize = 64;

pub struct Lines<R> {
    pieces: Pieces<R>,
    /// Where each line of the last batch starts, and where the last one ends.
    bounds: Vec<u32>,
    next_number: u64,
    /// The LF of a CRLF may arrive in a later read than its CR.
    after_cr: bool,
}

pub enum Error {
    Read(io::Error),
    /// The line with this number is longer than the limit.
    TooLong(u64),
}

/// Lines that have been read whole.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    /// It goes on for at least 64 bytes past the last line.
    pub text: &'a [u8],
    /// Where each line starts in the text, and where the last one ends, with its line end.
    pub bounds: &'a [u32],
    /// The first line's number, counted from 1.
    pub number: u64,
}

impl<'a> Batch<'a> {
    /// The first line without its line end.
    #[inline]
    pub fn first(&self) -> Option<&'a [u8]> {
        let &[start, end] = self.bounds.first_chunk()?;
        let line = &self.text[start as usize..end as usize - 1];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    #[inline]
    pub fn skip(&mut self, lines: usize) {
        self.bounds = &self.bounds[lines..];
        self.number += lines as u64;
    }

    /// The batch without the lines past the first `most`.
    pub fn take(self, most: usize) -> Self {
        Self { bounds: &self.bounds[..self.bounds.len().min(most + 1)], ..self }
    }
}

impl<R: Read> Lines<R> {
    /// `longest` is the most bytes that a line may have, and is far below 4 GiB.
    pub fn new(input: R, longest: usize) -> Self {
        let bounds = vec![0; READ_SIZE + BLOCK + 1];
        Self { pieces: Pieces::new(input, longest), bounds, next_number: 1, after_cr: false }
    }

    /// Waits for a line end, and gives the lines that have been read whole.
    pub fn read(&mut self) -> Result<Option<Batch<'_>>, Error> {
        let Some(piece) = self.pieces.read().map_err(Error::Read)? else { return Ok(None) };
        let number = self.next_number;
        if !matches!(piece.text, [.., b'\n' | b'\r']) {
            return Err(Error::TooLong(number));
        }
        let start = usize::from(self.after_cr && piece.text.starts_with(b"\n"));
        self.after_cr = piece.text.ends_with(b"\r");
        self.bounds[0] = start as u32;
        let ends = &mut self.bounds[1..];
        let count = dispatch!(simd::level(), simd => find_ends(simd, &piece, start, ends));
        self.next_number += count as u64;
        Ok(Some(Batch { text: piece.padded, bounds: &self.bounds[..=count], number }))
    }
}

/// Writes the position after each line end past `from` to `ends`, and returns their number.
#[inline(always)]
fn find_ends<S: Simd>(simd: S, piece: &Piece, from: usize, ends: &mut [u32]) -> usize {
    let mut count = 0;
    for start in (from..piece.text.len()).step_by(BLOCK) {
        let block = &piece.padded[start..=start + BLOCK];
        let bytes = u8x64::from_slice(simd, &block[..BLOCK]);
        let following = u8x64::from_slice(simd, &block[1..]);
        let lone_cr = bytes.simd_eq(b'\r') & !following.simd_eq(b'\n');
        let mut mask = (bytes.simd_eq(b'\n') | lone_cr).to_bitmask();

        // Eight at a time, needed or not: a loop that stopped at the last would be mispredicted.
        let mut slot = count;
        count += mask.count_ones() as usize;
        loop {
            for end in &mut ends[slot..slot + 8] {
                *end = start as u32 + mask.trailing_zeros() + 1;
                mask &= mask.wrapping_sub(1);
            }
            slot += 8;
            if mask == 0 {
                break;
            }
        }
    }
    count
}
