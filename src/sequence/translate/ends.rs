//! Where a protein starts and ends.

use super::Translation;
use crate::codon::packed::{Codon, STOP_RESIDUE, role};
use crate::sequence::genes::cds::Cds;
use crate::sequence::record::strand::{Strand, Workspace};

pub struct Ends {
    /// Whether the first codon is read as the initiator.
    pub has_start: bool,
    /// How many codons are translated.
    pub length: usize,
    /// Whether it ends at its first stop, after which not even gaps are written.
    pub is_cut_at_stop: bool,
}

impl Translation {
    /// `gene` has what the header says, if the codons are those of a coding sequence.
    pub(super) fn ends(
        &self,
        codons: Strand,
        gene: Option<&Cds>,
        workspace: &mut Workspace,
    ) -> Ends {
        let is_tagged = |index| gene.is_some_and(|gene| gene.exceptions.contains_key(&index));
        let translates_as_stop = |index| {
            !is_tagged(index) && self.code.residues.get(codons.codon(index)) == STOP_RESIDUE
        };
        let end_search = |stop| if is_tagged(stop) { Ok(()) } else { Err(stop) };
        let first_stop = || workspace.for_each_stop(self.code, codons, end_search).err();
        let stop = self.to_stop.then(first_stop).flatten();
        let has_final_stop = self.cds && self.has_final_stop(codons, gene);
        let mut length = stop.unwrap_or(codons.count - usize::from(has_final_stop));
        while self.trim && length > 0 && translates_as_stop(length - 1) {
            length -= 1;
        }
        let may_start =
            self.cds && length > 0 && gene.is_none_or(|gene| gene.first_codon().is_some());
        let has_start = may_start && role::is_start(self.code.roles.get(codons.codon(0)));
        Ends { has_start, length, is_cut_at_stop: stop.is_some() }
    }

    fn has_final_stop(&self, codons: Strand, gene: Option<&Cds>) -> bool {
        let is_stop = |codon: Codon| match gene {
            Some(gene) if gene.tagged_stop.is_some() => true,
            // Where the end is cut off, a codon that is both a stop and an amino acid is the amino acid.
            Some(gene) if gene.tags.is_end_cut_off => self.code.residues.get(codon) == STOP_RESIDUE,
            _ => self.code.roles.get(codon) == role::STOP,
        };
        let last = || codons.count.checked_sub(1).map(|index| codons.codon(index));
        gene.map_or_else(last, Cds::last_codon).is_some_and(is_stop)
    }
}
