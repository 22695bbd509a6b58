//! Turns the wordings of questions into slots, and their words into entries of the word table.

use super::{VocabularyBuilder, key_of};
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::spelling;
use crate::compiler::lookup::vocabulary::{Formula, Role, Slot, Wording};
use crate::compiler::naming::understood::Understood;
use crate::compiler::naming::wording::Item;
use crate::compiler::source::index_in;

impl VocabularyBuilder {
    pub(super) fn add_shapes(&mut self, understood: &Understood) {
        // Every naming has the plain wording "… {a} …".
        let formula =
            Formula { seen_from: None, steps: "a".into(), theirs: None, is_reversed: false };
        let plain = [Item::QuestionWords, Item::Blank('a', Agreement::ANY), Item::QuestionWords];
        self.add_wording(&formula, &plain.map(|item| (item, false)));
        for (formula, wordings) in &understood.shapes {
            wordings.iter().for_each(|items| self.add_wording(formula, items));
        }
    }

    fn add_wording(&mut self, formula: &Formula, items: &[(Item, bool)]) {
        let mut slots = Vec::new();
        let (mut is_before, mut follows_blank, mut has_adjacent_blanks) = (true, false, false);
        for &(ref item, is_attached) in items {
            let slot = match *item {
                Item::QuestionWords => Slot::QuestionWords { is_before },
                Item::Blank(blank, needs) => {
                    has_adjacent_blanks |= follows_blank;
                    (is_before, follows_blank) = (false, true);
                    Slot::Relative { blank, needs, is_attached }
                }
                Item::Choice(ref choices) => {
                    let is_optional = choices.iter().any(|words| key_of(words).is_none());
                    follows_blank &= is_optional;
                    let cue = self.add_choice(choices, is_attached);
                    Slot::Choice { cue, is_optional, is_attached }
                }
            };
            slots.push(slot);
        }
        self.table.wordings.push(Wording { slots, formula: formula.clone(), has_adjacent_blanks });
    }

    /// Gives the choice's cue. Wordings that have the same choice share one.
    fn add_choice(&mut self, choices: &[String], is_attached: bool) -> u16 {
        let cue = index_in(&mut self.choices, choices.into()) as u16;
        for words in choices.iter().filter(|words| !words.is_empty()) {
            self.add(words, Role::Cue(cue));
            if is_attached {
                self.attached_joints.insert(spelling::fold(words));
            }
        }
        cue
    }
}
