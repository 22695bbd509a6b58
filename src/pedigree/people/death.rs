//! Whether a record proves that someone is dead.

use super::signs::Sign;
use super::timeline::Timeline;
use crate::pedigree::dates::{AGREEING_YEARS, Date, Day};
use crate::pedigree::graph::Node;
use crate::pedigree::register::Event;
use crate::pedigree::tree::Tree;

/// Nobody is taken to live for more years than this.
pub const LONGEST_LIFE: i32 = 110;

impl Tree {
    /// `sign` tells when the person seems to have been born.
    pub(super) fn is_dead(&self, node: Node, own: &Timeline, sign: Sign, today: Day) -> bool {
        let has = |is_wanted: fn(Event) -> bool| self.people.events.has(node, is_wanted);
        // A stillbirth in the record of a spouse or a parent is that of their child.
        let has_family =
            !self.graph.spouses[node].is_empty() || !self.graph.children[node].is_empty();
        if has(|event| event == Event::Stillbirth) && !has_family {
            return true;
        }
        // A year of another calendar still dates a death, so a doubtful year counts here.
        let is_possible = |death: &Date| is_possible_death(*death, own, sign, today);
        let (possible, impossible): (Vec<_>, Vec<_>) =
            own.guesses(Event::shows_death).partition(is_possible);
        if possible.iter().any(|death| death.evidence().is_some()) {
            return true;
        }
        // Some programs write an empty death for the living, and a grave may be bought early.
        let seems_old = sign.likely < today.years_before(LONGEST_LIFE)
            && own.is_all_proof(|event| event.shows_birth() || event.shows_death());
        // "12 MAR 90" only seems to come before a birth in 1950, so it does not refute a `DEAT Y`.
        let is_refuted = impossible.iter().any(|death| !(1..100).contains(&death.year));
        !is_refuted
            && (has(|event| event == Event::AfterDeath) || (has(Event::shows_death) && seems_old))
    }
}

/// Programs estimate a death for the living, or give them a day that stands for none, such as 30 DEC 1899.
pub fn is_possible_death(death: Date, own: &Timeline, sign: Sign, today: Day) -> bool {
    // Whoever died "after 1200" is dead by now.
    let is_long_ago = death.stated_day() < today.years_before(LONGEST_LIFE);
    let last = if is_long_ago { death.stated_day() } else { death.last };
    let is_past = death.first <= today && last <= today.end_of_year();
    let follows = |birth: Date| {
        // A birth in "1370" may be in 1991, and so after a death in 1899.
        let is_unrelated = birth.is_doubtful && birth.year.abs_diff(death.year) > AGREEING_YEARS;
        let may_be_later = is_unrelated && death.year > 0 && is_long_ago;
        birth.first <= last && !may_be_later
    };
    // Among ancient relatives, such a conflict is a slip or a legend.
    let is_before_relatives =
        last < sign.earliest && today.years_before(2 * LONGEST_LIFE) < sign.earliest;
    // Some churches baptise the dead, so a christening counts only where there is no birth.
    let is_birth: fn(Event) -> bool = |event| event == Event::Birth;
    let start = if own.guesses(is_birth).next().is_some() { is_birth } else { Event::shows_birth };
    is_past && !is_before_relatives && own.guesses(start).all(follows)
}
