//! One rule of a file: its name, and the counts or the paths that it fits.

use super::cell::Measure;
use super::file::{self, Rules};
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::path_rules::LONGEST_RULE;
use crate::compiler::source::{Fault, Location, Source, Text};
use crate::compiler::template::Template;
use toml::{Spanned, Value};

/// A count rule has conditions, and a path rule has paths. A rule with neither fits everyone.
pub struct Rule<'a> {
    pub conditions: Vec<Condition>,
    pub paths: Vec<KinPath>,
    pub name: Template<'a>,
    pub location: Location<'a>,
    /// Whether it is the file's `otherwise`, which counts as the last blood rule.
    pub is_otherwise: bool,
}

pub struct Condition {
    pub measure: Measure,
    pub least: u32,
    pub most: Option<u32>,
}

impl<'a> Rule<'a> {
    /// The rules under one key, in their order.
    pub fn all_of(source: &'a Source, rules: &Spanned<Rules>) -> Result<Vec<Self>, Fault> {
        match rules.get_ref() {
            Rules::List(tables) => tables.iter().map(|table| Self::parse(source, table)).collect(),
            Rules::Name(name) => {
                let name = Template::parse(source, &Spanned::new(rules.span(), name.clone()))?;
                Ok(vec![Self::for_everyone(name)])
            }
        }
    }

    pub fn for_everyone(name: Template<'a>) -> Self {
        let location = name.location;
        Self { conditions: Vec::new(), paths: Vec::new(), name, location, is_otherwise: false }
    }

    fn parse(source: &'a Source, table: &file::RuleTable) -> Result<Self, Fault> {
        let mut name = None;
        let mut conditions = Vec::new();
        for (key, value) in table.get_ref() {
            match (key.get_ref().as_str(), value.get_ref()) {
                ("name", Value::String(text)) => {
                    name = Some(Template::parse(source, &Spanned::new(value.span(), text.clone()))?)
                }
                ("name", _) => return Err(source.fault(key, "a name is text in quotes")),
                ("path", _) => {}
                (_, value) => conditions.push(condition(source, key, value)?),
            }
        }
        let name = name.ok_or_else(|| source.fault(table, "this rule has no `name`"))?;
        let Some((key, value)) = table.get_ref().get_key_value("path") else {
            return Ok(Self { conditions, location: source.at(table), ..Self::for_everyone(name) });
        };
        if !conditions.is_empty() {
            let what = "a rule has a `path` or counts, not both; the path gives the counts";
            return Err(source.fault(key, what));
        }
        let paths = paths(value.get_ref()).map_err(|what| source.fault(key, what))?;
        Ok(Self { paths, location: source.at(key), ..Self::for_everyone(name) })
    }
}

/// Several paths stand in one text, or in a list.
fn paths(value: &Value) -> Result<Vec<KinPath>, String> {
    const USAGE: &str = "`path` takes letters in quotes, such as \"FB\" or \"FB MB\"";
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let mut paths = Vec::new();
    for value in values {
        for letters in
            value.as_str().ok_or(USAGE)?.split([' ', ',', '\u{a0}']).filter(|word| !word.is_empty())
        {
            paths.push(path(letters)?);
        }
    }
    if paths.is_empty() { Err(USAGE.into()) } else { Ok(paths) }
}

fn path(letters: &str) -> Result<KinPath, String> {
    let path = letters.parse::<KinPath>().map_err(|error| error.to_string())?;
    if path.is_shorter_than(letters) {
        return Err(format!("`{letters}` is a long way to say `{path}`; write that"));
    }
    if path.links.len() > LONGEST_RULE {
        return Err(format!("`{letters}` is longer than the limit of {LONGEST_RULE} links"));
    }
    Ok(path)
}

fn condition(source: &Source, key: &Text, value: &Value) -> Result<Condition, Fault> {
    let measure = Measure::named(key.get_ref()).ok_or_else(|| {
        let list = if value.is_array() { ", and a list belongs under [lists]" } else { "" };
        let counts = Measure::choices();
        let usage = format!("unknown key `{key}`; a rule takes name, path, {counts}{list}");
        file::unknown_key(source, key, usage)
    })?;
    let usage = "takes a number such as 2, or a range such as \"2..4\" or \"2..\"";
    let (least, most) =
        range(value).ok_or_else(|| source.fault(key, format!("`{key}` {usage}")))?;
    Ok(Condition { measure, least, most })
}

/// The least and the most that a condition allows.
fn range(value: &Value) -> Option<(u32, Option<u32>)> {
    let text = match value {
        Value::Integer(number) => number.to_string(),
        _ => value.as_str()?.replace(' ', ""),
    };
    match text.split_once("..").unwrap_or((&text, &text)) {
        (least, "") => Some((least.parse().ok()?, None)),
        ("", most) => Some((0, Some(most.parse().ok()?))),
        (least, most) => Some((least.parse().ok()?, Some(most.parse().ok()?))),
    }
}
