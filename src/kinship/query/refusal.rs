//! Says why a query has no parse: which word is unknown, and what it may be a slip for.

use super::grammar::Parser;
use super::lattice::{Letter, NodeId, is_sentence_mark, is_written_without_spaces};
use super::tokens::Scanner;
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::spelling::{self, GAP, NUMBER};
use crate::kinship::lookup::vocabulary::{Role, Word};
use crate::kinship::naming::Naming;
use std::cmp::Reverse;
use std::collections::BTreeSet;

impl Scanner<'_> {
    /// Why a parse found nothing. The caller adds any suggestion.
    pub fn refusal(&mut self) -> Result<QueryError, QueryError> {
        let furthest = self.furthest;
        for start in 0..self.lattice.end() {
            let place = self.place(start, false);
            let tokens = self.tokens(place)?;
            let mut words =
                tokens.iter().filter(|token| token.role == Role::NotFamily && place.is_open);
            if let Some(word) = words.rfind(|word| self.lattice.is_boundary(word.end)) {
                return Ok(self.refuse(Reason::NotFamily, start..word.end));
            }
        }
        let lattice = &self.lattice;
        let (mut start, end) = (lattice.skip(furthest, is_sentence_mark), lattice.end());
        while start > 0 && !lattice.is_boundary(start) {
            start -= 1;
        }
        // Skip known words: they may be in a senseless order, and still be followed by an unknown
        // word.
        while start < end {
            match self.end_of_known_word(start)? {
                Some(next) => start = self.lattice.skip(next, is_sentence_mark),
                None => break,
            }
        }
        if start >= end {
            let clash = self.clash.clone().map(|(reason, nodes)| self.refuse(reason, nodes));
            return Ok(clash.unwrap_or(QueryError::Unclear));
        }
        let end = self.end_of_unknown_word(start)?;
        let word = self.lattice.typed(start..end).to_lowercase();
        Ok(QueryError::UnknownWord { word, nearest: None })
    }

    /// The end of the longest known word that starts here and ends at a word boundary.
    fn end_of_known_word(&mut self, start: NodeId) -> Result<Option<NodeId>, QueryError> {
        let tokens = self.tokens(self.place(start, true))?;
        let lattice = &self.lattice;
        let ends = tokens.iter().map(|token| token.end);
        Ok(ends.filter(|&end| end <= lattice.end() && lattice.is_boundary(end)).max())
    }

    /// In a script without spaces, an unknown word goes on until a name or a joint starts.
    fn end_of_unknown_word(&mut self, start: NodeId) -> Result<NodeId, QueryError> {
        for end in start + 1..self.lattice.end() {
            let Letter::Plain(letter) = self.lattice.letters[end] else { continue };
            if is_sentence_mark(letter) {
                return Ok(end);
            }
            if letter == '\'' || is_written_without_spaces(letter) {
                let tokens = self.tokens(self.place(end, true))?;
                let starts_word = |role| {
                    matches!(role, Role::Joint(_) | Role::Or) || (letter != '\'' && is_name(role))
                };
                if tokens.iter().any(|token| starts_word(token.role)) {
                    return Ok(end);
                }
            }
        }
        Ok(self.lattice.end())
    }
}

fn is_name(role: Role) -> bool {
    matches!(role, Role::Path(_) | Role::Cell(..) | Role::EdgeCell(..))
}

/// The word of the naming that is spelt most like this one, if it is near enough to be meant.
pub fn nearest(naming: &Naming, word: &str) -> Option<String> {
    let (lexicon, vocabulary) = (naming.lexicon, naming.vocabulary());
    let typed = spelling::key(&spelling::fold(word));
    // Some synonyms are only part of a name.
    let is_phrase = |spelling| {
        let phrases = Parser::new(naming, spelling).and_then(|mut parser| parser.phrases());
        phrases.is_ok_and(|phrases| !phrases.is_empty())
    };
    let candidate = |&Word(key, spelling, role): &Word| {
        let (key, spelling) = (lexicon.text(key), lexicon.text(spelling).trim_matches(GAP));
        let is_synonym = matches!(role, Role::Synonym(_));
        let is_offered = is_synonym || is_name(role) || matches!(role, Role::Qualifier(..));
        if !is_offered || key.contains(NUMBER) {
            return None;
        }
        Some((distance(&typed, key)?, is_synonym, spelling))
    };
    let words = vocabulary.words.iter().chain(&vocabulary.synonyms);
    let mut nearest_first = BTreeSet::from_iter(words.filter_map(candidate)).into_iter();
    let best = nearest_first.find(|&(_, is_synonym, spelling)| !is_synonym || is_phrase(spelling));
    best.map(|(.., spelling)| spelling.into())
}

/// How far apart two keys are: the number of typing slips, and then the length of their common
/// start. People seldom slip at the start of a word, so "bother" is "brother" rather than "mother".
/// `None` if they are too far apart.
fn distance(typed: &str, key: &str) -> Option<(usize, Reverse<usize>)> {
    let lengths = [typed, key].map(|text| text.chars().count());
    // One slip in a short word, two from six letters on, and three from twelve.
    let allowed = [4, 6, 12].iter().filter(|&&least| lengths[0].max(lengths[1]) >= least).count();
    let slips =
        (lengths[0].abs_diff(lengths[1]) <= allowed).then(|| strsim::osa_distance(typed, key))?;
    let alike = typed.chars().zip(key.chars()).take_while(|(one, other)| one == other).count();
    // Two slips can make quite another word, but seldom one that starts alike.
    (slips <= allowed && (slips < 2 || alike >= 2)).then_some((slips, Reverse(alike)))
}
