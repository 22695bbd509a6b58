//! Opens a family tree, in whatever it is packed.

use super::archive;
use crate::cli::files::input::{self, Input};
use crate::cli::files::progress;
use crate::cli::report::{self, Usage};
use anyhow::{Context, Result};
use clap::Args;
use kincode::pedigree::{Encoding, Tree};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

/// The most bytes of a zip file that are kept from a pipe. A file on disk may be of any size.
const LARGEST_PIPED_ZIP: u64 = 1 << 30;

#[derive(Args)]
pub struct TreeFile {
    /// A GEDCOM file, which may be packed as .gdz, .zip or .gz; - is standard input
    tree: PathBuf,
    /// Read the file in this encoding, whatever its header says: utf-8, windows-1250, cp850, ansel, ...
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<Encoding>,
}

fn encoding(label: &str) -> Result<Encoding, Usage> {
    let examples = "utf-8, windows-1252, iso-8859-2, macintosh, cp437 or ansel";
    Encoding::find(label)
        .ok_or_else(|| Usage(format!("unknown encoding; try one such as {examples}")))
}

impl TreeFile {
    pub fn paths(&self) -> &[PathBuf] {
        std::slice::from_ref(&self.tree)
    }

    /// `later` holds the arguments after the tree's, where it may have been put by mistake.
    pub fn open<'a>(&self, mut later: impl Iterator<Item = &'a String>) -> Result<Tree> {
        if self.tree != input::standard()
            && !self.tree.exists()
            && let Some(file) = later.find(|word| Path::new(word).is_file())
        {
            return Err(Usage(format!("the tree comes first; put {file} before the names")).into());
        }
        let input = input::open(&self.tree)?;
        let name = input.name.clone();
        let tree = self.read(input).with_context(|| name.clone())?;
        if let Some(warnings) = tree.warnings() {
            report::say(format_args!("warning: {name}: {warnings}"));
        }
        Ok(tree)
    }

    fn read(&self, mut input: Input) -> Result<Tree> {
        let mut start = Vec::new();
        input
            .reader
            .by_ref()
            .take(archive::MAGIC.len() as u64)
            .read_to_end(&mut start)
            .context("cannot read")?;
        let is_zip = start == archive::MAGIC;
        input.reader = Box::new(Cursor::new(start).chain(input.reader));

        let parse = |size: u64, text: &mut dyn Read| -> Result<Tree> {
            Tree::check_size(size)?;
            Ok(Tree::read_as(text, self.encoding)?)
        };
        match (is_zip, input.size) {
            (false, size) => {
                progress::follow(input, |mut text| parse(size.unwrap_or(0), &mut text))
            }
            (true, Some(_)) => archive::unpack(BufReader::new(File::open(&self.tree)?), parse),
            (true, None) => {
                // A zip file's index is at its end, and a pipe cannot go back from there.
                let mut copy = tempfile::tempfile()?;
                let size = io::copy(&mut input.reader.take(LARGEST_PIPED_ZIP + 1), &mut copy)?;
                anyhow::ensure!(
                    size <= LARGEST_PIPED_ZIP,
                    "a zip file of over 1 GiB must be named, not piped"
                );
                archive::unpack(BufReader::new(copy), parse)
            }
        }
    }
}
