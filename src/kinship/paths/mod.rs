//! Reverses, joins and compares paths, and says how likely a reading is. Nothing here reads text.

mod facts;
mod headline;
mod joining;
mod only;
mod pattern;
mod reading;
mod reversing;

use super::lookup::path::KinPath;
use super::lookup::qualifier::Rank;
pub use pattern::Pattern;
pub use reading::Reading;
pub use reversing::reversed;

/// The most links of one path. Each link takes memory, and a query can ask for any number:
/// "5000000th cousin".
pub const MOST_LINKS: usize = 1_000_000;
const MOST_READINGS: usize = 1000;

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
