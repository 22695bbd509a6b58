//! Counts the codons of coding sequences.

use super::choice::{self, CodeChoice};
use super::genes::advice::Evidence;
use super::genes::cds::{self, Cds, Counts};
use super::outcome::{Error, Report};
use crate::codon::packed::Codon;
use crate::codon::{GeneticCode, spell};
use std::io::{self, Read};

/// How often each codon was met, over all runs. Start from the default.
#[derive(Debug)]
pub struct CodonUsage {
    choice: CodeChoice,
    /// The code that the records so far were in.
    code: Option<&'static GeneticCode>,
    /// The evidence for a code, which also counts the inner codons of the genes that it weighs.
    evidence: Evidence,
    /// All other codons of the records.
    others: Box<Counts>,
    first: Box<Counts>,
    last: Box<Counts>,
    /// The stops that poly-A finishes, which the records do not hold.
    finished: Box<Counts>,
    records: u64,
    pseudogenes: u64,
    exceptions: u64,
}

/// One unambiguous codon's figures.
#[derive(Debug, serde::Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub struct CodonCount {
    /// The codon, in capitals and with T.
    pub codon: String,
    /// Its letter, or `*`.
    pub amino_acid: char,
    /// How often it was met.
    pub count: u64,
    /// How often it occurs among a thousand unambiguous codons.
    pub per_thousand: f64,
    /// Its share of the codons for its amino acid.
    pub fraction: f64,
    /// Its relative synonymous usage: the count over the mean of the codons for its amino acid.
    /// `None` if that amino acid never occurs.
    pub rscu: Option<f64>,
    /// How often it was a record's first whole codon.
    pub first: u64,
    /// How often it was a record's last.
    pub last: u64,
}

impl Default for CodonUsage {
    fn default() -> Self {
        let [others, first, last, finished] = std::array::from_fn(|_| Box::new([0; Codon::COUNT]));
        Self {
            choice: CodeChoice::ignoring_headers(),
            code: None,
            evidence: Evidence::new(),
            others,
            first,
            last,
            finished,
            records: 0,
            pseudogenes: 0,
            exceptions: 0,
        }
    }
}

impl CodonUsage {
    /// As the default, but a run warns of headers that name another code than this.
    pub fn expecting(code: &'static GeneticCode) -> Self {
        Self { choice: CodeChoice::new(code, false), ..Self::default() }
    }

    /// As the default, but the headers decide [`Self::code`]. A header that names none means the
    /// standard code, and a run ends with [`Error::NeedsCode`] where records differ.
    pub fn following_headers() -> Self {
        Self { choice: CodeChoice::new(GeneticCode::standard(), true), ..Self::default() }
    }

    /// The code that was expected or that the headers name, or else the standard code.
    pub fn code(&self) -> &'static GeneticCode {
        self.code.unwrap_or(self.choice.usual)
    }

    /// Adds the codons of every record, without its gaps and as NCBI's tags in its header say.
    pub fn run(&mut self, input: impl Read + Send) -> Result<Report, Error> {
        cds::for_each(input, self.choice.clone(), |cds| self.add(cds))
    }

    /// What the faults of the genes, over all runs, say against [`Self::code`].
    pub fn advice(&self) -> Report {
        let code = self.code();
        let warning = |advice| format!("genes are faulty in code {}; {advice}", code.id());
        let better = self.evidence.better_codes(code);
        Report {
            warnings: self.evidence.advice(code).map(warning).into_iter().collect(),
            better_codes: better.into_iter().map(|(code, _)| code).collect(),
            ..Report::default()
        }
    }

    fn add(&mut self, cds: &Cds) -> io::Result<()> {
        if cds.tags.is_pseudo {
            self.pseudogenes += 1;
            return Ok(());
        }
        // One table has one code, so the records that it counts must agree.
        let (earlier, own) = (self.code.get_or_insert(cds.code).id(), cds.code.id());
        if own != earlier {
            let cause = format!("is in code {own}, but those before it are in code {earlier}");
            return Err(choice::undecided(cds.record, &cause));
        }
        self.records += 1;
        if cds.is_evidence() {
            self.evidence.add(cds);
        } else {
            cds.count_inner_codons(&mut self.others);
        }
        self.exceptions += cds.exceptions.len() as u64;
        let Some([first, last]) = cds.ends else { return Ok(()) };
        self.others[last.place()] += u64::from(cds.last_codon().is_some());
        let finished_by_tail = cds.tagged_stop.filter(|_| cds.left_over() > 0);
        if let Some(stop) = finished_by_tail {
            self.finished[stop.place()] += 1;
        }
        self.first[first.place()] += 1;
        self.last[finished_by_tail.unwrap_or(last).place()] += 1;
        Ok(())
    }

    /// How often the records hold each codon.
    fn every(&self) -> Counts {
        std::array::from_fn(|place| self.evidence.inner_codons[place] + self.others[place])
    }

    /// The 64 codons in the order TTT, TTC, TTA and on, with their meaning in this code.
    pub fn counts(&self, code: &GeneticCode) -> Vec<CodonCount> {
        let every = self.every();
        self.figures(&std::array::from_fn(|place| every[place] + self.finished[place]), code)
    }

    /// The counts without the stops that poly-A finishes, which the records do not hold.
    pub(crate) fn counts_in_records(&self, code: &GeneticCode) -> Vec<CodonCount> {
        self.figures(&self.every(), code)
    }

    fn figures(&self, every: &Counts, code: &GeneticCode) -> Vec<CodonCount> {
        let total: u64 = every[..Codon::UNAMBIGUOUS].iter().sum();
        let figures = |codon: Codon| {
            let (index, residue) = (codon.place(), code.residues.get(codon));
            let count = every[index];
            let synonyms =
                || Codon::unambiguous().filter(|&other| code.residues.get(other) == residue);
            let of_acid: u64 = synonyms().map(|other| every[other.place()]).sum();
            let choices = synonyms().count();
            CodonCount {
                codon: spell(codon),
                amino_acid: residue.into(),
                count,
                per_thousand: 1000.0 * count as f64 / total.max(1) as f64,
                fraction: count as f64 / of_acid.max(1) as f64,
                rscu: (of_acid > 0).then(|| count as f64 * choices as f64 / of_acid as f64),
                first: self.first[index],
                last: self.last[index],
            }
        };
        Codon::unambiguous().map(figures).collect()
    }

    /// How many codons had an ambiguous letter.
    pub fn ambiguous(&self) -> u64 {
        self.every()[Codon::UNAMBIGUOUS..].iter().sum()
    }

    /// How many records were counted.
    pub fn records(&self) -> u64 {
        self.records
    }

    /// How many more were left out as pseudogenes.
    pub fn pseudogenes(&self) -> u64 {
        self.pseudogenes
    }

    /// How many codons were left out because a tag gives them an amino acid of their own.
    pub fn exceptions(&self) -> u64 {
        self.exceptions
    }
}
