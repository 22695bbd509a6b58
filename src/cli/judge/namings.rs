//! `kincode namings`, and the value of `--naming`.

use crate::cli::formats::table::Table;
use crate::cli::formats::{Format, json};
use crate::cli::report::Usage;
use clap::Args;
use kincode::kinship::{Naming, TreeNaming};
use serde_json::json;
use std::io::Write;

/// The naming that answers judge input.
pub const JUDGE: &str = "kinfolk";
/// The naming for family trees, unless another is chosen.
pub const TREES: &str = "en";

pub fn find(id: &str) -> Result<&'static Naming, Usage> {
    Naming::nearest(id).ok_or_else(|| {
        let choices: Vec<_> = Naming::all().iter().map(Naming::id).collect();
        Usage(format!("there is no naming '{id}'; the choices are {}", choices.join(", ")))
    })
}

pub fn find_for_trees(id: &str) -> Result<TreeNaming, Usage> {
    find(id)?.for_trees().ok_or_else(|| {
        let fit = Naming::all().iter().filter(|naming| naming.for_trees().is_some());
        Usage(format!(
            "this naming has blood names alone (its file lacks `family-trees = true`); the choices are {}",
            fit.map(Naming::id).collect::<Vec<_>>().join(", ")
        ))
    })
}

/// List the namings: the files in data/kinship/
#[derive(Args)]
#[command(after_help = "Examples:
  kincode namings
  kincode namings --format json")]
pub struct Namings {
    /// How to write the list
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

impl Namings {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let cells = Naming::all().iter().map(|naming| {
            [naming.id(), naming.english_name().unwrap_or_default(), naming.description()]
        });
        let object = |[id, english, description]: [&str; 3]| json!({ "id": id, "english_name": english, "description": description });
        match self.format {
            Format::Text => Table::of(cells).write(out)?,
            Format::Sheet(sheet) => {
                sheet.write(out, ["id", "english_name", "description"], cells)?
            }
            Format::Json => json::write(out, cells.map(object))?,
        }
        Ok(())
    }
}
