//! Reads from GEDCOM the few things that relationships need, and passes over all else.

pub mod encoding;
mod entry;
mod marriage_status;
mod parser;
mod pointers;
pub mod recognition;
pub mod zip;

use super::Error;
use super::register::{Families, People};
use super::warnings::Warnings;
use crate::stream::lines::{self, Lines};
use encoding::Encoding;
use std::io::Read;

/// GEDCOM 7 sets no limit, and programs put whole pictures on one line.
const LONGEST_LINE: usize = 64 << 20;

/// Reads the text that [`encoding::open`] gave.
pub fn read(text: impl Read, encoding: Encoding) -> Result<(People, Families, Warnings), Error> {
    let mut records = parser::Records::new(encoding.charset);
    let mut lines = Lines::new(text, LONGEST_LINE);
    while let Some(batch) = lines.read().map_err(read_error)? {
        records.add(batch)?;
    }
    drop(lines);
    Ok(records.finish())
}

fn read_error(error: lines::Error) -> Error {
    match error {
        lines::Error::Read(cause) => Error::Read(cause),
        lines::Error::TooLong(number) => Error::Invalid(format!(
            "line {number} is longer than the limit of {} MiB",
            LONGEST_LINE >> 20
        )),
    }
}
