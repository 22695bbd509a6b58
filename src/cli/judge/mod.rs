//! `kincode [FILE]`, `kincode codon` and `kincode kinfolk`.

pub mod chart;
pub mod namings;

use super::files::input;
use super::messages::{self, Misuse, located};
use super::sequences::codes;
use anyhow::Result;
use clap::Args;
use kincode::codon::GeneticCode;
use kincode::judge::{self, Error, Problem};
use kincode::kinship::Naming;
use kincode::report::{Explanation, Standalone};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::sync::Once;

/// How the inputs of other commands start, and what to do with each.
const OTHER_FORMATS: [(&[u8], &str); 3] = [
    (b">", "FASTA; try `kincode translate`"),
    (b"0 HEAD", "GEDCOM; try `kincode people` or `kincode relate`"),
    (
        b"\x1f\x8b",
        "gzip, which the judge does not unpack; try `kincode translate` or `kincode relate`",
    ),
];

/// Say whether codons are start, stop, normal or non-valid
#[derive(Args)]
#[command(after_help = "Examples:
  kincode codon AUG GCC
  kincode codon --code 2 AGA ata
  kincode codon < codons.txt")]
pub struct Codon {
    /// The codons; with none, one a line from standard input
    #[arg(value_name = "CODON")]
    codons: Vec<String>,
    /// The genetic code, by id or name; `kincode codes` lists them [default: the judge's rules]
    #[arg(long, value_parser = codes::find)]
    code: Option<&'static GeneticCode>,
    /// Follow the answer back to the lines of data/ that gave it
    #[arg(long)]
    explain: bool,
    /// Print a whole Rust program for this problem, to hand in to an online judge
    #[arg(long, conflicts_with_all = ["codons", "code", "explain"])]
    standalone: bool,
}

/// Say what B is to A, given their positions in a numbered binary tree
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    override_usage = "kincode kinfolk [OPTIONS] [A B SEX | FILE]"
)]
#[command(after_help = "Examples:
  kincode kinfolk 1 5 M
  kincode kinfolk 7 2 M --explain
  kincode kinfolk queries.txt
  kincode kinfolk --standalone > main.rs")]
pub struct Kinfolk {
    /// Two positions and B's sex, M or F; or a file of such lines [default: standard input]
    #[arg(value_name = "A B SEX")]
    query: Vec<String>,
    /// Whose words to use; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::JUDGE, value_parser = namings::find)]
    naming: &'static Naming,
    /// Follow the answer back to the lines of data/ that gave it
    #[arg(long)]
    explain: bool,
    /// Print a whole Rust program for this problem, to hand in to an online judge
    #[arg(long, conflicts_with_all = ["query", "explain"])]
    standalone: bool,
}

pub fn either(
    path: &Path,
    naming: Option<&'static Naming>,
    explain: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let naming = naming.map_or_else(|| namings::find(namings::JUDGE), Ok)?;
    Task { problem: Problem::Either(naming), explain }.answer_file(path, out)
}

impl Codon {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        if self.standalone {
            return Ok(write!(out, "{}", Standalone::codon())?);
        }
        let problem = self.code.map_or(Problem::Codons, Problem::CodonsIn);
        let task = Task { problem, explain: self.explain };
        if self.codons.is_empty() {
            return task.answer_file(input::standard(), out);
        }
        if let [word] = &self.codons[..]
            && word.chars().count() != 3
            && Path::new(word).is_file()
        {
            messages::say(format_args!("hint: to read that file, use `kincode codon < {word}`"));
        }
        self.codons.iter().try_for_each(|codon| task.answer_argument(codon, out))
    }
}

impl Kinfolk {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let task = Task { problem: Problem::Kinfolk(self.naming), explain: self.explain };
        match &self.query[..] {
            [] if self.standalone => Ok(write!(out, "{}", Standalone::kinfolk(self.naming))?),
            [] => task.answer_file(input::standard(), out),
            [word] if is_file_name(word) => task.answer_file(Path::new(word), out),
            words => task.answer_argument(&words.join(" "), out),
        }
    }
}

/// One argument may also be a whole query in quotes, which starts with a number.
fn is_file_name(word: &str) -> bool {
    let unsigned = word.trim_start().trim_start_matches(['-', '+']);
    Path::new(word).exists() || !unsigned.starts_with(|letter: char| letter.is_ascii_digit())
}

#[derive(Clone, Copy)]
struct Task {
    problem: Problem,
    explain: bool,
}

impl Task {
    fn answer_file(self, path: &Path, out: &mut dyn Write) -> Result<()> {
        let input::Input { name, reader, .. } = input::open(path)?;
        let mut reader = BufReader::new(reader);
        // A failed read fails again below, where it is reported.
        let start = reader.fill_buf().unwrap_or_default();
        let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
        if let Some((_, advice)) = OTHER_FORMATS.iter().find(|(mark, _)| start.starts_with(mark)) {
            messages::say(format_args!("hint: this looks like {advice}"));
        }
        self.answer(&mut reader, out).map_err(|error| located(error, &name))
    }

    fn answer_argument(self, query: &str, out: &mut dyn Write) -> Result<()> {
        self.answer(&mut query.as_bytes(), out).map_err(|error| match error {
            Error::Line { cause, .. } => Misuse(cause).into(),
            Error::Write(cause) => cause.into(),
            other => other.into(),
        })
    }

    fn answer(self, input: &mut dyn Read, out: &mut dyn Write) -> Result<(), Error> {
        if self.explain {
            judge::answer_with_remarks(self.problem, input, out, hint, explanation)
        } else {
            judge::answer(self.problem, input, out, hint)
        }
    }
}

fn explanation(problem: Problem, query: &str) -> String {
    match problem {
        Problem::Kinfolk(naming) => Explanation::of_kinfolk(query, naming).unwrap_or_default(),
        Problem::CodonsIn(code) => Explanation::of_codon(query, Some(code)),
        _ => Explanation::of_codon(query, None),
    }
    .to_string()
}

fn hint(codon: &str) {
    static ONCE_PER_RUN: Once = Once::new();
    ONCE_PER_RUN.call_once(|| {
        messages::say(format_args!(
            "hint: the judge knows only upper-case RNA; try `kincode codon --code 1 {codon}`"
        ));
    });
}
