//! Answers a list of queries, one a line, from standard input.

use crate::cli::files::input;
use crate::cli::messages::{self, AlreadySaid, located};
use anyhow::Result;
use kincode::judge::{Error, map_lines};
use kincode::report::Style;
use std::fmt::Display;
use std::io::Write;

/// Every line gets its row, so that the answers can stand beside the queries.
pub fn answer<E: Display>(
    style: Style,
    columns: &[&str],
    line: impl Fn(&str) -> Result<String, E>,
    out: &mut dyn Write,
) -> Result<()> {
    let input::Input { name, reader, .. } = input::open(input::standard())?;
    let mut has_refusal = false;
    let done = map_lines(reader, out, |number, query| {
        let answer = query.and_then(|query| {
            (!query.is_empty()).then(|| line(query)).transpose().map_err(|error| error.to_string())
        });
        let row = match answer {
            Ok(Some(row)) => Ok(row),
            Ok(None) => style.empty_line(columns, None),
            Err(cause) => {
                has_refusal = true;
                messages::say(format_args!("{name}:{number}: {cause}"));
                style.empty_line(columns, Some(&cause))
            }
        };
        row.map(Some).map_err(Error::Write)
    });
    done.map_err(|error| located(error, &name))?;
    if has_refusal { Err(AlreadySaid.into()) } else { Ok(()) }
}
