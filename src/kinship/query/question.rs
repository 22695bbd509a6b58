//! Matches a whole query against a naming's wordings, such as "what is {b} to {a}". The best
//! matches become phrases, by the formula of their shape.

use super::grammar::{Chain, ChainEnds, Parser};
use super::lattice::after;
use super::phrase::{Phrase, is_asker, parts_of};
use super::ranking::Cost;
use super::tokens::Place;
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::path::KinPath;
use crate::kinship::lookup::qualifier::Qualifier;
use crate::kinship::lookup::table::Sex;
use crate::kinship::lookup::vocabulary::{Formula, Role, Slot, Wording};
use crate::kinship::paths::PhrasePart;

/// A wording whose slots are matched up to `end`.
#[derive(Clone)]
struct Match<'a> {
    formula: &'a Formula,
    end: Place,
    cost: Cost,
    sides: Vec<Qualifier>,
    blanks: Vec<(char, Chain)>,
}

impl<'a> Parser<'a> {
    /// The best parses. There are none if the query fits no wording.
    pub fn phrases(&mut self) -> Result<Vec<Phrase>, QueryError> {
        let wordings = self.possible_wordings()?;
        self.chain_ends = match &wordings[..] {
            [_plain] => ChainEnds::AtClosing,
            all if all.iter().any(|wording| wording.has_adjacent_blanks()) => ChainEnds::Anywhere,
            _ => ChainEnds::AtCue,
        };
        let mut matches = self.matches(wordings[0])?;
        let plain = Vec::from_iter(matches.iter().filter_map(|found| found.chain('a').cloned()));
        for &wording in &wordings[1..] {
            // If a plain parse reads the second relative as a question word, it wins: Swedish "man"
            // is then "one", and not "husband".
            let is_plain = |found: &Match| {
                let start = found.formula.seen_from.and_then(|blank| found.chain(blank));
                start.is_some_and(|start| plain.iter().any(|chain| chain.parts == start.parts))
            };
            matches.extend(self.matches(wording)?.into_iter().filter(|found| !is_plain(found)));
        }
        while let Some(best) = matches.iter().map(|found| found.cost).min() {
            let tied = Vec::from_iter(matches.extract_if(.., |found| found.cost == best));
            let mut phrases = Vec::new();
            for found in &tied {
                found.blanks.iter().try_for_each(|(_, chain)| self.check_words(chain))?;
                self.check_mutual(found)?;
                self.check_pronouns(found)?;
                phrases.extend(self.phrase(found));
            }
            let cut = |it: &Phrase| (it.is_reversed, it.seen_from.len(), it.theirs.len());
            let whole = 0..self.scanner.lattice.end();
            if phrases.iter().any(|phrase| cut(phrase) != cut(&phrases[0])) {
                return Err(self.scanner.refuse(Reason::TwoQuestions, whole));
            }
            if !phrases.is_empty() {
                return Ok(phrases);
            }
            // A side that conflicts with the first part is not tried on a later part:
            // "my mother's cousin on my father's side".
            let with_sides = tied.iter().filter(|found| !found.sides.is_empty());
            if with_sides.flat_map(|found| &found.blanks).any(|(_, it)| it.starts_with_owner()) {
                return Err(self.scanner.refuse(Reason::Qualifier, whole));
            }
        }
        Ok(Vec::new())
    }

    /// The wordings whose fixed words all occur in the query. For most queries that is only the plain one.
    fn possible_wordings(&mut self) -> Result<Vec<&'a Wording>, QueryError> {
        let scanner = &mut self.scanner;
        let vocabulary = scanner.vocabulary;
        let mut cues = Vec::new();
        for node in 0..scanner.lattice.end() {
            let rest = &scanner.lattice.letters[node..];
            let mut attached = vocabulary.attached_joints.iter();
            if scanner.lattice.is_boundary(node)
                || attached.any(|joint| !joint.is_empty() && after(rest, joint).is_some())
            {
                let tokens = scanner.tokens(scanner.place(node, false))?;
                let roles = tokens.iter().map(|token| token.role);
                cues.extend(roles.filter(|role| matches!(role, Role::Cue(_))));
            }
        }
        // This search looked at every node, so `furthest` no longer tells how far the query makes
        // sense.
        scanner.furthest = 0;
        let is_possible = |wording: &&Wording| {
            let mut needed = wording.slots.iter().filter_map(Slot::needed_cue);
            needed.all(|cue| cues.contains(&Role::Cue(cue)))
        };
        Ok(vocabulary.wordings.iter().filter(is_possible).collect())
    }

    /// Each way in which the whole query fills a wording.
    fn matches(&mut self, wording: &'a Wording) -> Result<Vec<Match<'a>>, QueryError> {
        let slots = &wording.slots;
        let has_words = slots.iter().any(|slot| matches!(slot, Slot::Choice { .. }));
        let cost = match slots.iter().filter_map(Slot::blank).count() {
            _ if wording.has_adjacent_blanks() => Cost::ADJACENT_BLANKS,
            1 if has_words && wording.formula.theirs.is_none() => Cost::WORDING,
            _ => Cost::NONE,
        };
        let end = self.scanner.past_marks(self.scanner.place(0, true));
        let (formula, sides, blanks) = (&wording.formula, Vec::new(), Vec::new());
        let mut matches = vec![Match { formula, end, cost, sides, blanks }];
        for &slot in slots {
            for so_far in std::mem::take(&mut matches) {
                self.fill(slot, so_far, &mut matches)?;
            }
            self.scanner.spend(matches.len())?;
        }
        // A side at one end of a question about two people could be either one's.
        matches.retain(|found| {
            found.end.node == self.scanner.lattice.end()
                && (found.sides.is_empty() || found.blanks.len() == 1)
        });
        Ok(matches)
    }

    /// Adds to `longer` each way in which the next words can fill this slot.
    fn fill(
        &mut self,
        slot: Slot,
        so_far: Match<'a>,
        longer: &mut Vec<Match<'a>>,
    ) -> Result<(), QueryError> {
        let (start, scanner) = (so_far.end, &mut self.scanner);
        match slot {
            Slot::QuestionWords { is_before } => {
                for frame in scanner.frames(start, is_before)? {
                    let mut found = so_far.up_to(frame.end, frame.cost);
                    found.sides.extend(frame.modifiers.qualifiers);
                    longer.push(found);
                }
            }
            Slot::Choice { cue, is_optional, is_attached } => {
                for token in scanner.tokens(start)?.iter().filter(|_| start.is_open || is_attached)
                {
                    if token.role == Role::Cue(cue) && token.marks.affixes == 0 {
                        let end = scanner.past_marks(scanner.place(token.end, false));
                        longer.push(so_far.up_to(end, Cost::of_accents(token.marks)));
                    }
                }
                longer.extend(is_optional.then_some(so_far));
            }
            Slot::Relative { blank, needs, is_attached } => {
                let chains =
                    self.chains(Place { is_open: start.is_open || is_attached, ..start })?;
                for chain in chains.iter().filter(|chain| chain.outline.head.allows(needs)) {
                    let dangles = needs == Agreement::ANY && chain.outline.head.is_only_genitive();
                    let cost =
                        chain.cost + if dangles { Cost::DANGLING_GENITIVE } else { Cost::NONE };
                    let end = self.scanner.past_marks(chain.outline.end);
                    let mut found = so_far.up_to(end, cost);
                    found.blanks.push((blank, chain.clone()));
                    longer.push(found);
                }
            }
        }
        Ok(())
    }

    /// Refuses a question such as "our fathers are uncles". In the formula `a c -b`, two people are
    /// `c` to each other, so `c` must be mutual, as "cousins" is.
    fn check_mutual(&self, found: &Match) -> Result<(), QueryError> {
        let steps = &found.formula.steps;
        let last = steps.rsplit_once(' ').filter(|_| found.formula.theirs.is_some());
        let Some(chain) = last.and_then(|(_, blank)| found.chain(blank.parse().ok()?)) else {
            return Ok(());
        };
        let name = chain.first();
        let is_mutual = name.paths.iter().any(|path| {
            let generations = path.segment().generations();
            // "Cousins once removed" is said of both, though they are of two generations.
            generations.up == generations.down || generations.up.min(generations.down) >= 2
        });
        if is_mutual && chain.parts.len() == 1 {
            return Ok(());
        }
        Err(self.scanner.refuse(Reason::NotMutual, name.nodes.start..chain.outline.end.after))
    }

    /// A "he" or "she" outside the blanks must fit the relative at the end of the formula's steps.
    fn check_pronouns(&mut self, found: &Match) -> Result<(), QueryError> {
        let steps = &found.formula.steps;
        let last = steps.rsplit(' ').next().and_then(|blank| found.chain(blank.parse().ok()?));
        let Some(chain) = last.filter(|_| found.formula.theirs.is_none()) else { return Ok(()) };
        let Some(relative) = chain.parts.last() else { return Ok(()) };
        let is_in_blank = |node| {
            let mut chains = found.blanks.iter().map(|(_, chain)| chain);
            chains.any(|chain| (chain.first().nodes.start..chain.outline.end.after).contains(&node))
        };
        let scanner = &mut self.scanner;
        for node in (0..scanner.lattice.end()).filter(|&node| !is_in_blank(node)) {
            if !scanner.lattice.is_boundary(node) {
                continue;
            }
            for token in scanner.tokens(scanner.place(node, false))?.iter() {
                let Role::Pronoun(sex) = token.role else { continue };
                let next = scanner.place(token.end, false);
                // The "her" of "her husband" is somebody else.
                let stands_alone =
                    next.is_open && token.marks.affixes == 0 && !is_in_blank(next.node);
                let mut paths = relative.paths.iter().chain(&relative.owned);
                if stands_alone && paths.all(|path| path.with_sex(sex).is_none()) {
                    return Err(scanner.refuse(Reason::Pronoun, node..token.end));
                }
            }
        }
        Ok(())
    }

    /// Lays the chains end to end as the formula says. `None` if a part does not fit where it stands.
    fn phrase(&self, found: &Match) -> Option<Phrase> {
        let (scanner, formula) = (&self.scanner, found.formula);
        let of_blank = |blank| parts_of(found.chain(blank)?, &found.sides, &scanner.lattice);
        let mut parts = Vec::new();
        for step in formula.steps.split(' ') {
            if let Ok(blank @ 'a'..='c') = step.parse() {
                parts.extend(of_blank(blank)?);
            } else {
                let path = match step {
                    "self" => KinPath::new(Sex::Unknown, Vec::new()),
                    letters => letters.parse().ok()?,
                };
                parts.push(PhrasePart::new(scanner.lexicon.name_of(&path).into(), vec![path]));
            }
        }
        let theirs = formula.theirs.map_or(Some(Vec::new()), of_blank)?;
        let mut seen_from = formula.seen_from.map_or(Some(Vec::new()), of_blank)?;
        let mut is_reversed = formula.is_reversed;
        // "Is my niece my daughter's cousin" drops "cousin", and asks from the daughter.
        for (blank, chain) in &found.blanks {
            if !formula.uses(*blank) && chain.parts.len() > 1 {
                if !seen_from.is_empty() || !theirs.is_empty() || is_reversed {
                    return None;
                }
                seen_from = of_blank(*blank)?;
                seen_from.pop();
            }
        }
        if is_reversed && !seen_from.is_empty() {
            (parts, seen_from, is_reversed) = (seen_from, parts, false);
        }
        // If either relative is just "me", the question is about one relative: "what is my uncle to
        // me", "what does my uncle call me".
        if is_asker(&seen_from) {
            seen_from.clear();
        } else if is_asker(&parts) {
            (parts, seen_from, is_reversed) = (seen_from, Vec::new(), true);
        }
        Some(Phrase { parts, is_reversed, seen_from, theirs })
    }
}

impl Match<'_> {
    fn up_to(&self, end: Place, cost: Cost) -> Self {
        Self { end, cost: self.cost + cost, ..self.clone() }
    }

    fn chain(&self, blank: char) -> Option<&Chain> {
        self.blanks.iter().find(|(own, _)| *own == blank).map(|(_, chain)| chain)
    }
}
