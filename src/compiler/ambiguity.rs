//! Expands a code's 64 meanings to every codon of IUPAC letters.

use super::packed::{Codon, CodonTable, GAP_LETTER, STOP_RESIDUE, role};
use super::source::Text;

#[derive(Clone, Copy, Default)]
pub struct Meaning {
    pub residue: u8,
    pub role: u8,
    /// Where the data file has the last word on the codon.
    pub offset: usize,
}

impl Meaning {
    pub fn of(residue: u8, codon: &Text) -> Self {
        let role = if residue == STOP_RESIDUE { role::STOP } else { role::NONE };
        Self { residue, role, offset: codon.span().start }
    }

    pub fn set_role(&mut self, role: u8, codon: &Text) {
        (self.role, self.offset) = (role, codon.span().start);
    }
}

/// The meanings of the unambiguous codons.
pub type Meanings = [Meaning; 64];

/// One bit for each ASCII letter.
pub fn residue_set(residues: impl Iterator<Item = u8>) -> u128 {
    residues.fold(0, |set, residue| set | 1 << (residue & 127))
}

pub struct Expander {
    /// For each codon, the places of the unambiguous ones that it may stand for.
    readings: Vec<Vec<usize>>,
    /// Sets of amino acids that have a letter of their own.
    either: Vec<(u128, u8)>,
    unknown: u8,
}

impl Expander {
    pub fn new(either: Vec<(u128, u8)>, unknown: u8) -> Self {
        let places = |codon: Codon| codon.readings().map(Codon::place).collect();
        let readings = (0..Codon::COUNT).map(Codon::at).map(places).collect();
        Self { readings, either, unknown }
    }

    /// The tables of residues and of roles.
    pub fn tables(&self, meanings: &Meanings) -> [CodonTable; 2] {
        let readings = |codon: Codon| self.readings[codon.place()].iter().map(|&at| meanings[at]);
        let residue = |codon| {
            let residues = residue_set(readings(codon).map(|reading| reading.residue));
            let shared = self.either.iter().find(|(set, _)| *set == residues);
            match readings(codon).next() {
                Some(first) if residues.is_power_of_two() => first.residue,
                None if codon == Codon::GAP => GAP_LETTER,
                _ => shared.map_or(self.unknown, |&(_, letter)| letter),
            }
        };
        let shared_role = |one, other| match one {
            _ if one == other => one,
            _ if role::is_start(one) && role::is_start(other) => role::START,
            _ => role::NONE,
        };
        let role = |codon| readings(codon).map(|reading| reading.role).reduce(shared_role);
        [CodonTable::new(residue), CodonTable::new(|codon| role(codon).unwrap_or(role::NONE))]
    }
}
