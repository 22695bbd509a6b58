//! `kincode translate` and `kincode orfs`.

use super::files::Files;
use crate::cli::report::{self, Usage};
use anyhow::Result;
use clap::{Args, ValueEnum};
use kincode::sequence::{self, Frame, OrfFormat, OrfSearch, StartCodons, Strands, Translation};
use std::io::{self, IsTerminal, Write};

/// Translate DNA or RNA into protein
#[derive(Args)]
#[command(after_help = "Examples:\n  kincode translate --cds --code 11 genes.fna\n  \
                        kincode translate --frames all reads.fq.gz -o proteins.faa")]
pub struct Translate {
    /// Any of 1, 2, 3, -1, -2 and -3 with commas between, or all; -1 starts at the last base
    #[arg(long, value_name = "LIST", default_value = "1", allow_hyphen_values = true, value_parser = frames)]
    frames: Frames,
    /// Drop trailing stops
    #[arg(long)]
    trim: bool,
    /// Read each record as a gene: a first start codon is M, and a final stop is dropped
    #[arg(long)]
    cds: bool,
    /// End each protein before its first stop
    #[arg(long)]
    to_stop: bool,
    #[command(flatten)]
    wrapping: Wrapping,
    #[command(flatten)]
    files: Files,
}

/// Find open reading frames, from start to stop, on both strands
#[derive(Args)]
#[command(after_help = "Examples:\n  kincode orfs genome.fna.gz\n  \
                        kincode orfs --code 11 --circular --format gff plasmid.fna")]
pub struct Orfs {
    /// The least length in bases, without the stop
    #[arg(long, value_name = "N", default_value_t = OrfSearch::default().min_length)]
    min_length: usize,
    /// Which codons start a frame: aug, all of the code's, a list such as ATG,GTG, or any after a stop
    #[arg(long, value_name = "CODONS", default_value = "aug", value_parser = starts)]
    starts: Starts,
    /// Which strands to search
    #[arg(long, ignore_case = true, default_value = "both")]
    strand: Strand,
    /// Keep only each record's longest frame
    #[arg(long)]
    longest: bool,
    /// Report every start, not only the first before each stop
    #[arg(long)]
    nested: bool,
    /// Let frames cross the origin
    #[arg(long)]
    circular: bool,
    /// Add frames that run off an end
    #[arg(long)]
    partial: bool,
    /// How to write the frames
    #[arg(long, ignore_case = true, default_value = "protein")]
    format: Format,
    #[command(flatten)]
    wrapping: Wrapping,
    #[command(flatten)]
    files: Files,
}

#[derive(Args)]
struct Wrapping {
    /// Letters to a line of FASTA, or 0 for one line
    #[arg(long, value_name = "N", default_value_t = Translation::default().width)]
    width: usize,
}

#[derive(Clone)]
struct Frames(Vec<Frame>);

#[derive(Clone)]
enum Starts {
    Rule(sequence::Starts),
    Listed(StartCodons),
}

#[derive(Clone, Copy, ValueEnum)]
enum Strand {
    #[value(alias = "+")]
    Plus,
    #[value(alias = "-")]
    Minus,
    Both,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Protein,
    Dna,
    Bed,
    #[value(alias = "gff3")]
    Gff,
}

fn starts(list: &str) -> Result<Starts, Usage> {
    match list.to_ascii_lowercase().as_str() {
        "aug" | "atg" => Ok(Starts::Rule(sequence::Starts::Aug)),
        "all" => Ok(Starts::Rule(sequence::Starts::All)),
        "any" => Ok(Starts::Rule(sequence::Starts::Any)),
        codons => StartCodons::new(codons.split(',').map(str::trim))
            .map(Starts::Listed)
            .ok_or_else(|| Usage("give aug, all, any, or codons with commas between".into())),
    }
}

fn frames(list: &str) -> Result<Frames, Usage> {
    if list.eq_ignore_ascii_case("all") {
        return Ok(Frames(Frame::ALL.into()));
    }
    let mut frames = Vec::new();
    for number in list.split(',').map(str::trim) {
        let frame = number.parse().ok().and_then(Frame::new);
        let frame =
            frame.ok_or_else(|| Usage("the frames are 1, 2, 3, -1, -2 and -3, or all".into()))?;
        if !frames.contains(&frame) {
            frames.push(frame);
        }
    }
    Ok(Frames(frames))
}

impl Translate {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut job = Translation::default();
        job.code = self.files.code();
        job.width = self.wrapping.width;
        job.frames = self.frames.0;
        job.trim = self.trim;
        job.cds = self.cds;
        job.to_stop = self.to_stop;
        self.files.write(out, |out| self.files.read(|input| job.run_and_report(input, &mut *out)))
    }
}

impl Orfs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let mut job = sequence::Orfs::default();
        let search = &mut job.search;
        search.code = self.files.code();
        search.min_length = self.min_length;
        search.nested = self.nested;
        search.circular = self.circular;
        search.partial = self.partial;
        search.longest = self.longest;
        search.strands = match self.strand {
            Strand::Plus => Strands::Plus,
            Strand::Minus => Strands::Minus,
            Strand::Both => Strands::Both,
        };
        match self.starts {
            Starts::Rule(rule) => search.starts = rule,
            Starts::Listed(codons) => search.start_codons = Some(codons),
        }
        job.width = self.wrapping.width;
        job.format = match self.format {
            Format::Protein => OrfFormat::Protein,
            Format::Dna => OrfFormat::Dna,
            Format::Bed => OrfFormat::Bed,
            Format::Gff => OrfFormat::Gff,
        };
        let mut found = 0;
        self.files.write(out, |out| {
            out.write_all(job.preamble().as_bytes())?;
            self.files.read(|input| {
                job.run_and_report(input, &mut *out)
                    .inspect(|report| found += report.reading_frames)
            })
        })?;
        if found == 0 && io::stderr().is_terminal() {
            report::say(format_args!(
                "no reading frame of {} bases or more; --min-length changes that",
                self.min_length
            ));
        }
        Ok(())
    }
}
