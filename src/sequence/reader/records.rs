//! Streams the records of FASTA or FASTQ, with their letters checked and packed.

use super::foreign;
use super::pasted::{self, FIVE, THREE};
use super::pipeline::{self, Batch, Exchange};
use super::triplets::Triplets;
use super::words::{self, Paste};
use crate::sequence::outcome::{Error, Report};
use crate::sequence::record::packer::{self, Packer};
use crate::sequence::record::{NO_ID, Record, short_id};
use crate::stream::gzip;
use crate::stream::pieces::{Pieces, READ_SIZE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// The most letters that a record's header and bases may have.
const LARGEST_RECORD: u64 = 4 << 30;
/// A record with no header is searched for a title until it has this many bases.
const LONGEST_PASTE: usize = 100_000;
const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
/// Files that were joined may each bring one.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// Old DOS programs end a file with it.
const CONTROL_Z: u8 = 0x1a;

/// Hands each record to `write`, in order.
pub fn for_each(
    input: &mut (dyn Read + Send),
    write: &mut dyn FnMut(Record) -> io::Result<()>,
) -> Result<Report, Error> {
    pipeline::run(&mut |exchange| Parser::new(exchange).read(input), write)
}

/// What people often give in place of DNA.
pub enum Mistake {
    Protein,
    Backwards,
    StrayLetter { letter: char, position: usize, record: String },
}

/// The mistake for which an input is refused, if any.
pub fn mistake(input: &mut dyn Read) -> Option<Mistake> {
    let mut discard = |_| Ok(Batch::default());
    let mut parser = Parser::new(&mut discard);
    parser.read(input).err()?;
    parser.mistake
}

fn read_error(cause: io::Error) -> Error {
    match cause.kind() {
        // Only the gzip decoder expects more than it gets.
        io::ErrorKind::UnexpectedEof => Error::Invalid(cause.to_string()),
        _ => Error::Read(cause),
    }
}

fn misread_hyphens(which: &str) -> Error {
    Error::Invalid(format!(
        "{which} would be read as a gap; take the hyphens out, or give an alignment a '>' line"
    ))
}

#[derive(Clone, Copy, PartialEq)]
enum Section {
    Top,
    Fasta,
    FastqBases,
    /// Only their count tells qualities from the next header, since both may start with `@`.
    FastqQualities {
        left: usize,
    },
}

/// What the line in hand holds.
#[derive(Clone, Copy, PartialEq)]
enum LineKind {
    Header,
    /// Bases or qualities, as the section says.
    Letters,
    Ignored,
}

/// Which of `5'` and `3'` the record in hand has had.
#[derive(Clone, Copy, PartialEq)]
enum Marks {
    None,
    Start,
    Both,
}

struct Parser<'a> {
    batch: Batch,
    exchange: Exchange<'a>,
    packer: Packer,
    limit: u64,
    section: Section,
    /// `None` at the start of a line.
    line: Option<LineKind>,
    /// Which record is in hand, counted from 1.
    number: u64,
    /// Where its header starts among those of the batch.
    header_start: usize,
    /// Whether the record in hand came without a header.
    is_bare: bool,
    marks: Marks,
    /// `None` once the record in hand is known not to be hyphenated triplets.
    triplets: Option<Triplets>,
    paste: Paste,
    /// How many bases the records so far have had.
    bases: u64,
    mistake: Option<Mistake>,
}

impl<'a> Parser<'a> {
    fn new(exchange: Exchange<'a>) -> Self {
        Self {
            batch: Batch::default(),
            exchange,
            packer: Packer::new(),
            limit: LARGEST_RECORD,
            section: Section::Top,
            line: None,
            number: 0,
            header_start: 0,
            is_bare: false,
            marks: Marks::None,
            triplets: None,
            paste: Paste::default(),
            bases: 0,
            mistake: None,
        }
    }

    fn read(&mut self, input: &mut dyn Read) -> Result<Report, Error> {
        let report = self.take_all(input);
        // The whole records before a fault are written too.
        self.pass_on().and(report)
    }

    fn pass_on(&mut self) -> Result<(), Error> {
        self.batch = (self.exchange)(std::mem::take(&mut self.batch))?;
        Ok(())
    }

    fn take_all(&mut self, input: &mut dyn Read) -> Result<Report, Error> {
        let mut bytes = gzip::unpacked(input).map_err(read_error)?;
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut bytes);
        let mut pieces = Pieces::new(text, READ_SIZE);
        while let Some(piece) = pieces.read().map_err(read_error)? {
            self.take(piece.text)?;
        }
        self.end_record()?;

        let mut report = Report { records: self.number, bases: self.bases, ..Report::default() };
        if self.number == 0 {
            report.warnings.push("there is no sequence in it".into());
        }
        if bytes.lacks_end_block() {
            report.warnings.push("the BGZF data lacks its end block, and may be cut off".into());
        }
        Ok(report)
    }

    fn take(&mut self, mut text: &[u8]) -> Result<(), Error> {
        while !text.is_empty() {
            text = self.take_lines_of_letters(text)?;
            match memchr::memchr2(b'\n', b'\r', text) {
                Some(end) => {
                    self.take_part_of_line(&text[..end])?;
                    self.line = None;
                    text = &text[end + 1..];
                }
                None => return self.take_part_of_line(text),
            }
        }
        Ok(())
    }

    /// Takes the lines that hold bases and nothing else, which are most. Gives the rest of the text.
    fn take_lines_of_letters<'t>(&mut self, text: &'t [u8]) -> Result<&'t [u8], Error> {
        if !matches!(
            (self.section, self.line),
            (Section::Fasta | Section::FastqBases, None | Some(LineKind::Letters))
        ) {
            return Ok(text);
        }
        // Where a hyphen may be no gap or a word no bases, each line needs a closer look.
        if self.marks != Marks::None
            || self.may_hold_title()
            || (self.triplets.is_some() && !words::starts_with_long_run(text))
        {
            return Ok(text);
        }
        self.triplets = None;
        let rest = self.add_letters(text)?;
        match text[..text.len() - rest.len()].last() {
            Some(b'\n' | b'\r') => self.line = None,
            Some(_) => self.line = Some(LineKind::Letters),
            None => {}
        }
        Ok(rest)
    }

    fn may_hold_title(&self) -> bool {
        self.is_bare && self.packer.len() < LONGEST_PASTE
    }

    fn take_part_of_line(&mut self, text: &[u8]) -> Result<(), Error> {
        if text.is_empty() {
            return Ok(());
        }
        let (line, text) = match self.line {
            Some(line) => (line, text),
            None => self.start_line(pasted::without_indent(
                text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text),
            ))?,
        };
        self.line = Some(line);
        let letters = text.trim_ascii_end();
        match (line, self.section) {
            (LineKind::Header, _) => self.add_to_header(text),
            (LineKind::Letters, Section::Fasta) => self.add_pasted(letters),
            (LineKind::Letters, Section::FastqBases) => self.add_bases(letters),
            (LineKind::Letters, Section::FastqQualities { left }) => {
                let left = left.checked_sub(letters.len()).ok_or_else(|| {
                    self.malformed("has qualities and bases of different lengths")
                })?;
                self.section = Section::FastqQualities { left };
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// What a line holds, and its text without any mark in front.
    fn start_line<'t>(&mut self, text: &'t [u8]) -> Result<(LineKind, &'t [u8]), Error> {
        if self.section == Section::Top
            && let Some(refusal) = foreign::refusal(text)
        {
            return Err(Error::Invalid(refusal));
        }
        Ok(match (self.section, text) {
            (Section::Top | Section::Fasta, [b'>', header @ ..]) => {
                self.start_record(Section::Fasta)?;
                (LineKind::Header, header)
            }
            (Section::Top | Section::FastqQualities { left: 0 }, [b'@', header @ ..]) => {
                self.start_record(Section::FastqBases)?;
                (LineKind::Header, header)
            }
            (_, [] | [CONTROL_Z]) | (Section::Top, [b'#' | b';', ..]) => (LineKind::Ignored, text),
            (Section::Top | Section::Fasta, _)
                if pasted::opens_block(text) || pasted::closes_block(text) =>
            {
                // Each of GenBank's blocks is a record, which may have a header before it.
                if pasted::closes_block(text) || self.packer.len() > 0 {
                    self.end_record()?;
                    self.section = Section::Top;
                }
                (LineKind::Ignored, text)
            }
            (Section::Top, _) => {
                self.start_bare_record()?;
                (LineKind::Letters, self.start_bases(text)?)
            }
            (Section::Fasta, _) => (LineKind::Letters, self.start_bases(text)?),
            (Section::FastqBases, [b'+', ..]) => {
                self.section = Section::FastqQualities { left: self.packer.len() };
                (LineKind::Ignored, text)
            }
            (Section::FastqBases, [b'@', ..]) => return Err(self.malformed("has no '+' line")),
            (Section::FastqQualities { left: 0 }, _) => {
                return Err(self.malformed("is followed by a line that does not start with '@'"));
            }
            (Section::FastqBases | Section::FastqQualities { .. }, _) => (LineKind::Letters, text),
        })
    }

    fn start_record(&mut self, section: Section) -> Result<(), Error> {
        self.end_record()?;
        self.section = section;
        self.number += 1;
        self.header_start = self.batch.headers.len();
        self.is_bare = false;
        self.marks = Marks::None;
        self.triplets = (section == Section::Fasta).then(Triplets::default);
        Ok(())
    }

    fn start_bare_record(&mut self) -> Result<(), Error> {
        self.start_record(Section::Fasta)?;
        self.is_bare = true;
        self.paste = Paste::default();
        self.add_to_header(NO_ID)?;
        if self.number > 1 {
            self.add_to_header(format!("_{}", self.number).as_bytes())?;
        }
        Ok(())
    }

    /// A line of bases without its number, or its `5'`.
    fn start_bases<'t>(&mut self, line: &'t [u8]) -> Result<&'t [u8], Error> {
        if let Some(triplets) = &mut self.triplets {
            triplets.start_line();
        }
        let line = pasted::without_number(line);
        if self.marks != Marks::Start
            && pasted::after_mark(line, THREE).is_some_and(|rest| !rest.is_empty())
        {
            self.mistake = Some(Mistake::Backwards);
            return Err(self.refused(
                "is written from 3' to 5'; `kincode what` reads one such strand as a template",
            ));
        }
        self.check_line(line)?;
        match pasted::after_mark(line, FIVE) {
            Some(rest) if self.packer.len() == 0 => {
                self.marks = Marks::Start;
                Ok(rest)
            }
            _ => Ok(line),
        }
    }

    /// Refuses a line that would pass for ambiguous bases or an alignment, and is neither.
    fn check_line(&self, line: &[u8]) -> Result<(), Error> {
        if self.may_hold_title() && words::is_spelt_out(line) {
            return Err(misread_hyphens("a hyphen after each base"));
        }
        if !self.is_bare
            && self.packer.len() == 0
            && let Some(name) = words::leading_molecule(line)
        {
            let name = name.escape_ascii();
            return Err(self.refused(&format!(
                "starts with '{name}', which looks like a title; move it to the '>' line"
            )));
        }
        Ok(())
    }

    /// Refuses a record with no header whose title or hyphens would pass for bases or gaps.
    fn check_paste(&self) -> Result<(), Error> {
        if let Some(title) = self.paste.title().map(String::from_utf8_lossy) {
            return Err(Error::Invalid(format!(
                "'{title:.60}' looks like a title or an amino acid's name, not like bases; \
                 put a title on a line of its own that starts with '>', or if these are bases, \
                 join them up under such a line"
            )));
        }
        if !self.triplets.is_some_and(Triplets::are_hyphenated)
            && self.paste.has_hyphens_between_codons()
        {
            return Err(misread_hyphens("not every group has three bases, so each hyphen"));
        }
        Ok(())
    }

    fn end_record(&mut self) -> Result<(), Error> {
        match self.section {
            Section::Top => Ok(()),
            Section::Fasta | Section::FastqQualities { left: 0 } => self.keep_record(),
            Section::FastqBases => Err(self.malformed("has no '+' line")),
            Section::FastqQualities { .. } => Err(self.malformed("has fewer qualities than bases")),
        }
    }

    fn keep_record(&mut self) -> Result<(), Error> {
        if self.is_bare {
            self.check_paste()?;
        }
        self.bases += self.packer.len() as u64;
        let store = &mut self.batch.store;
        let mut extent = self.packer.end_record(store);
        if self.triplets.is_some_and(Triplets::are_hyphenated) {
            let letters = extent.and_then(|own| store.bases(&own).letters_without_gaps());
            extent = letters.and_then(|letters| packer::pack(&letters, store));
        }
        let extent = extent.map_err(|_| self.too_large())?;
        if self.section == Section::Fasta && words::is_peptide(&self.batch.store.bases(&extent)) {
            self.mistake = Some(Mistake::Protein);
            return Err(self.refused("names amino acids, not bases; give its DNA"));
        }
        self.batch.records.push((self.header_start..self.batch.headers.len(), extent));
        if self.batch.is_full() { self.pass_on() } else { Ok(()) }
    }

    fn header(&self) -> &[u8] {
        &self.batch.headers[self.header_start..]
    }

    fn add_to_header(&mut self, text: &[u8]) -> Result<(), Error> {
        self.batch.headers.try_reserve(text.len()).map_err(|_| self.too_large())?;
        self.batch.headers.extend_from_slice(text);
        self.check_size()
    }

    /// Adds a line of FASTA, which may end in `3'`.
    fn add_pasted(&mut self, mut text: &[u8]) -> Result<(), Error> {
        if self.marks == Marks::Both {
            return Err(self.refused("goes on after its 3' end; give each sequence a '>' line"));
        }
        if self.marks == Marks::Start
            && let Some(bases) = pasted::before_mark(text, THREE)
        {
            self.marks = Marks::Both;
            text = bases;
        }
        if self.may_hold_title() {
            self.paste.add(text);
        }
        self.triplets = self.triplets.and_then(|triplets| triplets.followed_by(text));
        self.add_bases(text)
    }

    /// Adds a line that may have spaces among its letters.
    fn add_bases(&mut self, mut text: &[u8]) -> Result<(), Error> {
        loop {
            text = self.add_letters(text)?;
            text = match text {
                [] | [CONTROL_Z] => return Ok(()),
                _ if self.section != Section::Fasta => return Err(self.stray(text)),
                [space, rest @ ..] if space.is_ascii_whitespace() => rest,
                _ => text.strip_prefix(NO_BREAK_SPACE).ok_or_else(|| self.stray(text))?,
            };
        }
    }

    #[inline(always)]
    fn add_letters<'t>(&mut self, text: &'t [u8]) -> Result<&'t [u8], Error> {
        let rest = self.packer.add(text, &mut self.batch.store).map_err(|_| self.too_large())?;
        self.check_size().map(|()| rest)
    }

    fn check_size(&self) -> Result<(), Error> {
        let size = self.header().len() as u64 + self.packer.len() as u64;
        if size <= self.limit { Ok(()) } else { Err(self.too_large()) }
    }

    fn too_large(&self) -> Error {
        let (number, limit) = (self.number, LARGEST_RECORD >> 30);
        Error::Invalid(format!(
            "record {number} is larger than the limit of {limit} GiB, or than the free memory"
        ))
    }

    fn malformed(&self, fault: &str) -> Error {
        Error::Invalid(format!("record {}: FASTQ record {fault}", self.number))
    }

    fn refused(&self, fault: &str) -> Error {
        Error::Invalid(format!("record {} '{}' {fault}", self.number, short_id(self.header())))
    }

    fn stray(&mut self, rest_of_line: &[u8]) -> Error {
        let character =
            rest_of_line.utf8_chunks().next().and_then(|text| text.valid().chars().next());
        let letter = match character {
            Some(letter) => format!("{letter:?}"),
            None => format!("the byte 0x{:02X}", rest_of_line.first().unwrap_or(&0)),
        };
        let remedy = match character {
            Some('A'..='Z' | 'a'..='z') => "; if this is protein, give its DNA",
            Some('\0') => "; if the file is UTF-16, save it as UTF-8",
            _ => "",
        };
        let (id, position) = (short_id(self.header()), self.packer.len() + 1);
        if words::is_protein(self.packer.len(), rest_of_line.trim_ascii_end()) {
            self.mistake = Some(Mistake::Protein);
        } else if let Some(letter) = character.filter(|letter| letter.is_alphabetic()) {
            self.mistake = Some(Mistake::StrayLetter { letter, position, record: id.clone() });
        }
        let cause = format!("position {position}: {letter} is not a nucleotide{remedy}");
        Error::Invalid(if self.is_bare && self.number == 1 {
            format!("{cause} (read as a bare sequence, since it does not start with '>' or '@')")
        } else {
            format!("record {} '{id}', {cause}", self.number)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_second_thread_the_same_records_come() {
        let text = ">a\nACGT\n".repeat(20_000) + ">b\n!";
        for run in [pipeline::run, pipeline::in_turns] {
            let mut bases = 0;
            let mut add = |record: Record| {
                bases += record.bases.len();
                Ok(())
            };
            let result =
                run(&mut |exchange| Parser::new(exchange).read(&mut text.as_bytes()), &mut add);
            assert_eq!((bases, result.is_err()), (80_000, true));
        }
    }

    #[test]
    fn an_endless_record_is_refused_at_the_limit() {
        for start in [&b">a\nACG\n>b\n"[..], b"@a\nACG\n+\nIII\n@b\n"] {
            let mut discard = |_| Ok(Batch::default());
            let mut parser = Parser { limit: 1 << 20, ..Parser::new(&mut discard) };
            let error = parser.read(&mut start.chain(io::repeat(b'A'))).unwrap_err();
            assert!(error.to_string().starts_with("record 2 is larger than the limit"), "{error}");
        }
    }
}
