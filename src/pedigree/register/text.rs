//! Makes a file's bytes into text that is safe to show.

use crate::pedigree::words::{ANSEL, DOS_CODE_PAGES};
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The bytes of UTF-8 text that needs no change. They make letters below U+0300, where all text
/// is in NFC, but no `@` and no control character.
const UNCHANGED: [bool; 256] = {
    let (mut unchanged, mut byte) = ([false; 256], 0);
    while byte < 256 {
        unchanged[byte] =
            matches!(byte as u8, b' '..=b'?' | b'A'..=b'~' | 0x80..=0xbf | 0xc3..=0xcb);
        byte += 1;
    }
    unchanged
};

/// What the decoded file's letters beyond ASCII mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Charset {
    Unicode,
    /// Unicode that is not GEDCOM, so that `@` and `/` mean nothing in it.
    #[default]
    Plain,
    /// U+F780 to U+F7FF stand for ANSEL's bytes 80 to FF.
    Ansel,
    /// The bytes are as the file has them, in the DOS code page at this index.
    Dos(usize),
}

impl Charset {
    /// In NFC, and with nothing that would steer a terminal.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        if !matches!(self, Self::Dos(_))
            && let Ok(text) = str::from_utf8(bytes)
            && bytes.iter().all(|&byte| UNCHANGED[usize::from(byte)])
        {
            return text.into();
        }
        let text = match self {
            Self::Unicode | Self::Plain => String::from_utf8_lossy(bytes),
            Self::Ansel => from_ansel(&String::from_utf8_lossy(bytes)).into(),
            Self::Dos(page) => DOS_CODE_PAGES[page].1.decode_lossy(bytes),
        };
        // GEDCOM doubles an `@` that is text.
        let text = if self == Self::Plain { text } else { text.replace("@@", "@").into() };
        let spaced = text.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        spaced.filter(|&letter| !steers(letter)).nfc().collect()
    }
}

/// Control characters, and those that reverse the direction of whatever follows.
fn steers(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// ANSEL puts accents before their letter, and Unicode after it.
fn from_ansel(text: &str) -> String {
    let mut result = String::new();
    let mut accents = Vec::new();
    for letter in text.chars() {
        let listed = (letter as usize).checked_sub(0xf780).and_then(|at| ANSEL.get(at));
        match listed.copied().unwrap_or(letter) {
            accent if is_combining_mark(accent) => accents.push(accent),
            letter => result.extend([letter].into_iter().chain(accents.drain(..))),
        }
    }
    result.extend(accents);
    result
}
