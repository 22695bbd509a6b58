//! Hides the names and dates of those who may be alive or have asked for it.

use super::person::Person;
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::register::Event;
use crate::pedigree::register::privacy::{Hidden, Privacy};
use crate::pedigree::tree::Tree;
use std::time::SystemTime;

impl Tree {
    /// From now on, a [`Person`] gives no name and no dates of whoever [may be alive](Self::living_at)
    /// at this time, or is marked as private: in their own record, or in that of a family in which they
    /// are a spouse. Such a mark on a birth or a death hides the dates alone. Relationships stay, and a
    /// search still finds everyone. An id may tell a name, so show [`Person::shown_id`].
    pub fn hide_private(&mut self, time: SystemTime, naming: TreeNaming) {
        let mut hidden = self.marks();
        let is_living = self.living_at(time);
        for person in self.people().filter(|&person| is_living(person)) {
            hidden[person.node as usize] = Hidden::NameAndDates;
        }
        drop(is_living);
        self.privacy =
            Some(Privacy { hidden, word: naming.sentence(Sentence::PrivatePerson, &[]) });
    }

    /// What the file's own marks hide of each person.
    pub(crate) fn marks(&self) -> Vec<Hidden> {
        let mut hidden = vec![Hidden::Nothing; self.graph.nodes];
        for Person { node, .. } in self.people() {
            if self.people.events.has(node, is_restriction) {
                hidden[node as usize] = Hidden::NameAndDates;
            } else if self.people.events.has(node, |event| event == Event::DateRestriction) {
                hidden[node as usize] = Hidden::Dates;
            }
        }
        for (spouse, family) in self.families.spouses(&self.people) {
            if self.families.events.has(family, is_restriction) {
                hidden[spouse as usize] = Hidden::NameAndDates;
            }
        }
        hidden
    }

    /// Undoes [`Self::hide_private`].
    pub(crate) fn show_everyone(&mut self) {
        self.privacy = None;
    }
}

fn is_restriction(event: Event) -> bool {
    matches!(event, Event::Restriction | Event::Alive)
}
