//! The parser of judge lines. It alone decides what is refused, and why.

use crate::codon::GeneticCode;
use crate::kinship::{Naming, Sex};
use std::num::IntErrorKind;

/// Which problem the input poses.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Problem {
    /// Codons if the first line that is not blank is a single field with no `-` in front, or else
    /// Kinfolk in this naming.
    Either(&'static Naming),
    /// Lines of `A B SEX`, answered in this naming.
    Kinfolk(&'static Naming),
    /// One codon a line.
    Codons,
    /// One codon a line, classed by a genetic code.
    CodonsIn(&'static GeneticCode),
}

/// One line of the Kinfolk problem.
pub enum Query {
    Pair(u64, u64, Sex),
    /// Nothing but separators, as a spreadsheet saves an empty row.
    Blank,
    End,
}

impl Query {
    pub fn parse(line: &str) -> Result<Self, String> {
        let mut fields = line.split(is_separator).filter(|field| !field.is_empty());
        match [(); 4].map(|()| fields.next()) {
            [None, ..] => Ok(Self::Blank),
            [Some(a), ..] if is_negative(a) => Ok(Self::End),
            [Some(a), Some(b), Some(letter), None] => {
                Ok(Self::Pair(position(a)?, position(b)?, sex(letter)?))
            }
            _ => Err(format!(
                "expected two positions and M or F, as in \"1 5 M\", but found {}",
                quote(line)
            )),
        }
    }
}

/// The line as text, without its padding.
pub fn text(line: &[u8]) -> Result<&str, String> {
    const BYTE_ORDER_MARK: char = '\u{feff}'; // where files were joined
    const END_OF_FILE_MARK: char = '\u{1a}'; // from DOS tools such as `copy`
    let text = str::from_utf8(line).ok().filter(|_| !line.contains(&0));
    let text =
        text.ok_or("not UTF-8 text; save the file as UTF-8, or as UTF-16 with a byte-order mark")?;
    let text = text.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, BYTE_ORDER_MARK | END_OF_FILE_MARK)
    });
    // A codon is repeated in its answer, which must stay plain text.
    match text.chars().find(|&letter| letter.is_control() && letter != '\t') {
        Some(control) => Err(format!("the line holds the control character {control:?}")),
        None => Ok(text),
    }
}

/// Whether an input that starts with this line poses the codon problem.
pub fn is_codon(line: &str) -> bool {
    !line.starts_with('-') && !line.contains(is_separator)
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

fn sex(field: &str) -> Result<Sex, String> {
    match field {
        "M" | "m" => Ok(Sex::Male),
        "F" | "f" => Ok(Sex::Female),
        _ => Err(format!("the sex {} is neither M nor F", quote(field))),
    }
}

fn is_negative(field: &str) -> bool {
    field.starts_with('-')
        && field.ends_with(|c: char| c.is_ascii_digit())
        && field.parse().is_ok_and(|n: f64| n < 0.0)
}

fn position(field: &str) -> Result<u64, String> {
    field.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => {
            format!("the position {} is above the limit of {}", quote(field), u64::MAX)
        }
        _ => format!("the position {} is not a whole number from 0 up", quote(field)),
    })
}

/// The start of a text, in quotes, for a message.
fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
