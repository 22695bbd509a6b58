//! The parts of a phrase, each path that they can mean, and how likely a speaker is to mean it.

use super::reversing::reversed;
use crate::kinship::error::QueryError;
use crate::kinship::lookup::path::{Apart, Bond, KinPath};
use crate::kinship::lookup::qualifier::Rank;
use hashbrown::HashMap;

/// The most links of one path. Each link takes memory, and a query can ask for any number:
/// "5000000th cousin".
pub const MOST_LINKS: usize = 1_000_000;
pub const MOST_READINGS: usize = 1000;

/// One name of a query with its qualifiers, such as "elder brother", and the paths that it can
/// mean.
#[derive(Clone, Debug)]
pub struct PhrasePart {
    pub typed: String,
    pub paths: Vec<KinPath>,
    /// The paths across a marriage that were named outright, as in "mother or stepmother". They are
    /// not ranked as unlikely.
    pub named_in_laws: Vec<KinPath>,
    pub rank: Option<Rank>,
}

impl PhrasePart {
    pub fn new(typed: String, paths: Vec<KinPath>) -> Self {
        Self { typed, paths, named_in_laws: Vec::new(), rank: None }
    }
}

/// One path that a phrase can mean.
#[derive(Clone, Debug)]
pub struct Reading {
    pub path: KinPath,
    pub doubt: Doubt,
}

/// How unlikely it is that a speaker means a reading. Doubts are compared field by field, in this
/// order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Doubt {
    /// Whether the reading takes a word such as Russian дядя, an uncle or an aunt's husband, to
    /// mean the husband.
    pub takes_spouse: bool,
    /// Whether the reading is shown in a headline only if nothing else fits. An example is a
    /// "brother-in-law's wife" who is his other wife.
    pub is_far_fetched: bool,
    /// How roundabout the phrase is as a name for this relative. "Mother's husband's son" is hardly
    /// how one names a brother.
    pub detours: u32,
}

impl Doubt {
    pub(super) fn plus(self, detours: u32) -> Self {
        Self { detours: self.detours + detours, ..self }
    }
}

impl Reading {
    /// The readings as seen from B.
    pub fn reversed(readings: &[Self]) -> Vec<Self> {
        readings.iter().map(|it| Self { path: reversed(&it.path), doubt: it.doubt }).collect()
    }

    /// Removes repeats and sorts the readings, the nearest relative first.
    pub fn finish(mut readings: Vec<Self>) -> Result<Vec<Self>, QueryError> {
        readings.iter_mut().for_each(|reading| settle_marks(&mut reading.path));
        if readings.iter().map(|reading| reading.path.links.len()).sum::<usize>() > 2 * MOST_LINKS {
            return Err(QueryError::TooWide);
        }
        let mut readings = distinct(readings)?;
        if readings.is_empty() {
            return Err(QueryError::Unclear);
        }
        readings.sort_by_key(|Self { path, .. }| {
            let halves = path.links.iter().filter(|link| link.half.is_some()).count();
            (path.segment().steps(), !path.segment().is_by_descent(), halves)
        });
        Ok(readings)
    }
}

/// Clears the flag that only joining needs. Links beside a former marriage are set apart, so that
/// an "ex-wife's sister" is not called a sister-in-law.
fn settle_marks(path: &mut KinPath) {
    let mut before = None;
    for link in &mut path.links {
        let is_former = before.is_some_and(|bond| [bond, link.bond].contains(&Bond::Divorced));
        link.apart = is_former.then_some(Apart::SaidAsFormer);
        link.is_other = false;
        before = Some(link.bond);
    }
}

/// Removes readings whose path has come before. The first one takes the lowest doubt of its
/// repeats.
pub(super) fn distinct(readings: Vec<Reading>) -> Result<Vec<Reading>, QueryError> {
    let mut kept: Vec<Reading> = Vec::new();
    let mut places = HashMap::new();
    for reading in readings {
        let place = *places.entry(reading.path.clone()).or_insert(kept.len());
        match kept.get_mut(place) {
            Some(first) => first.doubt = first.doubt.min(reading.doubt),
            None => kept.push(reading),
        }
    }
    if kept.len() > MOST_READINGS { Err(QueryError::TooWide) } else { Ok(kept) }
}
