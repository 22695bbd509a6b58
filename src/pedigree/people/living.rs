//! Who may still be alive.

use super::person::Person;
use crate::pedigree::gedcom::date::{Date, Day};
use crate::pedigree::graph::Node;
use crate::pedigree::tree::Tree;
use std::time::SystemTime;

const LONGEST_LIFE: i32 = 110;
/// A parent is taken to be at least this much older than their child, and at most.
const YOUNGEST_PARENT: i32 = 12;
const OLDEST_PARENT: i32 = 90;

impl Tree {
    /// Tells who may be alive at a time: those with no death, who need not have been born over 110
    /// years before it, by their own dates or else by their descendants' and their parents'.
    pub fn living_at(&self, time: SystemTime) -> impl Fn(Person) -> bool {
        let mut born_by = vec![Day::LAST; self.graph.nodes];
        for &node in self.graph.order.iter().rev() {
            let by_descendants = born_by[node as usize];
            let [birth, death] = self.latest_days(node);
            let own = birth.unwrap_or(by_descendants.min(death.unwrap_or(Day::LAST)));
            born_by[node as usize] = own;
            for parent in self.graph.birth_parents(node) {
                let known = &mut born_by[parent as usize];
                *known = own.years_before(YOUNGEST_PARENT).min(*known);
            }
        }
        self.bound_by_parents(&mut born_by);
        let earliest = Day::of(time).years_before(LONGEST_LIFE);
        move |person| {
            std::ptr::eq(person.tree, self)
                && !self.people.has_died(person.node)
                && born_by[person.node as usize] >= earliest
        }
    }

    /// Lowers the last day of birth of those with no date of it: a parent must have been there.
    fn bound_by_parents(&self, born_by: &mut [Day]) {
        for &node in self.graph.order.iter().filter(|&&node| self.latest_days(node)[0].is_none()) {
            for parent in self.graph.birth_parents(node) {
                let [_, death] = self.latest_days(parent);
                let by_death = death.unwrap_or(Day::LAST).years_after(1);
                let by_age = born_by[parent as usize].years_after(OLDEST_PARENT);
                born_by[node as usize] = born_by[node as usize].min(by_death).min(by_age);
            }
        }
    }

    /// The last day on which someone may have been born, and have died.
    fn latest_days(&self, node: Node) -> [Option<Day>; 2] {
        let dates = self.person(node).map_or([None; 2], |_| self.people.life(node));
        dates.map(|date| date.map(Date::last_day).filter(|&day| day != Day::LAST))
    }
}
