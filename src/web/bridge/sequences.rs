//! The requests about the attached sequences.

use super::excerpt::{self, Excerpt, FrameRow, MOST_ROWS, SixFrames, TextStart};
use super::refusal::Refusal;
use super::session::{Attachment, Call};
use crate::codon::GeneticCode;
use crate::report::genes::{places, printable};
use crate::report::{Answer, Format, GeneReport, Style, UsageTable};
use crate::sequence::choice::CodeChoice;
use crate::sequence::reader::records;
use crate::sequence::{
    self, CodonCount, CodonUsage, Frame, Gene, GeneCheck, OrfFormat, Orfs, Report, Translation,
};
use serde::{Deserialize, Serialize};
use std::mem::take;
use ts_rs::TS;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// Without one, each record is read in the code that its header names, or else the standard code.
    code: Option<u32>,
    /// The fewest bases of a reading frame.
    min_length: usize,
}

pub fn genetic_code(id: u32) -> Result<&'static GeneticCode, Refusal> {
    GeneticCode::find(&id.to_string()).ok_or_else(|| Refusal::no_such("genetic code"))
}

impl Settings {
    fn chosen_code(self) -> Result<Option<&'static GeneticCode>, Refusal> {
        self.code.map(genetic_code).transpose()
    }

    fn choice(self) -> Result<CodeChoice, Refusal> {
        let code = self.chosen_code()?;
        Ok(CodeChoice::new(code.unwrap_or(GeneticCode::standard()), code.is_none()))
    }

    fn translation(self) -> Result<Translation, Refusal> {
        let code = self.choice()?.usual;
        Ok(Translation { code, follow_headers: self.code.is_none(), ..Translation::default() })
    }
}

fn gene_check(code: Option<&'static GeneticCode>) -> GeneCheck {
    code.map_or_else(GeneCheck::following_headers, GeneCheck::new)
}

/// The codons of an input, and a report that has any advice on the code.
fn count_codons(
    input: &mut dyn Attachment,
    code: Option<&'static GeneticCode>,
) -> Result<(CodonUsage, Report), sequence::Error> {
    let mut usage = code.map_or_else(CodonUsage::following_headers, CodonUsage::expecting);
    let mut report = usage.run(input)?;
    // A header knows the organism, and faults only hint at it.
    if report.better_codes.is_empty() {
        report.better_codes = usage.advice().better_codes;
    }
    Ok((usage, report))
}

/// A result, with what the command would say beside it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reported<T> {
    result: T,
    warnings: Vec<String>,
    better_codes: Vec<u32>,
}

/// Runs a job on the file. If it is refused, the file is read again for the kind of mistake.
fn run<T>(
    file: &mut dyn Attachment,
    job: impl FnOnce(&mut dyn Attachment) -> Result<(T, Report), sequence::Error>,
) -> Result<Reported<T>, Refusal> {
    match job(file) {
        Ok((result, Report { warnings, better_codes, .. })) => {
            let better_codes = better_codes.iter().map(|code| code.id()).collect();
            Ok(Reported { result, warnings, better_codes })
        }
        Err(sequence::Error::Invalid(cause)) => {
            file.rewind()?;
            Err(Refusal::of_sequence(records::mistake(file), cause))
        }
        Err(sequence::Error::NeedsCode(cause)) => {
            Err(Refusal::Failed { cause: format!("{cause}; choose a genetic code") })
        }
        Err(other) => Err(Refusal::other(other)),
    }
}

pub fn frames(settings: Settings, call: Call) -> Result<Reported<Excerpt<SixFrames>>, Refusal> {
    let choice = settings.choice()?;
    run(call.file, |input| excerpt::six_frames(input, choice))
}

pub fn orfs(settings: Settings, call: Call) -> Result<Reported<Excerpt<FrameRow>>, Refusal> {
    let choice = settings.choice()?;
    run(call.file, |input| excerpt::reading_frames(input, settings.min_length, choice))
}

pub fn proteins(settings: Settings, call: Call) -> Result<Reported<TextStart>, Refusal> {
    let translation = Translation { cds: true, ..settings.translation()? };
    let mut start = TextStart::default();
    run(call.file, |input| {
        translation.run_and_report(input, &mut start).map(|report| (start, report))
    })
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Genes {
    /// Each with the places of its first few inner stops.
    faulty: Excerpt<(Gene, String)>,
    genes: u64,
    pseudogenes: u64,
}

pub fn genes(settings: Settings, call: Call) -> Result<Reported<Genes>, Refusal> {
    let (mut check, mut shown) = (gene_check(settings.chosen_code()?), Vec::new());
    run(call.file, |input| {
        let mut report = check.run(input, |mut gene| {
            if !gene.faults.is_empty() && shown.len() < MOST_ROWS {
                gene.id = format!("{:.100}", gene.id);
                let places = places(&take(&mut gene.inner_stops_at));
                shown.push((printable(gene), places));
            }
            Ok(())
        })?;
        let better: Vec<_> = check.better_codes().into_iter().map(|(code, _)| code).collect();
        if !better.is_empty() {
            report.better_codes = better;
        }
        let faulty = Excerpt { shown, count: check.faulty_genes() };
        Ok((Genes { faulty, genes: check.genes(), pseudogenes: check.pseudogenes() }, report))
    })
}

#[derive(Serialize, TS)]
pub struct Usage {
    codons: Vec<CodonCount>,
    total: u64,
    ambiguous: u64,
    pseudogenes: u64,
    exceptions: u64,
}

pub fn usage(settings: Settings, call: Call) -> Result<Reported<Usage>, Refusal> {
    let code = settings.chosen_code()?;
    run(call.file, |input| {
        let (usage, report) = count_codons(input, code)?;
        let codons = usage.counts(usage.code());
        let total = codons.iter().map(|codon| codon.count).sum();
        let (ambiguous, pseudogenes, exceptions) =
            (usage.ambiguous(), usage.pseudogenes(), usage.exceptions());
        Ok((Usage { codons, total, ambiguous, pseudogenes, exceptions }, report))
    })
}

/// Writes a whole result.
#[derive(Deserialize, TS)]
pub struct SaveSequences {
    settings: Settings,
    output: Output,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
enum Output {
    Six,
    First,
    Cds,
    Orfs(OrfFormat),
    Genes(Format),
    Usage(Format),
}

pub fn save_sequences(
    SaveSequences { settings, output }: SaveSequences,
    Call { file, out, .. }: Call,
) -> Result<Reported<()>, Refusal> {
    let (code, usual) = (settings.chosen_code()?, settings.translation()?);
    let write = |input: &mut dyn Attachment| match output {
        Output::Six => {
            Translation { frames: Frame::ALL.into(), ..usual }.run_and_report(input, out)
        }
        Output::First => usual.run_and_report(input, out),
        Output::Cds => Translation { cds: true, ..usual }.run_and_report(input, out),
        Output::Orfs(format) => {
            let mut orfs = Orfs { format, follow_headers: usual.follow_headers, ..Orfs::default() };
            orfs.search.code = usual.code;
            orfs.search.min_length = settings.min_length;
            out.write_all(orfs.preamble().as_bytes()).map_err(sequence::Error::Write)?;
            orfs.run_and_report(input, out, &mut Default::default())
        }
        Output::Genes(format) => {
            let mut check = gene_check(code);
            let mut table = GeneReport::start(&mut check, Style::new(format), out)
                .map_err(sequence::Error::Write)?;
            let report = table.read(input)?;
            table.finish().map_err(sequence::Error::Write).map(|()| report)
        }
        Output::Usage(format) => {
            let (usage, report) = count_codons(input, code)?;
            let written = UsageTable::new(&usage, usage.code()).write(Style::new(format), out);
            written.map_err(sequence::Error::Write).map(|()| report)
        }
    };
    run(file, |input| Ok(((), write(input)?)))
}
