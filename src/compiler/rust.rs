//! Pieces of Rust source that several tables need.

use super::source::{Fault, Source, Text};
use std::collections::BTreeMap;

/// Text for a `//` comment. Rust refuses one with a character that reverses the text after it.
pub fn comment(text: &str) -> String {
    let reverses = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(|letter: char| letter.is_control() || reverses(letter), "")
}

/// The source of a `phf::Map`, from keys and the source of their values.
/// Callers refuse repeated keys first, because `phf_codegen` would panic on them.
pub fn phf_map(entries: impl IntoIterator<Item = (String, String)>) -> String {
    let mut map = phf_codegen::Map::new();
    for (key, value) in entries {
        map.entry(key, value);
    }
    map.build().to_string()
}

/// A map from entries of text as written, its key, and the source of its value.
pub fn unique(source: &Source, mut entries: Vec<(&Text, String, String)>) -> Result<String, Fault> {
    entries.sort_by_key(|(written, ..)| written.span().start);
    let mut map = BTreeMap::new();
    for (written, key, value) in entries {
        if map.insert(key, value).is_some() {
            return Err(source.fault(written, format!("`{written}` is listed twice")));
        }
    }
    Ok(phf_map(map))
}
