//! People from another program's records, with no GEDCOM.

mod builder;
mod export;
#[cfg(feature = "report")]
mod fields;
#[cfg(feature = "report")]
pub mod json;

use crate::kinship::Sex;

/// One person, as a program gives them to [`Tree::from_records`](super::Tree::from_records), or as JSON has them.
///
/// Only `id` is needed. Empty text says nothing, and each list holds ids.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "report", derive(serde::Deserialize))]
#[cfg_attr(feature = "report", serde(default, expecting = "an object with an \"id\""))]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Fields"))]
pub struct Record {
    /// What other records call this person. No two records have the same id.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::text"))]
    pub id: String,
    /// The name to show and to search for.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::text"))]
    pub name: String,
    /// In JSON it is `M`, `F` or `U`.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::sex"))]
    #[cfg_attr(feature = "web", ts(as = "String"))]
    pub sex: Sex,
    /// A year, or a date such as `1990-03-01`. Text that is not wholly understood is refused.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::date"))]
    pub birth: String,
    /// A year or a date, as `birth` is.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::date"))]
    pub death: String,
    /// A date as a family tree has it, such as `AFT 1900`. It beats `birth`, and is never refused.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::text"))]
    pub birth_date: String,
    /// A date of death, as `birth_date` is one of birth. It beats `death`.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::text"))]
    pub death_date: String,
    /// Whether the person is known to be dead, with a date or without.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::flag"))]
    pub deceased: bool,
    /// Whether [`Tree::hide_private`](super::Tree::hide_private) hides the person even if they are dead.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::flag"))]
    pub private: bool,
    /// Up to two birth parents. It may also hold those of the next three lists.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub parents: Vec<String>,
    /// The parents who adopted this person.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub adoptive_parents: Vec<String>,
    /// The parents who fostered this person.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub foster_parents: Vec<String>,
    /// A parent's spouse is a step-parent without being listed here.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub step_parents: Vec<String>,
    /// Children with the same birth parents are full siblings, even if only one parent is given,
    /// unless this text differs. Children with the same text and no parents are siblings too.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::text"))]
    pub birth_family: String,
    /// Either of a couple may list the other. It may also hold those of the next two lists.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub spouses: Vec<String>,
    /// The spouses from whom this person is divorced.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub former_spouses: Vec<String>,
    /// Those with whom this person forms an unmarried couple.
    #[cfg_attr(feature = "report", serde(deserialize_with = "fields::ids"))]
    pub partners: Vec<String>,
}

impl Record {
    /// A person of whom only the id, the sex and the birth parents are known.
    pub fn new(id: &str, sex: Sex, parents: &[&str]) -> Self {
        let parents = parents.iter().map(|&parent| parent.into()).collect();
        Self { id: id.into(), sex, parents, ..Self::default() }
    }
}
