//! Reads the queries of the command `what`.

use super::strand::{Flaw, Strand};
use crate::codon::genetic::{CHANGE_WORDS, CODON_WORDS};
use crate::codon::meaning::{AminoAcid, nearest};
use crate::codon::packed::Codon;
use crate::codon::{Class, pack, residue_called, spell};

/// What may stand between the two codons of a change.
const ARROWS: [&str; 3] = ["->", ">", "→"];

#[derive(Clone)]
pub struct Query {
    pub subject: Subject,
    /// Whether text shows its codons with U.
    pub is_rna: bool,
}

#[derive(Clone)]
pub enum Subject {
    Codon(Codon),
    AminoAcid(AminoAcid),
    Starts,
    Change([Codon; 2]),
    Strand(Strand),
}

/// A query that is no codon, no amino acid, no change and no short strand.
#[derive(Clone, Debug, thiserror::Error)]
#[error("'{query:.60}' {flaw}{}", nearest.map(|name| format!("; the nearest is '{name}'")).unwrap_or_default())]
#[non_exhaustive]
pub struct UnknownQuery {
    /// As it was typed.
    pub query: String,
    /// An amino acid that is spelt much like it, if there is one.
    pub nearest: Option<&'static str>,
    pub(crate) flaw: Flaw,
}

impl UnknownQuery {
    /// Whether it is made of bases, but cannot be read as it stands.
    pub(crate) fn is_flawed_strand(&self) -> bool {
        self.flaw != Flaw::NotBases
    }
}

impl Query {
    pub fn read(typed: &str) -> Result<Self, UnknownQuery> {
        let (typed, mut text) = (typed.trim(), typed.trim().to_lowercase());
        for word in CHANGE_WORDS {
            text = text.replace(&format!(" {} ", word.to_lowercase()), ">");
        }
        let without = |word: &&str| text.strip_suffix(&format!(" {}", word.to_lowercase()));
        let text = CODON_WORDS.iter().find_map(without).unwrap_or(&text);
        let refusal = |flaw| UnknownQuery { query: typed.into(), nearest: nearest(typed), flaw };
        let subject = Subject::read(text).map_err(refusal)?;
        let is_rna = match &subject {
            Subject::Strand(strand) if strand.is_template => true,
            Subject::AminoAcid(_) | Subject::Starts => false,
            _ => text.contains('u') && !text.contains('t'),
        };
        Ok(Self { subject, is_rna })
    }

    /// Each word is a query, unless together they are one, as `glutamic acid` and `AUG GCC U` are.
    pub fn read_words(words: &[&str]) -> Result<Vec<Self>, UnknownQuery> {
        let as_one = Self::read(&words.join(" ")).map(|query| vec![query]);
        let is_flawed = as_one.as_ref().is_err_and(UnknownQuery::is_flawed_strand);
        let each: Vec<Self> = match words.iter().map(|word| Self::read(word)).collect() {
            Ok(each) => each,
            Err(_) if as_one.is_ok() || is_flawed => return as_one,
            Err(error) => return Err(error),
        };
        let codons =
            each.iter().take_while(|query| matches!(query.subject, Subject::Codon(_))).count();
        let is_one = if each.iter().any(|query| query.strand().is_some()) {
            // Strands that were quoted one by one stay apart.
            (as_one.is_ok() || is_flawed) && !words.iter().all(|word| word.contains(' '))
        } else {
            as_one.is_ok() && codons >= 2 && codons + 1 >= each.len()
        };
        if is_one { as_one } else { Ok(each) }
    }

    pub fn strand(&self) -> Option<&Strand> {
        if let Subject::Strand(strand) = &self.subject { Some(strand) } else { None }
    }

    /// A codon as text shows it.
    pub fn spell(&self, codon: Codon) -> String {
        if self.is_rna { spell(codon).replace('T', "U") } else { spell(codon) }
    }
}

impl Subject {
    /// Reads a text in lower case. Amino acids come first, because `Arg` also spells an ambiguous codon.
    fn read(text: &str) -> Result<Self, Flaw> {
        let codon = |text: &str| {
            let text = Some(text.trim()).filter(|text| residue_called(text).is_none())?;
            pack(text.as_bytes())
        };
        let change = || {
            let (from, to) = ARROWS.iter().find_map(|arrow| text.split_once(arrow))?;
            Some(Self::Change([codon(from)?, codon(to)?]))
        };
        let is_start = text == Class::start().word().to_lowercase();
        AminoAcid::find(text)
            .map(Self::AminoAcid)
            .or_else(|| codon(text).map(Self::Codon))
            .or(is_start.then_some(Self::Starts))
            .or_else(change)
            .map_or_else(|| Strand::read(text).map(Self::Strand), Ok)
    }
}
