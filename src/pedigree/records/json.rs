//! Reads records from a JSON array.

use super::builder::{Builder, refusal};
use super::{Record, fields};
use crate::pedigree::{Error, Tree};
use serde::de::{Deserializer, SeqAccess, Visitor};
use std::fmt;

/// Whether a file that starts with these bytes is JSON.
pub fn is_json(start: &[u8]) -> bool {
    encoding_rs::UTF_8.decode(start).0.trim_start().starts_with(['[', '{'])
}

impl Tree {
    /// The bytes are UTF-8, or UTF-16 with a byte-order mark.
    pub(crate) fn from_json_bytes(bytes: &[u8]) -> Result<Self, Error> {
        match encoding_rs::UTF_8.decode(bytes) {
            (text, _, false) => Self::from_json(&text),
            _ => Err(Error::Invalid("the JSON is not UTF-8; save it as UTF-8".into())),
        }
    }

    pub(crate) fn from_json(text: &str) -> Result<Self, Error> {
        let mut records = Records::default();
        let mut json = serde_json::Deserializer::from_str(text);
        match (json.deserialize_seq(&mut records).and_then(|()| json.end()), records.refusal) {
            (_, Some(refusal)) => Err(refusal),
            (Ok(()), None) => records.builder.finish(),
            (Err(cause), None) if cause.is_data() && text.trim_start().starts_with('[') => {
                let place = records.builder.count();
                Err(refusal(place, &id_at(text, place).unwrap_or_default(), cause))
            }
            (Err(cause), None) => {
                Err(Error::Invalid(format!("not a JSON array of people: {cause}")))
            }
        }
    }
}

/// Hands each record on as it is read, so that a limit is met before the memory is spent.
#[derive(Default)]
struct Records {
    builder: Builder,
    refusal: Option<Error>,
}

impl<'de> Visitor<'de> for &mut Records {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("[{\"id\": …}, …]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut records: A) -> Result<(), A::Error> {
        while self.refusal.is_none()
            && let Some(record) = records.next_element::<Record>()?
        {
            self.refusal = self.builder.add(&record).err();
        }
        Ok(())
    }
}

/// The id of a record that could not be read whole. It may stand after the fault.
fn id_at(json: &str, place: usize) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct OnlyId {
        #[serde(default, deserialize_with = "fields::text")]
        id: String,
    }
    Some(serde_json::from_str::<Vec<OnlyId>>(json).ok()?.into_iter().nth(place)?.id)
}
