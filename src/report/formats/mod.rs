//! How an answer is written: as text for a terminal, as rows for programs, or as a picture.

pub mod boxes;
pub mod json;
pub mod lettering;
mod list;
pub mod number;
pub mod screen;
pub mod sheet;
pub mod svg;
pub mod table;

use crate::kinship::{Sentence, TreeNaming};
use std::io::{self, Write};

/// What every answer can do.
pub trait Answer {
    /// Writes it whole. A format that it lacks gives [`io::ErrorKind::Unsupported`].
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()>;

    /// What [`Self::write`] would write, as a string.
    fn render(&self, style: Style) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.write(style, &mut bytes)?;
        String::from_utf8(bytes).map_err(io::Error::other)
    }
}

/// A format for an answer. All answers have the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "web", serde(rename_all = "lowercase"))]
pub enum Format {
    /// For people.
    Text,
    /// Tab-separated values.
    Tsv,
    /// Comma-separated values, as a spreadsheet opens them.
    Csv,
    /// For programs.
    Json,
    /// A self-contained picture, of a [`Pair`](crate::report::Pair), a
    /// [`RelationshipTable`](crate::report::RelationshipTable) or a [`Chart`](crate::report::Chart).
    Svg,
    /// A [`UsageTable`](crate::report::UsageTable) as the programs of EMBOSS read it.
    Emboss,
}

impl Format {
    /// The name in lower case. Except for `text`, it is also a file's extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Tsv => "tsv",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Emboss => "emboss",
        }
    }
}

/// A format, and what else the writing depends on. Start from [`Style::new`], and set what differs.
///
/// ```
/// use kincode::report::{Answer, Format, Namings, Style};
///
/// let mut style = Style::new(Format::Text);
/// style.width = 40;
/// print!("{}", Namings.render(style)?);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Style {
    /// The format to write.
    pub format: Format,
    /// How many columns text may take; by default any number.
    pub width: usize,
    /// How many people a list shows; by default all.
    pub limit: usize,
    /// Whether a picture of people has its sentence above it; by default it has.
    pub titled: bool,
    /// What separates the cells of CSV; by default a comma.
    pub delimiter: u8,
    /// The front end's control for showing more, such as `--limit`, for text to name; by default none.
    pub limit_control: Option<&'static str>,
    /// The word before a genetic code's id in advice, such as `--code`; by default `code`.
    pub code_control: &'static str,
}

impl Style {
    /// This format, with no limits.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            width: usize::MAX,
            limit: usize::MAX,
            titled: true,
            delimiter: b',',
            limit_control: None,
            code_control: "code",
        }
    }

    /// Says that a limit has left something out, and names the control unless the naming's sentence does.
    pub(super) fn more(self, naming: TreeNaming) -> String {
        let more = naming.sentence(Sentence::More, &[]);
        match self.limit_control {
            Some(control) if !more.contains(control) => format!("{more} ({control})"),
            _ => more,
        }
    }
}
