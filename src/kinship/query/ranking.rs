//! Which parse of a query wins. Those that this cannot tell apart are all kept.
//!
//! 1. One in which no word lacks its accents.
//! 2. The one with the fewest words, so that "grand-père" is not a "père" who is "grand".
//! 3. The one with the fewest penalties, so that "sister's" is no plural.
//! 4. The one that guesses least at how its words go together. A joint that is written is sure, a
//!    qualifier less so, and two bare names are the last resort.

use super::lattice::Marks;
use std::ops::Add;

/// The cost of a parse. The lowest wins. Its fields are the four rules above, and are compared in
/// that order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    lacks_accents: bool,
    words: u32,
    penalties: u32,
    guesses: u32,
}

impl Cost {
    pub const NONE: Self = Self { lacks_accents: false, words: 0, penalties: 0, guesses: 0 };
    /// Any word of the table but a joint. A name in a form, such as "stepmother", is one word.
    pub const WORD: Self = Self { words: 1, ..Self::NONE };
    pub const QUALIFIER: Self = Self { guesses: 1, ..Self::WORD };
    pub const BARE_JOINT: Self = Self { guesses: 2, ..Self::NONE };
    /// A form's word on a name for which the naming prints something else, as in "cousin-in-law".
    pub const UNPRINTED_FORM: Self = Self { penalties: 1, ..Self::WORD };
    /// The fixed words of a question about one relative. The penalty lets a plain phrase with
    /// question words win a tie.
    pub const WORDING: Self = Self { penalties: 1, ..Self::WORD };
    /// Two relatives with no word between them are the last resort: nearly any chain can be cut in two.
    pub const ADJACENT_BLANKS: Self = Self { words: 1000, ..Self::NONE };
    /// An affix that is taken off.
    pub const PENALTY: Self = Self { penalties: 1, ..Self::NONE };
    /// An owner's ending on a name that owns nothing. A question may ask for that case.
    pub const DANGLING_GENITIVE: Self = Self { penalties: 2, ..Self::NONE };
    /// Two bare names against the printed order.
    pub const UNUSUAL_ORDER: Self = Self { penalties: 3, ..Self::NONE };
    /// A listed word that was typed with a gap in it. It is more likely two words: Icelandic "föður
    /// ömmu" is not "föðuramma".
    const SPLIT_WORD: Self = Self { penalties: 3, ..Self::WORD };
    /// A qualifier on a name that is itself a phrase, such as "kusins barn". The qualifier more
    /// likely belongs to the owner, "kusin".
    pub const QUALIFIED_PHRASE: Self = Self { words: 2, ..Self::NONE };
    /// A side at the start of a phrase belongs to the name beside it, if it can.
    pub const SIDE_BEFORE_PHRASE: Self = Self { words: 2, ..Self::NONE };
    /// A side at the end of a phrase is A's own side, if it can be: "grandmother's cousin on my
    /// father's side".
    pub const SIDE_AFTER_PHRASE: Self = Self::NONE;

    pub fn of_accents(marks: Marks) -> Self {
        Self { lacks_accents: marks.lacks_accents, ..Self::NONE }
    }

    /// The cost of a word's affixes, and of a gap in it.
    pub fn of_marks(marks: Marks) -> Self {
        let split = if marks.is_split { Self::SPLIT_WORD } else { Self::NONE };
        split + Self { penalties: marks.affixes, ..Self::NONE }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            lacks_accents: self.lacks_accents || other.lacks_accents,
            words: self.words + other.words,
            penalties: self.penalties + other.penalties,
            guesses: self.guesses + other.guesses,
        }
    }
}

/// A parse of some stretch of a query.
pub trait Ranked: Sized {
    fn cost(&self) -> Cost;

    /// Whether the two can stand in the same places, so that only the better one is needed.
    fn is_interchangeable(&self, other: &Self) -> bool;

    /// Handles an interchangeable parse of the same cost. Returns `None` if it was merged or
    /// dropped, or the parse itself if both must be kept.
    fn merge_tie(&mut self, _tied: Self) -> Option<Self> {
        None
    }

    /// Adds this parse to `best`, and removes the interchangeable ones that cost more. Returns
    /// `false`, and adds nothing, if an interchangeable parse costs less or absorbs this one.
    fn insert_if_best(mut self, best: &mut Vec<Self>) -> bool {
        // A parse that lacks accents may still win, if a later word lacks them in every parse.
        let are_rivals = |one: &Self, other: &Self| {
            one.cost().lacks_accents == other.cost().lacks_accents && one.is_interchangeable(other)
        };
        for known in best.iter_mut() {
            if are_rivals(known, &self) && known.cost() < self.cost() {
                return false;
            }
            if are_rivals(known, &self) && known.cost() == self.cost() {
                let Some(kept) = known.merge_tie(self) else { return false };
                self = kept;
            }
        }
        best.retain(|known| !are_rivals(known, &self) || known.cost() == self.cost());
        best.push(self);
        true
    }
}
