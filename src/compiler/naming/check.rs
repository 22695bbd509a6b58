//! Faults and warnings that show only in a grammar as a whole.

use super::cell::Measure;
use super::file::KEYS;
use super::grammar::{BY_PARTS, ENTRY_NUMBER, Grammar, INNER_NAME, is_by_parts, is_sign};
use super::rule::Rule;
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::sentence::SENTENCES;
use crate::compiler::source::Fault;
use crate::compiler::template::{Chunk, Template, Term};

/// Where a template stands, which decides the words that it may use.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    BloodRule,
    FormRule,
    List,
}

impl Grammar<'_> {
    /// Every list and count must exist, even in text that no cell reaches today.
    pub fn check_words(&self) -> Result<(), Fault> {
        self.templates().try_for_each(|(template, within)| {
            self.check_parts(&template.parts, within).map_err(|what| template.location.fault(what))
        })
    }

    /// Text that builds, but prints what was hardly meant.
    pub fn warn_of_slips(&mut self) {
        let mut warnings = Vec::new();
        for (Template { parts, location }, within) in self.templates() {
            if has_space_by_bar(parts) {
                let what = "a space beside `|` is printed too; write {male|female} without it";
                warnings.push(location.fault(what));
            }
            if let Some(entry) = entry_without_braces(parts) {
                let what = format!("`{entry}` is printed as it stands; write {{{entry}}}");
                warnings.push(location.fault(what));
            }
            if let (Within::List, [Chunk::Text(text)]) = (within, &parts[..])
                && text.contains(['.', '…'])
                && text.trim_matches(['.', '…', ' ']).is_empty()
            {
                let what = format!("\"{text}\" is printed as a word; a list goes on with \"...\"");
                warnings.push(location.fault(what));
            }
        }
        self.warnings.extend(warnings);
    }

    pub fn warn_of_what_is_lacking(&mut self) {
        let Some(declared) = self.family_trees else { return };
        let has_sign = |rules: &[Rule]| rules.iter().any(|rule| is_sign(&rule.name));
        let forms = KEYS.iter().zip(&self.rules).filter(|(_, rules)| has_sign(rules));
        let is_lacking = |at: &usize| self.sentences.get(at).is_none_or(is_sign);
        let sentences = SENTENCES.iter().enumerate().filter(|(at, _)| is_lacking(at));
        let lacking: Vec<_> = forms
            .map(|(key, _)| key.to_string())
            .chain(sentences.map(|(_, (key, _))| format!("sentences.{key}")))
            .collect();
        if !lacking.is_empty() {
            let what = format!("signs stand in for what this naming lacks: {}", lacking.join(", "));
            self.warnings.push(declared.fault(what));
        }
    }

    fn templates(&self) -> impl Iterator<Item = (&Template<'_>, Within)> {
        let names = Form::ALL.into_iter().flat_map(|form| {
            let within = if form == Form::Blood { Within::BloodRule } else { Within::FormRule };
            let names = self.rules[form as usize].iter().map(|rule| &rule.name);
            let crosses_marriage = matches!(form, Form::Step | Form::InLaw);
            names
                .filter(move |name| !(crosses_marriage && is_by_parts(name)))
                .map(move |name| (name, within))
        });
        let by_path = self.path_rules.iter().map(|rule| (&rule.name, Within::BloodRule));
        let entries = self.lists.values().flat_map(|list| &list.entries);
        names.chain(by_path).chain(entries.map(|entry| (entry, Within::List)))
    }

    fn check_parts(&self, parts: &[Chunk], within: Within) -> Result<(), String> {
        let check_count = |Term { word, .. }: &Term| {
            if Measure::named(word).is_some() || (within == Within::List && word == ENTRY_NUMBER) {
                return Ok(());
            }
            if self.lists.contains_key(word) {
                return Err(format!("the list `{word}` needs a count, as in {{{word}[gap]}}"));
            }
            if word == BY_PARTS {
                return Err(format!(
                    "{{{BY_PARTS}}} stands alone, as a name under `step` or `in-law`"
                ));
            }
            if word.contains(['/', ',']) {
                return Err(format!(
                    "`{word}` is not a count; a choice has a bar, as in {{male|female}}"
                ));
            }
            let own = match within {
                Within::BloodRule => String::new(),
                Within::FormRule => format!("; {{{INNER_NAME}}} gives the blood name"),
                Within::List => format!(", {ENTRY_NUMBER}"),
            };
            Err(format!(
                "unknown count `{word}`; if it is a word for either sex, drop its braces. \
                 The counts here are {}{own}",
                Measure::choices()
            ))
        };
        parts.iter().try_for_each(|part| match part {
            Chunk::Text(_) => Ok(()),
            Chunk::BySex(choices) => {
                choices.iter().try_for_each(|choice| self.check_parts(choice, within))
            }
            _ if within == Within::FormRule && part.blank() == Some(INNER_NAME) => Ok(()),
            Chunk::Blank(term) => check_count(term),
            Chunk::Entry { list, index } => {
                let known: Vec<_> = self.lists.keys().chain(self.endings.keys()).cloned().collect();
                if !known.contains(list) {
                    return Err(format!(
                        "unknown list `{list}`; the lists are [{}]",
                        known.join(", ")
                    ));
                }
                check_count(index)
            }
        })
    }
}

/// Plain text such as `grand[down]`.
fn entry_without_braces(parts: &[Chunk]) -> Option<&str> {
    parts.iter().find_map(|part| match part {
        Chunk::Text(text) => text.match_indices('[').find_map(|(open, _)| {
            let close = open + text[open..].find(']')?;
            let count = text[open + 1..close].split(['+', '-']).next()?.trim();
            let list = text[..open].rsplit(' ').next()?;
            let is_count = count == ENTRY_NUMBER || Measure::named(count).is_some();
            is_count.then(|| &text[open - list.len()..=close])
        }),
        Chunk::BySex(choices) => choices.iter().find_map(|choice| entry_without_braces(choice)),
        Chunk::Blank(_) | Chunk::Entry { .. } => None,
    })
}

/// Whether a bar has a space that the choice's outer ends do not match. `{ a| b}` may be meant.
fn has_space_by_bar(parts: &[Chunk]) -> bool {
    let opens = |choice: &Vec<Chunk>| match choice.first() {
        Some(Chunk::Text(text)) => text.starts_with(' '),
        _ => false,
    };
    let closes = |choice: &Vec<Chunk>| matches!(choice.last(), Some(Chunk::Text(text)) if text.ends_with(' '));
    parts.iter().any(|part| {
        let Chunk::BySex(choices) = part else { return false };
        let written: Vec<_> = choices.iter().filter(|choice| !choice.is_empty()).collect();
        let is_spaced = written.windows(2).any(|pair| match (closes(pair[0]), opens(pair[1])) {
            (true, true) => true,
            (true, false) => !closes(pair[1]),
            (false, true) => !opens(pair[0]),
            (false, false) => false,
        });
        is_spaced || choices.iter().any(|choice| has_space_by_bar(choice))
    })
}
