//! Reads a record as one coding sequence: without an alignment's gaps, and as its tags say.

use crate::codon::GeneticCode;
use crate::codon::packed::{BASES, Codon, GAP, STOP_RESIDUE, role};
use crate::sequence::choice::CodeChoice;
use crate::sequence::header::tags::{Exception, Tags};
use crate::sequence::outcome::{Error, Report};
use crate::sequence::reader::records;
use crate::sequence::record::bases::{Bases, Store};
use crate::sequence::record::packer;
use crate::sequence::record::strand::Strand;
use crate::sequence::record::{Record, short_id};
use std::collections::BTreeMap;
use std::io::{self, Read};

/// The base A, which a poly-A tail adds.
const TAIL: u8 = 2;
const _: () = assert!(BASES[TAIL as usize] == b'A');

/// A count for each codon, by its place in a table, ambiguous ones included.
pub type Counts = [u64; Codon::COUNT];

pub struct Cds<'a> {
    pub record: &'a Record<'a>,
    pub tags: &'a Tags<'a>,
    pub code: &'static GeneticCode,
    /// Whether the header chose that code.
    has_own_code: bool,
    /// The record's bases without its gaps.
    pub bases: &'a Bases<'a>,
    /// The bases before the first whole codon.
    pub skipped: usize,
    /// The whole codons.
    pub frame: Strand<'a>,
    /// The first and the last of them, if there are any.
    pub ends: Option<[Codon; 2]>,
    /// The amino acids that tags give to codons, by the codon's number from 0.
    pub exceptions: BTreeMap<usize, u8>,
    /// The stop that a tag declares at the end, with any bases that poly-A adds.
    pub tagged_stop: Option<Codon>,
}

impl Cds<'_> {
    /// The bases after the last whole codon.
    pub fn left_over(&self) -> usize {
        (self.bases.len() - self.skipped) % 3
    }

    /// The codon that stands where a start would, if there is one and the code reads it.
    pub fn first_codon(&self) -> Option<Codon> {
        let may_start = self.tags.phase == 0
            && !self.tags.is_start_cut_off
            && !self.exceptions.contains_key(&0);
        self.ends.filter(|_| may_start).map(|[first, _]| first)
    }

    /// How many codons come before the one that stands where a stop would.
    pub fn inner_length(&self) -> usize {
        let goes_on =
            self.left_over() > 0 && (self.tags.is_end_cut_off || self.tagged_stop.is_some());
        let last = self.frame.count.saturating_sub(1);
        if goes_on || self.exceptions.contains_key(&last) { self.frame.count } else { last }
    }

    /// The codon that stands where a stop would, if there is one.
    pub fn last_codon(&self) -> Option<Codon> {
        self.ends.filter(|_| self.inner_length() < self.frame.count).map(|[_, last]| last)
    }

    /// Whether its faults would say anything about which code to choose.
    pub fn is_evidence(&self) -> bool {
        !(self.has_own_code || self.tags.is_pseudo || self.tags.excuse.is_some())
    }

    /// Adds the inner codons, but for those to which a tag gives an amino acid.
    pub fn count_inner_codons(&self, counts: &mut Counts) {
        self.bases.count_codons(self.skipped, self.inner_length(), counts);
        for &index in self.exceptions.keys() {
            counts[self.frame.codon(index).place()] -= 1;
        }
    }

    /// Takes an exception that fits the record, and says whether it does.
    fn add(&mut self, &Exception { first, last, residue, .. }: &Exception) -> bool {
        let Some(offset) = first.checked_sub(1 + self.skipped).filter(|offset| offset % 3 == 0)
        else {
            return false;
        };
        // NCBI counts an intron within the codon into `last`.
        let spans_intron = self.tags.location.is_some_and(|location| location.is_spliced)
            && last.saturating_sub(first) > 2;
        let last = if spans_intron { self.bases.len().min(first + 2) } else { last };
        if last < first || last - first > 2 || last > self.bases.len() {
            return false;
        }
        let (index, is_whole) = (offset / 3, last - first == 2);
        if residue != STOP_RESIDUE {
            let is_taken = self.tagged_stop.is_some() && last == self.bases.len();
            return is_whole
                && !is_taken
                && *self.exceptions.entry(index).or_insert(residue) == residue;
        }
        let base = |at: usize| if at < last { self.bases.base(at) } else { TAIL };
        let stop = Codon::new([first - 1, first, first + 1].map(base));
        let can_stop =
            is_whole || GeneticCode::all().iter().any(|code| code.roles.get(stop) == role::STOP);
        let fits = last == self.bases.len() && can_stop && !self.exceptions.contains_key(&index);
        self.tagged_stop = self.tagged_stop.or(fits.then_some(stop));
        fits
    }
}

/// What can be said of a gene's ends, whatever the code.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Findings {
    /// The codons that should start and stop the gene. `None` if a tag excuses that end.
    pub start: Option<Codon>,
    pub stop: Option<Codon>,
    pub has_partial_codon: bool,
}

impl Findings {
    /// Stands for a missing codon, since no code starts or stops at a gap.
    pub const MISSING: Codon = Codon::GAP;

    pub fn new(cds: &Cds) -> Self {
        let needs_start = !cds.tags.is_start_cut_off && !cds.exceptions.contains_key(&0);
        let needs_stop = !cds.tags.is_end_cut_off && cds.tagged_stop.is_none();
        Self {
            start: needs_start.then(|| cds.first_codon().unwrap_or(Self::MISSING)),
            stop: needs_stop.then(|| cds.last_codon().unwrap_or(Self::MISSING)),
            has_partial_codon: needs_stop && cds.left_over() > 0,
        }
    }

    pub fn lacks_start(&self, code: &GeneticCode) -> bool {
        self.start.is_some_and(|codon| !role::is_start(code.roles.get(codon)))
    }

    pub fn lacks_stop(&self, code: &GeneticCode) -> bool {
        self.stop.is_some_and(|codon| code.roles.get(codon) != role::STOP)
    }
}

/// Hands each record of one input to `take`, and warns of the tags that did not fit them.
pub fn for_each(
    mut input: impl Read + Send,
    mut choice: CodeChoice,
    mut take: impl FnMut(&Cds) -> io::Result<()>,
) -> Result<Report, Error> {
    let mut without_gaps = Store::default();
    let (mut misfits, mut first_misfit) = (0, None);
    let mut report = records::for_each(&mut input, &mut |record| {
        let mut ambiguous = record.bases.ambiguous_codons();
        let bases = if ambiguous.any(|(_, codon)| codon.bases().contains(&GAP)) {
            without_gaps.clear();
            let extent = packer::pack(&record.bases.letters_without_gaps()?, &mut without_gaps)?;
            &without_gaps.bases(&extent)
        } else {
            record.bases
        };
        let mut tags = Tags::read(record.header);
        let mut unfit = std::mem::take(&mut tags.unreadable);
        let own_code = if tags.has_code { choice.own_code(&record)? } else { None };
        // NCBI cuts the bases before the first whole codon off a record, but not off its location.
        let is_cut_already = tags.location.is_some_and(|location| bases.len() < location.length);
        let skipped = if is_cut_already { 0 } else { tags.phase.min(bases.len()) };
        let frame = Strand::frame(bases, skipped, false);
        let mut cds = Cds {
            record: &record,
            tags: &tags,
            code: own_code.unwrap_or(choice.usual),
            has_own_code: own_code.is_some(),
            bases,
            skipped,
            frame,
            ends: frame.count.checked_sub(1).map(|last| [frame.codon(0), frame.codon(last)]),
            exceptions: BTreeMap::new(),
            tagged_stop: None,
        };
        for exception in &tags.exceptions {
            if !cds.add(exception) {
                unfit.push(exception.text);
            }
        }
        if let (None, Some(tag)) = (&first_misfit, unfit.first()) {
            let tag = String::from_utf8_lossy(tag);
            first_misfit = Some(format!("`{tag:.60}` in '{}'", short_id(record.header)));
        }
        misfits += unfit.len();
        take(&cds)
    })?;
    if let Some(first) = first_misfit {
        let all =
            if misfits > 1 { format!("; such tags in all: {misfits}") } else { String::new() };
        report.warnings.push(format!(
            "the tag {first} does not fit its record or cannot be read, and changes nothing{all}"
        ));
    }
    choice.finish(&mut report);
    Ok(report)
}
