//! Changes a word by how it begins or ends: a genitive, an article, an elision.

use super::table::Span;

#[derive(Clone, Copy, Debug)]
pub struct Inflection {
    /// Whether each word of a name changes. Otherwise the whole name changes as one word.
    pub each_word: bool,
    /// Whether a remark in brackets at the end is left out of the change.
    pub skip_brackets: bool,
    /// The range of its rewrites in the lexicon. The most specific comes first.
    pub rewrites: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Rewrite {
    pub from: WordShape,
    /// What the word becomes for each sex. With `None`, the word stays as it is.
    pub to: [Option<WordShape>; 3],
}

/// A pattern such as `*a`: the text before the sign, the sign, and the text after it.
#[derive(Clone, Copy, Debug)]
pub struct WordShape(pub Span, pub Middle, pub Span);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Middle {
    Nothing,
    /// `*`: all that lies between the beginning and the end.
    Stem,
    /// `~`: the whole word.
    Whole,
}

impl WordShape {
    /// The text that `*` stands for in this word. `None` if the word does not fit, in any letter case.
    pub fn stem<'t>(self, pool: &str, word: &'t str) -> Option<&'t str> {
        let Self(start, middle, end) = self;
        let is_same = |one: char, other: Option<char>| {
            other.is_some_and(|other| one.to_lowercase().eq(other.to_lowercase()))
        };
        let mut rest = word.chars();
        let fits = pool[start.range()].chars().all(|letter| is_same(letter, rest.next()))
            && pool[end.range()].chars().rev().all(|letter| is_same(letter, rest.next_back()));
        let stem = rest.as_str();
        (fits && (middle != Middle::Nothing || stem.is_empty())).then_some(stem)
    }

    pub fn spell(self, pool: &str, stem: &str, word: &str) -> String {
        let Self(start, middle, end) = self;
        let middle = match middle {
            Middle::Nothing => "",
            Middle::Stem => stem,
            Middle::Whole => word,
        };
        [&pool[start.range()], middle, &pool[end.range()]].concat()
    }
}

/// Splits off a remark in brackets at the end: "uncle (by marriage)" gives "uncle" and " (by
/// marriage)".
pub fn split_remark(text: &str) -> (&str, &str) {
    let start = text.find(['(', '（']).filter(|&at| at > 0 && text.ends_with([')', '）']));
    text.split_at(start.map_or(text.len(), |at| text[..at].trim_end().len()))
}
