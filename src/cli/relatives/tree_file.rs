//! What the commands on a family tree share: its file, and how the answer is shown.

use crate::cli::files::input::{self, Input};
use crate::cli::files::output::Output;
use crate::cli::files::progress;
use crate::cli::judge::namings;
use crate::cli::messages::{self, Misuse};
use anyhow::{Context, Result};
use clap::Args;
use kincode::kinship::TreeNaming;
use kincode::pedigree::{Encoding, Error, Tree, Warning};
use kincode::report::{Format, Style};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Args)]
pub struct TreeFile {
    /// A GEDCOM file, which may be packed as .gdz, .zip or .gz, or people as JSON; - is standard input
    tree: PathBuf,
    /// Read the file in this encoding, whatever its header says: utf-8, windows-1250, cp850, ansel, ...
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<Encoding>,
    /// Whose words to use; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find_for_trees)]
    pub naming: TreeNaming,
    /// Show only the first N people
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub limit: Option<usize>,
    /// Hide the names and dates of whoever may be living or is marked private (RESN, _PRIV)
    #[arg(long)]
    private: bool,
    /// Write CSV with this sign between its cells, such as ';'
    #[arg(long, value_name = "SIGN", value_parser = delimiter)]
    delimiter: Option<u8>,
    #[command(flatten)]
    pub output: Output,
}

pub fn from_one(text: &str) -> Result<usize, Misuse> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| Misuse("give a whole number from 1 up".into()))
}

fn delimiter(text: &str) -> Result<u8, Misuse> {
    match *text.as_bytes() {
        [b'\t'] | [b'\\', b't'] => Ok(b'\t'),
        [sign] if sign.is_ascii_punctuation() && sign != b'"' => Ok(sign),
        _ => Err(Misuse("give one sign, such as ';' or '|', in quotes".into())),
    }
}

fn encoding(label: &str) -> Result<Encoding, Misuse> {
    let examples = "utf-8, windows-1252, iso-8859-2, macintosh, cp437 or ansel";
    Encoding::find(label)
        .ok_or_else(|| Misuse(format!("unknown encoding; try one such as {examples}")))
}

impl TreeFile {
    /// The format of an answer where none is chosen.
    pub fn usual_format(&self) -> Format {
        if self.delimiter.is_some() { Format::Csv } else { Format::Text }
    }

    /// Reads the tree, and has `write` answer from it to the output file, or else to `out`.
    /// `later` holds the arguments after the tree's, where it may have been put by mistake.
    pub fn answer(
        &self,
        later: &[String],
        format: Format,
        out: &mut dyn Write,
        write: impl FnOnce(&Tree, Style, &mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        if self.delimiter.is_some() && format != Format::Csv {
            return Err(Misuse(format!("--delimiter is for csv, not {}", format.name())).into());
        }
        let mut style = self.output.style(format);
        style.limit = self.limit.unwrap_or(style.limit);
        style.delimiter = self.delimiter.unwrap_or(style.delimiter);
        let inputs = std::slice::from_ref(&self.tree);
        self.output.write(inputs, out, |out| write(&self.open(later)?, style, out))
    }

    fn open(&self, later: &[String]) -> Result<Tree> {
        if self.tree != input::standard()
            && !self.tree.exists()
            && let Some(file) = later.iter().find(|word| Path::new(word).is_file())
        {
            return Err(Misuse(format!("the tree comes first; put {file} before the names")).into());
        }
        let input = input::open(&self.tree)?;
        let name = input.name.clone();
        let tree = self.read(input).map_err(|error| with_remedy(error, self.private));
        let mut tree = tree.with_context(|| name.clone())?;
        if self.private {
            tree.hide_private(SystemTime::now(), self.naming);
        }
        if let Some(warnings) = tree.warnings() {
            let has_strays =
                tree.findings().iter().any(|found| found.warning == Warning::StrayBytes);
            let remedy = if has_strays { "; if CHAR is wrong, use --encoding" } else { "" };
            messages::say(format_args!("warning: {name}: {warnings}{remedy}"));
        }
        Ok(tree)
    }

    /// A regular file is opened once more, because a zip archive needs a reader that can seek.
    fn read(&self, Input { name, size, reader }: Input) -> Result<Tree, Error> {
        match size {
            Some(_) => {
                Tree::open(progress::follow(File::open(&self.tree)?, &name, size), self.encoding)
            }
            None => Tree::read_as(progress::follow(reader, &name, size), self.encoding),
        }
    }
}

fn with_remedy(error: Error, is_private: bool) -> anyhow::Error {
    match error {
        Error::UnknownEncoding(_) => anyhow::anyhow!("{error}; --encoding names one"),
        // Who is alive is not known until the tree is read, so nothing of the record is quoted.
        Error::BadRecord { number, .. } if is_private => {
            anyhow::anyhow!("record {number} is refused; run without --private to see why")
        }
        other => other.into(),
    }
}
