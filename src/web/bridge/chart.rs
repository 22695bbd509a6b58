//! The cousin chart, and the amounts of DNA that light its cells.

use super::refusal::Refusal;
use super::session::{Call, NamingChoice};
use crate::kinship::{Generations, Sentence, SharedDna};
use crate::report::dna::Candidate;
use crate::report::{Chart, Dna};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The chart goes at least this far, and as far as the table of DNA does.
const LEAST_GENERATIONS: u32 = 9;

#[derive(Serialize, TS)]
pub struct ChartCell {
    names: Vec<String>,
    average: Option<u32>,
}

/// A relationship's place in the chart.
#[derive(Serialize, TS)]
pub struct Spot {
    pub up: u32,
    pub down: u32,
    pub sharing: Sharing,
    /// The relationship's average in cM. For a half or double relative it differs from the cell's.
    pub average: Option<u32>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Sharing {
    Half,
    Full,
    Double,
}

/// A row for each `up`, with a cell for each `down`.
pub fn chart(naming: NamingChoice, call: Call) -> Result<Vec<Vec<ChartCell>>, Refusal> {
    let furthest = SharedDna::all().map(|row| row.generations.up).fold(LEAST_GENERATIONS, u32::max);
    let chart = Chart::new(call.session.naming(&naming)?.naming());
    let cell = |generations| ChartCell {
        names: chart.names(generations),
        average: SharedDna::of(generations, false).map(|row| row.average),
    };
    let row = |up| (0..=furthest).map(|down| cell(Generations { up, down })).collect();
    Ok((0..=furthest).map(row).collect())
}

#[derive(Deserialize, TS)]
pub struct AskAmount {
    amount: String,
    naming: NamingChoice,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Amount {
    cells: Vec<Spot>,
    candidates: Vec<Candidate>,
    less_likely: String,
    caveat: String,
}

pub fn amount(request: AskAmount, call: Call) -> Result<Amount, Refusal> {
    let naming = call.session.naming(&request.naming)?;
    let answer = Dna::new(request.amount.parse()?, naming)?;
    let spot = |(_, SharedDna { generations: Generations { up, down }, half, average, .. })| {
        let sharing = if half { Sharing::Half } else { Sharing::Full };
        Spot { up, down, sharing, average: Some(average) }
    };
    Ok(Amount {
        cells: answer.fitting().map(spot).collect(),
        candidates: answer.candidates(),
        less_likely: naming.sentence(Sentence::LessLikely, &[]),
        caveat: naming.sentence(Sentence::DnaCaveat, &[]),
    })
}
