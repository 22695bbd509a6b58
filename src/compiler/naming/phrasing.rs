//! Compiles the text around names: inflections, sentences, and the join between parts.

use super::expand::Pieces;
use super::file::InflectionTable;
use super::grammar::Grammar;
use super::pool::Pool;
use crate::compiler::lookup::inflection::{Inflection, Middle, Rewrite, WordShape};
use crate::compiler::lookup::lexicon::Parts;
use crate::compiler::lookup::table::{Piece, Sex, Span};
use crate::compiler::source::{Fault, Source};
use crate::compiler::template::{Chunk, Template, chosen, unknown_blank};
use std::cmp::Reverse;
use toml::{Spanned, Value};

const FLAGS: [&str; 2] = ["each-word", "skip-brackets"];
const BRACES_USAGE: &str = "braces in an inflection hold only a choice, as in {le|la} ~";
const JOIN_USAGE: &str =
    "`join` has {owner} at one end and {name} at the other; an inflection adds text outside them";

/// The inflections in the order of their names, and the rewrites that they span.
pub fn inflections(
    grammar: &Grammar,
    pool: &mut Pool,
) -> Result<(Vec<Inflection>, Vec<Rewrite>), Fault> {
    let mut inflections = Vec::new();
    let mut rewrites = Vec::new();
    for (source, table) in grammar.inflections.values() {
        let start = rewrites.len() as u32;
        rewrites.extend(self::rewrites(source, table, pool)?);
        let [each_word, skip_brackets] = FLAGS.map(|key| {
            let Some(flag) = table.get(key) else { return Ok(false) };
            let fault = || source.fault(flag, format!("`{key}` is true or false"));
            flag.get_ref().as_bool().ok_or_else(fault)
        });
        inflections.push(Inflection {
            each_word: each_word?,
            skip_brackets: skip_brackets?,
            rewrites: Span(start, rewrites.len() as u32),
        });
    }
    Ok((inflections, rewrites))
}

/// Whole words come first, and then the patterns with the most letters.
fn rewrites(
    source: &Source,
    table: &InflectionTable,
    pool: &mut Pool,
) -> Result<Vec<Rewrite>, Fault> {
    let mut rewrites = Vec::new();
    for (key, value) in table.iter().filter(|(key, _)| !FLAGS.contains(&key.get_ref().as_str())) {
        let location = source.at(key);
        let Value::String(text) = value.get_ref() else {
            return Err(location.fault("an inflection is text in quotes, such as \"*a\" = \"*ae\""));
        };
        let template = Template::parse(source, &Spanned::new(value.span(), text.clone()))?;
        let mut to = [None; 3];
        for sex in Sex::ALL {
            let Some(chunks) = chosen(&template.parts, sex) else { continue };
            let text: Option<String> = chunks.into_iter().map(Chunk::text).collect();
            let text = text.ok_or_else(|| location.fault(BRACES_USAGE))?;
            to[sex as usize] = Some(pattern(&text, pool).map_err(|what| location.fault(what))?);
        }
        for word in source.printable(key)?.split(',').map(str::trim) {
            let from = pattern(word, pool).map_err(|what| location.fault(what))?;
            let lacks_stem =
                from.1 == Middle::Nothing && to.iter().flatten().any(|to| to.1 == Middle::Stem);
            if word.is_empty() || from.1 == Middle::Whole || lacks_stem {
                return Err(location.fault(format!(
                    "`{word}` needs a `*` for the rest of the word, as in \"*a\" = \"*ae\""
                )));
            }
            let letters = Reverse(word.chars().count());
            let rank = (from.1 != Middle::Nothing, letters, key.span().start);
            rewrites.push((rank, Rewrite { from, to }));
        }
    }
    rewrites.sort_by_key(|&(rank, _)| rank);
    Ok(rewrites.into_iter().map(|(_, rewrite)| rewrite).collect())
}

fn pattern(text: &str, pool: &mut Pool) -> Result<WordShape, String> {
    let middle = if text.contains('*') { Middle::Stem } else { Middle::Whole };
    match text.split(['*', '~']).collect::<Vec<_>>()[..] {
        [whole] => Ok(WordShape(pool.text(whole), Middle::Nothing, pool.text(""))),
        [start, end] => Ok(WordShape(pool.text(start), middle, pool.text(end))),
        _ => Err(format!("`{text}` has more than one `*` or `~`")),
    }
}

/// A sentence for each sex. It may hold text, these blanks, and choices with all three forms.
pub fn sentence(
    grammar: &Grammar,
    template: &Template,
    blanks: &[&str],
) -> Result<[Pieces; 3], Fault> {
    let fault = |what: &str| template.location.fault(what);
    let mut by_sex: [Pieces; 3] = Default::default();
    for (pieces, sex) in by_sex.iter_mut().zip(Sex::ALL) {
        let chunks = chosen(&template.parts, sex)
            .ok_or_else(|| fault("a choice here needs a third form, for an unknown sex"))?;
        for chunk in chunks {
            match (chunk, pieces.last_mut()) {
                (Chunk::Text(text), Some(Piece::Text(run))) => *run += text,
                (Chunk::Text(text), _) => pieces.push(Piece::Text(text.clone())),
                _ => pieces.push(blank(grammar, chunk, blanks).map_err(|what| fault(&what))?),
            }
        }
    }
    Ok(by_sex)
}

/// `{name}`, or `{name:the}` with an inflection.
fn blank(grammar: &Grammar, chunk: &Chunk, blanks: &[&str]) -> Result<Piece<String>, String> {
    let word = chunk.blank().ok_or_else(|| unknown_blank(blanks))?;
    let (word, inflection) =
        word.split_once(':').map_or((word, None), |(word, name)| (word.trim(), Some(name.trim())));
    let at = blanks.iter().position(|&blank| blank == word);
    let at = at.ok_or_else(|| unknown_blank(blanks))?;
    let index = inflection.map(|name| {
        let index = grammar.inflections.keys().position(|known| known == name);
        index.and_then(|index| u8::try_from(index).ok()).ok_or_else(|| {
            let known: Vec<_> = grammar.inflections.keys().map(String::as_str).collect();
            format!("unknown inflection `{name}`; the inflections are [{}]", known.join(", "))
        })
    });
    Ok(Piece::Blank(at, index.transpose()?))
}

pub fn parts(grammar: &Grammar, join: &Template, pool: &mut Pool) -> Result<Parts, Fault> {
    let mut parts = grammar.parts;
    for (pieces, between) in
        sentence(grammar, join, &["owner", "name"])?.iter().zip(&mut parts.between)
    {
        let (first, text, second) = match &pieces[..] {
            [first, second] => (first, "", second),
            [first, Piece::Text(text), second] => (first, text.as_str(), second),
            _ => return Err(join.location.fault(JOIN_USAGE)),
        };
        (parts.owner_first, parts.owner_inflection, parts.name_inflection) = match (first, second) {
            (&Piece::Blank(0, owner), &Piece::Blank(1, name)) => (true, owner, name),
            (&Piece::Blank(1, name), &Piece::Blank(0, owner)) => (false, owner, name),
            _ => return Err(join.location.fault(JOIN_USAGE)),
        };
        *between = pool.text(text);
    }
    Ok(parts)
}
