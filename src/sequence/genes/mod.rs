//! Checks coding sequences, under one genetic code and for comparison under the others.

pub(super) mod advice;
pub(super) mod cds;

use super::choice::{self, CodeChoice};
use super::outcome::{Error, Report};
use super::record::strand::Workspace;
use crate::codon::{GeneticCode, spell};
use advice::Evidence;
use cds::{Cds, Findings};
use serde::{Serialize, Serializer};
use std::fmt;
use std::io::{self, Read};

/// What is wrong with a gene. It displays as its name, such as `no-start`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The first codon is no start.
    NoStart,
    /// The last whole codon is no stop.
    NoStop,
    /// An earlier codon translates as `*`.
    InnerStop,
    /// Bases are left over.
    PartialCodon,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// One checked record.
#[derive(Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub struct Gene {
    /// The header's first word.
    pub id: String,
    /// How many bases it has, without gaps.
    pub bases: usize,
    /// The first whole codon, or empty.
    pub start: String,
    /// The last whole codon, or empty; or the bases of a stop that poly-A finishes.
    pub stop: String,
    /// How many codons before the last translate as `*`.
    pub inner_stops: usize,
    /// The first base of each, counted from 1 and without gaps.
    pub inner_stops_at: Vec<usize>,
    /// Empty for a whole gene, a pseudogene, and a gene that its `[exception=...]` excuses.
    pub faults: Vec<Fault>,
    /// Whether its header says `[pseudo=true]` or `[pseudogene=...]`.
    #[serde(rename = "pseudo")]
    pub is_pseudo: bool,
    /// The text of the `[exception=...]` that excuses it, if one does.
    pub exception: Option<String>,
    /// The genetic code that it was read in.
    #[serde(serialize_with = "serialize_id")]
    #[cfg_attr(feature = "web", ts(type = "number"))]
    pub code: &'static GeneticCode,
}

fn serialize_id<S: Serializer>(code: &GeneticCode, to: S) -> Result<S::Ok, S::Error> {
    code.id().serialize(to)
}

/// Checks genes, and keeps count over all of its runs.
#[derive(Debug)]
pub struct GeneCheck {
    choice: CodeChoice,
    /// The codes that records were read in.
    codes: Vec<&'static GeneticCode>,
    evidence: Evidence,
    genes: u64,
    faulty_genes: u64,
    pseudogenes: u64,
    /// How many genes have an `[exception=...]` that excuses any fault.
    pub(crate) excused_genes: u64,
    inner_stops: usize,
    partial_codons: usize,
}

impl GeneCheck {
    /// A check under this code, whatever the headers name.
    pub fn new(code: &'static GeneticCode) -> Self {
        Self {
            choice: CodeChoice::new(code, false),
            codes: Vec::new(),
            evidence: Evidence::new(),
            genes: 0,
            faulty_genes: 0,
            pseudogenes: 0,
            excused_genes: 0,
            inner_stops: 0,
            partial_codons: 0,
        }
    }

    /// A check of each gene under the code that its header names, or else the standard code.
    pub fn following_headers() -> Self {
        let usual = GeneticCode::standard();
        Self { choice: CodeChoice::new(usual, true), ..Self::new(usual) }
    }

    /// Hands over every record's result, in order.
    pub fn run(
        &mut self,
        input: impl Read + Send,
        mut take: impl FnMut(Gene) -> io::Result<()>,
    ) -> Result<Report, Error> {
        let mut workspace = Workspace::new();
        cds::for_each(input, self.choice.clone(), |cds| take(self.gene(cds, &mut workspace)?))
    }

    /// The codes that the genes were checked under; at least one.
    pub(crate) fn codes(&self) -> &[&'static GeneticCode] {
        if self.codes.is_empty() { std::slice::from_ref(&self.choice.usual) } else { &self.codes }
    }

    /// How many genes it has checked, without the pseudogenes.
    pub fn genes(&self) -> u64 {
        self.genes
    }

    /// How many of them have a fault.
    pub fn faulty_genes(&self) -> u64 {
        self.faulty_genes
    }

    /// How many records were tagged as pseudogenes.
    pub fn pseudogenes(&self) -> u64 {
        self.pseudogenes
    }

    /// The codes that the genes give real evidence for, each with how many stay faulty in it. Where
    /// there are several, they fit about equally well, and the organism must decide.
    pub fn better_codes(&self) -> Vec<(&'static GeneticCode, u64)> {
        self.evidence.better_codes(self.choice.usual)
    }

    fn gene(&mut self, cds: &Cds, workspace: &mut Workspace) -> io::Result<Gene> {
        let mut inner_stops_at = Vec::new();
        let faults = self.add(cds, workspace, |index| {
            inner_stops_at.try_reserve(1)?;
            inner_stops_at.push(cds.skipped + 3 * index + 1);
            Ok(())
        })?;
        let [start, last] = cds.ends.map(|ends| ends.map(spell)).unwrap_or_default();
        let stop = match cds.tagged_stop {
            Some(stop) if cds.left_over() > 0 => {
                spell(stop).chars().take(cds.left_over()).collect()
            }
            _ => last,
        };
        Ok(Gene {
            id: String::from_utf8_lossy(cds.record.id()).into_owned(),
            bases: cds.bases.len(),
            start,
            stop,
            inner_stops: inner_stops_at.len(),
            inner_stops_at,
            faults,
            is_pseudo: cds.tags.is_pseudo,
            exception: cds.tags.excuse.map(|reason| String::from_utf8_lossy(reason).into_owned()),
            code: cds.code,
        })
    }

    /// Counts one gene, and gives its faults. `take_stop` gets the number of each inner stop's codon.
    pub(super) fn add(
        &mut self,
        cds: &Cds,
        workspace: &mut Workspace,
        mut take_stop: impl FnMut(usize) -> io::Result<()>,
    ) -> io::Result<Vec<Fault>> {
        let mut inner_stops = 0;
        workspace.for_each_stop(cds.code, cds.frame.codons(0..cds.inner_length()), |index| {
            if cds.exceptions.contains_key(&index) {
                return Ok(());
            }
            inner_stops += 1;
            take_stop(index)
        })?;
        if cds.tags.is_pseudo {
            self.pseudogenes += 1;
            return Ok(Vec::new());
        }
        self.genes += 1;
        choice::note(&mut self.codes, cds.code);
        if cds.tags.excuse.is_some() {
            self.excused_genes += 1;
            return Ok(Vec::new());
        }
        if cds.is_evidence() {
            self.evidence.add(cds);
        }
        let findings = Findings::new(cds);
        let tests = [
            (Fault::NoStart, findings.lacks_start(cds.code)),
            (Fault::NoStop, findings.lacks_stop(cds.code)),
            (Fault::InnerStop, inner_stops > 0),
            (Fault::PartialCodon, findings.has_partial_codon),
        ];
        let faults: Vec<_> =
            tests.into_iter().filter_map(|(fault, holds)| holds.then_some(fault)).collect();
        self.faulty_genes += u64::from(!faults.is_empty());
        self.inner_stops += inner_stops;
        self.partial_codons += usize::from(findings.has_partial_codon);
        Ok(faults)
    }

    /// One line on the faults that spoil a translation, and on the codes that fit better.
    pub(super) fn warning(&self) -> Option<String> {
        let counts = [(self.inner_stops, "inner stop"), (self.partial_codons, "partial codon")];
        let found: Vec<_> = counts
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, fault)| format!("{count} {fault}{}", if *count == 1 { "" } else { "s" }))
            .collect();
        let advice = self.evidence.advice(self.choice.usual);
        if found.is_empty() {
            return advice.map(|advice| format!("genes lack a start or a stop; {advice}"));
        }
        let remedy = advice.as_deref().unwrap_or("a check of the genes says where");
        Some(format!("{}; {remedy}", found.join(" and ")))
    }
}
