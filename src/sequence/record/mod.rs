//! One record, as the commands get it.

pub mod bases;
pub mod packer;
pub mod strand;
pub mod window;

use bases::Bases;

/// The id of a record that has none.
pub const NO_ID: &[u8] = b"sequence";

pub struct Record<'a> {
    /// Without `>` or `@`.
    pub header: &'a [u8],
    pub bases: &'a Bases<'a>,
}

impl<'a> Record<'a> {
    pub fn id(&self) -> &'a [u8] {
        id_and_rest(self.header).0
    }
}

/// A header's first word, and all that follows it.
pub fn id_and_rest(header: &[u8]) -> (&[u8], &[u8]) {
    let header = header.trim_ascii_start();
    let (id, rest) =
        header.split_at(header.iter().position(u8::is_ascii_whitespace).unwrap_or(header.len()));
    (if id.is_empty() { NO_ID } else { id }, rest)
}

/// A header's id as a message gives it.
pub fn short_id(header: &[u8]) -> String {
    format!("{:.100}", String::from_utf8_lossy(id_and_rest(header).0))
}
