//! Reverses, joins and compares paths, and says how likely a reading is. Nothing here reads text.

mod facts;
mod headline;
mod joining;
mod only;
mod pattern;
mod reading;
mod reversing;

pub use pattern::Pattern;
pub use reading::{MOST_LINKS, PhrasePart, Reading};
pub use reversing::reversed;
