//! `kincode who`: what a relative is called, with no tree.

use crate::cli::formats::{self, Tabular};
use crate::cli::judge::namings;
use crate::cli::list;
use crate::cli::messages::Misuse;
use anyhow::Result;
use clap::Args;
use kincode::kinship::Naming;
use kincode::report::{self, Answer};
use std::io::Write;

/// Say what a relative is called, from a phrase, a name or letters
///
/// Letters run from you outward: F M P for father, mother and parent; B Z G for brother, sister and
/// sibling; S D C for son, daughter and child; H W E for husband, wife and spouse. e or y before a
/// sibling is elder or younger; m or f first is your sex; +e or +y last is their age against yours.
/// Capitals that spell a name, such as GM, are that name.
#[derive(Args)]
#[command(after_help = "Examples:
  kincode who \"my mother's cousin's son\"
  kincode who FeB --naming zh-Hans
  kincode who farmor --from sv --naming tr
  kincode who 'my uncle' --to 'my daughter'
  kincode who 'my grandmother' --is-their \"grandmother's sister\"")]
pub struct Who {
    /// A question, a phrase, a name or letters [default: one a line from standard input]
    query: Vec<String>,
    /// Say what the relative is to this other one of yours
    #[arg(long, value_name = "PHRASE")]
    to: Option<String>,
    /// Say what someone is to you who describes the same relative so
    #[arg(long, value_name = "PHRASE", conflicts_with = "to")]
    is_their: Option<String>,
    /// Whose words the query is in
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find)]
    from: &'static Naming,
    /// Take every query as letters, even one that spells a name; for programs
    #[arg(long)]
    letters: bool,
    /// Whose words to answer in; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find)]
    naming: &'static Naming,
    /// How to write the answer; from standard input, each takes one line
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Tabular,
    /// Follow the answer back to the lines of data/ that gave it
    #[arg(long, requires = "query", conflicts_with = "format")]
    explain: bool,
}

impl Who {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let style = formats::on_screen(self.format.0);
        let other = |flag, query: &Option<String>| {
            let read = |query| {
                self.read(query).map_err(|cause| match Naming::find(query) {
                    Some(_) => Misuse(format!(
                        "{flag} takes a relative; for a language, use --naming {query}"
                    )),
                    None => Misuse(format!("{flag}: {cause}")),
                })
            };
            query.as_deref().map(read).transpose()
        };
        let (to, theirs) = (other("--to", &self.to)?, other("--is-their", &self.is_their)?);
        let from_both_sides = |own: report::Who| {
            match (&to, &theirs) {
                (Some(other), _) => own.to(other),
                (_, Some(theirs)) => own.is_their(theirs),
                _ => Ok(own),
            }
            .map_err(|error| error.to_string())
        };
        if self.query.is_empty() {
            report::Who::write_header(style, out)?;
            let line = |query: &str| {
                // Swedish "mor" beside "bror" is no "morbror".
                if query.contains('\t') {
                    return Err("the line has several columns; give one query a line".into());
                }
                from_both_sides(self.read(query)?)?.line(style).map_err(|error| error.to_string())
            };
            return list::answer(style, report::Who::COLUMNS, line, out);
        }
        let query = self.query.join(" ");
        let answer = self.read(&query).map_err(Misuse)?;
        let answer = from_both_sides(answer).map_err(Misuse)?;
        answer.write(style, out)?;
        if self.explain {
            write!(out, "{}", report::Explanation::of_who(&answer))?;
        }
        Ok(())
    }

    fn read(&self, query: &str) -> Result<report::Who, String> {
        if self.letters {
            return report::Who::of_letters(query, self.naming).map_err(|error| error.to_string());
        }
        report::Who::new(query, self.from, self.naming).map_err(|error| {
            let others = report::Who::namings_that_know(query, self.naming);
            let flags = Vec::from_iter(others.map(|other| format!("--from {}", other.id())));
            let reason = if self.explain { format!(" [{}]", error.name()) } else { String::new() };
            let error = format!("{error}{reason}");
            match &flags[..] {
                [] => error,
                [flag] => format!("{error}; try {flag}, which knows it"),
                _ => format!("{error}; try {}, which know it", flags.join(" or ")),
            }
        })
    }
}
