//! Reads the judge's lines, and those of any other question that takes a line.

use super::query;
use crate::stream::buffer::Buffer;
use crate::stream::lines::{self, Lines};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read, Write};

const LONGEST_LINE: usize = 1 << 20;

/// Why the answers stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A line is not a query.
    #[error("line {number}: {cause}")]
    Line {
        /// The line's number, from 1.
        number: u64,
        /// What is wrong with it.
        cause: String,
    },
    /// The input failed.
    #[error("cannot read")]
    Read(#[source] io::Error),
    /// The output failed.
    #[error("cannot write")]
    Write(#[source] io::Error),
}

/// Writes `answer`'s line for each line of the input that is not blank, reading and flushing as
/// [`answer`](super::answer) does. The first refusal stops the run, as [`Error::Line`].
pub fn answer_each_line(
    input: impl Read,
    output: impl Write,
    mut answer: impl FnMut(&str) -> Result<String, String>,
) -> Result<(), Error> {
    map_lines(input, output, |number, text| {
        let row = text.and_then(|text| match text {
            "" => Ok(None),
            _ => answer(text).map(Some),
        });
        row.map_err(|cause| Error::Line { number, cause })
    })
}

/// Writes the line, if any, that `map` makes of each line of the input, reading and flushing as
/// [`answer`](super::answer) does. `map` is given the line's number, and its text without padding
/// or else why it is no text.
pub fn map_lines(
    input: impl Read,
    mut output: impl Write,
    mut map: impl FnMut(u64, Result<&str, String>) -> Result<Option<String>, Error>,
) -> Result<(), Error> {
    let mut lines = lines_of(input);
    let mut answers = Buffer::new(&mut output);
    while let Some(mut batch) = lines.read().map_err(read_error)? {
        while let Some(line) = batch.first() {
            match map(batch.number, query::text(line)) {
                Ok(Some(text)) => answers.add_line([text.as_str()]),
                Ok(None) => {}
                Err(error) => {
                    answers.flush().map_err(Error::Write)?;
                    return Err(error);
                }
            }
            answers.write_if_full().map_err(Error::Write)?;
            batch.skip(1);
        }
        answers.flush().map_err(Error::Write)?;
    }
    Ok(())
}

pub fn lines_of(input: impl Read) -> Lines<impl Read> {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    Lines::new(text, LONGEST_LINE)
}

pub fn read_error(error: lines::Error) -> Error {
    match error {
        lines::Error::Read(cause) => Error::Read(cause),
        lines::Error::TooLong(number) => {
            Error::Line { number, cause: "the line is over 1 MiB long".into() }
        }
    }
}
