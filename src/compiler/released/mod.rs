//! What data files of earlier formats need, so that nothing else has to know those formats.
//!
//! The tables in this folder hold the keys that such a file lacks. A naming's keys are translated:
//!
//! | Released | Today |
//! | --- | --- |
//! | `questions.between` | The shape `-a b` |
//! | `questions.reversed` | The shape `-a`, with the words at either end |
//! | `parts.of = ["of"]` | `{name} of {owner}` in `parts.also` |
//! | `parts.of = ["*ов"]` | `genitive` under `[agreement]` |
//! | `qualifiers.one-of-plural` | `one-of`, and `plural` under `[agreement]` |

use super::naming::file::File;
use super::source::{Fault, Source, Text};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use toml::Spanned;

pub const GEDCOM: &str = include_str!("gedcom.toml");
pub const SHARED_DNA: &str = include_str!("shared-dna.toml");

pub fn parse<T: DeserializeOwned>(table: &str) -> Result<T, Fault> {
    Source::from_text("src/compiler/released", table)?.parse()
}

/// Gives each key that is missing those of its words which no other key has.
pub fn add_lacking<K: Ord>(own: &mut BTreeMap<K, Vec<Text>>, lacking: BTreeMap<K, Vec<Text>>) {
    for (key, words) in lacking {
        let is_new = |word: &String| {
            !own.values().flatten().any(|known| known.get_ref().eq_ignore_ascii_case(word))
        };
        let new = words.into_iter().map(Spanned::into_inner).filter(is_new);
        let new = new.map(|word| Spanned::new(0..0, word)).collect();
        own.entry(key).or_insert(new);
    }
}

pub fn translate(file: &mut File) {
    let shapes = &mut file.questions.shapes;
    for question in file.questions.between.take().unwrap_or_default() {
        add(shapes, "-a b", reworded(&question, format!("… {question} …")));
    }
    let reversals = file.questions.reversed.take().unwrap_or_default();
    if let Some(first) = reversals.first() {
        let words = reversals.iter().map(|words| words.get_ref().replace(['(', ')'], " "));
        let choice = Vec::from_iter(words).join("|");
        add(shapes, "-a", reworded(first, format!("… ({choice}) … {{a}} …")));
        add(shapes, "-a", reworded(first, format!("… {{a}} … ({choice}) …")));
    }
    for mark in file.parts.of.take().unwrap_or_default() {
        if mark.get_ref().starts_with('*') {
            add(&mut file.agreement, "genitive", mark);
        } else {
            let join = reworded(&mark, format!("{{name}} {mark} {{owner}}"));
            file.parts.also.get_or_insert_default().push(join);
        }
    }
    for words in file.qualifiers.remove("one-of-plural").unwrap_or_default() {
        add(&mut file.agreement, "plural", reworded(&words, words.get_ref().replace('*', "")));
        add(&mut file.qualifiers, "one-of", words);
    }
}

/// A new text on the old text's line, so that a mistake is still found there.
fn reworded(old: &Text, text: String) -> Text {
    Spanned::new(old.span(), text)
}

fn add(table: &mut BTreeMap<Text, Vec<Text>>, key: &str, text: Text) {
    table.entry(reworded(&text, key.into())).or_default().push(text);
}
