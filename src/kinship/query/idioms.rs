//! Refuses a parse that the grammar allows, but that a speaker would hardly mean.

use super::grammar::{Chain, Parser};
use super::lattice::{Letter, NodeId, after};
use super::tokens::Scanner;
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::spelling::GAP;
use std::ops::Range;

impl Parser<'_> {
    /// Refuses a chain whose alternatives may share a word, or that contains one of the naming's
    /// `refused` phrases. Such a phrase does not count if it lies within a longer name, or if it
    /// starts or ends in the middle of a name's word.
    pub fn check_words(&self, chain: &Chain) -> Result<(), QueryError> {
        let parts = &chain.parts;
        if let Some(part) = parts.iter().find(|part| part.is_unclear) {
            return Err(self.scanner.refuse(Reason::SharedWord, part.nodes.clone()));
        }
        let Scanner { vocabulary, lattice, .. } = &self.scanner;
        let letters = &lattice.letters;
        let is_at_gap = |node: NodeId| letters[node - 1..=node].contains(&Letter::Plain(GAP));
        let is_allowed = |words: &Range<NodeId>, name: &Range<NodeId>| {
            let is_inside = |node| name.start < node && node < name.end.min(letters.len());
            (name.start <= words.start && words.end <= name.end && name != words)
                || [words.start, words.end]
                    .into_iter()
                    .any(|node| is_inside(node) && !is_at_gap(node))
        };
        let is_refused = |words: &Range<NodeId>| {
            let mut names = parts.iter().flat_map(|meaning| &meaning.names);
            // In a question about two people, the words may belong to the other chain.
            words.start < lattice.origin(chain.outline.end.after)
                && words.end > lattice.origin(chain.first().nodes.start)
                && lattice.is_boundary(words.start)
                && lattice.is_boundary(words.end)
                && !names.any(|name| is_allowed(words, name))
        };
        for words in &vocabulary.refused {
            for start in 0..letters.len() {
                let rest = after(&letters[start..], words);
                if let Some(nodes) =
                    rest.map(|rest| start..letters.len() - rest.len()).filter(is_refused)
                {
                    return Err(self.scanner.refuse(Reason::Idiom, nodes));
                }
            }
        }
        Ok(())
    }
}
