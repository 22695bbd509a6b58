//! Reads a record as one coding sequence: without an alignment's gaps, and as its tags say.

use crate::codon::GeneticCode;
use crate::codon::packed::{BASES, Codon, GAP, STOP_RESIDUE, role};
use crate::sequence::choice::CodeChoice;
use crate::sequence::header::named_code::NamedCode;
use crate::sequence::header::tags::{Exception, Tags};
use crate::sequence::reader::records;
use crate::sequence::record::Record;
use crate::sequence::record::bases::{Bases, Store};
use crate::sequence::record::packer;
use crate::sequence::record::strand::{Strand, Workspace};
use crate::sequence::{Error, Report};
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
    /// How many gaps the record had.
    pub gaps: usize,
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

    /// Whether the first codon stands where a start would, and is read by the code.
    pub fn may_start(&self) -> bool {
        self.tags.phase == 0 && !self.tags.is_start_cut_off && !self.exceptions.contains_key(&0)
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
    pub fn count_inner_codons(&self, counts: &mut Counts, workspace: &mut Workspace) {
        let length = self.inner_length();
        if self.skipped == 0 {
            self.bases.count_codons(length, counts);
        } else {
            for chunk in self.frame.codons(0..length).chunks() {
                workspace.codons(chunk).for_each(|codon| counts[codon.place()] += 1);
            }
        }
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

/// Hands each record of one input to `take`, and warns of the tags that did not fit them.
pub fn for_each(
    mut input: impl Read + Send,
    mut choice: CodeChoice,
    mut take: impl FnMut(&Cds) -> io::Result<()>,
) -> Result<Report, Error> {
    let mut without_gaps = Store::default();
    let mut misfits = Misfits::default();
    let mut report = records::for_each(&mut input, &mut |record| {
        let gaps = count_gaps(record.bases);
        let bases = if gaps == 0 {
            record.bases
        } else {
            without_gaps.clear();
            let extent = packer::pack(&record.bases.letters_without_gaps()?, &mut without_gaps)?;
            &without_gaps.bases(&extent)
        };
        let tags = Tags::read(record.header);
        let code = if tags.has_code { NamedCode::read(record.header) } else { None };
        let own_code = choice.own_code(&record, code)?;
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
            gaps,
            skipped,
            frame,
            ends: frame.count.checked_sub(1).map(|last| [frame.codon(0), frame.codon(last)]),
            exceptions: BTreeMap::new(),
            tagged_stop: None,
        };
        tags.unreadable.iter().for_each(|tag| misfits.add(tag, &record));
        for exception in &tags.exceptions {
            if !cds.add(exception) {
                misfits.add(exception.text, &record);
            }
        }
        take(&cds)
    })?;
    report.warnings.extend(misfits.warning());
    choice.finish(&mut report);
    Ok(report)
}

/// The tags that cannot be read, or do not fit their records.
#[derive(Default)]
struct Misfits {
    count: usize,
    first: String,
}

impl Misfits {
    fn add(&mut self, tag: &[u8], record: &Record) {
        if self.count == 0 {
            let [tag, id] = [tag, record.id()].map(String::from_utf8_lossy);
            self.first = format!("`{tag:.60}` in '{id:.100}'");
        }
        self.count += 1;
    }

    fn warning(&self) -> Option<String> {
        let first = &self.first;
        match self.count {
            0 => None,
            1 => Some(format!(
                "the tag {first} does not fit its record or cannot be read, and changes nothing"
            )),
            count => Some(format!(
                "{count} tags do not fit their records or cannot be read, and change nothing; the first is {first}"
            )),
        }
    }
}

fn count_gaps(bases: &Bases) -> usize {
    bases
        .ambiguous_codons()
        .flat_map(|(_, codon)| codon.bases())
        .filter(|&base| base == GAP)
        .count()
}
