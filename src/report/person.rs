//! How an answer shows a person.

use super::formats::screen;
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::{Person, Relationship};
use serde::Serialize;
use std::borrow::Cow;
use std::fmt;

/// A person's name, years and close family, which tell namesakes apart. It displays as one line.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(Serialize, ts_rs::TS))]
pub struct Profile {
    /// What the page asks for the person by. It is never shown, as it may tell a hidden name.
    id: String,
    /// The name, or the id of someone who has none.
    pub name: String,
    /// The years of birth and death as one text, which may be empty.
    pub years: String,
    /// A parent and a spouse where they are known, as in `father: Jörg Lindner`.
    pub family: Vec<String>,
}

impl Profile {
    /// The profile in this naming's words.
    pub fn new(person: Person, naming: TreeNaming) -> Self {
        let show = |(relationship, relative): (Relationship, Person)| {
            format!("{}: {}", relationship.name(naming), called(relative))
        };
        let family = person.next_of_kin().map(show).collect();
        Self { id: person.id().into(), name: called(person), years: person.years(naming), family }
    }

    /// The name, with the years in brackets: `Felix Lindner (1960–)`.
    pub fn label(&self) -> String {
        with_years(&self.name, &self.years)
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&screen::isolated(&self.label()))?;
        self.family.iter().try_for_each(|relative| write!(out, "; {}", screen::isolated(relative)))
    }
}

/// The name, or the id of someone who has none. The id also tells hidden people apart.
pub fn called(person: Person) -> String {
    match person.name() {
        "" => person.shown_id().into(),
        word if person.is_private() => format!("[{word} {}]", person.shown_id()),
        name => name.into(),
    }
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

pub fn with_years(name: &str, years: &str) -> String {
    if years.is_empty() { name.into() } else { format!("{name} ({years})") }
}

/// A person in JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Named"))]
pub struct Named<'t> {
    pub id: Cow<'t, str>,
    name: &'t str,
}

impl<'t> From<Person<'t>> for Named<'t> {
    fn from(person: Person<'t>) -> Self {
        Self { id: person.shown_id(), name: person.name() }
    }
}
