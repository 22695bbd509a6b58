//! Chooses the one person whom some words mean.

use crate::pedigree::{Person, Tree};

/// The person whom an id or some words mean.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Choice<'t> {
    /// The one who is meant.
    pub person: Person<'t>,
    /// How many other people have the words as part of their name. They lost to a whole name.
    pub others: usize,
}

/// Why some words do not mean one person.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum NoChoice<'t> {
    /// They fit nobody.
    #[error("nobody has that id, or a name with those words")]
    Nobody {
        /// Those whose names are spelt most like them.
        nearest: Vec<Person<'t>>,
    },
    /// They fit several equally well.
    #[error("{} people match", people.len())]
    Several {
        /// Those who fit, in the file's order.
        people: Vec<Person<'t>>,
        /// How many other names have the words as a part.
        others: usize,
    },
}

impl<'t> Choice<'t> {
    /// Chooses as [`Tree::find`] does.
    pub fn new(tree: &'t Tree, query: &str) -> Result<Self, NoChoice<'t>> {
        let people = tree.find(query);
        let others = || tree.search(query).len().saturating_sub(people.len());
        match people[..] {
            [] => Err(NoChoice::Nobody { nearest: tree.suggest(query) }),
            [person] => {
                Ok(Self { person, others: if person.has_id(query) { 0 } else { others() } })
            }
            _ => Err(NoChoice::Several { others: others(), people }),
        }
    }
}
