//! A short strand of DNA or RNA, as in a biology exercise, to be read codon by codon.

use crate::codon::packed::Codon;
use crate::codon::{pack, residue_called};
use crate::sequence::reader::pasted::{self, FIVE, THREE};
use crate::sequence::reader::{triplets::Triplets, words::is_wordlike};

/// The most bases that a strand may have. A longer sequence is for `translate`.
const MOST_BASES: usize = 3000;
/// The letters allowed in a strand with no 5' or 3' mark. With all IUPAC letters, ordinary words
/// such as "grandma" would pass for strands.
const PLAIN_BASES: &str = "ACGTUN";

#[derive(Clone)]
pub struct Strand {
    /// In capitals, and in the order typed.
    pub bases: String,
    /// Whether it is written from 3' to 5', so that its complement is read.
    pub is_template: bool,
}

/// Why a text is not read as a strand.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("is no codon, amino acid, strand or change such as 'GAG>GTG'")]
    NotBases,
    #[error("has no primes at its ends; put a strand in double quotes, as in \"3'-TAC-5'\"")]
    NoPrimes,
    #[error("has the same mark at both ends; one is 5' and the other 3'")]
    SameEnds,
    #[error("has both T and U; a strand is DNA or RNA")]
    Mixed,
    #[error("has a gap, or a hyphen or comma that does not stand between codons")]
    Gap,
    #[error("has over {MOST_BASES} bases; translate it as a sequence")]
    TooLong,
    #[error(
        "has over {MOST_BASES} bases; give a template in parts of whole codons, each marked 3'"
    )]
    TemplateTooLong,
}

impl Strand {
    /// Spaces may stand among the bases, dashes or commas between codons, and marks such as `5'-` at the ends.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        let dashed = pasted::DASHES
            .iter()
            .fold(text.replace(',', "-"), |text, dash| text.replace(dash, "-"));
        let text = dashed.to_ascii_uppercase().replace(char::is_whitespace, " ");
        let (inner, ends) = between_marks(text.as_bytes());
        let groups = || inner.split(|byte| b" -".contains(byte));
        let bases = String::from_iter(groups().flatten().map(|&base| char::from(base)));
        let is_word = |group: &[u8]| {
            is_wordlike(group) || str::from_utf8(group).ok().and_then(residue_called).is_some()
        };
        let is_bases = if ends == [None; 2] {
            // A short text with an N, such as "gnat", is more likely a word.
            bases.chars().all(|base| PLAIN_BASES.contains(base))
                && (bases.len() >= 6 || !bases.contains('N'))
        } else {
            let names_molecule = groups()
                .any(|group| group.windows(3).any(|three| three == b"DNA" || three == b"RNA"));
            bases.bytes().all(|base| pack(&[base; 3]).is_some())
                && !names_molecule
                && !groups().any(is_word)
        };
        let are_codons_hyphenated =
            Triplets::default().followed_by(inner).is_some_and(Triplets::are_hyphenated);
        let is_template = ends[0] == Some(THREE) || ends[1] == Some(FIVE);
        Err(match inner {
            [THREE | FIVE, b' ' | b'A'..=b'Z', .., THREE | FIVE] => Flaw::NoPrimes,
            _ if !is_bases || bases.len() < 3 => Flaw::NotBases,
            _ if ends[0].is_some() && ends[0] == ends[1] => Flaw::SameEnds,
            _ if bases.contains('T') && bases.contains('U') => Flaw::Mixed,
            _ if inner.contains(&b'-') && !are_codons_hyphenated => Flaw::Gap,
            _ if bases.len() <= MOST_BASES => return Ok(Self { bases, is_template }),
            _ if is_template => Flaw::TemplateTooLong,
            _ => Flaw::TooLong,
        })
    }

    /// The bases in groups of three, as typed.
    pub fn triplets(&self) -> impl Iterator<Item = &str> {
        (0..self.bases.len() / 3).map(|at| &self.bases[3 * at..3 * at + 3])
    }

    /// The bases after the last whole codon.
    pub fn left_over(&self) -> &str {
        &self.bases[self.bases.len() / 3 * 3..]
    }

    /// The codons that are read: for a template, those of its mRNA.
    pub fn codons(&self) -> impl Iterator<Item = Codon> {
        self.bases.as_bytes().as_chunks().0.iter().filter_map(|&[first, second, third]| {
            if self.is_template {
                pack(&[third, second, first]).map(Codon::opposite)
            } else {
                pack(&[first, second, third])
            }
        })
    }
}

/// Splits `5'-ATG-3'` into the text between the marks, and the digit at each end that has a mark.
fn between_marks(text: &[u8]) -> (&[u8], [Option<u8>; 2]) {
    // A shell takes a pair of primes for quotes, and leaves `3-TAC-5`.
    if let [first @ (THREE | FIVE), b'-', inner @ .., b'-', last @ (THREE | FIVE)] = text {
        return (inner, [Some(*first), Some(*last)]);
    }
    let (mut inner, mut ends) = (text, [None; 2]);
    for digit in [FIVE, THREE] {
        if let (None, Some(rest)) = (ends[0], pasted::after_mark(inner, digit)) {
            (inner, ends[0]) = (rest, Some(digit));
        }
        if let (None, Some(rest)) = (ends[1], pasted::before_mark(inner, digit)) {
            (inner, ends[1]) = (rest, Some(digit));
        }
    }
    (inner, ends)
}
