//! The options that `relate` and `people` share.

use crate::cli::formats::table::Table;
use crate::cli::judge::namings;
use crate::cli::report::Usage;
use clap::Args;
use kincode::kinship::{Sentence, TreeNaming};
use std::borrow::Cow;
use std::io::{self, Write};

#[derive(Args, Clone, Copy)]
pub struct Style {
    /// Whose words to use; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find_for_trees)]
    pub naming: TreeNaming,
    /// Show only the first N people
    #[arg(long, value_name = "N", value_parser = from_one)]
    pub limit: Option<usize>,
}

pub fn from_one(text: &str) -> Result<usize, Usage> {
    let number = text.trim().parse().ok().filter(|&number| number > 0);
    number.ok_or_else(|| Usage("give a whole number from 1 up".into()))
}

impl Style {
    pub fn limited<I: Iterator>(self, rows: I) -> std::iter::Take<I> {
        rows.take(self.limit.unwrap_or(usize::MAX))
    }

    /// A table that says so if the limit leaves rows out. Cells past the last heading are dropped.
    pub fn aligned<'a>(
        self,
        out: &mut impl Write,
        headings: &[Sentence],
        mut rows: impl Iterator<Item = impl IntoIterator<Item = impl Into<Cow<'a, str>>>>,
    ) -> io::Result<()> {
        let mut table = Table::new(headings.len());
        table.row(headings.iter().map(|&heading| self.naming.sentence(heading, &[])));
        self.limited(&mut rows).for_each(|row| table.row(row));
        table.write(out)?;
        rows.next()
            .map_or(Ok(()), |_| writeln!(out, "{}", self.naming.sentence(Sentence::More, &[])))
    }
}
