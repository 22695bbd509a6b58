//! `kincode relate`.

use super::filter::Filters;
use super::tree_file::{self, TreeFile};
use super::{dna, tree};
use crate::cli::formats::Drawable;
use crate::cli::help::QUOTES_TIP;
use crate::cli::messages::{self, Misuse};
use anyhow::Result;
use clap::Args;
use kincode::kinship::SharedDna;
use kincode::pedigree::{Person, Tree};
use kincode::report::{
    Answer, Column, FilterError, Format, Pair, RelationshipTable, RelativeList, Style,
};
use std::collections::HashSet;
use std::io::Write;

/// Say what B is to A in a GEDCOM family tree, what several are to each other, or list A's relatives
///
/// Beside a further relationship, ↑2 ↓3 means two generations up from A and three down to B.
/// With the same person twice, it says whether their parents are related.
#[derive(Args)]
#[command(after_help = format!("DNA figures: {}

Examples:
  kincode relate family.ged 'Nora Ashby' I11
  kincode relate family.ged nora felix -o cousins.svg
  kincode relate family.ged nora felix theo samuel -o guests.svg
  kincode relate family.ged I1 --only '2nd cousin' --living -o cousins.csv", SharedDna::CREDIT))]
#[command(mut_arg("limit", |limit| {
    limit.help("Show only the first N [default: everyone in a list, or 10 relationships of a pair]")
}))]
pub struct Relate {
    #[command(flatten)]
    file: TreeFile,
    /// An id, or words of a name in quotes; `kincode people` finds ids
    a: String,
    /// The second person, given in the same way [default: everyone related to A]
    b: Option<String>,
    /// Further people, for a table of what each is to each; up to 100 in all
    #[arg(conflicts_with_all = ["draw", "limit"])]
    more: Vec<String>,
    /// List everyone who is connected to A, across any number of marriages
    #[arg(long, conflicts_with = "b")]
    all: bool,
    /// Draw the pair's relationships with these numbers too; a picture shows only those
    #[arg(long, value_name = "N", requires = "b", value_delimiter = ',', value_parser = tree_file::from_one)]
    draw: Vec<usize>,
    #[arg(long, value_name = "NAMES", conflicts_with = "b", value_delimiter = ',', help = columns_help())]
    columns: Vec<Column>,
    /// How to write the answer; svg draws a pair or a table [default: by the ending of -o, or text]
    #[arg(long, ignore_case = true)]
    format: Option<Drawable>,
    #[command(flatten)]
    filters: Filters,
}

fn columns_help() -> String {
    let names: Vec<_> = Column::ALL.iter().map(|column| column.name()).collect();
    format!("The list's columns, in order, with commas between them: {}", names.join(", "))
}

impl Relate {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let Drawable(format) =
            self.file.output.format(self.format, Drawable(self.file.usual_format()))?;
        let queries: Vec<_> =
            [&self.a].into_iter().chain(&self.b).chain(&self.more).cloned().collect();
        RelationshipTable::check_count(queries.len()).map_err(|error| Misuse(error.to_string()))?;
        self.file.answer(&queries, format, out, |tree, style, out| {
            queries.windows(2).for_each(|two| tree::hint_at_quotes(tree, [&two[0], &two[1]]));
            if !self.more.is_empty() {
                return self.table(tree, &queries, style, out);
            }
            let a = tree::find(tree, &self.a, self.file.naming)?;
            match &self.b {
                Some(b) => self.pair(a, tree::find(tree, b, self.file.naming)?, style, out),
                None => self.list(a, style, out),
            }
        })
    }

    fn table(
        &self,
        tree: &Tree,
        queries: &[String],
        style: Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        let naming = self.file.naming;
        let people = queries.iter().map(|query| tree::find(tree, query, naming));
        let people = people.collect::<Result<Vec<_>>>().map_err(|error| {
            let lacks_quotes =
                queries.windows(2).any(|two| tree::is_one_name(tree, [&two[0], &two[1]]));
            if lacks_quotes { Misuse(format!("{error}\ntip: {QUOTES_TIP}")).into() } else { error }
        })?;
        if HashSet::<&Person>::from_iter(&people).len() < people.len() {
            messages::say("note: someone is given more than once, and stands once in the table");
        }
        Ok(RelationshipTable::new(&people, naming)?.write(style, out)?)
    }

    fn pair(&self, a: Person, b: Person, style: Style, out: &mut dyn Write) -> Result<()> {
        let TreeFile { naming, limit, .. } = self.file;
        let furthest = self.draw.iter().copied().max().unwrap_or(0);
        let mut pair = Pair::new(a, b, naming, limit.unwrap_or(Pair::USUAL_LIMIT).max(furthest));
        let count = pair.related_parents().unwrap_or(&pair).relation().lines.len();
        if furthest > count {
            let cause = match count {
                0 => "these two have no numbered relationship".into(),
                _ => format!("the relationships of these two end at number {count}"),
            };
            return Err(Misuse(format!("--draw {furthest}: {cause}")).into());
        }
        pair.draw(&self.draw);
        if let (Some(sentence), Format::Tsv | Format::Csv) = (pair.about_parents(), style.format) {
            let how = pair.related_parents().map(Pair::sentence).unwrap_or_default();
            messages::say(format!("note: {sentence} {how}").trim_end());
        }
        if pair.relation().connection.is_some() && matches!(style.format, Format::Tsv | Format::Csv)
        {
            messages::say(format!("note: a way across marriages has no row: {}", pair.sentence()));
        }
        Ok(pair.write(style, out)?)
    }

    fn list(&self, a: Person, style: Style, out: &mut dyn Write) -> Result<()> {
        if style.format == Format::Svg {
            return Err(Misuse("a picture shows two people; give B too".into()).into());
        }
        let naming = self.file.naming;
        let mut filter = self.filters.filter();
        filter.connected = self.all;
        let mut list = RelativeList::new(a, naming, &filter).map_err(|error| match error {
            FilterError::Name(cause) => {
                Misuse(format!("--only, in the words of {}: {cause}", naming.id())).into()
            }
            other => anyhow::Error::from(other),
        })?;
        list.set_columns(&self.columns);
        if list.is_filtered_away() {
            messages::say("note: no relative passes these filters");
            if !filter.names.is_empty() {
                messages::say(
                    "hint: --only is exact; half, step, adoptive and in-law relatives need their own names",
                );
            }
        }
        if list.shows_inexact_kinship(style) {
            messages::say(
                "warning: not all ancestors are counted, so some kinships are lower bounds; the column kinship_exact tells which",
            );
        }
        if self.columns.contains(&Column::SharedDna) && style.format != Format::Text {
            dna::give_credit();
        }
        Ok(list.write(style, out)?)
    }
}
