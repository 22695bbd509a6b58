//! `kincode codes`, and the value of `--code`.

use crate::cli::formats::table::Table;
use crate::cli::formats::{Format, json};
use crate::cli::report::Usage;
use clap::Args;
use kincode::codon::{Class, GeneticCode};
use serde_json::json;
use std::io::{self, Write};

/// In the order of the usual chart.
const BASES: [char; 4] = ['T', 'C', 'A', 'G'];

/// List the genetic codes, or draw the chart of one
#[derive(Args)]
#[command(after_help = "Examples:
  kincode codes
  kincode codes 2")]
pub struct Codes {
    /// An id or a name
    #[arg(value_parser = find)]
    code: Option<&'static GeneticCode>,
    /// How to write the answer
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn find(id_or_name: &str) -> Result<&'static GeneticCode, Usage> {
    GeneticCode::find(id_or_name).ok_or_else(|| {
        let choices =
            GeneticCode::all().iter().map(|code| format!("\n  {:>2}  {}", code.id(), code.name()));
        Usage(format!(
            "there is no genetic code '{id_or_name}'; the choices are{}",
            choices.collect::<String>()
        ))
    })
}

impl Codes {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        match (self.code, self.format) {
            (Some(code), Format::Text) => chart(code, out)?,
            (Some(code), Format::Sheet(sheet)) => {
                sheet.write(out, ["codon", "amino_acid", "class"], codons(code))?
            }
            (Some(code), Format::Json) => {
                let object = |[codon, acid, class]: [String; 3]| json!({ "codon": codon, "amino_acid": acid, "class": class });
                json::write(out, codons(code).map(object))?;
            }
            (None, format) => list(format, out)?,
        }
        Ok(())
    }
}

fn list(format: Format, out: &mut impl Write) -> io::Result<()> {
    let codes = GeneticCode::all().iter();
    let cells = codes.clone().map(|code| [code.id().to_string(), code.name().into()]);
    match format {
        Format::Text => Table::of(cells).write(out),
        Format::Sheet(sheet) => sheet.write(out, ["id", "name"], cells),
        Format::Json => {
            json::write(out, codes.map(|code| json!({ "id": code.id(), "name": code.name() })))
        }
    }
}

/// Each codon, its amino acid and its class.
fn codons(code: &GeneticCode) -> impl Iterator<Item = [String; 3]> {
    (0..64).map(|place| {
        let codon =
            String::from_iter([place / 16, place / 4 % 4, place % 4].map(|base| BASES[base]));
        let acid = String::from_iter(code.amino_acid(&codon));
        let class = code.class(&codon).to_string();
        [codon, acid, class]
    })
}

fn chart(code: &GeneticCode, out: &mut impl Write) -> io::Result<()> {
    let standard = GeneticCode::standard();
    let mut table = Table::new(4);
    let mut differs = false;
    for first in BASES {
        table.row([""]);
        for third in BASES {
            table.row(BASES.map(|second| {
                let codon = String::from_iter([first, second, third]);
                let here = meaning(code, &codon);
                let usually = meaning(standard, &codon);
                differs |= here != usually;
                if here == usually {
                    format!("{codon} {here}")
                } else {
                    format!("{codon} {here} [{usually}]")
                }
            }));
        }
    }
    writeln!(out, "{}  {}", code.id(), code.name())?;
    table.write(out)?;
    if differs {
        writeln!(out, "\nIn brackets: the meaning in code {}.", standard.id())?;
    }
    Ok(())
}

/// The amino acid, and the class of a start or stop.
fn meaning(code: &GeneticCode, codon: &str) -> String {
    let acid = String::from_iter(code.amino_acid(codon));
    match code.class(codon) {
        class if class == Class::ordinary() => acid,
        class => format!("{acid} {}", class.word()),
    }
}
