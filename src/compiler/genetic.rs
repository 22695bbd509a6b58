//! Reads and checks `data/genetic-codes.toml`.

use super::ambiguity::{self, Meaning, Meanings};
use super::key::key;
use super::packed::{
    BASES, Codon, CodonTable, GAP, GAP_LETTER, NOT_A_BASE, STOP_RESIDUE, base_for, role,
};
use super::rust::{phf_map, unique};
use super::source::{Fault, Source, Text, index_in};
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    initiator: Text,
    unknown: Text,
    #[serde(default)]
    change_words: Vec<String>,
    #[serde(default)]
    codon_words: Vec<String>,
    letters: BTreeMap<Text, Text>,
    either: BTreeMap<Text, Text>,
    #[serde(default)]
    abbreviations: BTreeMap<Text, Text>,
    /// By letter. The first is printed.
    #[serde(default)]
    names: BTreeMap<Text, Vec<Text>>,
    #[serde(default)]
    exceptions: Exceptions,
    standard: Spanned<BTreeMap<Text, Vec<Text>>>,
    code: Vec<Code>,
}

/// The reasons of a header's `[exception=...]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Exceptions {
    excusing: Vec<Text>,
    not_excusing: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Code {
    id: Spanned<u32>,
    name: Text,
    #[serde(default)]
    aliases: Vec<Text>,
    starts: Vec<Text>,
    #[serde(default)]
    changes: BTreeMap<Text, Text>,
    #[serde(default)]
    also_stops: Vec<Text>,
}

/// The codons that start and that stop in the file's first code, as RNA.
#[derive(Default)]
pub struct Signals {
    pub starts: Vec<String>,
    pub stops: Vec<String>,
}

impl Signals {
    /// They are empty if the file is at fault, which [`compile`] reports.
    pub fn read(source: &Source) -> Self {
        let Ok(file) = source.parse::<File>() else { return Self::default() };
        let rna = |codons: &Vec<Text>| codons.iter().map(|codon| as_rna(codon.get_ref())).collect();
        let stop = char::from(STOP_RESIDUE).to_string();
        Self {
            starts: file.code.first().map(|code| rna(&code.starts)).unwrap_or_default(),
            stops: file.standard.get_ref().get(stop.as_str()).map(rna).unwrap_or_default(),
        }
    }
}

pub fn as_rna(text: &str) -> String {
    text.to_ascii_uppercase().replace('T', "U")
}

pub fn compile(source: &Source) -> Result<String, Fault> {
    let file: File = source.parse()?;
    if file.code.is_empty() {
        return Err(source.location(0).fault("there is no [[code]]"));
    }
    let reader = Reader::new(source, &file.letters)?;
    let standard = reader.standard(&file.standard)?;
    let initiator = reader.codon(&file.initiator)?;
    let mut either = Vec::new();
    for (letter, acids) in &file.either {
        let set = ambiguity::residue_set(acids.get_ref().to_uppercase().bytes());
        either.push((set, reader.residue(letter)?));
    }
    let expander = ambiguity::Expander::new(either, reader.residue(&file.unknown)?);

    let mut codes = String::new();
    let (mut keys, mut offsets) = (BTreeMap::new(), Vec::new());
    for (index, code) in file.code.iter().enumerate() {
        let id = Spanned::new(code.id.span(), code.id.get_ref().to_string());
        for name in [&id, &code.name].into_iter().chain(&code.aliases) {
            if keys.insert(key(name.get_ref()), index).is_some_and(|other| other != index) {
                return Err(source.fault(name, format!("another code is already called `{name}`")));
            }
        }
        let meanings = reader.code(code, standard, initiator)?;
        let [residues, roles] = expander.tables(&meanings).map(table_code);
        let name = source.printable(&code.name)?;
        let lines = meanings.map(|meaning| index_in(&mut offsets, meaning.offset));
        codes += &format!(
            "GeneticCode {{ id: {id}, name: {name:?},\nresidues: {residues},\nroles: {roles},\nlines: &{lines:?} }},\n"
        );
    }
    let cited: Vec<_> = offsets.into_iter().map(|offset| source.location(offset).cited()).collect();
    let letter_of = |base| {
        (0..=u8::MAX).find(|&letter| reader.base_of[usize::from(letter)] == base).unwrap_or(b'?')
    };
    Ok(format!(
        "pub const BASE_OF: &[u8; 256] = &{:?};\npub const LETTER_OF: &[u8; 16] = &{:?};\n\
         pub const FIRST_RESIDUE: u8 = {};\n\
         pub const EXCUSING: &[&str] = &{:?};\npub const NOT_EXCUSING: &[&str] = &{:?};\n\
         static CODES: [GeneticCode; {}] = [\n{codes}];\nstatic BY_KEY: phf::Map<&str, usize> = {};\n\
         static LINES: &[&str] = &{cited:?};\n{}",
        reader.base_of,
        (0..16).map(letter_of).collect::<Vec<_>>(),
        standard[initiator].residue,
        reasons(source, &file.exceptions.excusing)?,
        reasons(source, &file.exceptions.not_excusing)?,
        file.code.len(),
        phf_map(keys.into_iter().map(|(key, index)| (key, index.to_string()))),
        amino_acids(&file, &reader)?,
    ))
}

/// In lower case. An empty reason would be found in every header.
fn reasons(source: &Source, listed: &[Text]) -> Result<Vec<String>, Fault> {
    let reason = |text: &Text| match text.get_ref().trim() {
        "" => Err(source.fault(text, "a reason cannot be empty")),
        reason => Ok(reason.to_lowercase()),
    };
    listed.iter().map(reason).collect()
}

/// The source of each amino acid's first abbreviation and first name, of the maps from all of
/// them, and of the other words of a query.
fn amino_acids(file: &File, reader: &Reader) -> Result<String, Fault> {
    let mut printed: BTreeMap<u8, [Option<&str>; 2]> = BTreeMap::new();
    let mut abbreviations: Vec<_> = file.abbreviations.iter().collect();
    abbreviations.sort_by_key(|(word, _)| word.span().start);
    let mut by_abbreviation = Vec::new();
    for (word, letter) in abbreviations {
        let letter = reader.residue(letter)?;
        printed.entry(letter).or_default()[0].get_or_insert(reader.source.printable(word)?);
        by_abbreviation.push((word, key(word.get_ref()), letter.to_string()));
    }
    let mut by_name = Vec::new();
    for (letter, names) in &file.names {
        let letter = reader.residue(letter)?;
        for name in names {
            printed.entry(letter).or_default()[1].get_or_insert(reader.source.printable(name)?);
            by_name.push((name, key(name.get_ref()), letter.to_string()));
        }
    }
    let rows =
        Vec::from_iter(printed.into_iter().map(|(letter, [short, long])| (letter, short, long)));
    Ok(format!(
        "pub static AMINO_ACIDS: &[(u8, Option<&str>, Option<&str>)] = &{rows:?};\n\
         static ABBREVIATIONS: phf::Map<&str, u8> = {};\n\
         pub static BY_NAME: phf::Map<&str, u8> = {};\n\
         pub const CHANGE_WORDS: &[&str] = &{:?};\npub const CODON_WORDS: &[&str] = &{:?};\n",
        unique(reader.source, by_abbreviation)?,
        unique(reader.source, by_name)?,
        file.change_words,
        file.codon_words,
    ))
}

fn table_code(CodonTable { forward, reverse }: CodonTable) -> String {
    format!(
        "&CodonTable {{ forward: *b\"{}\", reverse: *b\"{}\" }}",
        forward.escape_ascii(),
        reverse.escape_ascii()
    )
}

/// Reads the file's codons and amino acids.
struct Reader<'a> {
    source: &'a Source,
    base_of: [u8; 256],
}

impl<'a> Reader<'a> {
    fn new(source: &'a Source, letters: &BTreeMap<Text, Text>) -> Result<Self, Fault> {
        let mut base_of = [NOT_A_BASE; 256];
        base_of[usize::from(GAP_LETTER)] = GAP;
        for (letter, bases) in letters {
            let &[upper @ b'A'..=b'Z'] = letter.get_ref().as_bytes() else {
                return Err(source.fault(letter, format!("`{letter}` is not one capital letter")));
            };
            let add =
                |set: u8, base| Some(set | 1 << BASES.iter().position(|&known| known == base)?);
            let set = bases.get_ref().bytes().try_fold(0, add).filter(|&set| set != 0);
            let set = set.ok_or_else(|| {
                source.fault(bases, "a letter stands for one or more of A, C, G and T")
            })?;
            base_of[usize::from(upper)] = base_for(set);
            base_of[usize::from(upper.to_ascii_lowercase())] = base_for(set);
        }
        Ok(Self { source, base_of })
    }

    /// An unambiguous codon's place among the 64.
    fn codon(&self, text: &Text) -> Result<usize, Fault> {
        let bases: Vec<_> =
            text.get_ref().bytes().map(|letter| self.base_of[usize::from(letter)]).collect();
        match bases[..] {
            [first @ 0..4, second @ 0..4, third @ 0..4] => {
                Ok(Codon::new([first, second, third]).place())
            }
            _ => Err(self
                .source
                .fault(text, format!("`{text}` is not a codon of three unambiguous bases"))),
        }
    }

    fn residue(&self, text: &Text) -> Result<u8, Fault> {
        match text.get_ref().as_bytes() {
            &[letter @ (b'A'..=b'Z' | STOP_RESIDUE)] => Ok(letter),
            _ => Err(self.source.fault(
                text,
                format!("`{text}` is neither an amino acid's capital letter nor `*`"),
            )),
        }
    }

    fn standard(&self, by_residue: &Spanned<BTreeMap<Text, Vec<Text>>>) -> Result<Meanings, Fault> {
        let mut listed: Vec<_> = by_residue
            .get_ref()
            .iter()
            .flat_map(|(acid, codons)| codons.iter().map(move |codon| (codon, acid)))
            .collect();
        listed.sort_by_key(|(codon, _)| codon.span().start);
        let mut meanings = [None; 64];
        for (codon, acid) in listed {
            let meaning = Meaning::of(self.residue(acid)?, codon);
            if let Some(first) = meanings[self.codon(codon)?].replace(meaning) {
                let what = format!("`{codon}` already means {}", char::from(first.residue));
                return Err(self.source.fault(codon, what));
            }
        }
        if let Some(place) = meanings.iter().position(Option::is_none) {
            let codon = Codon::at(place).bases().map(|base| BASES[usize::from(base)]);
            let what = format!("the standard code lacks {}", codon.escape_ascii());
            return Err(self.source.fault(by_residue, what));
        }
        Ok(meanings.map(Option::unwrap_or_default))
    }

    fn code(
        &self,
        code: &Code,
        mut meanings: Meanings,
        initiator: usize,
    ) -> Result<Meanings, Fault> {
        let mut changed = [false; 64];
        for (codon, acid) in &code.changes {
            let place = self.codon(codon)?;
            if std::mem::replace(&mut changed[place], true) {
                return Err(self.source.fault(codon, format!("`{codon}` is changed twice")));
            }
            meanings[place] = Meaning::of(self.residue(acid)?, codon);
        }
        for codon in &code.also_stops {
            meanings[self.codon(codon)?].set_role(role::STOP, codon);
        }
        for codon in &code.starts {
            let place = self.codon(codon)?;
            if meanings[place].role == role::STOP {
                return Err(self
                    .source
                    .fault(codon, format!("`{codon}` is both a start and a stop")));
            }
            let role = if place == initiator { role::INITIATOR } else { role::START };
            meanings[place].set_role(role, codon);
        }
        Ok(meanings)
    }
}
