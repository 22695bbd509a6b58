//! Finds the people whom a command line names, and says what to type where it cannot.

use crate::cli::messages;
use anyhow::{Result, anyhow};
use kincode::kinship::TreeNaming;
use kincode::pedigree::{Person, Tree};
use kincode::report::{Choice, NoChoice, Profile};

/// How many people a refusal lists.
const MOST_CHOICES: usize = 40;

/// The one person whom `query` means.
pub fn find<'t>(tree: &'t Tree, query: &str, naming: TreeNaming) -> Result<Person<'t>> {
    let Choice { person, others, .. } =
        Choice::new(tree, query).map_err(|why| refusal(tree, query, &why, naming))?;
    if others > 0 && person.is_private() {
        let id = person.shown_id();
        messages::say(format_args!(
            "note: the whole name of {id} was given; it is part of {others} more"
        ));
    } else if others > 0 {
        let (id, label) = (person.shown_id(), Profile::new(person, naming).label());
        messages::say(format_args!(
            "note: '{query}' is the whole name of {id} {label}, and part of {others} more"
        ));
    }
    Ok(person)
}

pub fn refusal(tree: &Tree, query: &str, why: &NoChoice, naming: TreeNaming) -> anyhow::Error {
    match why {
        NoChoice::Several { people, others } => {
            let mut list = choices(people, naming);
            if *others > 0 {
                list += &format!(
                    "\n  It is also part of {others} more names; `kincode people` lists them"
                );
            }
            anyhow!("'{query}' matches {} people; give one of their ids:{list}", people.len())
        }
        NoChoice::Nobody { nearest } => {
            if tree.looks_garbled() {
                messages::say(
                    "hint: some names look garbled; if the file's CHAR is wrong, try --encoding, such as utf-8 or windows-1250",
                );
            }
            let nearest = match &nearest[..] {
                [] => String::new(),
                people => format!("; the nearest spellings are:{}", choices(people, naming)),
            };
            anyhow!("nobody has the id '{query}', or a name with those words{nearest}")
        }
        other => anyhow!("'{query}': {other}"),
    }
}

/// One line for each person.
fn choices(people: &[Person], naming: TreeNaming) -> String {
    let shown = &people[..people.len().min(MOST_CHOICES)];
    let width =
        shown.iter().map(|person| person.shown_id().chars().count()).max().unwrap_or(0).min(40);
    let mut list = String::new();
    for &person in shown {
        list += &format!("\n  {:width$}  {}", person.shown_id(), Profile::new(person, naming));
    }
    if people.len() > shown.len() {
        list += "\n  ... `kincode people` lists them all";
    }
    list
}

/// Two words without quotes are two people, though they may have been meant as one name.
pub fn hint_at_quotes(tree: &Tree, words: [&str; 2]) {
    if is_one_name(tree, words) {
        let whole = words.join(" ");
        messages::say(format_args!(
            "hint: these are two people; for one name, write '{whole}' in quotes"
        ));
    }
}

pub fn is_one_name(tree: &Tree, words: [&str; 2]) -> bool {
    let could_be_names = words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let is_called_so = |person: Person| {
        let name = person.name().to_lowercase();
        words.iter().all(|word| name.split(' ').any(|own| own == word.to_lowercase()))
    };
    could_be_names && !words[0].eq_ignore_ascii_case(words[1]) && tree.people().any(is_called_so)
}
