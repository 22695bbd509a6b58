//! Adds the detours to a lattice: each word without its affixes, and each synonym as what it stands for.

use super::lattice::{Edge, Letter, Marks, NodeId, after, push_letter};
use super::tokens::{Scanner, Token};
use crate::kinship::error::QueryError;
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::spelling::{GAP, NUMBER};
use crate::kinship::lookup::table::Span;
use crate::kinship::lookup::vocabulary::{Affix, END, Role, START};

/// The most affixes at one end of a word. Turkish kardeş-ler-im-in has three.
const MOST_AFFIXES: u32 = 3;
/// How often a synonym may lead to another: "1R", "1 times removed", "once removed".
const MOST_SYNONYMS: usize = 3;
/// The most letters between the two halves of a circumfix.
const LONGEST_STEM: usize = 40;

/// A word with some endings undone. It is the first `kept` letters of the query, followed by
/// `tail`: "babies" keeps "bab" and has the tail "y".
#[derive(Default)]
struct Stem {
    kept: usize,
    tail: Vec<Letter>,
    marks: Marks,
    /// Whether the last step added letters and took none off. No further ending is undone after
    /// that.
    is_final: bool,
}

impl Scanner<'_> {
    pub fn respell(&mut self) -> Result<(), QueryError> {
        let (letters, end) = (self.lattice.letters.clone(), self.lattice.end());
        let is_in_word = |at: usize| letters[at] != Letter::Plain(GAP);
        for at in (1..=end).filter(|&at| is_in_word(at - 1)) {
            let mut joints = self.vocabulary.attached_joints.iter();
            if self.lattice.is_boundary(at)
                || joints.any(|joint| after(&letters[at..], joint).is_some())
            {
                self.undo_suffixes(&letters[..at]);
            }
        }
        for at in (0..end).filter(|&at| is_in_word(at)) {
            if self.lattice.is_boundary(at) {
                self.undo_prefixes(&letters, at, at, Marks::default());
                self.undo_circumfixes(&letters, at);
            }
        }
        // Work backwards, so that a synonym may contain a later one.
        (0..end).rev().filter(|&at| is_in_word(at)).try_for_each(|at| self.replace_synonyms(at))
    }

    /// Adds a detour for each way to undo a word's endings. `typed` is the query up to the end of
    /// that word.
    fn undo_suffixes(&mut self, typed: &[Letter]) {
        let mut stems = vec![Stem { kept: typed.len(), ..Stem::default() }];
        let mut done = 0;
        while let Some(stem) = stems.get(done).filter(|stem| stem.marks.affixes < MOST_AFFIXES) {
            let suffixes = self.vocabulary.suffixes.iter();
            for plainer in Vec::from_iter(suffixes.filter_map(|suffix| undo(suffix, typed, stem))) {
                if !stems.iter().any(|known| known.is_same_word(&plainer)) {
                    stems.push(plainer);
                }
            }
            done += 1;
        }
        for Stem { mut kept, mut tail, marks, .. } in stems.into_iter().skip(1) {
            // A detour must start with a letter and replace at least one, so it may have to start a
            // letter earlier.
            if kept == typed.len() || tail.first().is_none_or(|&first| first == Letter::Plain(GAP))
            {
                let Some(&last) = typed[..kept].last().filter(|&&last| last != Letter::Plain(GAP))
                else {
                    continue;
                };
                tail.insert(0, last);
                kept -= 1;
            }
            self.lattice.add_detour(kept..typed.len(), &tail, marks, true);
        }
    }

    /// Adds a detour for each prefix that can be undone at `at`. The word starts at `start`, and
    /// the letters from there to `at` are prefixes that are already undone.
    fn undo_prefixes(&mut self, letters: &[Letter], start: NodeId, at: NodeId, marks: Marks) {
        for prefix in self.vocabulary.prefixes.iter().filter(|_| marks.affixes < MOST_AFFIXES) {
            let Some(rest) = after(&letters[at..], &prefix.typed[START]) else {
                continue;
            };
            let (next, marks) = (letters.len() - rest.len(), marks | Marks::of_affix(prefix));
            let plain = letters_of(&prefix.plain[START]);
            // A detour that led back to its start would never end.
            if !plain.is_empty() && next > start {
                self.lattice.add_detour(start..next, &plain, marks, false);
            } else if plain.is_empty()
                && rest.first().is_some_and(|&first| first != Letter::Plain(GAP))
            {
                for edge in self.lattice.edges(next).to_vec() {
                    self.lattice.add_edge(start, Edge { marks: edge.marks | marks, ..edge });
                }
                self.undo_prefixes(letters, start, next, marks);
            }
        }
    }

    fn undo_circumfixes(&mut self, letters: &[Letter], start: NodeId) {
        for affix in &self.vocabulary.circumfixes {
            let Some(rest) = after(&letters[start..], &affix.typed[START]) else {
                continue;
            };
            for length in 1..=rest.len().min(LONGEST_STEM) {
                let (stem, ending) = rest.split_at(length);
                let Some(rest) = after(ending, &affix.typed[END]) else { continue };
                let end = letters.len() - rest.len();
                if self.lattice.is_boundary(end) {
                    let [first, last] = affix.plain.each_ref().map(|end| letters_of(end));
                    let plain = [&first, stem, &last].concat();
                    self.lattice.add_detour(start..end, &plain, Marks::of_affix(affix), true);
                }
            }
        }
    }

    /// Adds a detour for each synonym that starts at this node.
    fn replace_synonyms(&mut self, start: NodeId) -> Result<(), QueryError> {
        let mut used: Vec<Span> = Vec::new();
        let mut edges = 0..self.lattice.edges(start).len();
        for _ in 0..MOST_SYNONYMS {
            let mut found = self.find(&self.vocabulary.synonyms, start, edges.clone())?;
            // "Bro" is spelt out once, though "brother" starts with it too.
            found.retain(|token| !used.contains(&token.spelling));
            for Token { role, spelling, end, marks, had_ending, first_number } in found {
                let Role::Synonym(meaning) = role else { continue };
                used.push(spelling);
                let mut letters = letters_of(self.lexicon.text(meaning));
                for letter in letters.iter_mut().filter(|letter| **letter == Letter::Plain(NUMBER))
                {
                    *letter = Letter::Number(first_number.unwrap_or_default());
                }
                let marks = Marks { synonyms: marks.synonyms + 1, ..marks };
                self.lattice.add_detour(start..end, &letters, marks, had_ending);
            }
            edges = edges.end..self.lattice.edges(start).len();
        }
        Ok(())
    }
}

/// The stem without one more ending. `None` if it does not end so.
fn undo(suffix: &Affix, typed: &[Letter], stem: &Stem) -> Option<Stem> {
    let ending = &suffix.typed[END];
    // An ending of no letters fits any word, but not one that has been given letters already.
    if stem.is_final || (ending.is_empty() && !stem.tail.is_empty()) {
        return None;
    }
    let mut backwards = stem.tail.iter().rev().chain(typed[..stem.kept].iter().rev());
    let is_next = |letter| backwards.next() == Some(&Letter::Plain(letter));
    if !ending.chars().rev().all(is_next) {
        return None;
    }
    let length = ending.chars().count();
    let mut tail = stem.tail[..stem.tail.len().saturating_sub(length)].to_vec();
    tail.extend(letters_of(&suffix.plain[END]));
    // An ending tells a case only where it was typed: "внуки" is no form of the genitive "внука".
    let mut marks = Marks::of_affix(suffix);
    if !stem.tail.is_empty() {
        if marks.agreement.is_only_genitive() && stem.marks.agreement.is_only_genitive() {
            return None;
        }
        marks.agreement = Agreement::ANY;
    }
    let kept = stem.kept - length.saturating_sub(stem.tail.len());
    Some(Stem { kept, tail, marks: stem.marks | marks, is_final: ending.is_empty() })
}

fn letters_of(folded: &str) -> Vec<Letter> {
    let mut letters = Vec::with_capacity(folded.len());
    folded.chars().for_each(|letter| push_letter(&mut letters, letter));
    letters
}

impl Stem {
    /// Whether both stems spell the same word in the same case.
    fn is_same_word(&self, other: &Self) -> bool {
        let case = |stem: &Self| Marks { affixes: 0, ..stem.marks };
        (self.kept, &self.tail, case(self)) == (other.kept, &other.tail, case(other))
    }
}
