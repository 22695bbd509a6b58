//! Counts codons in frame 1.

use super::reader::records;
use super::record::bases::Bases;
use super::record::strand::Strand;
use super::{Error, Report};
use crate::codon::packed::Codon;
use crate::codon::{GeneticCode, spell};
use std::io::Read;

/// How often each codon was met, over all runs. Start from the default.
#[derive(Debug)]
pub struct CodonUsage {
    every: Box<Counts>,
    first: Box<Counts>,
    last: Box<Counts>,
}

/// By a codon's place in a table, ambiguous ones included.
type Counts = [u64; Codon::COUNT];

/// One unambiguous codon's figures.
#[derive(Debug)]
#[non_exhaustive]
pub struct CodonCount {
    /// In capitals, with T.
    pub codon: String,
    /// Its letter, or `*`.
    pub amino_acid: char,
    /// How often it was met.
    pub count: u64,
    /// Of all unambiguous codons.
    pub per_thousand: f64,
    /// Of the codons for its amino acid.
    pub fraction: f64,
    /// How often it was a record's first whole codon.
    pub first: u64,
    /// How often it was a record's last.
    pub last: u64,
}

impl Default for CodonUsage {
    fn default() -> Self {
        let [every, first, last] = std::array::from_fn(|_| Box::new([0; Codon::COUNT]));
        Self { every, first, last }
    }
}

impl CodonUsage {
    /// Adds the codons of every record.
    pub fn run(&mut self, input: impl Read + Send) -> Result<Report, Error> {
        records::for_each(input, |record| {
            self.add(record.bases);
            Ok(())
        })
    }

    fn add(&mut self, bases: &Bases) {
        let frame = Strand::frame(bases, 0, false);
        let Some(last) = frame.count.checked_sub(1) else { return };
        let codons = frame.between_gaps();
        if !codons.is_empty() {
            self.first[frame.codon(codons.start).place()] += 1;
            self.last[frame.codon(codons.end - 1).place()] += 1;
        }

        // Every codon is counted by its low half, and then the few ambiguous ones are moved.
        let every = &mut *self.every;
        for &low in &bases.low[..=last] {
            every[usize::from(low)] += 1;
        }
        bases.ambiguous_codons().filter(|&(index, _)| index <= last).for_each(|(_, codon)| {
            every[usize::from(codon.halves().0)] -= 1;
            every[codon.place()] += 1;
        });
    }

    /// The 64 codons in the order TTT, TTC, TTA and on, with their meaning in this code.
    pub fn counts(&self, code: &GeneticCode) -> Vec<CodonCount> {
        let total = self.sum(|_| true);
        let figures = |codon: Codon| {
            let (index, residue) = (codon.place(), code.residues.get(codon));
            let count = self.every[index];
            let synonyms = self.sum(|other| code.residues.get(other) == residue);
            CodonCount {
                codon: spell(codon),
                amino_acid: residue.into(),
                count,
                per_thousand: 1000.0 * count as f64 / total.max(1) as f64,
                fraction: count as f64 / synonyms.max(1) as f64,
                first: self.first[index],
                last: self.last[index],
            }
        };
        Codon::unambiguous().map(figures).collect()
    }

    /// How many codons had an ambiguous letter or a partial gap. A whole gap is no codon.
    pub fn ambiguous(&self) -> u64 {
        self.every.iter().sum::<u64>() - self.sum(|_| true) - self.every[Codon::GAP.place()]
    }

    /// The total of the chosen unambiguous codons.
    fn sum(&self, is_chosen: impl Fn(Codon) -> bool) -> u64 {
        Codon::unambiguous()
            .filter(|&codon| is_chosen(codon))
            .map(|codon| self.every[codon.place()])
            .sum()
    }
}
