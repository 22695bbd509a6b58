//! What the page's menus offer.

use super::refusal::Refusal;
use super::session::Call;
use crate::codon::GeneticCode;
use crate::kinship::{Naming, Sentence};
use crate::report::formats::screen;
use crate::sequence::OrfSearch;
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Choices {
    languages: Vec<Language>,
    /// The id of every naming, the judge's too.
    namings: Vec<&'static str>,
    nearest: Option<&'static str>,
    codes: Vec<Code>,
    /// The default for a reading frame's least length, in bases.
    min_length: usize,
}

#[derive(Serialize, TS)]
pub struct Language {
    id: &'static str,
    name: &'static str,
    direction: Direction,
    /// The mark before a fraction.
    decimal: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Ltr,
    Rtl,
}

impl Direction {
    pub fn new(is_right_to_left: bool) -> Self {
        if is_right_to_left { Self::Rtl } else { Self::Ltr }
    }
}

#[derive(Serialize, TS)]
struct Code {
    id: u32,
    name: &'static str,
}

impl Language {
    fn new(naming: &Naming) -> Self {
        let direction = Direction::new(screen::runs_right_to_left(naming));
        let decimal = naming.fixed_sentence(Sentence::DecimalMark).into();
        Self { id: naming.id(), name: naming.description(), direction, decimal }
    }
}

/// `wanted` has language tags, the most wanted first.
pub fn choices(wanted: Vec<String>, _: Call) -> Result<Choices, Refusal> {
    let for_trees = Naming::all().iter().filter(|naming| naming.for_trees().is_some());
    let nearest = wanted.iter().find_map(|tag| Naming::nearest(tag)?.for_trees());
    let code = |code: &GeneticCode| Code { id: code.id(), name: code.name() };
    Ok(Choices {
        languages: for_trees.map(Language::new).collect(),
        namings: Naming::all().iter().map(Naming::id).collect(),
        nearest: nearest.map(|naming| naming.id()),
        codes: GeneticCode::all().iter().map(code).collect(),
        min_length: OrfSearch::default().min_length,
    })
}
