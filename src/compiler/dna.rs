//! Compiles `data/shared-dna.toml`: how much DNA relatives share.

use super::released;
use super::source::{Fault, Source};
use serde::Deserialize;
use std::collections::BTreeSet;
use toml::Spanned;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    credit: Option<String>,
    centimorgans_per_percent: Option<Spanned<f64>>,
    words: Words,
    full: Vec<Spanned<Row>>,
    half: Vec<Spanned<Row>>,
}

/// What a test may print around an amount.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    centimorgans: Vec<Spanned<String>>,
    segments: Vec<Spanned<String>>,
    fillers: Vec<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    up: u8,
    down: u8,
    average: u32,
    low: u32,
    high: u32,
    percent: Option<Percent>,
}

/// For relatives who share both copies of some stretches, which a percentage counts twice.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Percent {
    average: u8,
    low: u8,
    high: u8,
}

pub fn compile(source: &Source) -> Result<String, Fault> {
    let file: File = source.parse()?;
    let per_percent = file.centimorgans_per_percent.as_ref();
    if let Some(factor) = per_percent.filter(|factor| !(1.0..=1000.0).contains(factor.get_ref())) {
        return Err(source.fault(factor, "1% must come to between 1 and 1000 centimorgans"));
    }
    let per_percent = per_percent.map(Spanned::get_ref);
    let rows =
        file.full.iter().map(|row| (row, false)).chain(file.half.iter().map(|row| (row, true)));
    let (mut entries, mut seen) = (String::new(), BTreeSet::new());
    for (row, half) in rows {
        let &Row { up, down, average, low, high, percent } = row.get_ref();
        let (far, near) = (up.max(down), up.min(down));
        let fault = |what: &str| Err(source.fault(row, what));
        let percent = percent.map(|Percent { average, low, high }| [low, average, high]);
        if !(low..=high).contains(&average) || percent.is_some_and(|figures| !figures.is_sorted()) {
            return fault("`average` must lie between `low` and `high`");
        }
        if far == 0 || (half && near == 0) {
            return fault(
                "nobody is related so: a row needs a generation, and a half one needs both",
            );
        }
        if !seen.insert((far, near, half)) {
            return fault(
                "an earlier row has these generations; each row holds in both directions",
            );
        }
        entries += &format!(
            "(SharedDna {{ generations: Generations {{ up: {far}, down: {near} }}, half: {half}, \
             average: {average}, low: {low}, high: {high}, is_estimate: false }}, {percent:?}),\n"
        );
    }
    let Words { centimorgans, segments, fillers } = &file.words;
    let mut words = String::new();
    for (list, role) in
        [(centimorgans, "Centimorgans"), (segments, "Segments"), (fillers, "Filler")]
    {
        for word in list {
            if !word.get_ref().chars().all(char::is_alphabetic) {
                return Err(source.fault(word, "this must be one word, of letters alone"));
            }
            words += &format!("({:?}, AmountWord::{role}), ", word.get_ref().to_lowercase());
        }
    }
    let lacking: File = released::parse(released::SHARED_DNA)?;
    let credit = file.credit.or(lacking.credit).unwrap_or_default();
    Ok(format!(
        "const CREDIT: &str = {credit:?};\n\
         const PER_PERCENT: Option<f64> = {per_percent:?};\n\
         static ROWS: &[(SharedDna, Option<[u8; 3]>)] = &[\n{entries}];\n\
         static WORDS: &[(&str, AmountWord)] = &[{words}];\n"
    ))
}
