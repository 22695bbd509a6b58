//! Expands a code's 64 meanings to every codon of IUPAC letters.

use super::packed::{Codon, CodonTable, GAP_LETTER, STOP_RESIDUE, role};

#[derive(Clone, Copy)]
pub struct Meaning {
    pub residue: u8,
    pub role: u8,
}

impl Meaning {
    pub fn of(residue: u8) -> Self {
        Self { residue, role: if residue == STOP_RESIDUE { role::STOP } else { role::NONE } }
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
    pub fn tables(&self, meanings_of_64: &Meanings) -> [CodonTable; 2] {
        let meanings: Vec<_> =
            (0..Codon::COUNT).map(|place| self.meaning(Codon::at(place), meanings_of_64)).collect();
        [
            CodonTable::new(|codon| meanings[codon.place()].residue),
            CodonTable::new(|codon| meanings[codon.place()].role),
        ]
    }

    fn meaning(&self, codon: Codon, meanings_of_64: &Meanings) -> Meaning {
        let readings =
            || self.readings[codon.place()].iter().map(|&reading| meanings_of_64[reading]);
        let Some(first) = readings().next() else {
            // A gap has no readings.
            return Meaning::of(if codon == Codon::GAP { GAP_LETTER } else { self.unknown });
        };
        let residues = residue_set(readings().map(|reading| reading.residue));
        let residue = if residues.is_power_of_two() {
            first.residue
        } else {
            self.either
                .iter()
                .find(|(set, _)| *set == residues)
                .map_or(self.unknown, |&(_, letter)| letter)
        };
        let role = if readings().all(|reading| reading.role == first.role) {
            first.role
        } else if readings().all(|reading| role::is_start(reading.role)) {
            role::START
        } else {
            role::NONE
        };
        Meaning { residue, role }
    }
}
