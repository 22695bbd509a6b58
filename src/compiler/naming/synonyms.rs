//! Finds the synonyms whose key is no name of their naming, nor a part of one.

use super::grammar::Grammar;
use super::tables::Tables;
use super::understood::is_letters;
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::lexicon::Lexicon;
use crate::compiler::lookup::spelling;
use crate::compiler::lookup::table::{Generations, Sex};
use crate::compiler::lookup::vocabulary::{Role, Word};
use crate::compiler::source::Fault;
use std::cell::LazyCell;
use std::collections::BTreeSet;

/// A key may end within a word, as "great-grand" does. One that leaves fewer bytes of the word than
/// this has more likely lost a letter.
const SHORTEST_REST: usize = 3;

/// A warning for each such synonym in this file. Inherited ones are reported with the file that has
/// them.
pub fn that_lead_nowhere(grammar: &Grammar, tables: &Tables) -> Vec<Fault> {
    // These are slow to spell, and only a key that spans a form's word and its name needs them.
    let printed = LazyCell::new(|| printed_names(&tables.lexicon()));
    let mut warnings = Vec::new();
    for (written, (_, location)) in &grammar.understood.synonyms {
        if location.source != grammar.source() || is_letters(written) {
            continue;
        }
        // A key may have a qualifier at one end, as "male partner" does.
        let name = grammar.understood.qualifiers.values().flatten().find_map(|word| {
            let word = word.trim_matches(['*', ' ']);
            let after = written.strip_prefix(word).and_then(|rest| rest.strip_prefix(' '));
            after.or_else(|| written.strip_suffix(word)?.strip_suffix(' '))
        });
        let name = name.unwrap_or(written);
        let key = plain(name);
        // Most keys are spelt just as in a name, so such names are tried first.
        let likely = || printed.iter().filter(|printed| printed.contains(name));
        if !is_in_word_table(tables, &key, spelling::fold(written).trim())
            && !likely().chain(&*printed).any(|name| is_part_of(&plain(name), &key))
        {
            let what =
                format!("no name holds `{written}`, so its synonyms lead nowhere; is it misspelt?");
            warnings.push(location.fault(what));
        }
    }
    warnings
}

/// One synonym may lead to another, but not to one that has the same `meaning`.
fn is_in_word_table(tables: &Tables, key: &str, meaning: &str) -> bool {
    let (lexicon, table) = (tables.lexicon(), &tables.vocabulary);
    let first_word = key.split(' ').next().unwrap_or_default();
    table.words.iter().chain(&table.synonyms).any(|&Word(listed, spelt, role)| {
        let is_name = match role {
            Role::Synonym(own) => lexicon.text(own) != meaning,
            Role::Path(_) | Role::Cell(..) | Role::EdgeCell(..) | Role::FormWord(_) => true,
            _ => false,
        };
        is_name
            && lexicon.text(listed).contains(first_word)
            && is_part_of(&plain(lexicon.text(spelt)), key)
    })
}

/// Every cell, a little past the edge and in each form, and every path rule.
fn printed_names(lexicon: &Lexicon) -> BTreeSet<String> {
    let blood = lexicon.grids[Form::Blood as usize];
    let mut names = BTreeSet::new();
    let mut seen = BTreeSet::new();
    for form in Form::ALL {
        let grids = blood.generations().chain(lexicon.grids[form as usize].generations());
        for generations in grids.filter(|&generations| form.occurs(generations)) {
            if seen.insert([Form::Blood, form].map(|form| lexicon.cell(form, generations))) {
                let name = |sex| lexicon.count_name(form, false, generations, sex).into();
                names.extend(Sex::ALL.map(name));
            }
        }
    }
    for rule in lexicon.path_rules {
        let name = |sex| lexicon.render(rule.names, sex, Generations::SAME, &[]);
        names.extend(Sex::ALL.into_iter().filter_map(name).map(String::from));
    }
    names
}

/// The words of a text, with one sign for any number and its ending.
fn plain(text: &str) -> String {
    let word = |word| {
        let key = spelling::key(word);
        key.find(spelling::NUMBER).map_or(key.clone(), |number| key[..=number].into())
    };
    spelling::fold(text).split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

fn is_part_of(name: &str, key: &str) -> bool {
    let is_fit = |rest: Option<&str>| !(1..SHORTEST_REST).contains(&rest.map_or(0, str::len));
    let ends_word = |letter: char| letter == ' ' || letter.is_ascii_punctuation();
    name.match_indices(key).any(|(at, _)| {
        is_fit(name[..at].rsplit(ends_word).next())
            && is_fit(name[at + key.len()..].split(ends_word).next())
    })
}
