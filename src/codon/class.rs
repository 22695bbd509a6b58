//! The judge's classes, from `data/codons.toml`.

use std::fmt;

include!(concat!(env!("OUT_DIR"), "/codons.rs"));

/// A class of codons, such as the start codons. It is shown as its word.
///
/// ```
/// use kincode::codon::Class;
///
/// // Any text that is not three characters long is in one and the same class.
/// assert_eq!(Class::of("AU"), Class::of("AUGC"));
/// assert!(Class::all().contains(Class::of("AUG")));
/// println!("{}", Class::of("AUG").sentence("AUG"));
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Class {
    /// Its index in `CLASSES`. No two classes have the same word.
    pub(crate) number: usize,
    word: &'static str,
    /// The answer, cut wherever the codon goes.
    pub(crate) around_codon: &'static [&'static str],
    /// The data line that first has its word.
    line: &'static str,
}

impl Class {
    /// Every class: those that the data file lists, in its order, and then the others.
    pub fn all() -> &'static [Self] {
        &CLASSES
    }

    /// The judge's class for a text. Listed codons match letter for letter; otherwise only the
    /// length in characters matters.
    pub fn of(codon: &str) -> &'static Self {
        match codon.chars().count() {
            3 => LISTED.get(codon).map_or(Self::ordinary(), |&(number, _)| &CLASSES[number]),
            _ => Self::invalid(),
        }
    }

    /// The class of codons that neither start nor stop.
    pub fn ordinary() -> &'static Self {
        &CLASSES[OTHERWISE]
    }

    /// What `data/codons.toml` calls the class.
    pub fn word(&self) -> &'static str {
        self.word
    }

    /// The judge's answer for a codon of this class, without a line end.
    pub fn sentence(&self, codon: &str) -> String {
        self.around_codon.join(codon)
    }

    /// Whether no class lists the text, but one would if it were upper-case RNA.
    pub(crate) fn lists_only_as_rna(codon: &str) -> bool {
        let rna = codon.to_ascii_uppercase().replace('T', "U");
        !LISTED.contains_key(codon) && LISTED.contains_key(&rna)
    }

    pub(crate) fn invalid() -> &'static Self {
        &CLASSES[INVALID]
    }

    pub(crate) fn start() -> &'static Self {
        &CLASSES[START]
    }

    pub(super) fn stop() -> &'static Self {
        &CLASSES[STOP]
    }

    /// The codons that the data file lists for this class, in alphabetical order.
    pub(crate) fn codons(&self) -> Vec<&'static str> {
        let own = LISTED.entries().filter(|(_, (number, _))| *number == self.number);
        let mut codons: Vec<_> = own.map(|(&codon, _)| codon).collect();
        codons.sort_unstable();
        codons
    }

    /// The data line that puts a codon in its class, if one does.
    pub(crate) fn line_listing(codon: &str) -> Option<&'static str> {
        LISTED.get(codon).map(|&(_, line)| line)
    }

    /// The data lines that give the class's word and the judge's sentence.
    pub(crate) fn lines(&self) -> [&'static str; 2] {
        [self.line, SENTENCE_LINE]
    }
}

impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.word)
    }
}
