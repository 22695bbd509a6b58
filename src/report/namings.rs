//! The list of namings.

use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, sheet};
use crate::kinship::Naming;
use serde_json::json;
use std::io::{self, Write};

/// Every naming's id, English name and description. [`Naming::all`] has the parts.
#[derive(Clone, Copy, Debug)]
pub struct Namings;

impl Answer for Namings {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let cells = Naming::all().iter().map(|naming| {
            [naming.id(), naming.english_name().unwrap_or_default(), naming.description()]
        });
        let object = |[id, english, description]: [&str; 3]| json!({ "id": id, "english_name": english, "description": description });
        match style.format {
            Format::Text => Table::of(cells).write(style.width, out),
            Format::Json => json::write(out, cells.map(object)),
            _ => sheet::write(style, ["id", "english_name", "description"], cells, out),
        }
    }
}
