//! Tells words from bases. Most letters are IUPAC codes, so `mRNA` and `Arg` would pass for bases.

use crate::codon::packed::{ANY_BASE, BASES, GAP_LETTER};
use crate::codon::{BASE_OF, residue_called, spell};
use crate::sequence::record::bases::Bases;

/// The most letters of a title that only its length sets apart, as `KRAS`.
const LONGEST_TITLE: usize = 8;
/// The most letters of a molecule's name, as `shRNAs`.
const LONGEST_MOLECULE: usize = 6;

/// The start of a sequence that has no header, as words with one space after each.
#[derive(Default)]
pub struct Paste(Vec<u8>);

impl Paste {
    pub fn add(&mut self, line: &[u8]) {
        for word in words(line) {
            self.0.extend_from_slice(word);
            self.0.push(b' ');
        }
    }

    /// The first word that is a title, a caption or an amino acid's name.
    pub fn title(&self) -> Option<&[u8]> {
        let mut runs = self.0.split(|byte| !byte.is_ascii_alphabetic());
        runs.find(|run| is_molecule(run) || (is_capitalised(run) && is_wordlike(run)))
            .or_else(|| self.odd_word())
    }

    /// A short word that is as long as neither of its neighbours: bases come in even groups or lines.
    fn odd_word(&self) -> Option<&[u8]> {
        let words: Vec<_> = words(&self.0).collect();
        // Once the bases have been ambiguous, more such letters are no sign of a word.
        let at = words.iter().position(|word| has_rare_letter(word))?;
        let word = words[at];
        let before = words[..at].last().map(|word| word.len());
        let after = words.get(at + 1).map(|word| word.len());
        let is_odd = words.len() > 1 && ![before, after].contains(&Some(word.len()));
        // The last of a row of codons, or of groups or lines in tens, may be short.
        let is_remainder = after.is_none()
            && before.is_some_and(|length| length == 3 || length.is_multiple_of(10))
            && ambiguous_letters(word) == 1;
        let is_short = (2..=LONGEST_TITLE).contains(&word.len());
        (is_odd && is_short && !is_remainder && is_wordlike(word) && !has_run_of_gaps(word))
            .then_some(word)
    }

    /// Whether its hyphens stand singly, and most groups of letters beside them are triplets.
    pub fn has_hyphens_between_codons(&self) -> bool {
        let is_aligned_by_codon = words(&self.0).all(|word| word.len() == 3);
        if is_aligned_by_codon || has_run_of_gaps(&self.0) {
            return false;
        }
        let parts: Vec<_> = self.0.split(|&byte| byte == GAP_LETTER).collect();
        let mut beside_hyphens = Vec::new();
        for (at, part) in parts.iter().enumerate() {
            let mut groups = words(part);
            if at > 0 {
                beside_hyphens.extend(groups.next());
            }
            if at + 1 < parts.len() {
                beside_hyphens.extend(groups.last());
            }
        }
        let triplets = beside_hyphens.iter().filter(|group| group.len() == 3).count();
        triplets >= 2 && 2 * triplets > beside_hyphens.len()
    }
}

/// Whether a text starts with more letters in a row than a triplet or a molecule's name has.
pub fn starts_with_long_run(text: &[u8]) -> bool {
    let start = text.trim_ascii_start().first_chunk::<{ LONGEST_MOLECULE + 1 }>();
    start.is_some_and(|start| start.iter().all(u8::is_ascii_alphabetic))
}

/// The name of a molecule, if the text starts with one.
pub fn leading_molecule(text: &[u8]) -> Option<&[u8]> {
    let letters = text.iter().take(LONGEST_MOLECULE + 1).take_while(|b| b.is_ascii_alphabetic());
    Some(&text[..letters.count()]).filter(|word| is_molecule(word))
}

fn is_molecule(letters: &[u8]) -> bool {
    let singular = letters.strip_suffix(b"s").unwrap_or(letters);
    singular.len() < LONGEST_MOLECULE
        && singular
            .last_chunk::<3>()
            .is_some_and(|end| end.eq_ignore_ascii_case(b"DNA") || end.eq_ignore_ascii_case(b"RNA"))
}

fn is_capitalised(letters: &[u8]) -> bool {
    matches!(letters, [b'A'..=b'Z', rest @ ..]
        if rest.len() >= 2 && rest.iter().all(u8::is_ascii_lowercase))
}

/// Whether letters look like a word: at least one in four is ambiguous, not by N alone, and they
/// are not degenerate codons.
pub fn is_wordlike(word: &[u8]) -> bool {
    has_rare_letter(word)
        && 4 * ambiguous_letters(word) >= bases(word).count()
        && !is_degenerate_codons(word)
}

/// Whether it is whole codons such as `GAY`, `NNK` and `YTN`: open in the third base, or ending in N.
fn is_degenerate_codons(word: &[u8]) -> bool {
    let letters: Vec<_> = word.iter().copied().filter(u8::is_ascii_alphabetic).collect();
    let (codons, left_over) = letters.as_chunks::<3>();
    left_over.is_empty()
        && codons.iter().all(|codon| !has_rare_letter(&codon[..2]) || codon[2] == b'N')
}

/// Whether it has an ambiguous letter other than N.
fn has_rare_letter(text: &[u8]) -> bool {
    bases(text).any(|base| is_ambiguous(base) && base != ANY_BASE)
}

fn ambiguous_letters(text: &[u8]) -> usize {
    bases(text).filter(|&base| is_ambiguous(base)).count()
}

fn has_run_of_gaps(text: &[u8]) -> bool {
    text.windows(2).any(|pair| pair == [GAP_LETTER; 2])
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| !byte.is_ascii_alphabetic() && byte != GAP_LETTER)
        .filter(|word| !word.is_empty())
}

fn bases(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| byte.is_ascii_alphabetic()).map(|&byte| BASE_OF[usize::from(byte)])
}

fn is_ambiguous(base: u8) -> bool {
    usize::from(base) >= BASES.len()
}

/// Whether a line has three letters or more and a hyphen after each, as `A-U-G` has.
pub fn is_spelt_out(line: &[u8]) -> bool {
    let mut parts = line.split(|&byte| byte == GAP_LETTER);
    parts.clone().all(|part| bases(part).count() == 1) && parts.nth(2).is_some()
}

/// Whether a record is nothing but two or more abbreviations of amino acids, as `Arg-Asn` is.
pub fn is_peptide(record: &Bases) -> bool {
    let is_abbreviation = |at| residue_called(&spell(record.codon(at))).is_some();
    !record.is_unambiguous()
        && record.len() >= 6
        && record.len().is_multiple_of(3)
        && (0..record.len()).step_by(3).all(is_abbreviation)
}

/// Whether a record is protein. Its first `passed` letters were taken for bases, and `rest` is the
/// remainder of that line. A few stray letters are not enough: at least half must be no usual base.
pub fn is_protein(passed: usize, rest: &[u8]) -> bool {
    let is_residue = |byte: &u8| byte.is_ascii_alphabetic() || *byte == b'*';
    let others =
        rest.iter().filter(|byte| !b"ACGTUNX".contains(&byte.to_ascii_uppercase())).count();
    rest.iter().all(is_residue) && others > 2 && 2 * others >= passed + rest.len()
}
