//! A data file, and faults that point at its lines.

use super::lookup::spelling::composed;
use serde::de::DeserializeOwned;
use std::fmt;
use toml::Spanned;

/// A string that knows where it stands in its file.
pub type Text = Spanned<String>;

/// What is wrong with a data file, and where.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn new(path: &str, line: usize, what: impl fmt::Display) -> Self {
        // Cargo drops whatever follows a line break.
        Self(format!("{path}:{line}: {what}").replace(char::is_control, " "))
    }

    /// A warning that an earlier build wrote into a generated file.
    pub fn repeat(text: &str) -> Self {
        Self(text.into())
    }
}

/// The text of one data file.
#[derive(Clone)]
pub struct Source {
    pub path: String,
    pub text: String,
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Source {
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, Fault> {
        Self::from_text(path, &encoding_rs::UTF_8.decode(bytes).0)
    }

    /// Unlike [`Self::decode`], it brings no tables of encodings into the JavaScript package.
    pub fn from_text(path: &str, text: &str) -> Result<Self, Fault> {
        let text = text.trim_start_matches('\u{feff}');
        // Some systems save an accent apart from its letter.
        let text = text.split_inclusive('\n').map(composed).collect();
        let source = Self { path: path.into(), text };
        match source.text.find(char::REPLACEMENT_CHARACTER).or(source.text.find('\0')) {
            Some(offset) => {
                Err(source.location(offset).fault("not UTF-8 text; save the file as UTF-8"))
            }
            None => Ok(source),
        }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        toml::from_str(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let location = self.location(offset);
            let what = error.message().replace("field", "key");

            location.fault(format!("{what}{}", advice(&what, location.line_text())))
        })
    }

    /// Where a parsed value stands.
    pub fn at<T>(&self, value: &Spanned<T>) -> Location<'_> {
        self.location(value.span().start)
    }

    /// A fault on the line of a parsed value.
    pub fn fault<T>(&self, value: &Spanned<T>, what: impl fmt::Display) -> Fault {
        self.at(value).fault(what)
    }

    pub fn location(&self, offset: usize) -> Location<'_> {
        Location { source: self, offset }
    }

    /// Text that will be printed within one line of an answer.
    pub fn printable<'t>(&self, text: &'t Spanned<String>) -> Result<&'t str, Fault> {
        match text.get_ref().chars().find(|letter| letter.is_control()) {
            Some(control) => {
                Err(self.fault(text, format!("{control:?} cannot be part of an answer")))
            }
            None => Ok(text.get_ref()),
        }
    }
}

/// The index of an item in a list, to which it is added if it is new.
pub fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// TOML's messages are for programmers. This adds the usual cause.
fn advice(message: &str, line: &str) -> &'static str {
    let only_looks_blank = |letter: char| {
        letter.is_whitespace() && !letter.is_ascii() || matches!(letter, '\u{200b}' | '\u{feff}')
    };
    match message {
        _ if line.contains(['“', '”']) => "; use straight quotes, not curly ones",
        _ if line.contains(only_looks_blank) => {
            "; the line holds a no-break or other special space, so type its spaces again"
        }
        _ if line.starts_with("```") => "; remove the ``` lines",
        _ if message.starts_with("invalid fraction") => "; a range stands in quotes, as \"2..4\"",
        _ if message.starts_with("missing comma") => "; or is a `]` missing on the line above?",
        "duplicate key" => {
            "; is it written twice, or is a heading such as [[rule]] missing above it?"
        }
        _ if message.ends_with("expected a sequence") => {
            "; a list stands in [ ], and other keys stand above the first [heading]"
        }
        _ => "",
    }
}

/// A position in a data file.
#[derive(Clone, Copy, PartialEq)]
pub struct Location<'a> {
    offset: usize,
    pub source: &'a Source,
}

impl<'a> Location<'a> {
    pub fn fault(self, what: impl fmt::Display) -> Fault {
        Fault::new(&self.source.path, self.line(), what)
    }

    /// How a message about `other` refers to this place: "line 7", or with the path if the files
    /// differ.
    pub fn seen_from(self, other: Self) -> String {
        if self.source == other.source {
            format!("line {}", self.line())
        } else {
            format!("{}:{}", self.source.path, self.line())
        }
    }

    fn line_text(self) -> &'a str {
        self.source.text.lines().nth(self.line() - 1).unwrap_or_default()
    }

    /// The file, the line's number and the start of its text, as `--explain` shows them.
    pub fn cited(self) -> String {
        format!("{}:{}  {:.120}", self.source.path, self.line(), self.line_text().trim())
    }

    fn line(self) -> usize {
        1 + self.source.text.match_indices('\n').take_while(|&(at, _)| at < self.offset).count()
    }
}
