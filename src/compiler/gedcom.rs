//! Compiles `data/gedcom.toml`: the words, encodings and letters of family trees.

use super::key::key;
use super::released;
use super::rust::unique;
use super::source::{Fault, Source, Text};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Debug;

/// Those that the library decodes, besides the labels that browsers know.
const DOS_CODE_PAGES: [&str; 12] = [
    "cp437", "cp737", "cp850", "cp852", "cp855", "cp857", "cp860", "cp861", "cp862", "cp863",
    "cp864", "cp865",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(default)]
    tags: Lists<Role>,
    links: Lists<Tie>,
    #[serde(default)]
    parents: Lists<Parent>,
    #[serde(default)]
    proofs: Lists<Proof>,
    #[serde(default)]
    couples: Lists<CoupleWord>,
    #[serde(default)]
    months: Lists<Text>,
    #[serde(default)]
    calendar_months: Lists<Calendar>,
    #[serde(default)]
    deaths: Lists<DeathWord>,
    sexes: Lists<Sex>,
    dates: Lists<DateWord>,
    encodings: BTreeMap<Text, Text>,
    plain_letters: BTreeMap<Text, String>,
    ansel: BTreeMap<Text, char>,
}

/// The words that have each meaning.
type Lists<M> = BTreeMap<M, Vec<Text>>;

/// A kind of meaning that a word of the file can have.
trait Meaning: Debug {
    const NAME: &str;
    /// The enum's source, for the library.
    const SOURCE: &str;
}

/// Declares enums whose variants are keys in the file.
macro_rules! meanings {
    ($($name:ident { $($variant:ident),* })*) => {$(
        #[derive(Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
        #[serde(rename_all = "kebab-case")]
        enum $name { $($variant),* }

        impl Meaning for $name {
            const NAME: &str = stringify!($name);
            const SOURCE: &str = stringify!(pub enum $name { $($variant),* });
        }
    )*};
}

meanings! {
    Role {
        Link, FatherLink, MotherLink, Proof, Preferred, ChildStatus, Adopted, CoupleStatus,
        Unmarried, Divorce, OtherName, OtherSurname, Title, AdoptedByFather, AdoptedByMother, Dead,
        Lived, Rejected, Private, Alive, Flags
    }
    Tie { Birth, Unstated, Adoptive, Foster, Step }
    Parent { Father, Mother }
    Proof { Proven, Challenged, Disproven }
    CoupleWord { Unmarried, Friends, Divorced, Engaged }
    DeathWord { Dead, AtBirth, Living, Undated }
    Calendar { Hebrew, French, Hijri, Jalali }
    Sex { Male, Female }
    DateWord { About, Before, After, Not, Until, Bc, Gregorian, Julian, Hebrew, French, Hijri, Jalali, OtherCalendar, Filler, Placeholder }
}

pub fn compile(source: &Source) -> Result<String, Fault> {
    let mut file: File = source.parse()?;
    let lacking: File = released::parse(released::GEDCOM)?;
    released::add_lacking(&mut file.tags, lacking.tags);
    released::add_lacking(&mut file.proofs, lacking.proofs);
    released::add_lacking(&mut file.deaths, lacking.deaths);
    released::add_lacking(&mut file.dates, lacking.dates);
    let mut months = Vec::new();
    for (number, names) in &file.months {
        let Ok(month @ 1..=12) = number.get_ref().parse::<u8>() else {
            return Err(source.fault(number, format!("`{number}` is not a month from 1 to 12")));
        };
        months.extend(
            names.iter().map(|name| (name, name.get_ref().to_lowercase(), month.to_string())),
        );
    }
    let mut calendar_months = Vec::new();
    for (calendar, names) in &file.calendar_months {
        let most = if matches!(calendar, Calendar::Hebrew | Calendar::French) { 13 } else { 12 };
        if let Some(extra) = names.get(most) {
            return Err(source.fault(extra, format!("this calendar has {most} months")));
        }
        for (month, name) in (1..).zip(names) {
            let meaning = format!("(Calendar::{calendar:?}, {month})");
            let spellings = name.get_ref().split_whitespace();
            calendar_months
                .extend(spellings.map(|spelt| (name, spelt.to_lowercase(), meaning.clone())));
        }
    }
    let mut encodings = Vec::new();
    for (name, label) in &file.encodings {
        let text = label.get_ref().to_lowercase();
        if text != "ansel"
            && !DOS_CODE_PAGES.contains(&text.as_str())
            && encoding_rs::Encoding::for_label_no_replacement(text.as_bytes()).is_none()
        {
            return Err(source.fault(label, format!("unknown encoding `{label}`")));
        }
        encodings.push((name, key(name.get_ref()), format!("{text:?}")));
    }
    let letters = file.plain_letters.iter().map(|(letter, plain)| {
        (letter, letter.get_ref().to_lowercase(), format!("{:?}", plain.to_lowercase()))
    });
    let mut ansel = [char::REPLACEMENT_CHARACTER; 128];
    for (byte, &letter) in &file.ansel {
        match u8::from_str_radix(byte.get_ref(), 16) {
            Ok(byte @ 0x80..) => ansel[usize::from(byte - 0x80)] = letter,
            _ => {
                return Err(source.fault(byte, format!("`{byte}` is not a byte from 80 to FF")));
            }
        }
    }
    let code_page =
        |label: &str| format!("({label:?}, &yore::code_pages::{})", label.to_uppercase());
    let code_pages = DOS_CODE_PAGES.map(code_page).join(", ");
    let maps = [
        words("ROLES", source, &file.tags)?,
        words("PARENTS", source, &file.parents)?,
        words("PROOFS", source, &file.proofs)?,
        words("COUPLES", source, &file.couples)?,
        words("DEATHS", source, &file.deaths)?,
        words("LINKS", source, &file.links)?,
        words("SEXES", source, &file.sexes)?,
        map("DATES", "DateWord", date_words(source, &file.dates)?),
        map("MONTHS", "i32", unique(source, months)?),
        map("CALENDAR_MONTHS", "(Calendar, i32)", unique(source, calendar_months)?),
        map("ENCODINGS", "&str", unique(source, encodings)?),
        map("PLAIN_LETTERS", "&str", unique(source, letters.collect())?),
    ];
    // The library has its own enums of the other kinds, with more variants than a file can name.
    let enums = [Role::SOURCE, CoupleWord::SOURCE, DeathWord::SOURCE, DateWord::SOURCE];
    Ok(format!(
        "{}{}pub const DOS_CODE_PAGES: &[(&str, &dyn yore::CodePage)] = &[{code_pages}];\n\
         pub static ANSEL: [char; 128] = {ansel:?};\n",
        enums.map(|code| format!("#[derive(Clone, Copy, PartialEq)]\n{code}\n")).concat(),
        maps.concat()
    ))
}

fn map(name: &str, kind: &str, map: String) -> String {
    format!("pub static {name}: phf::Map<&str, {kind}> = {map};\n")
}

fn words<M: Meaning>(name: &str, source: &Source, lists: &Lists<M>) -> Result<String, Fault> {
    let entries = lists.iter().flat_map(|(meaning, words)| {
        let value = format!("{}::{meaning:?}", M::NAME);
        words.iter().map(move |word| (word, word.get_ref().to_lowercase(), value.clone()))
    });
    Ok(map(name, M::NAME, unique(source, entries.collect())?))
}

/// A keyword of several words is looked up without what stands between them.
fn date_words(source: &Source, lists: &Lists<DateWord>) -> Result<String, Fault> {
    let entries = lists.iter().flat_map(|(meaning, words)| {
        words.iter().map(move |word| {
            let mut key = word.get_ref().to_lowercase();
            if key.contains(char::is_alphabetic) {
                key = key.replace([' ', '.', '-'], "");
            }
            (word, key, format!("DateWord::{meaning:?}"))
        })
    });
    let mut entries: Vec<_> = entries.collect();
    // "bc" and "b.c." may both be listed.
    entries.sort_by(|(_, one, _), (_, other, _)| one.cmp(other));
    entries.dedup_by(|one, other| (&one.1, &one.2) == (&other.1, &other.2) && one.0 != other.0);
    unique(source, entries)
}
