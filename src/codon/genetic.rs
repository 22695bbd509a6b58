//! The genetic codes, from `data/genetic-codes.toml`.

use super::class::Class;
use super::packed::{Codon, CodonTable, GAP, NOT_A_BASE, role};
use crate::key::key;

include!(concat!(env!("OUT_DIR"), "/genetic-codes.rs"));

/// A genetic code: what each codon means, ambiguous ones included.
///
/// Letter case is ignored, U is T, and a codon means what all of its readings mean.
///
/// ```
/// use kincode::codon::GeneticCode;
///
/// let code = GeneticCode::find("vertebrate mitochondrial").unwrap_or(GeneticCode::standard());
/// assert_eq!(code.amino_acid("tga"), code.amino_acid("TGA"));
/// println!("{:?} in code {}", code.amino_acid("GCN"), code.id()); // Some('A') in code 2
/// ```
#[derive(Debug)]
pub struct GeneticCode {
    id: u32,
    name: &'static str,
    pub(crate) residues: &'static CodonTable,
    pub(crate) roles: &'static CodonTable,
    /// For each unambiguous codon, the index in `LINES` of the data line that decides it.
    lines: &'static [usize; Codon::UNAMBIGUOUS],
}

impl GeneticCode {
    /// Every code, in the data file's order.
    pub fn all() -> &'static [Self] {
        &CODES
    }

    /// The data file's first code.
    pub fn standard() -> &'static Self {
        &CODES[0]
    }

    /// The code with this id or name, in any letter case.
    pub fn find(id_or_name: &str) -> Option<&'static Self> {
        CODES.get(*BY_KEY.get(key(id_or_name).as_str())?)
    }

    /// NCBI's number.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// NCBI's name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The amino acid's letter, or `*` for a stop; `None` unless the text is three IUPAC letters.
    pub fn amino_acid(&self, codon: &str) -> Option<char> {
        Some(self.residues.get(pack(codon.as_bytes())?).into())
    }

    /// Start, stop or neither; text that is not three IUPAC letters is invalid.
    pub fn class(&self, codon: &str) -> &'static Class {
        match pack(codon.as_bytes()).map(|codon| self.roles.get(codon)) {
            Some(own) if role::is_start(own) => Class::start(),
            Some(role::STOP) => Class::stop(),
            Some(_) => Class::ordinary(),
            None => Class::invalid(),
        }
    }

    /// The data lines that decide each reading of a codon.
    pub(crate) fn lines_of(&self, codon: &str) -> Vec<&'static str> {
        let readings = pack(codon.as_bytes()).into_iter().flat_map(Codon::readings);
        readings.map(|codon| LINES[self.lines[codon.place()]]).collect()
    }
}

/// `None` unless the text is three IUPAC letters.
pub(crate) fn pack(letters: &[u8]) -> Option<Codon> {
    let bases = <[u8; 3]>::try_from(letters).ok()?.map(|letter| BASE_OF[usize::from(letter)]);
    bases.iter().all(|&base| base != NOT_A_BASE && base != GAP).then(|| Codon::new(bases))
}

/// The letter of an amino acid that is named as in `Sec`, or `*` for a stop.
pub(crate) fn residue_called(abbreviation: &str) -> Option<u8> {
    ABBREVIATIONS.get(key(abbreviation).as_str()).copied()
}

/// In capitals, with T.
pub(crate) fn letters(codon: Codon) -> [u8; 3] {
    codon.bases().map(|base| LETTER_OF[usize::from(base)])
}

pub(crate) fn spell(codon: Codon) -> String {
    letters(codon).into_iter().map(char::from).collect()
}
