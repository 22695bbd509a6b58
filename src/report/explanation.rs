//! Follows one answer back to the lines of `data/` that gave it.

use super::who::{Who, cut_short};
use crate::codon::{Class, GeneticCode};
use crate::judge::query::Query;
use crate::kinship::{DataLine, Generations, KinPath, Naming, Sex};
use std::collections::HashSet;
use std::fmt;

const MOST_READINGS: usize = 12;

/// How an answer came about. It displays as lines for people, in English.
#[derive(Clone, Debug, Default)]
pub struct Explanation(String);

impl Explanation {
    /// Explains a line of Kinfolk input. It is `None` if the line is no query.
    pub fn of_kinfolk(line: &str, naming: &Naming) -> Option<Self> {
        let Query::Pair(a, b, sex) = Query::parse(line).ok()? else { return None };
        let generations @ Generations { up, down } = Generations::between(a, b);
        let mut explanation = Self::default();
        let sex_word = if sex == Sex::Female { "female" } else { "male" };
        explanation
            .say(format!("A is at {a}, and B at {b} is {sex_word}: up = {up}, down = {down}"));
        let entries = naming.lexicon.entries_of_blood_name(generations, sex);
        explanation.cite(naming.origins().lines_of(entries));
        Some(explanation)
    }

    /// Explains a codon's class in a genetic code, or with no code by the judge's rules.
    pub fn of_codon(codon: &str, code: Option<&GeneticCode>) -> Self {
        let mut explanation = Self::default();
        let (class, lines) = match code {
            Some(code) => (code.class(codon), code.lines_of(codon)),
            None => (Class::of(codon), Vec::from_iter(Class::line_listing(codon))),
        };
        let rules = code.map_or("the judge's rules".into(), |code| format!("code {}", code.id()));
        explanation.say(format!("By {rules}, '{codon}' is in the class '{class}'"));
        explanation.cite_once(lines.into_iter().chain(class.lines()));
        explanation
    }

    /// Explains each reading of a query, the likeliest first.
    pub fn of_who(who: &Who) -> Self {
        let mut explanation = Self::default();
        for part in &who.phrase.parts {
            let paths = Vec::from_iter(part.paths.iter().take(MOST_READINGS).map(letters));
            explanation.say(format!("'{}' is read as {}", part.typed, paths.join(" or ")));
        }
        for reading in who.likeliest_first().into_iter().take(MOST_READINGS) {
            let counts = reading
                .generations()
                .map(|Generations { up, down }| format!(" (up = {up}, down = {down})"));
            let (letters, counts) = (letters(reading.path), counts.unwrap_or_default());
            explanation.say(format!("{letters}{counts} is called {}", reading.name));
            let entries = who.naming.lexicon.entries_of_name(reading.path);
            explanation.cite(who.naming.origins().lines_of(entries));
        }
        explanation
    }

    fn say(&mut self, line: String) {
        self.0 += &format!("  {}\n", line.replace(char::is_control, " "));
    }

    fn cite(&mut self, lines: Vec<&DataLine>) {
        let (missed, used): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| line.is_near_miss);
        self.cite_once(used.into_iter().map(|line| &*line.cited));
        if !missed.is_empty() {
            self.say("This rule came nearest, and this is its first list that ran out:".into());
            self.cite_once(missed.into_iter().map(|line| &*line.cited));
        }
    }

    fn cite_once<'a>(&mut self, lines: impl Iterator<Item = &'a str>) {
        let mut seen = HashSet::new();
        lines.filter(|&line| seen.insert(line)).for_each(|line| self.say(format!("  {line}")));
    }
}

fn letters(path: &KinPath) -> String {
    let letters = format!("{path:#}");
    if letters.is_empty() { "the empty path".into() } else { cut_short(&letters) }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
