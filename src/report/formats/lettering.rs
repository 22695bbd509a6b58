//! How wide text is in a picture, and where it wraps. The font is the viewer's, so widths are those
//! of the widest common one, DejaVu Sans, and of Noto for the scripts that it lacks.

use super::screen;

/// In pixels.
pub const FONT_SIZE: usize = 13;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Regular,
    Bold,
    Italic,
}

pub type WrappedText = Vec<(String, Face)>;

/// An estimate of a text's width in pixels, which is seldom too small.
pub fn width(text: &str, face: Face) -> usize {
    let percent = if face == Face::Bold { 100 } else { 92 };
    (text.chars().map(bold_width).sum::<usize>() * percent * FONT_SIZE).div_ceil(100 * 100)
}

/// The width of a bold letter, in hundredths of the font's size.
fn bold_width(letter: char) -> usize {
    match (letter, screen::letter_width(letter)) {
        (_, 0) => 0,
        (' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'', _) => 38,
        ('f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '–', _) => 50,
        ('m' | 'w' | 'M' | 'W' | '@' | '%' | 'æ' | 'œ' | 'ж' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю', _) => {
            111
        }
        ('Æ' | 'Œ' | 'М' | 'Μ' | 'Ж' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' | '—' | '…', _) => {
            133
        }
        ('\u{1f000}'..='\u{1ffff}', _) => 140,
        (_, 2) => 102,
        // Tamil, Telugu, Kannada, Malayalam and Sinhala; Myanmar; Khmer.
        ('\u{b80}'..='\u{dff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{17ff}', _) => 125,
        _ if letter.is_lowercase() || letter.is_ascii_digit() => 72,
        _ => 87,
    }
}

/// The lines of a text that is broken to fit so many pixels.
pub fn wrap(text: &str, face: Face, most: usize) -> WrappedText {
    let mut letters = screen::width(text).min(most);
    loop {
        let lines = screen::wrap(text, letters.max(2));
        let widest = lines.iter().map(|line| (width(line, face), screen::width(line))).max();
        match widest {
            Some((pixels, own)) if pixels > most && letters > 2 => letters = own.min(letters) - 1,
            _ => {
                let lines = lines.into_iter().filter(|line| !line.is_empty());
                return lines.map(|line| (line, face)).collect();
            }
        }
    }
}
