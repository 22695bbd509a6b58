//! The requests about some people of the open tree. People go by their ids.

use super::refusal::Refusal;
use super::session::{Call, Session, View};
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::Person;
use crate::pedigree::common_ancestors::CommonAncestor;
use crate::report::{self, Answer, Format, Further, Profile, RelationshipTable, Style};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_MATCHES: usize = 30;

#[derive(Deserialize, TS)]
pub struct AskProfile {
    view: View,
    id: String,
}

pub fn profile(request: AskProfile, call: Call) -> Result<Profile, Refusal> {
    let (open, naming) = call.session.tree(&request.view)?;
    Ok(Profile::new(open.person(&request.id)?, naming))
}

#[derive(Deserialize, TS)]
pub struct Search {
    view: View,
    query: String,
}

#[derive(Serialize, TS)]
pub struct Matches {
    fit: Fit,
    count: usize,
    people: Vec<Profile>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Fit {
    Whole,
    /// They have the name, but not the year.
    NameAlone,
    /// Theirs are the nearest spellings.
    Nearly,
}

pub fn search(request: Search, call: Call) -> Result<Matches, Refusal> {
    let (open, naming) = call.session.tree(&request.view)?;
    let (tree, query) = (&open.tree, request.query.trim());
    let name = query.replace(char::is_numeric, " ");
    let mut found = if query.is_empty() { tree.people().collect() } else { tree.complete(query) };
    let mut fit = Fit::Whole;
    if found.is_empty() && name != query {
        let is_half_typed = query.matches(char::is_numeric).count() < 4;
        fit = if is_half_typed { Fit::Whole } else { Fit::NameAlone };
        found = tree.complete(&name);
    }
    if found.is_empty() {
        (fit, found) = (Fit::Nearly, tree.suggest(&name));
    }
    let shown = found.iter().take(MOST_MATCHES).map(|&person| Profile::new(person, naming));
    Ok(Matches { fit, count: found.len(), people: shown.collect() })
}

#[derive(Deserialize, TS)]
pub struct AskPair {
    view: View,
    a: String,
    b: String,
    limit: usize,
    /// The number of a further relationship, to draw in place of the first.
    draw: Option<usize>,
}

/// For one person twice, all but `parents` is about their parents, if those are related.
#[derive(Serialize, TS)]
pub struct Pair {
    sentence: Option<String>,
    parents: Option<String>,
    through: Option<String>,
    figures: Vec<String>,
    further: Vec<Further>,
    more: bool,
    picture: Option<String>,
    /// The picture under its sentence.
    titled: Option<String>,
}

pub fn pair(request: AskPair, call: Call) -> Result<Pair, Refusal> {
    let (open, naming) = call.session.tree(&request.view)?;
    let (a, b) = (open.person(&request.a)?, open.person(&request.b)?);
    let mut asked = report::Pair::new(a, b, naming, request.limit);
    asked.draw(request.draw.as_slice());
    let pair = asked.related_parents().unwrap_or(&asked);
    let relation = pair.relation();
    let has_picture =
        relation.connection.is_some() || relation.lines.iter().any(|line| !line.steps.is_empty());
    Ok(Pair {
        sentence: (asked.about_parents().is_none() || has_picture).then(|| pair.sentence()),
        parents: asked.about_parents(),
        through: pair.through(),
        figures: if has_picture { pair.figures() } else { Vec::new() },
        further: pair.further(),
        more: relation.more,
        picture: has_picture.then(|| pair.picture(false)),
        titled: has_picture.then(|| asked.picture(true)),
    })
}

#[derive(Deserialize, TS)]
pub struct AskPeople {
    view: View,
    people: Vec<String>,
}

impl AskPeople {
    fn find<'s>(&self, session: &'s mut Session) -> Result<(Vec<Person<'s>>, TreeNaming), Refusal> {
        let (open, naming) = session.tree(&self.view)?;
        Ok((self.people.iter().map(|id| open.person(id)).collect::<Result<_, _>>()?, naming))
    }
}

#[derive(Deserialize, TS)]
pub struct AskAncestors {
    #[serde(flatten)]
    people: AskPeople,
    /// The most couples.
    limit: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Ancestors {
    people: Vec<String>,
    couples: Vec<Vec<Ancestor>>,
    more: bool,
    /// What a parent is called whom the tree only implies.
    unknown: String,
    why_none: Vec<String>,
}

#[derive(Serialize, TS)]
struct Ancestor {
    person: Option<Profile>,
    relationships: Vec<String>,
}

pub fn ancestors(request: AskAncestors, call: Call) -> Result<Ancestors, Refusal> {
    let (people, naming) = request.people.find(call.session)?;
    let found = report::Ancestors::new(&people, naming);
    let row = |CommonAncestor { person, names, .. }: &CommonAncestor| Ancestor {
        person: person.map(|person| Profile::new(person, naming)),
        relationships: names.iter().map(|name| name.to_string()).collect(),
    };
    let couples = found.couples();
    let shown = couples.iter().take(request.limit);
    Ok(Ancestors {
        people: people.iter().map(|&person| Profile::new(person, naming).name).collect(),
        couples: shown.map(|couple| couple.iter().copied().map(row).collect()).collect(),
        more: couples.len() > request.limit,
        unknown: naming.sentence(Sentence::UnknownPerson, &[]),
        why_none: found.why_none(),
    })
}

pub fn save_ancestors(request: AskPeople, call: Call) -> Result<(), Refusal> {
    let (people, naming) = request.find(call.session)?;
    Ok(report::Ancestors::new(&people, naming).write(Style::new(Format::Csv), call.out)?)
}

#[derive(Serialize, TS)]
pub struct Table {
    people: Vec<Profile>,
    /// A row for each A, with what each B is to them, and by blood where that says more.
    names: Vec<Vec<Option<String>>>,
    /// Says which way it reads.
    way: String,
    picture: String,
}

pub fn table(request: AskPeople, call: Call) -> Result<Table, Refusal> {
    let (people, naming) = request.find(call.session)?;
    let table = RelationshipTable::new(&people, naming)?;
    Ok(Table {
        people: table.people.iter().map(|&person| Profile::new(person, naming)).collect(),
        way: table.way(),
        picture: table.picture(),
        names: table.texts(),
    })
}

pub fn save_table(request: AskPeople, call: Call) -> Result<(), Refusal> {
    let (people, naming) = request.find(call.session)?;
    Ok(RelationshipTable::new(&people, naming)?.write(Style::new(Format::Csv), call.out)?)
}
