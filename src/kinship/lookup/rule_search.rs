//! Finds the path rule that fits.

use super::lexicon::{Lexicon, Term, remove_repeats};
use super::origins::Entry;
use super::path::Segment;
use super::path_rules::{Facts, PathRule, SEX};
use super::table::{Generations, Sex, Span};

/// If the path rules give more possible names than this, a count rule names the path instead.
const MOST_POSSIBILITIES: usize = 4;

/// A search among the rules that have one path's shape.
struct RuleSearch<'l, 'a> {
    lexicon: &'l Lexicon<'a>,
    rules: Span,
    length: usize,
    /// Whether to search the rules for half-siblings. Otherwise all the other rules are searched.
    as_half: bool,
}

impl<'a> Lexicon<'a> {
    /// What the path rules call B: one name that is sure, or a few that cover all possibilities.
    pub(super) fn by_path_rule(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        self.search(path, false)
    }

    /// The name by the rules that have a word of their own for a half-sibling.
    pub(super) fn half_by_path_rule(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        if path.is_half() { self.search(path, true) } else { None }
    }

    fn search(&self, path: Segment, as_half: bool) -> Option<Vec<Term<'a>>> {
        let mut node = self.trie.first()?;
        for link in path.links {
            let next = node.next[link.kin as usize];
            node = self.trie.get(usize::from(next)).filter(|_| next > 0)?;
        }
        let rules = node.rules;
        let search = RuleSearch { lexicon: self, rules, length: path.links.len(), as_half };
        let mut terms = Vec::new();
        search.collect(Facts::stated_by(path), &mut terms).then_some(terms)
    }
}

impl<'a> RuleSearch<'_, 'a> {
    /// Adds the name of every path that has the `known` facts, trying both values of each unknown
    /// fact that a rule needs. Returns `false` if some such path has no rule, or if there are too
    /// many names.
    fn collect(&self, known: Facts, terms: &mut Vec<Term<'a>>) -> bool {
        let halves = if self.as_half { known.half_siblings() } else { 0 };
        let is_possible = |(_, rule): &(u32, &PathRule)| {
            rule.needs.half_siblings() == halves && !known.contradicts(rule.needs)
        };
        let rules = (self.rules.0..).zip(&self.lexicon.path_rules[self.rules.range()]);
        let mut possible = rules.filter(is_possible);
        let open_fact = match possible.clone().find(|(_, rule)| known.includes(rule.needs)) {
            Some((index, sure)) => {
                let sex = known.sex_at(self.length);
                match self.lexicon.render(sure.names, sex, Generations::SAME, &[]) {
                    Some(text) => {
                        let entries = self.lexicon.note(Entry::PathRule(index));
                        terms.push(Term { text, sex, entries });
                        remove_repeats(terms);
                        return terms.len() <= MOST_POSSIBILITIES;
                    }
                    None if sex == Sex::Unknown => 8 * self.length as u32 + SEX,
                    None => return false,
                }
            }
            None => match possible.next() {
                Some((_, rule)) => (rule.needs.0 & !known.0).trailing_zeros(),
                None => return false,
            },
        };
        known.either_way(open_fact).into_iter().all(|facts| self.collect(facts, terms))
    }
}
