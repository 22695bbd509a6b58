//! Text as a search compares it.

use crate::pedigree::gedcom::words::FOLDED_LETTERS;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

/// In lower case, without accents, and with spaces for all that stands between words.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().flat_map(char::to_lowercase) {
        let listed = || FOLDED_LETTERS.get(letter.encode_utf8(&mut [0; 4]));
        match letter {
            _ if letter.is_ascii_alphanumeric() => folded.push(letter),
            _ if canonical_combining_class(letter) != 0 => {}
            _ if !letter.is_alphanumeric() => folded.push(' '),
            _ => match listed() {
                Some(letters) => folded.push_str(letters),
                None => folded.push(letter),
            },
        }
    }
    folded
}
