//! Opens a family tree.

use super::refusal::Refusal;
use super::session::{Call, KeptRows, OpenTree};
use crate::pedigree::{Encoding, Finding, Person, Tree};
use crate::report::Column;
use serde::Serialize;
use ts_rs::TS;

const SAMPLE_NAMES: usize = 3;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    people: usize,
    findings: Vec<Finding>,
    /// The columns that a list of relatives can have.
    columns: &'static [Column],
    garbled: bool,
    sample_names: Vec<String>,
}

/// Opens the attached file, in this encoding if one is given. If that fails, the tree that was open stays so.
pub fn open(encoding: Option<String>, call: Call) -> Result<Summary, Refusal> {
    let find = |label: String| Encoding::find(&label).ok_or_else(|| Refusal::no_such("encoding"));
    let tree = Tree::open(call.file, encoding.map(find).transpose()?)?;
    tree.people().next().ok_or(Refusal::Empty)?;
    let foreign = tree.people().map(Person::name).filter(|name| !name.is_ascii());
    let summary = Summary {
        people: tree.people().count(),
        findings: tree.findings(),
        columns: Column::ALL,
        garbled: tree.looks_garbled(),
        sample_names: foreign.take(SAMPLE_NAMES).map(String::from).collect(),
    };
    call.session.open = Some(OpenTree { tree, view: None, listed: KeptRows::default() });
    Ok(summary)
}
