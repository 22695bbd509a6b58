//! Reads the values of a record's keys, as scripts and data frames write them in JSON.

use crate::kinship::Sex;
use crate::pedigree::words::{self, SEXES};
use serde::de::{self, Deserialize, Deserializer};
use serde_json::Value;

/// `null` is empty, and a number is its digits. Data frames write the number 7 as `7.0`.
fn text_of<E: de::Error>(value: Value) -> Result<String, E> {
    match value {
        Value::String(text) => Ok(text),
        Value::Null => Ok(String::new()),
        Value::Number(number) => Ok(number.to_string().trim_end_matches(".0").into()),
        other => Err(mismatch("text or a number", &other)),
    }
}

fn mismatch<E: de::Error>(expected: &str, found: &Value) -> E {
    E::custom(format!("expected {expected}, but found {:.40}", found.to_string()))
}

pub fn text<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    text_of(Value::deserialize(json)?)
}

/// One id may stand without brackets. An empty one is nobody.
pub fn ids<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    let mut ids = match Value::deserialize(json)? {
        Value::Array(ids) => ids.into_iter().map(text_of).collect::<Result<_, _>>()?,
        one => vec![text_of(one)?],
    };
    ids.retain(|id| !id.is_empty());
    Ok(ids)
}

/// JavaScript and databases write a date with a time of day, as in `1990-03-01T00:00:00.000Z`.
pub fn date<'de, D: Deserializer<'de>>(json: D) -> Result<String, D::Error> {
    let mut date = text(json)?;
    if let [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b' ', _, _, b':', ..] = date.as_bytes() {
        // East of Greenwich, a New Year's Day that is turned into UTC falls in the year before.
        if date.ends_with('Z') && ("12-31T10".."12-31T24").contains(&&date["1990-".len()..]) {
            let cause = format!("the year of '{date:.40}' depends on the time zone; give the day");
            return Err(de::Error::custom(cause));
        }
        date.truncate("1990-03-01".len());
    }
    Ok(date)
}

pub fn sex<'de, D: Deserializer<'de>>(json: D) -> Result<Sex, D::Error> {
    let word = text(json)?;
    match word.trim() {
        "" | "U" | "u" => Ok(Sex::Unknown),
        word => words::meaning(&SEXES, word.as_bytes())
            .ok_or_else(|| de::Error::custom(format!("the sex '{word:.40}' is not M, F or U"))),
    }
}

/// Databases write a flag as 0 or 1.
pub fn flag<'de, D: Deserializer<'de>>(json: D) -> Result<bool, D::Error> {
    match Value::deserialize(json)? {
        Value::Bool(flag) => Ok(flag),
        Value::Null => Ok(false),
        Value::Number(number) => Ok(number.as_f64() != Some(0.0)),
        other => Err(mismatch("true or false", &other)),
    }
}
