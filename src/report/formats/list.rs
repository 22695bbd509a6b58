//! The lines of a list of answers that belong to no answer.

use super::{Format, Style, sheet};
use std::io::{self, Write};

impl Style {
    /// Writes what stands above a list of answers: a sheet's headings, and otherwise nothing.
    pub(crate) fn write_header(self, columns: &[&str], out: &mut dyn Write) -> io::Result<()> {
        match self.format {
            Format::Text | Format::Json => Ok(()),
            _ => sheet::Writer::start(self, columns, out)?.finish(),
        }
    }

    /// The line that stands for a blank or refused query in a list with these columns, such as
    /// [`Who::COLUMNS`](crate::report::Who::COLUMNS). Only JSON has room for the cause.
    pub fn empty_line(self, columns: &[&str], refusal: Option<&str>) -> io::Result<String> {
        match (self.format, refusal) {
            (Format::Text, _) => Ok(String::new()),
            (Format::Json, None) => Ok("[]".into()),
            (Format::Json, Some(cause)) => Ok(serde_json::json!({ "error": cause }).to_string()),
            _ => sheet::lines(self, [vec![""; columns.len()]]),
        }
    }
}
