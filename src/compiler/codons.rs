//! Compiles `data/codons.toml`: the judge's classes and its sentence.

use super::genetic::{Signals, as_rna};
use super::rust::phf_map;
use super::source::{Fault, Source, Text, index_in};
use super::template::{Chunk, Template, unknown_blank};
use serde::Deserialize;
use std::collections::BTreeMap;

const BLANKS: [&str; 3] = ["codon", "class", "article"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    sentence: Text,
    otherwise: Text,
    invalid: Text,
    /// Each article, and the beginnings of the words that take it.
    #[serde(default)]
    articles: BTreeMap<Text, Vec<String>>,
    classes: BTreeMap<Text, Vec<Text>>,
    genetic_code: Option<GeneticCodeWords>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GeneticCodeWords {
    start: Text,
    stop: Text,
}

/// The words of the classes, and the number of each listed codon's class.
#[derive(Default)]
struct Classes<'a> {
    words: Vec<&'a Text>,
    listed: BTreeMap<&'a str, usize>,
}

/// `standard` holds the starts and stops of the standard genetic code.
pub fn compile(
    source: &Source,
    standard: &Signals,
    warnings: &mut Vec<Fault>,
) -> Result<String, Fault> {
    let file: File = source.parse()?;
    let sentence = Template::parse(source, &file.sentence)?;
    let mut classes = Classes::read(source, &file)?;
    for codon in file.classes.values().flatten() {
        let rna = as_rna(codon.get_ref());
        if rna != *codon.get_ref() {
            let what = format!("\"{codon}\" matches only itself; the judge's codon is \"{rna}\"");
            warnings.push(source.fault(codon, what));
        }
    }
    let likely_start = classes.listing_most_of(&standard.starts, None);
    let likely_stop = classes.listing_most_of(&standard.stops, likely_start);
    let mut number = |word| index_in(&mut classes.words, word);
    let (otherwise, invalid) = (number(&file.otherwise), number(&file.invalid));
    let (start, stop) = match &file.genetic_code {
        Some(words) => (number(&words.start), number(&words.stop)),
        None => (likely_start.unwrap_or(otherwise), likely_stop.unwrap_or(otherwise)),
    };

    let mut entries = String::new();
    for (number, text) in classes.words.iter().enumerate() {
        let word = source.printable(text)?;
        let around = around_codon(&sentence, word, || file.article(source, text))?;
        entries += &format!(
            "Class {{ number: {number}, word: {word:?}, around_codon: &{around:?}, line: {:?} }},\n",
            source.at(text).cited()
        );
    }
    let listed = file.classes.values().flatten().map(|codon| {
        let class = classes.listed[codon.get_ref().as_str()];
        (codon.to_string(), format!("({class}, {:?})", source.at(codon).cited()))
    });
    Ok(format!(
        "static CLASSES: [Class; {}] = [\n{entries}];\n\
         static LISTED: phf::Map<&str, (usize, &str)> = {};\n\
         const OTHERWISE: usize = {otherwise};\nconst INVALID: usize = {invalid};\n\
         const START: usize = {start};\nconst STOP: usize = {stop};\n\
         const SENTENCE_LINE: &str = {:?};\n",
        classes.words.len(),
        phf_map(listed),
        sentence.location.cited(),
    ))
}

impl File {
    /// The article whose listed beginning of the word is the longest.
    fn article(&self, source: &Source, word: &Text) -> Result<&str, Fault> {
        let lower_case = word.get_ref().to_lowercase();
        let listed = self.articles.iter().flat_map(|(article, beginnings)| {
            beginnings.iter().map(move |beginning| (beginning.to_lowercase(), article))
        });
        let fitting = listed.filter(|(beginning, _)| lower_case.starts_with(beginning));
        match fitting.max_by_key(|(beginning, _)| beginning.len()) {
            Some((_, article)) => source.printable(article),
            None => Err(source.fault(word, format!("`articles` has none for `{word}`"))),
        }
    }
}

impl<'a> Classes<'a> {
    fn read(source: &Source, file: &'a File) -> Result<Self, Fault> {
        // In the file's order, so that the second mention of a codon is the one at fault.
        let mut written: Vec<_> = file.classes.iter().collect();
        written.sort_by_key(|(word, _)| word.span().start);
        let mut classes = Self::default();
        for (word, codons) in written {
            let number = index_in(&mut classes.words, word);
            for codon in codons {
                let text = source.printable(codon)?;
                let fault = |what| Err(source.fault(codon, format!("the codon {text:?} {what}")));
                if text.chars().count() != 3 || text.trim() != text {
                    return fault("is not three letters long".into());
                }
                if let Some(first) = classes.listed.insert(text, number) {
                    return fault(format!("is already in the class `{}`", classes.words[first]));
                }
            }
        }
        Ok(classes)
    }

    /// The first class, other than `taken`, that lists the most of these RNA codons.
    fn listing_most_of(&self, codons: &[String], taken: Option<usize>) -> Option<usize> {
        let count = |&number: &usize| {
            let own = self.listed.iter().filter(|&(_, &class)| class == number);
            own.filter(|(codon, _)| codons.contains(&as_rna(codon))).count()
        };
        (0..self.words.len()).rev().filter(|&number| Some(number) != taken).max_by_key(count)
    }
}

/// The sentence for one class, cut wherever the codon goes.
fn around_codon<'a>(
    sentence: &Template,
    word: &'a str,
    article: impl Fn() -> Result<&'a str, Fault>,
) -> Result<Vec<String>, Fault> {
    let mut cuts = Vec::new();
    let mut open = String::new();
    for part in &sentence.parts {
        match (part, part.blank()) {
            (Chunk::Text(text), _) => open += text,
            (_, Some("codon")) => cuts.push(std::mem::take(&mut open)),
            (_, Some("class")) => open += word,
            (_, Some("article")) => open += article()?,
            _ => return Err(sentence.location.fault(unknown_blank(&BLANKS))),
        }
    }
    cuts.push(open);
    Ok(cuts)
}
