//! `kincode what`: what a codon, an amino acid, a change or a strand means.

use super::codes;
use crate::cli::formats::{self, Tabular};
use crate::cli::list;
use crate::cli::messages::Misuse;
use anyhow::Result;
use clap::Args;
use kincode::codon::GeneticCode;
use kincode::report::{self, Answer};
use std::io::Write;

/// Say what a codon, a change or a strand means, or which codons an amino acid has
///
/// A codon is DNA or RNA, and may be ambiguous. An amino acid is a letter, an abbreviation, a name,
/// `start` or `stop`. A change needs quotes, or the shell takes its > for itself. A strand has up to
/// 3000 bases, and is a template if it is marked from 3' to 5'.
#[derive(Args)]
#[command(after_help = "Examples:
  kincode what GAG
  kincode what Leu stop --code 2
  kincode what 'GAG>GTG'
  kincode what AUG GCC UAA
  kincode what \"3'-TACCGGTTTATT-5'\"")]
pub struct What {
    /// Codons, amino acids, changes or strands [default: one a line from standard input]
    query: Vec<String>,
    /// The genetic code, by id or name; `kincode codes` lists them [default: the standard one]
    #[arg(long, value_parser = codes::find)]
    code: Option<&'static GeneticCode>,
    /// How to write the answer
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Tabular,
}

impl What {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let style = formats::on_screen(self.format.0);
        let code = self.code.unwrap_or(GeneticCode::standard());
        if self.query.is_empty() {
            report::What::write_header(style, out)?;
            let line = |query: &str| -> Result<String> {
                Ok(report::What::new([query], code)?.line(style)?)
            };
            return list::answer(style, report::What::COLUMNS, line, out);
        }
        let words = Vec::from_iter(self.query.iter().map(String::as_str));
        let answer = report::What::of_words(&words, code);
        let answer = answer.map_err(|error| Misuse(error.to_string()))?;
        Ok(answer.write(style, out)?)
    }
}
