//! What points to a recent birth: a person's own dates, and those of their relatives.
//! A sign can only hide someone, so a guess at a date is enough for it.

use super::timeline::Timeline;
use crate::pedigree::dates::{Day, Evidence};
use crate::pedigree::graph::Node;
use crate::pedigree::register::Event;
use crate::pedigree::tree::Tree;

/// When someone was born, by the most recent evidence.
#[derive(Clone, Copy)]
pub struct Sign {
    /// The earliest possible day of birth, unless a date is wrong.
    pub earliest: Day,
    /// The latest day of birth that is usual for such dates.
    pub likely: Day,
    /// Through how many undated generations `likely` has come down.
    generations: u8,
}

/// The years from some day to a birth: the least that can be, and the most that is usual.
#[derive(Clone, Copy)]
struct Gap(i32, i32);

/// Of several births or christenings, the first may still be the right one.
const FROM_BIRTH: Gap = Gap(-50, 0);
const FROM_EVENT: Gap = Gap(-110, 0);
const FROM_WEDDING: Gap = Gap(-110, -18);
const FROM_DEATH: Gap = Gap(-110, -70);
const FROM_PARENTS_BIRTH: Gap = Gap(0, 35);
const FROM_CHILDS_BIRTH: Gap = Gap(-90, -20);
const FROM_SPOUSES_BIRTH: Gap = Gap(-75, 10);

/// Further down, an old date says nothing of how recent a birth is.
const MOST_GENERATIONS: u8 = 5;

impl Sign {
    const NONE: Self = Self { earliest: Day::FIRST, likely: Day::FIRST, generations: 0 };

    /// By a person's own events and weddings.
    pub fn of(own: &Timeline, today: Day) -> Self {
        let latest = |is_wanted, gap| {
            let signs = own.guesses(is_wanted).map(|date| {
                let may_be_recent = date.is_doubtful && !own.confirms(date.year);
                let likely = if may_be_recent { today } else { date.stated_day() };
                Self { earliest: date.first.min(today), likely, generations: 0 }
            });
            signs.fold(Self::NONE, Self::or_later).across(gap)
        };
        latest(Event::shows_birth, FROM_BIRTH)
            .or_later(latest(|event| matches!(event, Event::Death | Event::Burial), FROM_DEATH))
            .or_later(latest(|event| event == Event::Lived, FROM_EVENT))
            .or_later(latest(Event::shows_marriage, FROM_WEDDING))
    }

    fn across(self, Gap(least, usual): Gap) -> Self {
        let (earliest, likely) = (self.earliest.years_after(least), self.likely.years_after(usual));
        Self { earliest, likely, ..self }
    }

    fn to_child(self) -> Self {
        match self.generations {
            MOST_GENERATIONS.. => self,
            fewer => Self { generations: fewer + 1, ..self.across(FROM_PARENTS_BIRTH) },
        }
    }

    fn or_later(self, other: Self) -> Self {
        let later = if other.likely > self.likely { other } else { self };
        Self { earliest: self.earliest.max(other.earliest), ..later }
    }
}

impl Tree {
    /// Adds what the relatives' dates say. Whoever has a birth passes on that alone, so that one
    /// mistyped year does not reach the whole tree.
    pub(super) fn spread_signs(&self, signs: &mut [Sign], births: &[Option<Evidence>]) {
        let passed = |signs: &[Sign], from: Node| match births[from as usize] {
            Some(birth) => Sign { earliest: birth.first, likely: birth.last, generations: 0 },
            None => signs[from as usize],
        };
        let add = |signs: &mut [Sign], to: Node, sign| {
            signs[to as usize] = signs[to as usize].or_later(sign);
        };
        let down = |signs: &mut [Sign]| {
            for &child in &self.graph.order {
                for parent in &self.graph.parents[child] {
                    let sign = passed(signs, parent.to).to_child();
                    add(signs, child, sign);
                }
            }
        };
        down(signs);
        for &child in self.graph.order.iter().rev() {
            for parent in &self.graph.parents[child] {
                let sign = passed(signs, child).across(FROM_CHILDS_BIRTH);
                add(signs, parent.to, sign);
            }
        }
        // Spouses read a copy of the signs, or a couple would make each other ever younger.
        let before = signs.to_vec();
        for (one, other) in self.graph.spouses.entries() {
            add(signs, one, passed(&before, other.to).across(FROM_SPOUSES_BIRTH));
        }
        down(signs);
    }
}
