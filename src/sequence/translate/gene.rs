//! Writes the protein of a coding sequence.

use super::{Ends, Translation};
use crate::codon::FIRST_RESIDUE;
use crate::codon::packed::Codon;
use crate::sequence::fasta::Writer;
use crate::sequence::genes::cds::Cds;
use crate::sequence::record::strand::Strand;
use std::io;

/// An alignment whose gaps are whole codons keeps its columns. Any other loses its gaps.
pub fn write(job: &Translation, cds: &Cds, writer: &mut Writer) -> io::Result<()> {
    let Ends { has_start, length, is_cut_at_stop } =
        job.ends(cds.frame, Some(cds), &mut writer.workspace);
    let exceptions = cds.exceptions.range(..length).map(|(&index, &residue)| (index, residue));
    let mut given =
        has_start.then_some((0, FIRST_RESIDUE)).into_iter().chain(exceptions).peekable();

    let aligned = Strand::frame(cds.record.bases, cds.skipped, false);
    let is_gap = |&column: &usize| aligned.codon(column) == Codon::GAP;
    let gaps = cds.record.bases.len() - cds.bases.len();
    if gaps == 0 || 3 * (0..aligned.count).filter(is_gap).count() != gaps {
        let mut done = 0;
        for (index, residue) in given {
            writer.protein(cds.frame.codons(done..index), false, job.code)?;
            writer.residue(residue)?;
            done = index + 1;
        }
        return writer.protein(cds.frame.codons(done..length), false, job.code);
    }

    let mut index = 0;
    for codon in (0..aligned.count).map(|column| aligned.codon(column)) {
        let is_gap = codon == Codon::GAP;
        if !is_gap && is_cut_at_stop && index == length {
            break;
        }
        if is_gap || index < length {
            let own = given.next_if(|&(at, _)| !is_gap && at == index);
            writer.residue(own.map_or(job.code.residues.get(codon), |(_, residue)| residue))?;
        }
        index += usize::from(!is_gap);
    }
    Ok(())
}
