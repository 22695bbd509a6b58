//! Finds the people whom a command line names, and shows them.

use crate::cli::formats::{screen, sheet};
use crate::cli::report;
use anyhow::{Result, anyhow, bail};
use kincode::kinship::{Sentence, Sex, TreeNaming};
use kincode::pedigree::{Person, Relationship, Tree};
use serde::Serialize;

/// How many people a refusal lists.
const MOST_CHOICES: usize = 40;

/// The one person whom `query` means.
pub fn find<'t>(tree: &'t Tree, query: &str, naming: TreeNaming) -> Result<Person<'t>> {
    match tree.find(query)[..] {
        [] => Err(nobody(tree, query, naming)),
        [only] => {
            note_other_matches(tree, query, only, naming);
            Ok(only)
        }
        ref several => {
            let mut list = choices(several, naming);
            if let more @ 1.. = tree.search(query).len().saturating_sub(several.len()) {
                list += &format!(
                    "\n  It is also part of {more} more names; `kincode people` lists them"
                );
            }
            bail!("'{query}' matches {} people; give one of their ids:{list}", several.len())
        }
    }
}

/// A whole name wins over part of one, but the user may have meant one of the others.
fn note_other_matches(tree: &Tree, query: &str, chosen: Person, naming: TreeNaming) {
    if is_id_of(chosen, query) {
        return;
    }
    if let others @ 1.. = tree.search(query).len().saturating_sub(1) {
        let (id, label) = (chosen.id(), label(chosen, naming));
        report::say(format_args!(
            "note: '{query}' is the whole name of {id} {label}, and part of {others} more"
        ));
    }
}

fn is_id_of(person: Person, query: &str) -> bool {
    query.trim().trim_matches('@').eq_ignore_ascii_case(person.id())
}

/// Two words without quotes are two people, though they may have been meant as one name.
pub fn hint_at_quotes(tree: &Tree, words: [&str; 2]) {
    let could_be_names = words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let whole = words.join(" ");
    let is_called_so = |person: Person| {
        let name = person.name().to_lowercase();
        words.iter().all(|word| name.split(' ').any(|own| own == word.to_lowercase()))
    };
    if could_be_names && !words[0].eq_ignore_ascii_case(words[1]) && tree.people().any(is_called_so)
    {
        report::say(format_args!(
            "hint: these are two people; for one name, write '{whole}' in quotes"
        ));
    }
}

pub fn nobody(tree: &Tree, query: &str, naming: TreeNaming) -> anyhow::Error {
    let nearest = match &tree.suggest(query)[..] {
        [] => String::new(),
        people => format!("; the nearest spellings are:{}", choices(people, naming)),
    };
    anyhow!("nobody has the id '{query}', or a name with those words{nearest}")
}

/// One line for each person.
fn choices(people: &[Person], naming: TreeNaming) -> String {
    let shown = &people[..people.len().min(MOST_CHOICES)];
    let width = shown.iter().map(|person| person.id().chars().count()).max().unwrap_or(0).min(40);
    let mut list = String::new();
    for &person in shown {
        list +=
            &format!("\n  {:width$}  {}", person.id(), screen::isolated(&label(person, naming)));
        for relative in family(person, naming) {
            list += &format!("; {}", screen::isolated(&relative));
        }
    }
    if people.len() > shown.len() {
        list += "\n  ... `kincode people` lists them all";
    }
    list
}

/// A parent and a spouse, which tell namesakes apart.
pub fn family(person: Person, naming: TreeNaming) -> Vec<String> {
    let show = |(relationship, relative): (Relationship, Person)| {
        format!("{}: {}", relationship.name(naming), called(relative))
    };
    person.next_of_kin().map(show).collect()
}

/// The name, or the id of someone who has none.
pub fn called(person: Person) -> String {
    if person.name().is_empty() { person.id().into() } else { person.name().into() }
}

/// Several people's names as one text, unless there is nobody.
pub fn all_called(people: &[Person], naming: TreeNaming) -> Option<String> {
    let (last, others) = people.split_last()?;
    let others: Vec<_> = others.iter().copied().map(called).collect();
    Some(match others[..] {
        [] => called(*last),
        _ => naming.sentence(Sentence::Both, &[&others.join(", "), &called(*last)]),
    })
}

fn label(person: Person, naming: TreeNaming) -> String {
    with_years(&called(person), &person.years(naming))
}

pub fn with_years(name: &str, years: &str) -> String {
    if years.is_empty() { name.into() } else { format!("{name} ({years})") }
}

/// A person in JSON.
#[derive(Serialize)]
pub struct Named<'t> {
    id: &'t str,
    name: &'t str,
}

impl<'t> From<Person<'t>> for Named<'t> {
    fn from(person: Person<'t>) -> Self {
        Self { id: person.id(), name: person.name() }
    }
}

/// What CSV and JSON say of each person in a list.
#[derive(Serialize)]
pub struct Facts {
    sex: &'static str,
    birth: Option<i32>,
    death: Option<i32>,
}

impl From<Person<'_>> for Facts {
    fn from(person: Person) -> Self {
        let sex = match person.sex() {
            Sex::Male => "M",
            Sex::Female => "F",
            Sex::Unknown => "U",
        };
        Self { sex, birth: person.birth_year(), death: person.death_year() }
    }
}

impl Facts {
    pub fn cells(&self) -> [String; 3] {
        [self.sex.into(), sheet::cell(self.birth), sheet::cell(self.death)]
    }
}
