//! Names as the reverse lookup compares them.

use super::form::Form;
use super::table::{Generations, Span};
use unicode_normalization::UnicodeNormalization;

/// Something that a name may mean. It is a lead, which a lookup forwards must confirm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// A cell of a form's table, by its generations up and down.
    Cell(Form, u32, u32),
    /// The letters of a path rule, and the rule's index.
    Rule(Span, u16),
}

impl Meaning {
    pub fn cell(form: Form, Generations { up, down }: Generations) -> Self {
        Self::Cell(form, up, down)
    }
}

/// In lower case and NFC, with straight apostrophes and single spaces.
pub fn tidy(text: &str) -> String {
    let straight = text.nfc().map(|letter| if "’‘ʼ`´".contains(letter) { '\'' } else { letter });
    let visible: String =
        straight.filter(|letter| !"\u{200b}\u{200e}\u{200f}\u{feff}".contains(*letter)).collect();
    visible.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same, with spaces for hyphens, and one spelling for letters whose capitals are ambiguous.
pub fn words(text: &str) -> String {
    let mut words = String::new();
    for letter in tidy(text).chars() {
        match letter {
            '-' | '‐' | '‑' | '–' | '\u{200c}' => words.push(' '),
            // The dot that the lower case of a dotted capital I leaves behind.
            '\u{307}' => {}
            _ => words.extend(letter.to_uppercase().flat_map(char::to_lowercase)),
        }
    }
    words
}

/// What two spellings of one name have in common.
pub fn key(text: &str) -> String {
    words(text).replace(' ', "")
}

/// The key with `#` for each number and its ending, so that one entry serves every depth.
pub fn skeleton(text: &str) -> String {
    skeleton_of_words(&words(text))
}

/// The same for what [`words`] gave.
pub fn skeleton_of_words(words: &str) -> String {
    let mut skeleton = String::with_capacity(words.len());
    for word in words.split(' ') {
        match word.split_once(|letter: char| letter.is_ascii_digit()) {
            Some((start, _)) => skeleton.extend([start, "#"]),
            None => skeleton += word,
        }
    }
    skeleton
}

/// FNV-1a. The map holds these in place of text, since each pointer would slow the start.
pub fn fingerprint(skeleton: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    skeleton.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
