//! Parses the formula of a shape of question, such as `-a b`.

use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::vocabulary::Formula;

pub const FORMULA_USAGE: &str = "a shape is blanks and letters, such as `a c -b` or `a H`; only its first \
    and its last blank may have a minus, and `-(a b)` turns a whole shape round";

pub fn formula(text: &str) -> Option<Formula> {
    let lone = text.strip_prefix('-').filter(|name| blank(name).is_some());
    let turned = lone.or_else(|| text.strip_prefix("-(")?.strip_suffix(')'));
    let mut terms = Vec::from_iter(turned.unwrap_or(text).split_whitespace());
    let backwards = |term: &&str| blank(term.strip_prefix('-')?);
    let theirs = terms.last().and_then(backwards);
    terms.truncate(terms.len() - usize::from(theirs.is_some()));
    let seen_from = terms.first().and_then(backwards);
    let steps = &terms[usize::from(seen_from.is_some())..];
    let is_step =
        |term: &&str| *term == "self" || blank(term).is_some() || term.parse::<KinPath>().is_ok();
    // A question that starts from a relative has no place for a further side.
    let has_one_direction = seen_from.is_none() || theirs.is_none();
    (!steps.is_empty() && steps.iter().all(is_step) && has_one_direction).then(|| Formula {
        seen_from,
        steps: steps.join(" "),
        theirs,
        is_reversed: turned.is_some(),
    })
}

pub fn blank(name: &str) -> Option<char> {
    name.parse().ok().filter(|name| ('a'..='c').contains(name))
}
