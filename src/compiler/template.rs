//! The syntax of text with braces, such as `{grand[up]}{father|mother}`.

use super::lookup::table::Sex;
use super::source::{Fault, Location, Source};
use std::str::Chars;
use toml::Spanned;

const DEEPEST_BRACES: usize = 8;

/// Parsed text, and where it was written.
#[derive(Clone)]
pub struct Template<'a> {
    pub parts: Vec<Chunk>,
    pub location: Location<'a>,
}

#[derive(Clone)]
pub enum Chunk {
    Text(String),
    /// `{male|female}` or `{male|female|unknown}`.
    BySex(Vec<Vec<Chunk>>),
    /// `{near-1}` or `{codon}`.
    Blank(Term),
    /// `{ordinal[near-1]}`.
    Entry {
        list: String,
        index: Term,
    },
}

impl Chunk {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The word of a blank that has no number added to it.
    pub fn blank(&self) -> Option<&str> {
        if let Self::Blank(Term { word, offset: 0 }) = self { Some(word) } else { None }
    }
}

/// A word, plus or minus a number.
#[derive(Clone)]
pub struct Term {
    pub word: String,
    pub offset: i16,
}

impl<'a> Template<'a> {
    pub fn parse(source: &'a Source, text: &Spanned<String>) -> Result<Self, Fault> {
        let location = source.at(text);
        match parts_until_delimiter(&mut source.printable(text)?.chars(), 0) {
            Ok((parts, None)) => Ok(Self { parts, location }),
            Ok((_, Some('|'))) => {
                Err(location.fault("`|` belongs inside braces, as in {male|female}"))
            }
            Ok(_) => Err(location.fault("`}` has no `{` before it")),
            Err(what) => Err(location.fault(what)),
        }
    }
}

/// The chunks that hold for one sex, with each choice made. `None` if a choice has no form for it.
pub fn chosen(parts: &[Chunk], sex: Sex) -> Option<Vec<&Chunk>> {
    let mut chunks = Vec::new();
    for part in parts {
        match part {
            Chunk::BySex(choices) => chunks.extend(chosen(choices.get(sex as usize)?, sex)?),
            _ => chunks.push(part),
        }
    }
    Some(chunks)
}

/// What is wrong with a sentence that has some other blank than these.
pub fn unknown_blank(blanks: &[&str]) -> String {
    match blanks {
        [] => "unknown blank: this text takes none".into(),
        _ => format!("unknown blank: this text takes only {{{}}}", blanks.join("}, {")),
    }
}

/// Reads up to a `|`, a `}` or the end, and says which it was.
fn parts_until_delimiter(
    text: &mut Chars,
    depth: usize,
) -> Result<(Vec<Chunk>, Option<char>), String> {
    let mut parts = Vec::new();
    loop {
        match (text.next(), parts.last_mut()) {
            (delimiter @ (None | Some('|' | '}')), _) => return Ok((parts, delimiter)),
            (Some('{'), _) => parts.push(braces(text, depth + 1)?),
            (Some(letter), Some(Chunk::Text(run))) => run.push(letter),
            (Some(letter), _) => parts.push(Chunk::Text(letter.into())),
        }
    }
}

fn braces(text: &mut Chars, depth: usize) -> Result<Chunk, String> {
    if depth > DEEPEST_BRACES {
        return Err(format!("braces nest more than {DEEPEST_BRACES} deep"));
    }
    let mut choices = Vec::new();
    loop {
        let (parts, delimiter) = parts_until_delimiter(text, depth)?;
        choices.push(parts);
        if delimiter.ok_or("unclosed brace: `{` has no `}` after it")? == '}' {
            break;
        }
    }
    match choices.as_slice() {
        [only] => match only.as_slice() {
            [Chunk::Text(inside)] => reference(inside.trim()),
            _ => Err("braces hold a count, a list[count] or male|female".into()),
        },
        [_, _] | [_, _, _] => Ok(Chunk::BySex(choices)),
        _ => Err("a choice has at most three forms: {male|female|unknown}".into()),
    }
}

fn reference(inside: &str) -> Result<Chunk, String> {
    let Some((list, rest)) = inside.split_once('[') else {
        return term(inside).map(Chunk::Blank);
    };
    let index = rest.strip_suffix(']').ok_or_else(|| format!("`{inside}` should end in `]`"))?;
    Ok(Chunk::Entry { list: list.trim().into(), index: term(index)? })
}

fn term(text: &str) -> Result<Term, String> {
    // An inflection's name may hold a hyphen.
    let sign = text.find(['+', '-']).filter(|_| !text.contains(':'));
    let (word, offset) = match sign.map(|sign| text.split_at(sign)) {
        Some((word, number)) => (word, number.replace(' ', "").parse().ok()),
        None => (text, Some(0)),
    };
    let offset =
        offset.ok_or_else(|| format!("`{text}` is not a count plus or minus a small number"))?;
    Ok(Term { word: word.trim().into(), offset })
}
