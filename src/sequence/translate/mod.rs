//! Translates whole records, in any of the six frames.

mod ends;
mod gene;

use super::choice::CodeChoice;
use super::fasta::{DEFAULT_WIDTH, Writer};
use super::genes::GeneCheck;
use super::genes::cds;
use super::record::strand::Strand;
use super::record::{Record, id_and_rest};
use super::{Error, Report};
use crate::codon::GeneticCode;
use ends::Ends;
use std::io::{self, Read, Write};
use std::ops::Range;

/// One of the six reading frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame(i8);

impl Frame {
    /// Frames 1, 2, 3, -1, -2 and -3.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(-1), Self(-2), Self(-3)];

    /// Frame 1 starts at the first base, and frame -1 at the last.
    pub fn new(number: i8) -> Option<Self> {
        matches!(number, -3..=-1 | 1..=3).then_some(Self(number))
    }
}

/// How to translate. Start from the default, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Translation {
    /// By default, the standard code.
    pub code: &'static GeneticCode,
    /// Read a record in the code that its header names, as in `[transl_table=2]`, and not in `code`.
    pub follow_headers: bool,
    /// By default, frame 1. With several, each header says which.
    pub frames: Vec<Frame>,
    /// Residues to a line, or 0 for one line; by default 60.
    pub width: usize,
    /// Drop trailing stops.
    pub trim: bool,
    /// Read a first start codon as the initiator, and drop a final stop. In frame 1 alone, also
    /// follow NCBI's tags in each header.
    pub cds: bool,
    /// End each protein before its first stop.
    pub to_stop: bool,
}

impl Default for Translation {
    fn default() -> Self {
        Self {
            code: GeneticCode::standard(),
            follow_headers: false,
            frames: vec![Frame::ALL[0]],
            width: DEFAULT_WIDTH,
            trim: false,
            cds: false,
            to_stop: false,
        }
    }
}

impl Translation {
    /// Writes the proteins of every record as FASTA.
    pub fn run(&self, input: impl Read + Send, output: impl Write) -> Result<(), Error> {
        self.run_and_report(input, output).map(drop)
    }

    /// Writes the proteins as [`Self::run`] does, and gives any warnings.
    pub fn run_and_report(
        &self,
        input: impl Read + Send,
        mut output: impl Write,
    ) -> Result<Report, Error> {
        let mut writer = Writer::new(&mut output, self.width);
        let choice = CodeChoice::new(self.code, self.follow_headers);
        let mut job = self.clone();
        let read = if self.cds && self.frames == [Frame::ALL[0]] {
            job.write_genes(input, choice, &mut writer)
        } else {
            choice.for_each(input, |record, code| {
                job.code = code;
                job.write_frames(&record, &mut writer)
            })
        };
        writer.finish(read)
    }

    /// Takes each record for one gene, in the frame that its header gives.
    fn write_genes(
        &mut self,
        input: impl Read + Send,
        choice: CodeChoice,
        writer: &mut Writer,
    ) -> Result<Report, Error> {
        let mut check = GeneCheck::new(self.code);
        let mut report = cds::for_each(input, choice, |cds| {
            check.add(cds, &mut writer.workspace, |_| Ok(()))?;
            writer.text([b">", cds.record.header, b"\n"])?;
            self.code = cds.code;
            gene::write(self, cds, writer).map(|()| writer.end_record())
        })?;
        report.warnings.extend(check.warning());
        if check.excused_genes() > 0 {
            report.warnings.push(format!(
                "genes with an [exception=], whose real protein may differ from their translation: {}",
                check.excused_genes()
            ));
        }
        // A header knows the organism, and faults only hint at it.
        if report.better_codes.is_empty() {
            report.better_codes.extend(check.better_codes().into_iter().map(|(code, _)| code));
        }
        Ok(report)
    }

    fn write_frames(&self, record: &Record, writer: &mut Writer) -> io::Result<()> {
        let (id, rest) = id_and_rest(record.header);
        for &Frame(number) in &self.frames {
            let (offset, reverse) = (number.unsigned_abs() - 1, number < 0);
            let digit = &[b'1' + offset];
            match (self.frames.len(), reverse) {
                (1, _) => writer.text([b">", record.header, b"\n"])?,
                (_, false) => writer.text([b">", id, b"_frame=", digit, rest, b"\n"])?,
                (_, true) => writer.text([b">", id, b"_frame=-", digit, rest, b"\n"])?,
            }
            let frame = Strand::frame(record.bases, offset.into(), reverse);
            if self.cds || self.trim || self.to_stop {
                self.write_trimmed(frame, writer)?;
            } else {
                writer.protein(frame, false, self.code)?;
            }
            writer.end_record();
        }
        Ok(())
    }

    /// Writes a frame's protein from its start to its end, between the gaps of an alignment.
    fn write_trimmed(&self, frame: Strand, writer: &mut Writer) -> io::Result<()> {
        let Range { start, end } = if self.cds { frame.between_gaps() } else { 0..frame.count };
        let codons = frame.codons(start..end);
        let Ends { has_start, length, is_cut_at_stop } =
            self.ends(codons, None, &mut writer.workspace);
        let gaps_after = if is_cut_at_stop { end..end } else { end..frame.count };
        writer.protein(frame.codons(0..start), false, self.code)?;
        writer.protein(codons.codons(0..length), has_start, self.code)?;
        writer.protein(frame.codons(gaps_after), false, self.code)
    }
}
