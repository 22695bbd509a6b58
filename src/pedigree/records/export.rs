//! Gives a tree's people as records for JSON, from which the same relationships follow.

use crate::kinship::TreeNaming;
use crate::pedigree::graph::{Node, Parentage, Status};
use crate::pedigree::people::person::Person;
use crate::pedigree::register::Event;
use crate::pedigree::register::privacy::Hidden;
use crate::pedigree::tree::Tree;
use std::borrow::Cow;
use std::ops::Not;

/// The keys of a [`Record`](super::Record), and the years. The rarer keys are left out when empty.
#[derive(serde::Serialize)]
pub struct Exported<'t> {
    id: Cow<'t, str>,
    name: &'t str,
    parents: Vec<String>,
    spouses: Vec<String>,
    years: String,
    sex: &'static str,
    birth: Option<i32>,
    death: Option<i32>,
    adoptive_parents: Vec<String>,
    foster_parents: Vec<String>,
    step_parents: Vec<String>,
    former_spouses: Vec<String>,
    partners: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    birth_family: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    birth_date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    death_date: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    deceased: bool,
    #[serde(skip_serializing_if = "Not::not")]
    private: bool,
}

impl Tree {
    /// Tells the record of each person, without what is hidden.
    pub(crate) fn records<'t>(&'t self, naming: TreeNaming) -> impl Fn(Person<'t>) -> Exported<'t> {
        let marks = self.marks();
        move |person| {
            let (node, graph) = (person.node, &self.graph);
            let parents = |kind| {
                graph.parents[node].iter().filter(move |link| link.kind == kind).map(|link| link.to)
            };
            let spouses = |status| {
                let all = person.spouses().map(|spouse| spouse.node);
                self.ids(all.filter(|&spouse| graph.status(node, spouse) == Some(status)))
            };
            let step_parents =
                parents(Parentage::StandIn).flat_map(|stand_in| graph.married(stand_in));
            let unknown = parents(Parentage::Birth).find(|&parent| self.person(parent).is_none());
            let (birth, death) = (person.birth_year(), person.death_year());
            let is_dead = self.people.events.has(node, |event| event == Event::AfterDeath);
            let has_unheeded_mark =
                self.hidden(node) == Hidden::Nothing && marks[node as usize] != Hidden::Nothing;
            Exported {
                id: person.shown_id(),
                name: person.name(),
                parents: self.ids(person.parents().map(|(parent, _)| parent.node)),
                spouses: self.ids(person.spouses().map(|spouse| spouse.node)),
                years: person.years(naming),
                sex: person.sex_letter(),
                birth,
                death,
                adoptive_parents: self.ids(parents(Parentage::Adoptive)),
                foster_parents: self.ids(parents(Parentage::Foster)),
                step_parents: self.ids(step_parents),
                former_spouses: spouses(Status::Divorced),
                partners: spouses(Status::Unmarried),
                birth_family: unknown.map(|parent| parent.to_string()),
                birth_date: self.date_text(node, [Event::Birth, Event::Christening], birth),
                death_date: self.date_text(node, [Event::Death, Event::Burial], death),
                deceased: is_dead && !person.is_private(),
                private: person.is_private() || has_unheeded_mark,
            }
        }
    }

    fn ids(&self, nodes: impl Iterator<Item = Node>) -> Vec<String> {
        nodes.filter_map(|node| Some(self.person(node)?.shown_id().into())).collect()
    }

    /// A date that says more than the year which is shown of it. A christening or a burial shows only
    /// that the birth or the death came before it.
    fn date_text(&self, node: Node, events: [Event; 2], year: Option<i32>) -> Option<String> {
        let year = year?.to_string();
        let [own, stand_in] = events.map(|event| self.people.events.text(node, event));
        let text = own.map(String::from).or(stand_in.map(|date| format!("BEF {date}")));
        text.filter(|text| *text != year)
    }
}
