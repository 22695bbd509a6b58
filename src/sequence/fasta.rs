//! Writes text, and the letters of FASTA records wrapped to a width.

use super::outcome::Error;
use super::record::strand::{Strand, Workspace};
use crate::codon::packed::CodonTable;
use crate::codon::{self, FIRST_RESIDUE, GeneticCode};
use crate::simd;
use crate::stream::buffer::Buffer;
use fearless_simd::{Level, dispatch};
use std::io::{self, Write};
use std::sync::LazyLock;

pub const DEFAULT_WIDTH: usize = 60;
/// A line up to this long is copied as if it were this long, which is quicker.
const SHORT_LINE: usize = 64;

pub struct Writer<'a> {
    pub workspace: Workspace,
    lines: Wrapper<'a>,
}

impl<'a> Writer<'a> {
    /// A width of 0 does not wrap.
    pub fn new(output: &'a mut dyn Write, width: usize) -> Self {
        let width = if width == 0 { usize::MAX } else { width };
        let lines = Wrapper { level: simd::level(), text: Buffer::new(output), width, column: 0 };
        Self { workspace: Workspace::new(), lines }
    }

    /// Text that is not wrapped, from its parts.
    #[inline(always)]
    pub fn text<const N: usize>(&mut self, parts: [&[u8]; N]) -> io::Result<()> {
        self.lines.text.add(parts);
        self.lines.text.write_if_full()
    }

    /// Adds the residues of some codons. With `from_start`, the first is read as a start.
    #[inline]
    pub fn protein(
        &mut self,
        codons: Strand,
        mut from_start: bool,
        code: &GeneticCode,
    ) -> io::Result<()> {
        for chunk in codons.chunks() {
            let residues = self.workspace.look_up(code.residues, chunk);
            if std::mem::take(&mut from_start) {
                residues[0] = FIRST_RESIDUE;
            }
            self.lines.add(residues)?;
        }
        Ok(())
    }

    pub fn residue(&mut self, letter: u8) -> io::Result<()> {
        self.lines.add(&[letter])
    }

    pub fn bases(&mut self, strand: Strand) -> io::Result<()> {
        /// For each position in a codon, its letter.
        static LETTERS: LazyLock<[CodonTable; 3]> = LazyLock::new(|| {
            [0, 1, 2].map(|position| CodonTable::new(|codon| codon::letters(codon)[position]))
        });
        for chunk in strand.chunks() {
            let mut letters = vec![[0; 3]; chunk.count];
            for (position, table) in LETTERS.iter().enumerate() {
                let found = self.workspace.look_up(table, chunk);
                for (codon, &mut letter) in letters.iter_mut().zip(found) {
                    codon[position] = letter;
                }
            }
            self.lines.add(letters.as_flattened())?;
        }
        Ok(())
    }

    /// Ends the last line of a record's letters.
    #[inline]
    pub fn end_record(&mut self) {
        if std::mem::take(&mut self.lines.column) > 0 {
            self.lines.text.add([b"\n"]);
        }
    }

    /// Writes what is left, even if the reading failed: the records before a fault are whole.
    pub fn finish<T>(mut self, read: Result<T, Error>) -> Result<T, Error> {
        let flushed = self.lines.text.flush();
        let result = read?;
        flushed.map_err(Error::Write)?;
        Ok(result)
    }
}

struct Wrapper<'a> {
    level: Level,
    text: Buffer<'a>,
    width: usize,
    column: usize,
}

impl Wrapper<'_> {
    #[inline(always)]
    fn add(&mut self, letters: &[u8]) -> io::Result<()> {
        if letters.len() < self.width - self.column {
            self.text.add([letters]);
            self.column += letters.len();
        } else {
            // Wider registers copy a line in fewer steps.
            dispatch!(self.level, _simd => self.wrap(letters));
        }
        self.text.write_if_full()
    }

    #[inline(always)]
    fn wrap(&mut self, mut letters: &[u8]) {
        // At worst, every letter has a line.
        let room = self.text.room(2 * letters.len() + SHORT_LINE);
        let (mut used, mut left) = (0, self.width - self.column);
        while self.width <= SHORT_LINE
            && let Some(line) = letters.first_chunk::<SHORT_LINE>()
        {
            let room = &mut room[used..][..=SHORT_LINE];
            room[..SHORT_LINE].copy_from_slice(line);
            room[left] = b'\n';
            used += left + 1;
            letters = &letters[left..];
            left = self.width;
        }
        while let Some((line, rest)) = letters.split_at_checked(left) {
            room[used..][..left].copy_from_slice(line);
            room[used + left] = b'\n';
            used += left + 1;
            letters = rest;
            left = self.width;
        }
        room[used..][..letters.len()].copy_from_slice(letters);
        self.text.keep(used + letters.len());
        self.column = self.width - left + letters.len();
    }
}
