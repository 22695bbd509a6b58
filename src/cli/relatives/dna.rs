//! `kincode dna`: which relationships could share an amount of DNA.

use crate::cli::formats::{self, Tabular};
use crate::cli::judge::namings;
use crate::cli::list;
use crate::cli::messages::{self, Misuse};
use anyhow::Result;
use clap::Args;
use kincode::kinship::{SharedDna, TreeNaming};
use kincode::report::{self, AmountError, Answer, Format};
use std::io::Write;

/// List the relationships that could share an amount of DNA
///
/// The nearest average comes first, and those more than a quarter off stand apart, unless they are
/// about as near as it or the amount is small. In each bar, ━ is the usual range, ● the average, and ┃ the amount.
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = format!("DNA figures: {}

Examples:
  kincode dna 212
  kincode dna 3.1% --naming de
  kincode dna 2nd cousin
  kincode dna < amounts.txt", SharedDna::CREDIT)
)]
pub struct Dna {
    /// In centimorgans or percent, as the test gives it, or a relationship [default: one a line from standard input]
    amount: Vec<String>,
    /// Whose words to use; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find_for_trees)]
    naming: TreeNaming,
    /// How to write the answer
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Tabular,
}

impl Dna {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let style = formats::on_screen(self.format.0);
        if self.amount.is_empty() {
            if style.format != Format::Json {
                give_credit();
            }
            report::Dna::write_header(style, out)?;
            let line = |amount: &str| -> Result<String> {
                Ok(report::Dna::read(amount, self.naming)?.line(style)?)
            };
            return list::answer(style, report::Dna::COLUMNS, line, out);
        }
        let answer = match report::Dna::read(&self.amount.join(" "), self.naming) {
            Err(
                error @ (AmountError::NotANumber(_)
                | AmountError::NorARelative(..)
                | AmountError::NotOne(_)
                | AmountError::Ambiguous(_)
                | AmountError::NoPercentages),
            ) => {
                return Err(Misuse(error.to_string()).into());
            }
            answer => answer?,
        };
        if matches!(style.format, Format::Tsv | Format::Csv) {
            give_credit();
        }
        Ok(answer.write(style, out)?)
    }
}

/// The figures' licence asks for credit. Where the output has no room for it, it goes beside it.
pub fn give_credit() {
    messages::say(format_args!("note: DNA figures: {}", SharedDna::CREDIT));
}
