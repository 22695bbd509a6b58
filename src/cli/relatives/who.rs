//! `kincode who`: what a relative is called, with no tree.

use crate::cli::files::input;
use crate::cli::formats::table::Table;
use crate::cli::formats::{Format, json, screen};
use crate::cli::judge;
use crate::cli::judge::namings;
use crate::cli::report::{self, Usage};
use anyhow::Result;
use clap::Args;
use kincode::kinship::{KinPath, Naming};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, Write};
use std::iter;

const COLUMNS: [&str; 2] = ["path", "name"];
/// A query of more characters is not tried in every naming.
const LONGEST_FOREIGN_QUERY: usize = 30;
/// A path of more letters is cut short in text.
const MOST_LETTERS: usize = 40;

/// Say what a relative is called, from a phrase, a name or letters
///
/// Letters run from you outward: F M P for father, mother and parent; B Z G for brother, sister and
/// sibling; S D C for son, daughter and child; H W E for husband, wife and spouse. e or y before a
/// sibling is elder or younger; m or f first is your sex; +e or +y last is their age against yours.
#[derive(Args)]
#[command(after_help = "Examples:
  kincode who \"my mother's cousin's son\"
  kincode who FeB --naming zh-Hans
  kincode who farmor --from sv --naming tr")]
pub struct Who {
    /// A phrase, a name or letters [default: one a line from standard input]
    query: Vec<String>,
    /// Whose words the query is in
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find)]
    from: &'static Naming,
    /// Whose words to answer in; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find)]
    naming: &'static Naming,
    /// How to write the answer; from standard input, each takes one line
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Reading {
    path: String,
    name: Cow<'static, str>,
}

impl Who {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if self.query.is_empty() {
            return self.answer_each_line(out);
        }
        let query = self.query.join(" ");
        let paths = self.read(&query)?;
        if let Ok(path) = query.parse::<KinPath>()
            && capitals(&path.to_string()) < capitals(&query)
        {
            report::say(format_args!(
                "note: as letters, {query} comes to {path}; --help explains them"
            ));
        }
        let readings = paths.iter().map(|path| self.reading(path));
        match self.format {
            Format::Text => self.write_text(&query, &paths, out)?,
            Format::Sheet(sheet) => sheet.write(
                out,
                COLUMNS,
                readings.map(|Reading { path, name }| [path.into(), name]),
            )?,
            Format::Json => json::write(out, readings)?,
        }
        Ok(())
    }

    /// A query in another naming's words gets a pointer to `--from`.
    fn read(&self, query: &str) -> Result<Vec<KinPath>, Usage> {
        self.from.read(query).map_err(|error| {
            let is_short = query.chars().count() <= LONGEST_FOREIGN_QUERY;
            let mut namings = iter::once(self.naming).chain(Naming::all()).filter(|_| is_short);
            Usage(match namings.find(|naming| naming.read(query).is_ok()) {
                Some(other) => format!("{error}; or try --from {}, which knows it", other.id()),
                None => error.to_string(),
            })
        })
    }

    fn reading(&self, path: &KinPath) -> Reading {
        Reading { path: path.to_string(), name: self.naming.name_of(path) }
    }

    /// The name; and then each reading, if there are several or the name only repeats the query.
    fn write_text(&self, query: &str, paths: &[KinPath], out: &mut impl Write) -> io::Result<()> {
        let answer = self.naming.name_of_any(paths);
        writeln!(out, "{}", screen::fill(&answer))?;
        if let [only] = paths
            && (answer.to_lowercase() != query.trim().to_lowercase()
                || self.naming.spell_out(only) == answer)
        {
            return Ok(());
        }
        let mut table = Table::new(4);
        for path in paths {
            let Reading { path: letters, name } = self.reading(path);
            let ellipsis = if letters.len() > MOST_LETTERS { "…" } else { "" };
            let letters = format!("{letters:.MOST_LETTERS$}{ellipsis}");
            let spelt = Some(self.naming.spell_out(path)).filter(|spelt| *spelt != name);
            let words = Some(name).filter(|name| *name != answer).into_iter().chain(spelt);
            table.row([Cow::from(""), letters.into()].into_iter().chain(words));
        }
        table.write(out)
    }

    fn answer_each_line(&self, out: &mut impl Write) -> Result<()> {
        let input::Input { name, reader, .. } = input::open(input::standard())?;
        if let Format::Sheet(sheet) = self.format {
            sheet.write(out, COLUMNS, iter::empty::<[&str; 2]>())?;
        }
        let answer = |query: &str| self.line(query).map_err(|error| error.to_string());
        kincode::judge::answer_each_line(reader, out, answer)
            .map_err(|error| judge::located(error, &name))
    }

    /// All readings of a query in one line.
    fn line(&self, query: &str) -> Result<String> {
        let paths = self.read(query)?;
        Ok(match self.format {
            Format::Text => self.naming.name_of_any(&paths).into(),
            Format::Sheet(sheet) => {
                let letters: Vec<_> = paths.iter().map(KinPath::to_string).collect();
                sheet.line([&*letters.join(" "), &self.naming.name_of_any(&paths)])?
            }
            Format::Json => {
                let readings: Vec<_> = paths.iter().map(|path| self.reading(path)).collect();
                serde_json::to_string(&readings)?
            }
        })
    }
}

fn capitals(text: &str) -> usize {
    text.chars().filter(char::is_ascii_uppercase).count()
}
