//! A genetic code's table, and the queries that light its codons.

use super::refusal::Refusal;
use super::sequences::genetic_code;
use super::session::Call;
use crate::codon::packed::Codon;
use crate::report::What;
use crate::report::what::{CodonRow, WhatPart};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// In the order of the usual chart.
pub fn codons(code: u32, _: Call) -> Result<Vec<CodonRow>, Refusal> {
    let code = genetic_code(code)?;
    Ok(Codon::unambiguous().map(|codon| CodonRow::new(codon, code)).collect())
}

#[derive(Deserialize, TS)]
pub struct AskWhat {
    code: u32,
    query: String,
}

#[derive(Serialize, TS)]
pub struct Meanings {
    parts: Vec<WhatPart>,
    lit: Vec<String>,
}

pub fn what(request: AskWhat, _: Call) -> Result<Meanings, Refusal> {
    let code = genetic_code(request.code)?;
    let words = request.query.split([' ', ',']).filter(|word| !word.is_empty());
    let what = What::of_words(&Vec::from_iter(words), code).map_err(|error| {
        if error.is_flawed_strand() {
            return Refusal::other(error);
        }
        Refusal::UnknownWord { word: error.query, nearest: error.nearest.map(String::from) }
    })?;
    Ok(Meanings { parts: what.parts().collect(), lit: what.codons().collect() })
}
