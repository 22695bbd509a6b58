//! The keys of a naming's file, as TOML gives them.

use crate::compiler::key::key;
use crate::compiler::lookup::form::{FORMS, Form};
use crate::compiler::source::{Fault, Source, Text};
use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, value::SeqAccessDeserializer};
use std::collections::BTreeMap;
use toml::{Spanned, Value};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct File {
    pub description: Option<Text>,
    pub english_name: Option<Text>,
    /// Other ids under which `--naming` finds the file.
    pub aliases: Vec<Text>,
    pub extends: Option<Text>,
    pub lower_case_compounds: Option<bool>,
    pub family_trees: Option<Spanned<bool>>,
    pub otherwise: Option<Text>,
    pub either: Option<Text>,
    pub lists: BTreeMap<Text, Vec<Text>>,
    pub endings: BTreeMap<Text, BTreeMap<Text, Text>>,
    pub sentences: BTreeMap<Text, Text>,
    pub parts: PartsTable,
    pub inflections: BTreeMap<Text, InflectionTable>,
    /// From a name or letters to other words for it.
    pub synonyms: BTreeMap<Text, Vec<Text>>,
    pub fillers: Option<Vec<Text>>,
    pub forms_once: Option<bool>,
    /// Where qualifiers stand beside their name.
    pub adjectives: Option<WordOrder>,
    /// From a pattern such as `*a` to others in which such a word is typed.
    pub affixes: BTreeMap<Text, Vec<Text>>,
    /// From the letters of another alphabet to the naming's own.
    pub transliteration: BTreeMap<Text, Text>,
    pub qualifiers: BTreeMap<Text, Vec<Text>>,
    /// From forms such as "genitive feminine" to the words and affixes that can be them.
    pub agreement: BTreeMap<Text, Vec<Text>>,
    pub questions: Questions,
    rule: Option<Spanned<Rules>>,
    half: Option<Spanned<Rules>>,
    double: Option<Spanned<Rules>>,
    adoptive: Option<Spanned<Rules>>,
    foster: Option<Spanned<Rules>>,
    spouse: Option<Spanned<Rules>>,
    former_spouse: Option<Spanned<Rules>>,
    partner: Option<Spanned<Rules>>,
    step: Option<Spanned<Rules>>,
    in_law: Option<Spanned<Rules>>,
}

/// From patterns to what they become, and the flags `each-word` and `skip-brackets`.
pub type InflectionTable = BTreeMap<Text, Spanned<Value>>;

/// The words of a question, around the phrase that it asks about.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Questions {
    pub before: Option<Vec<Text>>,
    pub after: Option<Vec<Text>>,
    pub he: Option<Vec<Text>>,
    pub she: Option<Vec<Text>>,
    /// From a formula such as `-a b` to its wordings.
    pub shapes: BTreeMap<Text, Vec<Text>>,
    /// Older keys, which `released` translates.
    pub reversed: Option<Vec<Text>>,
    pub between: Option<Vec<Text>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct PartsTable {
    pub join: Option<Text>,
    /// Other joins, which are understood and never printed.
    pub also: Option<Vec<Text>>,
    /// An older key, which `released` translates.
    pub of: Option<Vec<Text>>,
    pub from: Option<End>,
    pub blood: Option<Spanned<usize>>,
    pub partly_known: Option<bool>,
    pub step: Option<bool>,
    pub ages: Option<bool>,
    /// From letters to words that mean them only after an owner.
    pub owned: Option<BTreeMap<Text, Vec<Text>>>,
    /// Words that look like a name or a chain, and usually mean something else.
    pub refused: Option<Vec<Text>>,
    /// Words such as "godmother", which name no relative.
    pub not_family: Option<Vec<Text>>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
pub enum End {
    #[serde(alias = "a")]
    A,
    #[serde(alias = "b")]
    B,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum WordOrder {
    Before,
    After,
}

/// The key of each form.
pub const KEYS: [&str; FORMS] = [
    "rule",
    "half",
    "double",
    "adoptive",
    "foster",
    "spouse",
    "former-spouse",
    "partner",
    "step",
    "in-law",
];

/// The file's name without its folder and ending.
pub fn id(source: &Source) -> &str {
    let name = source.path.rsplit('/').next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn find<'a>(name: &str, all: &'a [Source]) -> Option<&'a Source> {
    let wanted = key(name);
    all.iter().find(|source| key(id(source)) == wanted)
}

/// Whether [`File`] has this key. No key takes a number, so a known one is refused at its value,
/// and any other at its name.
pub fn is_key(key: &str) -> bool {
    let line = format!("{key:?} = 0");
    let refused = toml::from_str::<File>(&line).err().and_then(|refusal| refusal.span());
    refused.is_some_and(|span| span.start == line.len() - 1)
}

/// The fault of a key that its heading lacks. One of the file's own keys is only in the wrong place.
pub fn unknown_key(source: &Source, key: &Text, usage: String) -> Fault {
    let misplaced =
        format!("`{key}` has landed under the heading above it; move it above the first heading");
    source.fault(key, if is_key(key.get_ref()) { misplaced } else { usage })
}

impl File {
    pub fn rules(&self, form: Form) -> Option<&Spanned<Rules>> {
        match form {
            Form::Blood => self.rule.as_ref(),
            Form::Half => self.half.as_ref(),
            Form::Double => self.double.as_ref(),
            Form::Adoptive => self.adoptive.as_ref(),
            Form::Foster => self.foster.as_ref(),
            Form::Spouse => self.spouse.as_ref(),
            Form::FormerSpouse => self.former_spouse.as_ref(),
            Form::Partner => self.partner.as_ref(),
            Form::Step => self.step.as_ref(),
            Form::InLaw => self.in_law.as_ref(),
        }
    }
}

/// `name`, and a range for any of the counts.
pub type RuleTable = Spanned<BTreeMap<Text, Spanned<Value>>>;

pub enum Rules {
    /// Short for one rule that fits everyone.
    Name(String),
    List(Vec<RuleTable>),
}

// An untagged enum would lose the rules' line numbers.
impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Rules;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a name in quotes, or a list of rules such as [[rule]]")
            }

            fn visit_str<E>(self, name: &str) -> Result<Rules, E> {
                Ok(Rules::Name(name.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, rules: A) -> Result<Rules, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(rules)).map(Rules::List)
            }
        }
        deserializer.deserialize_any(Visitor)
    }
}
