//! TSV and CSV: rows of cells, none of which a spreadsheet would run as a formula.
//!
//! Any other format is refused here, so an answer sends here all those that it does not write itself.

use super::{Format, Style};
use std::borrow::Cow;
use std::io::{self, BufWriter, Result, Write};

pub fn write(
    style: Style,
    header: impl IntoIterator<Item = impl AsRef<str>>,
    mut rows: impl Iterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
    out: &mut dyn Write,
) -> Result<()> {
    let mut writer = Writer::start(style, header, BufWriter::new(out))?;
    rows.try_for_each(|row| writer.row(row))?;
    writer.finish()
}

/// Rows to add to a sheet that is already started, without the last line feed.
pub fn lines(
    style: Style,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>,
) -> Result<String> {
    let mut lines = Vec::new();
    let mut writer = Writer::new(style, &mut lines)?;
    rows.into_iter().try_for_each(|row| writer.row(row))?;
    writer.finish()?;
    lines.pop();
    String::from_utf8(lines).map_err(io::Error::other)
}

pub enum Writer<W: Write> {
    Tsv(W),
    Csv(Box<csv::Writer<W>>),
}

impl<W: Write> Writer<W> {
    fn new(style: Style, out: W) -> Result<Self> {
        match style.format {
            Format::Tsv => Ok(Self::Tsv(out)),
            Format::Csv => {
                let mut builder = csv::WriterBuilder::new();
                builder.delimiter(style.delimiter).terminator(csv::Terminator::CRLF);
                Ok(Self::Csv(Box::new(builder.from_writer(out))))
            }
            other => {
                let cause = format!("this answer has no format {}", other.name());
                Err(io::Error::new(io::ErrorKind::Unsupported, cause))
            }
        }
    }

    /// Writes all that stands before the first row.
    pub fn start(
        style: Style,
        header: impl IntoIterator<Item = impl AsRef<str>>,
        mut out: W,
    ) -> Result<Self> {
        if style.format == Format::Csv {
            // Without the byte-order mark, Excel takes the file for one in its own code page.
            out.write_all("\u{feff}".as_bytes())?;
        }
        let mut writer = Self::new(style, out)?;
        writer.row(header)?;
        Ok(writer)
    }

    #[inline]
    pub fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        match self {
            Self::Tsv(out) => {
                for (index, cell) in cells.into_iter().enumerate() {
                    if index > 0 {
                        out.write_all(b"\t")?;
                    }
                    out.write_all(as_text(cell.as_ref()).as_bytes())?;
                }
                out.write_all(b"\n")
            }
            Self::Csv(writer) => {
                let texts = cells.into_iter().map(|cell| as_text(cell.as_ref()).into_owned());
                writer.write_record(texts).map_err(|error| match error.into_kind() {
                    csv::ErrorKind::Io(cause) => cause,
                    other => io::Error::other(format!("{other:?}")),
                })
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        match self {
            Self::Tsv(mut out) => out.flush(),
            Self::Csv(mut writer) => writer.flush(),
        }
    }
}

/// The cell, marked as text if a spreadsheet would run it as a formula.
#[inline]
fn as_text(cell: &str) -> Cow<'_, str> {
    match cell.as_bytes() {
        // A year before 1 is a number, and no formula.
        [b'-', ..] if cell.parse::<i32>().is_ok() => cell.into(),
        // A spreadsheet strips an opening quote, and would run what follows it.
        [b'=' | b'+' | b'-' | b'@' | b'"', ..] => format!("'{cell}").into(),
        _ => cell.into(),
    }
}

/// The cell for a value that may be missing.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
