//! The table of codon usage.

use super::codes;
use super::formats::{Answer, Format, Style, json, screen, sheet};
use crate::codon::GeneticCode;
use crate::codon::packed::STOP_RESIDUE;
use crate::sequence::{CodonCount, CodonUsage};
use std::io::{self, Write};

const COLUMNS: [&str; 7] =
    ["codon", "amino_acid", "count", "per_thousand", "fraction", "first", "last"];
const LONGEST_BAR: usize = 6;
/// The width of a chart's cell without its bar, counting the space after the cell.
const CELL_WIDTH: usize = 14;

/// How often each codon was met. [`CodonUsage::counts`] has the parts.
#[derive(Debug)]
pub struct UsageTable {
    counts: Vec<CodonCount>,
    /// The counts as EMBOSS's `cusp` would make them.
    in_records: Vec<CodonCount>,
    records: u64,
    summary: String,
}

impl UsageTable {
    /// The counts so far, with their meaning in this code.
    pub fn new(usage: &CodonUsage, code: &GeneticCode) -> Self {
        let counts = usage.counts(code);
        let summary = summary(usage, &counts);
        Self {
            counts,
            in_records: usage.counts_in_records(code),
            records: usage.records(),
            summary,
        }
    }

    /// As `cusp` writes it: the share of G and C, and then the codons by amino acid, with stops last.
    fn write_emboss(&self, out: &mut dyn Write) -> io::Result<()> {
        let percent = |position: usize| {
            let is_strong =
                |own: &&CodonCount| matches!(own.codon.as_bytes().get(position), Some(b'G' | b'C'));
            let strong: u64 = self.in_records.iter().filter(is_strong).map(|own| own.count).sum();
            100.0 * strong as f64 / total(&self.in_records).max(1) as f64
        };
        let shares = [0, 1, 2].map(percent);
        writeln!(out, "#CdsCount: {}\n", self.records)?;
        writeln!(out, "#Coding GC {:.2}%", shares.iter().sum::<f64>() / 3.0)?;
        for (position, share) in ["1st", "2nd", "3rd"].into_iter().zip(shares) {
            writeln!(out, "#{position} letter GC {share:.2}%")?;
        }
        writeln!(out, "\n#Codon AA Fraction Frequency Number")?;
        let mut counts: Vec<_> = self.in_records.iter().collect();
        counts.sort_by_key(|&own| (!own.amino_acid.is_alphabetic(), own.amino_acid, &own.codon));
        for CodonCount { codon, amino_acid, fraction, per_thousand, count, .. } in counts {
            writeln!(
                out,
                "{codon}    {amino_acid}     {fraction:.3} {per_thousand:9.3} {count:6}"
            )?;
        }
        Ok(())
    }
}

impl Answer for UsageTable {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Text => {
                chart(&self.counts, style.width, out)?;
                writeln!(out, "{}", screen::fill(&self.summary, style.width))
            }
            Format::Json => json::write(out, self.counts.iter()),
            Format::Emboss => self.write_emboss(out),
            _ => sheet::write(style, COLUMNS, self.counts.iter().map(cells), out),
        }
    }
}

/// The sentences below the chart.
fn summary(usage: &CodonUsage, counts: &[CodonCount]) -> String {
    let (total, ambiguous) = (total(counts), usage.ambiguous());
    let mut summary = format!(
        "Figures are per thousand. Codons: {total}; ambiguous, counted apart: {ambiguous}."
    );
    let stops = counts.iter().filter(|codon| codon.amino_acid == char::from(STOP_RESIDUE));
    let inner_stops: u64 = stops.map(|stop| stop.count.saturating_sub(stop.last)).sum();
    if inner_stops > 0 {
        summary +=
            &format!(" Stops inside a record: {inner_stops}, so not all are genes in this code.");
    }
    let apart = [
        ("Codons with a tagged amino acid", usage.exceptions()),
        ("Pseudogenes", usage.pseudogenes()),
    ];
    for (what, count) in apart.into_iter().filter(|&(_, count)| count > 0) {
        summary += &format!(" {what}, counted apart: {count}.");
    }
    summary
}

fn total(counts: &[CodonCount]) -> u64 {
    counts.iter().map(|codon| codon.count).sum()
}

fn cells(figures: &CodonCount) -> [String; 7] {
    [
        figures.codon.clone(),
        figures.amino_acid.into(),
        figures.count.to_string(),
        format!("{:.3}", figures.per_thousand),
        format!("{:.3}", figures.fraction),
        figures.first.to_string(),
        figures.last.to_string(),
    ]
}

/// Writes each codon's frequency, with a bar if the width allows.
fn chart(counts: &[CodonCount], width: usize, out: &mut dyn Write) -> io::Result<()> {
    let most = counts.iter().map(|codon| codon.count).max().unwrap_or(0).max(1);
    let longest = LONGEST_BAR.min((width / 4).saturating_sub(CELL_WIDTH));
    let cell = |codon: &CodonCount| {
        let bar = "█".repeat((longest as f64 * codon.count as f64 / most as f64).round() as usize);
        let text = format!("{} {} {:5.1} {bar}", codon.codon, codon.amino_acid, codon.per_thousand);
        text.trim_end().to_owned()
    };
    codes::write_chart(&Vec::from_iter(counts.iter().map(cell)), width, out)
}
