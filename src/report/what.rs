//! What a codon, an amino acid, a change or a strand means.

use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, sheet};
use super::query::{Query, Subject, UnknownQuery};
use super::strand::Strand;
use crate::codon::meaning::{AminoAcid, Effect, StartEffect};
use crate::codon::packed::{Codon, STOP_RESIDUE, role};
use crate::codon::{Class, GeneticCode, letters, pack, spell};
use serde::Serialize;
use std::io::{self, Write};

/// The width of what stands around a strand's codons: `template  3'-` and `-5'`.
const STRAND_MARGINS: usize = 16;

/// The answers to some queries in one genetic code.
#[derive(Clone)]
pub struct What {
    queries: Vec<Query>,
    code: &'static GeneticCode,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Meaning {
    Codon(CodonRow),
    Change(ChangeRow),
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct CodonRow {
    codon: String,
    amino_acid: char,
    abbreviation: Option<&'static str>,
    name: Option<&'static str>,
    start: bool,
    stop: bool,
    alternative_start: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct ChangeRow {
    from: String,
    to: String,
    from_amino_acid: char,
    to_amino_acid: char,
    effect: Option<Effect>,
    if_first: Option<StartEffect>,
}

/// The answer to one query, with its codons spelt as in text.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct WhatPart {
    rows: Vec<Meaning>,
    /// A template's bases, by threes.
    template: Option<Vec<String>>,
    /// The bases after the last whole codon, if the query is a strand.
    left_over: Option<String>,
}

impl CodonRow {
    pub(crate) fn new(codon: Codon, code: &GeneticCode) -> Self {
        let AminoAcid { letter, abbreviation, name } = AminoAcid::of(code.residues.get(codon));
        let own = code.roles.get(codon);
        Self {
            codon: spell(codon),
            amino_acid: letter.into(),
            abbreviation,
            name,
            start: role::is_start(own),
            stop: own == role::STOP,
            alternative_start: code.is_alternative_start(codon),
        }
    }
}

impl What {
    /// The headings of a sheet.
    pub const COLUMNS: &[&str] = &[
        "codon",
        "amino_acid",
        "abbreviation",
        "name",
        "start",
        "stop",
        "to",
        "to_amino_acid",
        "effect",
    ];

    /// Each query is a codon, an amino acid, `start`, a change such as `GAG>GTG`, or a short strand.
    pub fn new(
        queries: impl IntoIterator<Item = impl AsRef<str>>,
        code: &'static GeneticCode,
    ) -> Result<Self, UnknownQuery> {
        let queries = queries.into_iter().map(|query| Query::read(query.as_ref()));
        Ok(Self { queries: queries.collect::<Result<_, _>>()?, code })
    }

    /// Answers the words of a line. Each is a query, unless together they are one, as `AUG GCC U` is.
    pub fn of_words(words: &[&str], code: &'static GeneticCode) -> Result<Self, UnknownQuery> {
        Ok(Self { queries: Query::read_words(words)?, code })
    }

    /// Writes what stands above the [lines](Self::line) that answer a list of queries.
    pub fn write_header(style: Style, out: &mut dyn Write) -> io::Result<()> {
        style.write_header(Self::COLUMNS, out)
    }

    /// The answer as an entry in a list, with no final line feed.
    pub fn line(&self, style: Style) -> io::Result<String> {
        match style.format {
            Format::Text => {
                let lines = self.queries.iter().map(|query| self.text(query).join("  "));
                Ok(Vec::from_iter(lines).join("\n"))
            }
            Format::Json => Ok(serde_json::to_string(&Vec::from_iter(self.rows()))?),
            _ => sheet::lines(style, self.rows().map(Meaning::cells)),
        }
    }

    fn rows(&self) -> impl Iterator<Item = Meaning> {
        self.queries.iter().flat_map(|query| self.rows_of(query, spell))
    }

    fn rows_of(&self, query: &Query, spell: impl Fn(Codon) -> String) -> Vec<Meaning> {
        let code = self.code;
        let row =
            |codon| Meaning::Codon(CodonRow { codon: spell(codon), ..CodonRow::new(codon, code) });
        match query.subject {
            Subject::Change([from, to]) => vec![Meaning::Change(ChangeRow {
                from: spell(from),
                to: spell(to),
                from_amino_acid: code.residues.get(from).into(),
                to_amino_acid: code.residues.get(to).into(),
                effect: code.effect([from, to]),
                if_first: code.start_effect([from, to]),
            })],
            _ => self.codons_of(query).into_iter().map(row).collect(),
        }
    }

    fn codons_of(&self, query: &Query) -> Vec<Codon> {
        match &query.subject {
            Subject::Codon(codon) => vec![*codon],
            Subject::AminoAcid(acid) => self.code.codons_of(*acid),
            Subject::Starts => self.code.starts(),
            Subject::Change(both) => both.into(),
            Subject::Strand(strand) => strand.codons().collect(),
        }
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = WhatPart> {
        self.queries.iter().map(|query| {
            let strand = query.strand();
            let template = strand.filter(|strand| strand.is_template);
            WhatPart {
                rows: self.rows_of(query, |codon| query.spell(codon)),
                template: template.map(|strand| strand.triplets().map(String::from).collect()),
                left_over: strand.map(|strand| strand.left_over().into()),
            }
        })
    }

    /// The unambiguous codons that the queries are about.
    pub(crate) fn codons(&self) -> impl Iterator<Item = String> {
        let codons = self.queries.iter().flat_map(|query| self.codons_of(query));
        codons.flat_map(Codon::readings).map(spell)
    }

    fn acid(&self, codon: Codon) -> AminoAcid {
        AminoAcid::of(self.code.residues.get(codon))
    }

    /// What was asked, and its answer, for one line.
    fn text(&self, query: &Query) -> [String; 2] {
        let codons = self.codons_of(query);
        let spelt = Vec::from_iter(codons.iter().map(|&codon| query.spell(codon)));
        let acids = Vec::from_iter(codons.iter().map(|&codon| in_short(self.acid(codon))));
        let listed = || {
            let none = || format!("no codon of its own in code {}", self.code.id());
            if spelt.is_empty() { none() } else { spelt.join(" ") }
        };
        match query.subject {
            Subject::Codon(codon) => {
                let (acid, class) = (self.acid(codon), self.code.class(&spell(codon)));
                let class = match class {
                    _ if class == Class::ordinary() || acid.letter == STOP_RESIDUE => String::new(),
                    _ if self.code.is_alternative_start(codon) => format!("; alternative {class}"),
                    _ => format!("; {class}"),
                };
                [listed(), in_full(acid) + &class]
            }
            Subject::AminoAcid(acid) => [in_full(acid), listed()],
            Subject::Starts => {
                let marked = codons.iter().map(|&codon| {
                    let is_usual = !self.code.is_alternative_start(codon);
                    spell(codon) + if is_usual { "" } else { " (alternative)" }
                });
                [Class::start().to_string(), Vec::from_iter(marked).join(", ")]
            }
            Subject::Change(both) => {
                let effect =
                    self.code.effect(both).map_or("the effect is open".into(), effect_word);
                let start = match self.code.start_effect(both) {
                    Some(StartEffect::StartLost) => "; if it is the first codon, the start is lost",
                    Some(StartEffect::AlternativeStart) => {
                        "; if it is the first codon, the usual start is lost for an alternative one"
                    }
                    None => "",
                };
                [spelt.join(">"), format!("{}: {effect}{start}", acids.join(" to "))]
            }
            Subject::Strand(ref strand) => {
                let name = if strand.is_template { "mRNA " } else { "" };
                let rest = String::from_iter(self.notes(strand).map(|note| format!("; {note}")));
                [format!("{name}{}", listed()), acids.join("-") + &rest]
            }
        }
    }

    /// Sets each codon above its amino acid, in blocks that fit the width.
    fn write_strand(
        &self,
        query: &Query,
        strand: &Strand,
        width: usize,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let column = |(typed, codon): (&str, Codon)| {
            let acid = format!("{:3}", in_short(self.acid(codon)));
            let width = acid.chars().count();
            [format!("{typed:width$}"), format!("{:width$}", query.spell(codon)), acid]
        };
        let mut columns = Vec::from_iter(strand.triplets().zip(strand.codons()).map(column));
        if !strand.left_over().is_empty() {
            columns.push([strand.left_over().into(), left_over_as_read(strand), String::new()]);
        }
        let widest = columns.iter().map(|[typed, ..]| typed.len() + 1).max().unwrap_or(1);
        let in_a_block = (width.saturating_sub(STRAND_MARGINS) / widest).max(1);
        for (at, block) in columns.chunks(in_a_block).enumerate() {
            let line = |row: usize, between| {
                let cells = Vec::from_iter(block.iter().map(|column| &*column[row]));
                cells.join(between).trim_end_matches([' ', '-']).to_owned()
            };
            if at > 0 {
                writeln!(out)?;
            }
            let is_last = (at + 1) * in_a_block >= columns.len();
            let marked = |row, first, last| {
                let (first, last) =
                    (if at == 0 { first } else { "" }, if is_last { last } else { "" });
                format!("{first:3}{}{last}", line(row, " "))
            };
            if strand.is_template {
                writeln!(out, "template  {}", marked(0, "3'-", "-5'"))?;
            }
            let name = if query.is_rna { "mRNA" } else { "DNA" };
            writeln!(out, "{name:10}{}", marked(1, "5'-", "-3'"))?;
            writeln!(out, "{}", format!("protein      {}", line(2, "-")).trim_end())?;
        }
        self.notes(strand).try_for_each(|note| writeln!(out, "{note}"))
    }

    /// The notes below a strand: on a stop before the last codon, and on bases that are left over.
    fn notes(&self, strand: &Strand) -> impl Iterator<Item = String> {
        let stop = strand.codons().position(|codon| self.acid(codon).letter == STOP_RESIDUE);
        let stop = stop.map(|at| at + 1).filter(|&number| number < strand.codons().count());
        let stop =
            stop.map(|number| format!("codon {number} is a stop, so the protein ends there"));
        let rest = Some(left_over_as_read(strand)).filter(|bases| !bases.is_empty());
        let place = if strand.is_template { " in the mRNA" } else { "" };
        let rest = rest.map(|bases| format!("left over{place}, too short for a codon: {bases}"));
        stop.into_iter().chain(rest)
    }

    /// Queries share a table, but each strand stands by itself.
    fn write_text(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let groups = self.queries.chunk_by(|one, next| one.strand().or(next.strand()).is_none());
        for (at, group) in groups.enumerate() {
            if at > 0 {
                writeln!(out)?;
            }
            match group[0].strand() {
                Some(strand) => self.write_strand(&group[0], strand, width, out)?,
                None => Table::of(group.iter().map(|query| self.text(query))).write(width, out)?,
            }
        }
        Ok(())
    }
}

/// The bases after the last whole codon: for a template, those of its mRNA.
fn left_over_as_read(strand: &Strand) -> String {
    let paired = |base| Some(char::from(letters(pack(&[base; 3])?.opposite())[0]));
    if !strand.is_template {
        return strand.left_over().into();
    }
    String::from_iter(strand.left_over().bytes().filter_map(paired)).replace('T', "U")
}

fn in_full(AminoAcid { letter, abbreviation, name }: AminoAcid) -> String {
    let letter = char::from(letter).to_string();
    Vec::from_iter([abbreviation, Some(&letter), name].into_iter().flatten()).join(", ")
}

fn in_short(AminoAcid { letter, abbreviation, name }: AminoAcid) -> String {
    let word = if letter == STOP_RESIDUE { name } else { abbreviation };
    word.map_or(char::from(letter).into(), String::from)
}

/// The effect's name, spelt as in JSON.
fn effect_word(effect: Effect) -> String {
    serde_json::json!(effect).as_str().unwrap_or_default().into()
}

impl Meaning {
    fn cells(self) -> [String; 9] {
        let mut cells = <[String; 9]>::default();
        let [codon, acid, abbreviation, name, start, stop, to, to_acid, effect] = &mut cells;
        match self {
            Self::Codon(row) => {
                (*codon, *acid) = (row.codon, row.amino_acid.into());
                (*abbreviation, *name) = (sheet::cell(row.abbreviation), sheet::cell(row.name));
                (*start, *stop) = (row.start.to_string(), row.stop.to_string());
            }
            Self::Change(row) => {
                (*codon, *acid) = (row.from, row.from_amino_acid.into());
                (*to, *to_acid) = (row.to, row.to_amino_acid.into());
                *effect = sheet::cell(row.effect.map(effect_word));
            }
        }
        cells
    }
}

impl Answer for What {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Text => self.write_text(style.width, out),
            Format::Json => json::write(out, self.rows()),
            _ => sheet::write(style, Self::COLUMNS, self.rows().map(Meaning::cells), out),
        }
    }
}
