//! The report on coding sequences.

use super::formats::json::JsonWriter;
use super::formats::table::Table;
use super::formats::{Format, Style, screen, sheet};
use crate::sequence::{Error, Fault, Gene, GeneCheck, Report};
use std::io::{self, BufWriter, Read, Write};

const COLUMNS: [&str; 6] = ["id", "bases", "start", "stop", "inner_stops", "faults"];
const MOST_PLACES: usize = 3;

/// Writes what a [`GeneCheck`] finds. Genes have no limit, so rows go out as they come; text shows
/// only the faulty ones.
///
/// ```
/// use kincode::report::{Format, GeneReport, Style};
///
/// let mut check = kincode::sequence::GeneCheck::new(kincode::codon::GeneticCode::standard());
/// let mut sheet = Vec::new();
/// let mut report = GeneReport::start(&mut check, Style::new(Format::Tsv), &mut sheet)?;
/// report.read(&b">a\nATGGCCTAA\n"[..])?;
/// report.finish()?;
/// assert_eq!(check.genes(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GeneReport<'a> {
    check: &'a mut GeneCheck,
    style: Style,
    rows: Rows<BufWriter<&'a mut dyn Write>>,
}

enum Rows<W: Write> {
    Text(Table<'static>, W),
    Sheet(sheet::Writer<W>),
    Json(JsonWriter<W>),
}

/// The gene with no control characters in the texts that its header gave.
pub(crate) fn printable(gene: Gene) -> Gene {
    let masked = |text: String| text.replace(char::is_control, "\u{fffd}");
    Gene { id: masked(gene.id), exception: gene.exception.map(masked), ..gene }
}

fn cells(gene: Gene) -> [String; 6] {
    let [bases, inner_stops] = [gene.bases, gene.inner_stops].map(|count| count.to_string());
    let faults = Vec::from_iter(gene.faults.iter().map(Fault::to_string)).join(",");
    [gene.id, bases, gene.start, gene.stop, inner_stops, faults]
}

/// The cells of a row of text, which also says where the first few inner stops are.
fn text_cells(gene: Gene) -> [String; 6] {
    let places = places(&gene.inner_stops_at);
    let [id, bases, start, stop, mut inner_stops, faults] = cells(gene);
    if !places.is_empty() {
        inner_stops += &format!(" (at {places})");
    }
    [id, bases, start, stop, inner_stops, faults]
}

/// The first few positions, as in `4, 10, 22, …`.
pub(crate) fn places(positions: &[usize]) -> String {
    let first = positions.iter().take(MOST_PLACES).map(ToString::to_string);
    let more = (positions.len() > MOST_PLACES).then(|| "…".into());
    first.chain(more).collect::<Vec<_>>().join(", ")
}

impl<'a> GeneReport<'a> {
    /// Writes what stands before the first gene.
    pub fn start(
        check: &'a mut GeneCheck,
        style: Style,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let out = BufWriter::new(out);
        let rows = match style.format {
            Format::Text => Rows::Text(Table::of([COLUMNS].into_iter()), out),
            Format::Json => Rows::Json(JsonWriter::start(out)?),
            _ => Rows::Sheet(sheet::Writer::start(style, COLUMNS, out)?),
        };
        Ok(Self { check, style, rows })
    }

    /// Checks the genes of one more input.
    pub fn read(&mut self, input: impl Read + Send) -> Result<Report, Error> {
        self.check.run(input, |gene| self.rows.add(printable(gene)))
    }

    /// Writes what stands after the last gene.
    pub fn finish(self) -> io::Result<()> {
        let (table, mut out) = match self.rows {
            Rows::Sheet(writer) => return writer.finish(),
            Rows::Json(writer) => return writer.finish(),
            Rows::Text(table, out) => (table, out),
        };
        if self.check.faulty_genes() > 0 {
            table.write(self.style.width, &mut out)?;
            writeln!(out)?;
        }
        for sentence in Self::summary(self.check, self.style) {
            writeln!(out, "{}", screen::fill(&sentence, self.style.width))?;
        }
        out.flush()
    }

    /// The sentences that end the text: how many genes are faulty, and any advice on the code.
    pub fn summary(check: &GeneCheck, style: Style) -> Vec<String> {
        let (faulty, total) = (check.faulty_genes(), check.genes());
        let codes: Vec<_> =
            check.codes().iter().map(|code| format!("code {}", code.id())).collect();
        let mut sentences =
            vec![format!("Faulty genes in {}: {faulty} of {total}.", codes.join(" and "))];
        if check.excused_genes > 0 {
            sentences.push(format!("Excused by an [exception=]: {}.", check.excused_genes));
        }
        if check.pseudogenes() > 0 {
            sentences.push(format!("Pseudogenes, counted apart: {}.", check.pseudogenes()));
        }
        let codes = check.better_codes();
        match codes.len() {
            0 => {}
            1 => sentences.push("This code fits better:".into()),
            _ => sentences.push(
                "These codes fit better, and about equally well. The organism must decide:".into(),
            ),
        }
        sentences.extend(codes.into_iter().map(|(code, faulty)| {
            format!("  {} {} ({}): {faulty} faulty", style.code_control, code.id(), code.name())
        }));
        sentences
    }
}

impl<W: Write> Rows<W> {
    fn add(&mut self, gene: Gene) -> io::Result<()> {
        match self {
            Self::Text(_, _) if gene.faults.is_empty() => {}
            Self::Text(table, _) => table.row(text_cells(gene)),
            Self::Sheet(writer) => writer.row(cells(gene))?,
            Self::Json(writer) => writer.row(&gene)?,
        }
        Ok(())
    }
}
