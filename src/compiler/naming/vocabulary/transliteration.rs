//! Lets a naming be typed in another alphabet, as Serbian is in Latin letters.

use super::VocabularyBuilder;
use crate::compiler::lookup::spelling::{self, GAP};
use std::cmp::Reverse;
use std::collections::BTreeSet;

impl VocabularyBuilder<'_> {
    /// Call it once the table has all its words.
    pub(super) fn add_transliteration(&mut self) {
        let table = &self.understood.transliteration;
        if table.is_empty() {
            return;
        }
        let mut pairs = Vec::from_iter(table.clone());
        pairs.sort_by_key(|(typed, _)| Reverse(typed.chars().count()));
        self.table.transliteration = pairs;

        // Typed without its accent, "muž" is read as "муз". So that becomes a synonym of "муж".
        let without_accent = |(typed, own): (&String, &String)| {
            (own.clone(), self.table.transliterate(&spelling::unaccented(typed)).into_owned())
        };
        // Likewise "djever" is read as "ђевер", though the file spells it with two letters.
        let as_one_letter = |(typed, own): (&String, &String)| {
            let letters = typed
                .chars()
                .map(|letter| self.table.transliterate(&letter.to_string()).into_owned());
            (letters.collect(), own.clone())
        };
        let changes =
            Vec::from_iter(table.iter().map(without_accent).chain(table.iter().map(as_one_letter)));
        for word in self.single_words() {
            let read = changes.iter().fold(word.clone(), |word, (from, to)| word.replace(from, to));
            if read != word {
                self.add_synonym(&read, &word);
            }
        }
    }

    fn single_words(&self) -> BTreeSet<String> {
        let words = self.words.values().flatten().map(|(spelling, _)| spelling);
        let synonyms = self.synonyms.values().flatten().map(|(spelling, _)| spelling);
        let split = |text: String| Vec::from_iter(text.split(GAP).map(String::from));
        words.chain(synonyms).map(|text| spelling::fold(text)).flat_map(split).collect()
    }
}
