//! Parses the wordings of questions into slots, and adds their words to the word table.

use super::{VocabularyBuilder, key_of};
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::spelling;
use crate::compiler::lookup::vocabulary::{Formula, Role, Slot, Wording};
use crate::compiler::naming::formula::blank;
use crate::compiler::source::{Fault, index_in};

const WORDING_USAGE: &str =
    "a wording has words, choices such as (is|was|), … and the blanks {a}, {b} and {c}";

impl VocabularyBuilder<'_> {
    pub(super) fn add_shapes(&mut self) -> Result<(), Fault> {
        // Every naming has the plain wording.
        let formula =
            Formula { seen_from: None, steps: "a".into(), theirs: None, is_reversed: false };
        let plain = self.slots("… {a} …").map(|slots| Wording { slots, formula });
        self.table.wordings.extend(plain);
        for (formula, wordings) in &self.understood.shapes {
            for (text, location) in wordings {
                let slots = self.slots(&text.replace("...", "…"));
                let slots = slots.ok_or_else(|| location.fault(WORDING_USAGE))?;
                // A wording may have a blank that the formula leaves out, as "is {a} my {b}" has.
                for name in ['a', 'b', 'c'] {
                    let count = slots.iter().filter(|slot| slot.blank() == Some(name)).count();
                    if count > 1 || (formula.uses(name) && count == 0) {
                        return Err(location.fault(format!("this wording needs {{{name}}} once")));
                    }
                }
                self.table.wordings.push(Wording { slots, formula: formula.clone() });
            }
        }
        Ok(())
    }

    fn slots(&mut self, mut text: &str) -> Option<Vec<Slot>> {
        let mut slots: Vec<Slot> = Vec::new();
        while !text.trim().is_empty() {
            let is_attached = !slots.is_empty() && !text.starts_with(' ');
            text = text.trim_start();
            let (slot, rest) = if let Some(rest) = text.strip_prefix('…') {
                let is_before = slots.iter().all(|slot| slot.blank().is_none());
                (Slot::QuestionWords { is_before }, rest)
            } else if let Some(rest) = text.strip_prefix('(') {
                let (choices, rest) =
                    rest.split_once(')').filter(|(all, _)| !all.contains(['(', '{']))?;
                (self.choice(choices, is_attached), rest)
            } else if let Some(rest) = text.strip_prefix('{') {
                let (inner, rest) = rest.split_once('}')?;
                let (name, needs) = match inner.split_once(':') {
                    Some((name, forms)) => (name, Agreement::parse(forms)?),
                    None => (inner, Agreement::ANY),
                };
                (Slot::Relative { blank: blank(name)?, needs, is_attached }, rest)
            } else {
                let words = text[..text.find(['…', '(', '{']).unwrap_or(text.len())].trim_end();
                if words.contains([')', '}', '|']) {
                    return None;
                }
                // The reader passes over question marks, so a wording need not have them.
                let plain = words.trim_matches(['?', '¿', '？', '؟', ',', ' ']);
                (self.choice(plain, is_attached), &text[words.len()..])
            };
            slots.push(slot);
            text = rest;
        }
        Some(slots)
    }

    /// The slot for a choice such as `is|was|`. Fixed words are a choice of one. Wordings that have
    /// the same choice share its cue.
    fn choice(&mut self, text: &str, is_attached: bool) -> Slot {
        let cue = index_in(&mut self.choices, text.into()) as u16;
        let choices = text.split('|').map(str::trim);
        for words in choices.clone().filter(|words| !words.is_empty()) {
            self.add(words, Role::Cue(cue));
            if is_attached {
                self.attached_joints.insert(spelling::fold(words));
            }
        }
        let is_optional = choices.map(key_of).any(|key| key.is_none());
        Slot::Choice { cue, is_optional, is_attached }
    }
}
