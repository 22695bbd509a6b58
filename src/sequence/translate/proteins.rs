//! Writes the proteins of a record's frames, or of its one gene.

use super::ends::Ends;
use super::{Frame, Translation};
use crate::codon::FIRST_RESIDUE;
use crate::codon::packed::Codon;
use crate::sequence::choice::CodeChoice;
use crate::sequence::fasta::Writer;
use crate::sequence::genes::GeneCheck;
use crate::sequence::genes::cds::{self, Cds};
use crate::sequence::outcome::{Error, Report};
use crate::sequence::record::strand::Strand;
use crate::sequence::record::{Record, id_and_rest};
use std::io::{self, Read, Write};
use std::ops::Range;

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
            self.write_gene(cds, writer).map(|()| writer.end_record())
        })?;
        report.warnings.extend(check.warning());
        if check.excused_genes > 0 {
            report.warnings.push(format!(
                "genes with an [exception=], whose real protein may differ from their translation: {}",
                check.excused_genes
            ));
        }
        // A header knows the organism, and faults only hint at it.
        if report.better_codes.is_empty() {
            report.better_codes.extend(check.better_codes().into_iter().map(|(code, _)| code));
        }
        Ok(report)
    }

    /// An alignment whose gaps are whole codons keeps its columns. Any other loses its gaps.
    fn write_gene(&self, cds: &Cds, writer: &mut Writer) -> io::Result<()> {
        let Ends { has_start, length, is_cut_at_stop } =
            self.ends(cds.frame, Some(cds), &mut writer.workspace);
        let exceptions = cds.exceptions.range(..length).map(|(&index, &residue)| (index, residue));
        let mut given =
            has_start.then_some((0, FIRST_RESIDUE)).into_iter().chain(exceptions).peekable();

        let aligned = Strand::frame(cds.record.bases, cds.skipped, false);
        let is_gap = |&column: &usize| aligned.codon(column) == Codon::GAP;
        let gaps = cds.record.bases.len() - cds.bases.len();
        if gaps == 0 || 3 * (0..aligned.count).filter(is_gap).count() != gaps {
            let mut done = 0;
            for (index, residue) in given {
                writer.protein(cds.frame.codons(done..index), false, self.code)?;
                writer.residue(residue)?;
                done = index + 1;
            }
            return writer.protein(cds.frame.codons(done..length), false, self.code);
        }

        let mut index = 0;
        for codon in (0..aligned.count).map(|column| aligned.codon(column)) {
            let is_gap = codon == Codon::GAP;
            if !is_gap && is_cut_at_stop && index == length {
                break;
            }
            if is_gap || index < length {
                let own = given.next_if(|&(at, _)| !is_gap && at == index);
                writer
                    .residue(own.map_or(self.code.residues.get(codon), |(_, residue)| residue))?;
            }
            index += usize::from(!is_gap);
        }
        Ok(())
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
