//! The list of genetic codes, and the chart of one.

use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, sheet};
use crate::codon::packed::Codon;
use crate::codon::{Class, GeneticCode, spell};
use serde_json::json;
use std::io::{self, Write};

/// The genetic codes, or the codons of one. [`GeneticCode`] has the parts.
#[derive(Clone, Copy, Debug)]
pub struct Codes(Option<&'static GeneticCode>);

impl Codes {
    /// Each code's id and name.
    pub fn all() -> Self {
        Self(None)
    }

    /// What each codon means in this code.
    pub fn one(code: &'static GeneticCode) -> Self {
        Self(Some(code))
    }
}

impl Answer for Codes {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let Some(code) = self.0 else { return list(style, out) };
        let object = |[codon, acid, class]: [String; 3]| json!({ "codon": codon, "amino_acid": acid, "class": class });
        match style.format {
            Format::Text => chart(code, style.width, out),
            Format::Json => json::write(out, codons(code).map(object)),
            _ => sheet::write(style, ["codon", "amino_acid", "class"], codons(code), out),
        }
    }
}

fn list(style: Style, out: &mut dyn Write) -> io::Result<()> {
    let codes = GeneticCode::all().iter();
    let cells = codes.clone().map(|code| [code.id().to_string(), code.name().into()]);
    match style.format {
        Format::Text => Table::of(cells).write(style.width, out),
        Format::Json => {
            json::write(out, codes.map(|code| json!({ "id": code.id(), "name": code.name() })))
        }
        _ => sheet::write(style, ["id", "name"], cells, out),
    }
}

/// Each codon, its amino acid and its class.
fn codons(code: &GeneticCode) -> impl Iterator<Item = [String; 3]> {
    Codon::unambiguous().map(|codon| {
        let (letters, acid) = (spell(codon), char::from(code.residues.get(codon)));
        let class = code.class(&letters).to_string();
        [letters, acid.into(), class]
    })
}

fn chart(code: &GeneticCode, width: usize, out: &mut dyn Write) -> io::Result<()> {
    let standard = GeneticCode::standard();
    let differs = |codon| meaning(code, codon) != meaning(standard, codon);
    let cell = |codon| {
        let here = format!("{} {}", spell(codon), meaning(code, codon));
        if differs(codon) { format!("{here} [{}]", meaning(standard, codon)) } else { here }
    };
    writeln!(out, "{}  {}\n", code.id(), code.name())?;
    write_chart(&Vec::from_iter(Codon::unambiguous().map(cell)), width, out)?;
    writeln!(out, "In parentheses: an alternative start.")?;
    if Codon::unambiguous().any(differs) {
        writeln!(out, "In brackets: the meaning in code {}.", standard.id())?;
    }
    Ok(())
}

/// Writes a cell for each of the 64 codons as textbooks arrange them. The first base chooses the
/// block, the second the column and the third the row. A blank line follows each block.
pub(super) fn write_chart(cells: &[String], width: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut table = Table::new(4);
    for block in cells.chunks(16) {
        for third in 0..4 {
            table.row(block.iter().skip(third).step_by(4));
        }
        table.row([""]);
    }
    table.write(width, out)
}

/// The amino acid, and the class of a start or stop.
fn meaning(code: &GeneticCode, codon: Codon) -> String {
    let acid = char::from(code.residues.get(codon));
    match code.class(&spell(codon)) {
        class if code.is_alternative_start(codon) => format!("{acid} ({class})"),
        class if class == Class::ordinary() => acid.into(),
        class => format!("{acid} {}", class.word()),
    }
}
