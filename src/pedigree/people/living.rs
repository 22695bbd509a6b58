//! Who may still be alive.

use super::death::{LONGEST_LIFE, is_possible_death};
use super::person::Person;
use super::signs::Sign;
use super::timeline::Timeline;
use crate::pedigree::dates::{Day, Evidence};
use crate::pedigree::register::Event;
use crate::pedigree::tree::Tree;
use std::time::SystemTime;

/// A parent is taken to be at least this much older than their child, and at most.
const YOUNGEST_PARENT: i32 = 12;
const OLDEST_PARENT: i32 = 90;
/// A spouse is taken to be at least this old at their wedding, and at most this much the younger.
const YOUNGEST_SPOUSE: i32 = 12;
const WIDEST_AGE_GAP: i32 = 75;

/// What the dates prove of someone.
#[derive(Clone, Copy)]
struct Life {
    has_proven_birth: bool,
    /// The last day on which they may have been born.
    born_by: Day,
    /// The last day on which they may have died.
    death: Day,
}

/// A birth is left out if it has no last day, or if the person's own events are too late for it.
fn proven_birth(own: &Timeline, sign: Sign) -> Option<Evidence> {
    let first = |is_wanted| own.proofs(is_wanted).next();
    let birth = first(|event| event == Event::Birth).or_else(|| first(Event::shows_birth));
    birth.filter(|birth| (sign.earliest..Day::LAST).contains(&birth.last))
}

impl Life {
    fn of(own: &Timeline, birth: Option<Evidence>, sign: Sign, today: Day) -> Self {
        let first = |is_wanted| own.proofs(is_wanted).next();
        let by = |is_wanted| own.proofs(is_wanted).map(|date| date.last).fold(Day::LAST, Day::min);
        let death = first(|event| event == Event::Death).or_else(|| first(Event::shows_death));
        // Someone who died "after 1850" was born by then.
        let by_open_death = death.filter(|date| date.last == Day::LAST && date.first != Day::FIRST);
        let mut deaths = own.guesses(Event::shows_death);
        let is_possible = deaths.all(|death| is_possible_death(death, own, sign, today));
        let death = death.filter(|_| is_possible).map_or(Day::LAST, |date| date.last);

        let by_events = by(|event| !event.shows_birth() && !event.shows_death())
            .min(by(Event::shows_marriage).years_before(YOUNGEST_SPOUSE))
            .min(by_open_death.map_or(death, |date| date.first));
        let born_by = birth.map_or(by_events, |birth| birth.last);
        Self { has_proven_birth: birth.is_some(), born_by, death }
    }

    /// Takes a relative's bound on the birth. A proven birth overrules it.
    fn bound(&mut self, born_by: Day) {
        if !self.has_proven_birth {
            self.born_by = self.born_by.min(born_by);
        }
    }
}

impl Tree {
    /// Tells who may be alive at a time: those with no proof of a death, and none of a birth over 110
    /// years before it. Their own birth decides that; or else their other events, their marriages, and
    /// the dates of their descendants, parents and spouses. Where those conflict, the recent one wins.
    /// A date proves nothing unless all of it is understood.
    pub fn living_at(&self, time: SystemTime) -> impl Fn(Person) -> bool {
        let today = Day::of(time);
        let timelines = self.timelines();
        let mut signs: Vec<_> = timelines.iter().map(|own| Sign::of(own, today)).collect();
        let births: Vec<_> =
            timelines.iter().zip(&signs).map(|(own, &sign)| proven_birth(own, sign)).collect();
        self.spread_signs(&mut signs, &births);
        let life = |at: usize| Life::of(&timelines[at], births[at], signs[at], today);
        let mut lives: Vec<_> = (0..timelines.len()).map(life).collect();
        self.bound_by_children(&mut lives);
        self.bound_by_parents(&mut lives);
        self.bound_by_spouses(&mut lives);
        // What is now known of a child or a spouse bounds their parents and their children too.
        self.bound_by_children(&mut lives);
        self.bound_by_parents(&mut lives);
        let earliest = today.years_before(LONGEST_LIFE);
        move |Person { tree, node }| {
            if !std::ptr::eq(tree, self) {
                return false;
            }
            let at = node as usize;
            let (own, born_by, sign) = (&timelines[at], lives[at].born_by, signs[at]);
            let has_conflict = || {
                let mut births = own.guesses(Event::shows_birth);
                sign.earliest > born_by || births.any(|date| date.stated_day() >= earliest)
            };
            let may_be_young = born_by >= earliest || (sign.likely >= earliest && has_conflict());
            self.people.events.has(node, |event| event == Event::Alive)
                || (may_be_young && !self.is_dead(node, own, sign, today))
        }
    }

    fn bound_by_spouses(&self, lives: &mut [Life]) {
        let before = lives.to_vec();
        for (one, marriage) in self.graph.spouses.entries() {
            let Life { born_by, death, .. } = before[marriage.to as usize];
            lives[one as usize].bound(born_by.years_after(WIDEST_AGE_GAP).min(death));
        }
    }

    fn bound_by_children(&self, lives: &mut [Life]) {
        for &child in self.graph.order.iter().rev() {
            let born_by = lives[child as usize].born_by;
            for parent in self.graph.birth_parents(child) {
                lives[parent as usize].bound(born_by.years_before(YOUNGEST_PARENT));
            }
        }
    }

    fn bound_by_parents(&self, lives: &mut [Life]) {
        for &child in &self.graph.order {
            for parent in self.graph.birth_parents(child) {
                let Life { born_by, death, .. } = lives[parent as usize];
                lives[child as usize]
                    .bound(born_by.years_after(OLDEST_PARENT).min(death.years_after(1)));
            }
        }
    }
}
