//! Parses the runs of lesser words: the question words at each end of a phrase, and the fillers and
//! qualifiers on each side of a name.

use super::lattice::{Marks, NodeId};
use super::modifiers::Modifiers;
use super::ranking::{Cost, Ranked};
use super::tokens::{Place, Scanner, Token};
use crate::kinship::error::QueryError;
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::qualifier::Qualifier;
use crate::kinship::lookup::vocabulary::{Placement, Role};
use std::num::NonZero;
use std::ops::Range;

/// The most qualifiers beside one name. A series such as "great-great-" counts as none.
const MOST_QUALIFIERS: usize = 5;

#[derive(Clone, Default)]
pub struct Run {
    pub end: Place,
    pub cost: Cost,
    pub marks: Marks,
    pub modifiers: Modifiers,
    /// The stretch from the run's first qualifier to its last.
    pub nodes: Option<Range<NodeId>>,
    /// The forms that all of its words can be.
    pub agreement: Agreement,
}

impl Scanner<'_> {
    /// Each run of question words, such as "what do you call". Its one qualifier, if any, is a side
    /// of A's family that applies to the whole phrase: "my aunt's son on my father's side".
    pub fn frames(&mut self, start: Place, is_before: bool) -> Result<Vec<Run>, QueryError> {
        let start = self.past_marks(start);
        if !start.is_open {
            return Ok(vec![Run { end: start, ..Run::default() }]);
        }
        self.runs(start, |scanner, run, token, _| scanner.extend_frame(run, token, is_before))
    }

    /// Each run of fillers and qualifiers.
    pub fn runs_beside_name(
        &mut self,
        start: Place,
        is_before: bool,
    ) -> Result<Vec<Run>, QueryError> {
        self.runs(start, |scanner, run, token, tokens| {
            let longer = scanner.extend_beside_name(run, token, is_before)?;
            let agreement = run.agreement & scanner.forms_of(token, tokens, Agreement::ANY);
            Some(Run { agreement, ..longer })
        })
    }

    /// Every run that starts here, the empty run too. `extend` adds one of the next words to a run.
    fn runs(
        &mut self,
        start: Place,
        extend: impl Fn(&Self, &Run, &Token, &[Token]) -> Option<Run>,
    ) -> Result<Vec<Run>, QueryError> {
        let mut runs = vec![Run { end: start, ..Run::default() }];
        let mut waiting = runs.clone();
        while let Some(run) = waiting.pop() {
            let tokens = self.tokens(run.end)?;
            for token in tokens.iter() {
                let Some(longer) = extend(self, &run, token, &tokens) else { continue };
                self.spend(runs.len())?;
                if longer.clone().insert_if_best(&mut runs) {
                    waiting.push(longer);
                }
            }
        }
        Ok(runs)
    }

    fn extend_frame(&self, run: &Run, token: &Token, is_before: bool) -> Option<Run> {
        let mut modifiers = run.modifiers.clone();
        let cost = match token.role {
            Role::Opening if is_before => Cost::WORD,
            Role::Closing if !is_before => Cost::WORD,
            Role::Qualifier(side, placement)
                if side.is_side() && placement.is_before == is_before && modifiers.is_empty() =>
            {
                modifiers.qualifiers.push(side);
                if is_before { Cost::SIDE_BEFORE_PHRASE } else { Cost::SIDE_AFTER_PHRASE }
            }
            _ => return None,
        };
        let end = self.past_marks(self.place(token.end, false));
        let cost = run.cost + cost + Cost::of_accents(token.marks);
        let is_whole_word = end.is_open && token.marks.affixes == 0;
        is_whole_word.then(|| Run { end, cost, modifiers, ..Run::default() })
    }

    fn extend_beside_name(&self, run: &Run, token: &Token, is_before: bool) -> Option<Run> {
        let placement = match token.role {
            // No filler may come between a qualifier and its name: "die Kleine meiner Schwester" is
            // not a little sister.
            Role::Filler if token.marks.affixes == 0 && !(is_before && run.nodes.is_some()) => {
                Placement { is_before, is_attached: false }
            }
            Role::Qualifier(_, placement) => placement,
            Role::FormWord(word) => Placement { is_before: word.is_before, is_attached: true },
            _ => return None,
        };
        let may_start = run.end.is_open || (placement.is_attached && !is_before);
        if !may_start || placement.is_before != is_before {
            return None;
        }
        // If the naming inflects only a name's last word, an earlier word with an ending is an
        // owner and no qualifier: Turkish "ikizimin oğlu" is "my twin's son".
        if is_before && token.had_ending && !self.vocabulary.has_inner_endings {
            return None;
        }

        let mut longer = run.clone();
        longer.end = self.place(token.end, placement.is_attached && is_before);
        longer.marks = run.marks | token.marks;
        let cost = match token.role {
            Role::Qualifier(Qualifier::Great, _) => {
                let count = NonZero::new(token.first_number.unwrap_or(1))?.get() as usize;
                longer.modifiers.greats = run.modifiers.greats.saturating_add(count);
                Cost::QUALIFIER
            }
            Role::Qualifier(qualifier, _) => {
                longer.modifiers.qualifiers.push(qualifier);
                // "The eldest of my" contains a joint, so like a joint it costs nothing.
                if qualifier == Qualifier::OneOf { Cost::NONE } else { Cost::QUALIFIER }
            }
            Role::FormWord(word) => {
                let forms = &mut longer.modifiers.forms;
                forms.insert(if is_before { 0 } else { forms.len() }, word);
                if word.is_usual { Cost::NONE } else { Cost::PENALTY }
            }
            _ => return Some(Run { cost: run.cost + Cost::WORD, ..longer }),
        };
        longer.cost = run.cost + cost + Cost::of_marks(token.marks);
        longer.nodes =
            Some(run.nodes.as_ref().map_or(run.end.node, |nodes| nodes.start)..token.end);
        let Modifiers { qualifiers, forms, .. } = &longer.modifiers;
        (qualifiers.len() + forms.len() <= MOST_QUALIFIERS).then_some(longer)
    }
}

impl Ranked for Run {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn is_interchangeable(&self, other: &Self) -> bool {
        let marks =
            |run: &Self| Marks { affixes: run.marks.affixes.min(1), synonyms: 0, ..run.marks };
        (self.end, self.agreement, marks(self), &self.modifiers)
            == (other.end, other.agreement, marks(other), &other.modifiers)
    }
}
