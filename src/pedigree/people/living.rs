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

/// The last day on which someone may have been born, and have died, by their own dates.
struct Life {
    /// Where there is one, it overrules what the relatives' dates say.
    birth: Option<Day>,
    death: Day,
}

impl Tree {
    /// Tells who may be alive at a time: those with no death, who need not have been born over 110
    /// years before it, by their own dates or else by their descendants' and their parents'.
    pub fn living_at(&self, time: SystemTime) -> impl Fn(Person) -> bool {
        let lives: Vec<_> = (0..self.graph.nodes as Node).map(|node| self.life(node)).collect();
        let mut born_by: Vec<_> =
            lives.iter().map(|life| life.birth.unwrap_or(life.death)).collect();
        self.bound_by_children(&lives, &mut born_by);
        self.bound_by_parents(&lives, &mut born_by);
        // What one parent says of a child bounds the other parent too.
        self.bound_by_children(&lives, &mut born_by);
        let earliest = Day::of(time).years_before(LONGEST_LIFE);
        move |person| {
            std::ptr::eq(person.tree, self)
                && !self.people.has_died(person.node)
                && born_by[person.node as usize] >= earliest
        }
    }

    fn bound_by_children(&self, lives: &[Life], born_by: &mut [Day]) {
        for &child in self.graph.order.iter().rev() {
            let bound = born_by[child as usize].years_before(YOUNGEST_PARENT);
            for parent in self.graph.birth_parents(child).map(|parent| parent as usize) {
                if lives[parent].birth.is_none() {
                    born_by[parent] = born_by[parent].min(bound);
                }
            }
        }
    }

    fn bound_by_parents(&self, lives: &[Life], born_by: &mut [Day]) {
        for &child in
            self.graph.order.iter().filter(|&&child| lives[child as usize].birth.is_none())
        {
            for parent in self.graph.birth_parents(child).map(|parent| parent as usize) {
                let by_death = lives[parent].death.years_after(1);
                let by_age = born_by[parent].years_after(OLDEST_PARENT);
                born_by[child as usize] = born_by[child as usize].min(by_death).min(by_age);
            }
        }
    }

    fn life(&self, node: Node) -> Life {
        let dates = self.person(node).map_or([None; 2], |_| self.people.life(node));
        let [birth, death] = dates.map(|date| date.map_or(Day::LAST, Date::last_day));
        Life { birth: Some(birth).filter(|&day| day != Day::LAST), death }
    }
}
