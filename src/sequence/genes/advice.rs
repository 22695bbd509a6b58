//! Weighs the evidence that genes are in another genetic code. docs/sequences.md states the rule.
//!
//! Faults show only where a code starts and stops. So codes that differ in an amino acid tie, and all
//! of a tie are named.

use super::cds::{Cds, Counts, Findings};
use crate::codon::GeneticCode;
use crate::codon::packed::{Codon, STOP_RESIDUE, role};
use hashbrown::HashMap;

/// The fewest faults that are a pattern.
const PATTERN: u64 = 3;
/// The fewest inner stops of one codon that are many.
const MANY: u64 = 5;
/// Another code must remove one fault for this many genes.
const GENES_PER_REMOVED_FAULT: u64 = 20;
/// A code may tie with the best though it has one more fault of a stop for this many genes.
const GENES_PER_EXTRA_STOP_FAULT: u64 = 10;
/// Real genes often start with a codon that their code does not list, so a code may also tie with one
/// more fault of any kind for this many genes.
const GENES_PER_EXTRA_FAULT: u64 = 3;

/// How many genes have each fault under one code.
#[derive(Clone, Copy)]
struct Tally {
    code: &'static GeneticCode,
    /// A bit for each unambiguous codon that translates as a stop.
    stops: u64,
    /// The genes with an inner stop.
    inner_stop: u64,
    /// Those, plus the genes that lack a final stop.
    of_stops: u64,
    /// Those, plus the genes that lack a start.
    all: u64,
    /// The genes with any fault, a partial codon included.
    faulty: u64,
    /// The genes that run in whole codons to a stop and have none before it, whatever their start.
    read_through: u64,
}

#[derive(Debug)]
pub struct Evidence {
    /// How often each codon stands inside a gene.
    pub inner_codons: Box<Counts>,
    /// The codons that translate as a stop in some code, each with its count in `inner_codons`
    /// after the last gene. A count that has grown shows that the next gene holds the codon.
    possible_stops: Vec<(Codon, u64)>,
    /// A bit for each unambiguous codon that starts or stops in some code.
    signals: u64,
    /// How many genes there are of each kind. A kind is a gene's ends, and a bit for each possible
    /// stop inside it. Kinds are few, so each code is tried on them and not on every gene.
    kinds: HashMap<(Findings, u64), u64>,
    genes: u64,
}

impl Evidence {
    pub fn new() -> Self {
        let codes = || GeneticCode::all().iter();
        let may_stop = |&codon: &Codon| codes().any(|own| own.residues.get(codon) == STOP_RESIDUE);
        Self {
            inner_codons: Box::new([0; _]),
            possible_stops: Codon::unambiguous().filter(may_stop).map(|own| (own, 0)).collect(),
            signals: bits(|place| codes().any(|code| code.roles.forward[place] != role::NONE)),
            kinds: HashMap::new(),
            genes: 0,
        }
    }

    pub fn add(&mut self, cds: &Cds) {
        cds.count_inner_codons(&mut self.inner_codons);
        let mut inner_stops = 0;
        for (codon, before) in &mut self.possible_stops {
            let count = self.inner_codons[codon.place()];
            inner_stops |= u64::from(count > *before) << codon.place();
            *before = count;
        }
        let mut findings = Findings::new(cds);
        for end in [&mut findings.start, &mut findings.stop].into_iter().flatten() {
            // An end that no code takes for a signal needs no kind of its own. The low half of an
            // ambiguous codon is one of its readings.
            if self.signals >> end.halves().0 & 1 == 0 {
                *end = Findings::MISSING;
            }
        }
        *self.kinds.entry((findings, inner_stops)).or_default() += 1;
        self.genes += 1;
    }

    fn tally(&self, code: &'static GeneticCode) -> Tally {
        let stops = bits(|place| code.residues.forward[place] == STOP_RESIDUE);
        let has_inner_stop = |inner_stops: u64| inner_stops & stops != 0;
        let is_broken = |gene: &Findings, inner_stops| {
            gene.lacks_stop(code) || has_inner_stop(inner_stops) || gene.has_partial_codon
        };
        let inner_stop = self.count(|_, inner| has_inner_stop(inner));
        let of_stops = inner_stop + self.count(|gene, _| gene.lacks_stop(code));
        Tally {
            code,
            stops,
            inner_stop,
            of_stops,
            all: of_stops + self.count(|gene, _| gene.lacks_start(code)),
            faulty: self.count(|gene, inner| gene.lacks_start(code) || is_broken(gene, inner)),
            read_through: self.count(|gene, inner| !is_broken(gene, inner)),
        }
    }

    /// How many genes pass a test of their ends and their inner stops.
    fn count(&self, test: impl Fn(&Findings, u64) -> bool) -> u64 {
        let passing = self.kinds.iter().filter(|((gene, inner), _)| test(gene, *inner));
        passing.map(|(_, genes)| genes).sum()
    }

    /// The advice on the code as a clause, if there is any.
    pub fn advice(&self, used: &'static GeneticCode) -> Option<String> {
        let name = |(code, _): (&GeneticCode, u64)| format!("{} ({})", code.id(), code.name());
        let codes: Vec<_> = self.better_codes(used).into_iter().map(name).collect();
        match &codes[..] {
            [] => None,
            [code] => Some(format!("code {code} fits better")),
            _ => Some(format!(
                "these codes fit better and about equally well, so the organism must decide: {}",
                codes.join(", ")
            )),
        }
    }

    /// The codes to try in place of this one, each with the genes that stay faulty, fewest first.
    pub fn better_codes(&self, used: &'static GeneticCode) -> Vec<(&'static GeneticCode, u64)> {
        let used = self.tally(used);
        let mut others: Vec<_> = GeneticCode::all().iter().map(|code| self.tally(code)).collect();
        // A code in which every stop is also an amino acid can show no inner stop, whatever the genes.
        others.retain(|other| other.stops != 0);
        others.retain(|other| other.all < used.all && other.faulty <= used.faulty);
        let supported = others.iter().copied().filter(|&other| self.speaks_for(other, used));
        let Some(best) = supported.min_by_key(|other| other.all) else { return Vec::new() };
        // A code with `PATTERN` or more stop faults beyond the best one's never ties with it.
        let extra_stop_faults =
            (self.genes / GENES_PER_EXTRA_STOP_FAULT).min(best.of_stops + PATTERN - 1);
        others.retain(|other| {
            other.of_stops <= best.of_stops + extra_stop_faults
                && other.all <= best.all + (self.genes / GENES_PER_EXTRA_FAULT).max(1)
                && 2 * other.all <= used.all + best.all
        });
        others.sort_by_key(|other| other.faulty);
        others.iter().map(|other| (other.code, other.faulty)).collect()
    }

    /// Whether there is real evidence for `other`, which has fewer faults than `used`.
    fn speaks_for(&self, other: Tally, used: Tally) -> bool {
        let removed = used.all - other.all;
        let is_pattern = removed >= PATTERN && is_mostly_gone(used.all, other.all);
        let is_freed = |&place: &usize| (used.stops & !other.stops) >> place & 1 == 1;
        let mut freed = (0..Codon::UNAMBIGUOUS).filter(is_freed);
        // A fragment that is out of frame has many stops too, but no code makes a gene of it.
        let is_many = freed.any(|place| self.inner_codons[place] >= MANY)
            && is_mostly_gone(used.inner_stop, other.inner_stop)
            && other.read_through > used.read_through;
        GENES_PER_REMOVED_FAULT * removed >= self.genes && (is_pattern || is_many)
    }
}

/// Whether three quarters of some faults are gone.
fn is_mostly_gone(before: u64, after: u64) -> bool {
    4 * after <= before
}

/// A bit for each unambiguous codon, by its place.
fn bits(is_set: impl Fn(usize) -> bool) -> u64 {
    (0..Codon::UNAMBIGUOUS).map(|place| u64::from(is_set(place)) << place).sum()
}
