//! One source file for an online judge, with today's tables written into it.

use crate::codon::Class;
use crate::kinship::{Generations, Naming, Sex};
use std::fmt;
use unicode_normalization::char::is_combining_mark;

/// The last position in the statement of the Kinfolk problem.
const LAST_POSITION: u64 = 32_767;

/// A whole Rust program that answers one judge problem, and needs only `std`. It displays as its source.
#[derive(Clone, Debug)]
pub struct Standalone(String);

impl Standalone {
    /// The program for Kinfolk, in this naming's words.
    pub fn kinfolk(naming: &Naming) -> Self {
        let deepest = Generations::between(0, LAST_POSITION).down;
        // Each pair of male and female names gets a match arm. The furthest cell's pair is the `_` arm.
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        let pair = |generations| {
            let names = [Sex::Male, Sex::Female].map(|sex| literal(&naming.name(generations, sex)));
            match names {
                [male, female] if male == female => format!("[{male}; 2]"),
                [male, female] => format!("[{male}, {female}]"),
            }
        };
        let furthest = pair(Generations { up: deepest, down: deepest });
        for (up, down) in (0..=deepest).flat_map(|up| (0..=deepest).map(move |down| (up, down))) {
            let (names, pattern) = (pair(Generations { up, down }), format!("({up}, {down})"));
            match groups.iter_mut().find(|(known, _)| *known == names) {
                Some((_, patterns)) => patterns.push(pattern),
                None if names == furthest => {}
                None => groups.push((names, vec![pattern])),
            }
        }
        let arms = groups.into_iter().map(|(names, patterns)| arm(&patterns.join(" | "), &names));
        let template =
            include_str!("kinfolk.template").replace("$LAST", &LAST_POSITION.to_string());
        Self::filled(&template, arms.chain([arm("_", &furthest)]).collect())
    }

    /// The program for codon types.
    pub fn codon() -> Self {
        let sentence = |class: &Class| {
            let pieces: Vec<_> = class.around_codon.iter().copied().map(literal).collect();
            format!("[{}].join(codon)", pieces.join(", "))
        };
        let mut arms = Vec::new();
        for class in Class::all() {
            let codons: Vec<_> = class.codons().into_iter().map(literal).collect();
            if !codons.is_empty() {
                arms.push(arm(&codons.join(" | "), &sentence(class)));
            }
        }
        arms.push(arm("_ if codon.chars().count() == 3", &sentence(Class::ordinary())));
        arms.push(arm("_", &sentence(Class::invalid())));
        Self::filled(include_str!("codon.template"), arms)
    }

    fn filled(template: &str, arms: Vec<String>) -> Self {
        Self(template.replace("$ARMS", &arms.join("\n")))
    }
}

impl fmt::Display for Standalone {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

fn arm(pattern: &str, value: &str) -> String {
    format!("        {pattern} => {value},")
}

/// The text as a Rust string. `{:?}` would also escape accents, and the vowel signs of India's scripts.
fn literal(text: &str) -> String {
    let escaped = text.chars().map(|letter| match letter {
        _ if letter == '\'' || is_combining_mark(letter) => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

#[test]
fn any_word_stays_text() {
    assert_eq!(literal("l'\"a\"\\\n\u{202e}बुआ"), r#""l'\"a\"\\\n\u{202e}बुआ""#);
}
