//! Writes open reading frames as FASTA, BED or GFF3.

use super::search::{Orf, OrfSearch};
use crate::sequence::choice::CodeChoice;
use crate::sequence::fasta::{DEFAULT_WIDTH, Writer};
use crate::sequence::header::named_code::named_code;
use crate::sequence::outcome::{Error, Report};
use crate::sequence::record::strand::{Strand, Workspace};
use crate::sequence::record::{Record, short_id};
use std::collections::HashSet;
use std::io::{self, Read, Write};

/// How to write reading frames. Coordinates include the stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "web", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum OrfFormat {
    /// FASTA of residues, without the stop.
    Protein,
    /// FASTA of bases, with the stop.
    Dna,
    /// BED6.
    Bed,
    /// GFF3.
    #[cfg_attr(feature = "cli", value(alias = "gff3"))]
    Gff,
}

/// Which reading frames to find, and how to write them. Start from the default.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Orfs {
    /// Which reading frames to find.
    pub search: OrfSearch,
    /// Search a record in the code that its header names, as in `[transl_table=2]`, and not in
    /// that of `search`.
    pub follow_headers: bool,
    /// How to write them; by default as protein.
    pub format: OrfFormat,
    /// Letters to a line of FASTA, or 0 for one line; by default 60.
    pub width: usize,
}

impl Default for Orfs {
    fn default() -> Self {
        Self {
            search: OrfSearch::default(),
            follow_headers: false,
            format: OrfFormat::Protein,
            width: DEFAULT_WIDTH,
        }
    }
}

impl Orfs {
    /// What the output needs once at its top, however many inputs follow.
    pub fn preamble(&self) -> &'static str {
        if self.format == OrfFormat::Gff { "##gff-version 3\n" } else { "" }
    }

    /// Writes the reading frames of every record, in order of position.
    pub fn run(&self, input: impl Read + Send, output: impl Write) -> Result<(), Error> {
        self.run_and_report(input, output, &mut HashSet::new()).map(drop)
    }

    /// Runs, and gives a count and any warnings. `ids` gathers the record ids of all inputs that
    /// share a GFF output, where none may be repeated.
    pub fn run_and_report(
        &self,
        input: impl Read + Send,
        mut output: impl Write,
        ids: &mut HashSet<Vec<u8>>,
    ) -> Result<Report, Error> {
        let mut writer = Writer::new(&mut output, self.width);
        let mut workspace = Workspace::new();
        let mut count = 0;
        let mut repeated = None;
        let choice = CodeChoice::new(self.search.code, self.follow_headers);
        let mut job = self.clone();
        let read = choice.for_each(input, |record, code| {
            job.search.code = code;
            let mut written = 0;
            job.search.find(record.bases, &mut workspace, &mut |orfs| {
                let first = written + 1;
                written += orfs.len() as u64;
                match self.format {
                    OrfFormat::Protein | OrfFormat::Dna => {
                        job.write_fasta(&record, orfs, first, &mut writer)
                    }
                    OrfFormat::Bed => write_bed(&record, orfs, first, &mut writer),
                    OrfFormat::Gff => write_gff(&record, orfs, first, &mut writer),
                }
            })?;
            count += written;
            if self.format == OrfFormat::Gff && written > 0 && repeated.is_none() {
                repeated = ids.replace(record.id().to_vec());
            }
            Ok(())
        });
        let mut report = writer.finish(read)?;
        report.reading_frames = count;
        if let Some(id) = repeated.as_deref().map(short_id) {
            let warning = format!("the id '{id}' is repeated, and GFF needs each to be unique");
            report.warnings.push(warning);
        }
        Ok(report)
    }

    /// `first` is the number of the first of these frames in their record.
    fn write_fasta(
        &self,
        record: &Record,
        orfs: &[Orf],
        first: u64,
        writer: &mut Writer,
    ) -> io::Result<()> {
        let id = record.id();
        // The bases keep their record's code, for the command that reads them next.
        let is_tagged = || self.follow_headers && matches!(named_code(record.header), Ok(Some(_)));
        let tag = match self.format {
            OrfFormat::Dna if is_tagged() => format!(" [transl_table={}]", self.search.code.id()),
            _ => String::new(),
        };
        // `write!` would cost as much as the translation.
        let [mut number, mut start, mut end] = [itoa::Buffer::new(); 3];
        for (count, orf) in (first..).zip(orfs) {
            let range = orf.range();
            writer.text([
                b">",
                id,
                b"_orf",
                number.format(count).as_bytes(),
                b" ",
                start.format(range.start + 1).as_bytes(),
                b"-",
                end.format(range.end).as_bytes(),
                b"(",
                &[sign(orf)],
                b")",
                if_partial(orf, " partial").as_bytes(),
                tag.as_bytes(),
                b"\n",
            ])?;
            let strand = Strand::new(record.bases, range, 0, orf.reverse);
            if self.format == OrfFormat::Dna {
                writer.bases(strand)?;
            } else {
                let codons = strand.count - usize::from(orf.has_stop);
                let from_start = orf.has_start && !self.search.is_stop_to_stop();
                writer.protein(strand.codons(0..codons), from_start, self.search.code)?;
            }
            writer.end_record();
        }
        Ok(())
    }
}

fn write_bed(record: &Record, orfs: &[Orf], first: u64, writer: &mut Writer) -> io::Result<()> {
    let id = record.id();
    let [mut number, mut start, mut end] = [itoa::Buffer::new(); 3];
    for (count, orf) in (first..).zip(orfs) {
        let range = orf.range();
        writer.text([
            id,
            b"\t",
            start.format(range.start).as_bytes(),
            b"\t",
            end.format(range.end).as_bytes(),
            b"\t",
        ])?;
        writer.text([
            id,
            b"_orf",
            number.format(count).as_bytes(),
            if_partial(orf, ";partial").as_bytes(),
        ])?;
        writer.text([b"\t0\t", &[sign(orf)], b"\n"])?;
    }
    Ok(())
}

fn write_gff(record: &Record, orfs: &[Orf], first: u64, writer: &mut Writer) -> io::Result<()> {
    let id = record.id();
    let seqid =
        escape(id, |letter| letter.is_ascii_alphanumeric() || ".:^*$@!+_?-|".contains(letter));
    let value = escape(id, |letter| !letter.is_control() && !";=&,%".contains(letter));
    let length = record.bases.len();
    // GFF3 allows an end past the sequence only where a region says that it is circular.
    if orfs.iter().any(|orf| orf.range().end > length) {
        let region = format!(
            "{seqid}\tkincode\tregion\t1\t{length}\t.\t.\t.\tID={value};Is_circular=true\n"
        );
        writer.text([region.as_bytes()])?;
    }
    for (number, orf) in (first..).zip(orfs) {
        let (start, end) = (orf.range().start + 1, orf.range().end);
        let (sign, label) = (char::from(sign(orf)), if_partial(orf, ";partial=true"));
        let line = format!(
            "{seqid}\tkincode\tCDS\t{start}\t{end}\t.\t{sign}\t0\tID={value}_orf{number}{label}\n"
        );
        writer.text([line.as_bytes()])?;
    }
    Ok(())
}

/// Percent-encodes all but the characters that `is_allowed` allows.
fn escape(id: &[u8], is_allowed: fn(char) -> bool) -> String {
    let encode = |bytes: &[u8]| bytes.iter().map(|byte| format!("%{byte:02X}")).collect::<String>();
    let mut escaped = String::new();
    for chunk in id.utf8_chunks() {
        for letter in chunk.valid().chars() {
            if is_allowed(letter) {
                escaped.push(letter);
            } else {
                escaped += &encode(letter.to_string().as_bytes());
            }
        }
        escaped += &encode(chunk.invalid());
    }
    escaped
}

fn sign(orf: &Orf) -> u8 {
    if orf.reverse { b'-' } else { b'+' }
}

fn if_partial(orf: &Orf, label: &'static str) -> &'static str {
    if orf.is_partial() { label } else { "" }
}
