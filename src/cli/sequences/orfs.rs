//! `kincode orfs`.

use super::files::Files;
use crate::cli::messages::{self, Misuse};
use anyhow::Result;
use clap::Args;
use kincode::sequence::{self, OrfFormat, OrfSearch, StartCodons, Starts, Strands};
use std::collections::HashSet;
use std::io::Write;

/// Find open reading frames, from start to stop, on both strands
#[derive(Args)]
#[command(after_help = "Examples:
  kincode orfs genome.fna.gz
  kincode orfs --code 11 --circular --format gff plasmid.fna")]
pub struct Orfs {
    /// The least length in bases, without the stop
    #[arg(long, value_name = "N", default_value_t = OrfSearch::default().min_length)]
    min_length: usize,
    /// Which codons start a frame: aug, all of the code's, a list such as ATG,GTG, or any after a stop
    #[arg(long, value_name = "CODONS", default_value = "aug", value_parser = starts)]
    starts: (Starts, Option<StartCodons>),
    /// Which strands to search
    #[arg(long, ignore_case = true, default_value = "both")]
    strand: Strands,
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
    /// How to write the frames [default: by the ending of -o, or protein]
    #[arg(long, ignore_case = true)]
    format: Option<OrfFormat>,
    /// Letters to a line of FASTA, or 0 for one line
    #[arg(long, value_name = "N", default_value_t = sequence::Orfs::default().width)]
    width: usize,
    #[command(flatten)]
    files: Files,
}

fn starts(list: &str) -> Result<(Starts, Option<StartCodons>), Misuse> {
    match list.to_ascii_lowercase().as_str() {
        "aug" | "atg" => Ok((Starts::Aug, None)),
        "all" => Ok((Starts::All, None)),
        "any" => Ok((Starts::Any, None)),
        codons => StartCodons::new(codons.split(',').map(str::trim))
            .map(|listed| (Starts::Aug, Some(listed)))
            .ok_or_else(|| Misuse("give aug, all, any, or codons with commas between".into())),
    }
}

impl Orfs {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        let mut job = sequence::Orfs::default();
        job.follow_headers = self.files.code.is_none();
        let search = &mut job.search;
        search.code = self.files.code();
        search.min_length = self.min_length;
        search.nested = self.nested;
        search.circular = self.circular;
        search.partial = self.partial;
        search.longest = self.longest;
        search.strands = self.strand;
        (search.starts, search.start_codons) = self.starts;
        job.width = self.width;
        job.format = self.files.output.format(self.format, OrfFormat::Protein)?;
        let mut found = 0;
        let mut ids = HashSet::new();
        self.files.write_masked_on_terminal(out, |out| {
            out.write_all(job.preamble().as_bytes())?;
            self.files.read(|input| {
                job.run_and_report(input, &mut *out, &mut ids)
                    .inspect(|report| found += report.reading_frames)
            })
        })?;
        if found == 0 {
            let partial =
                if self.partial { "" } else { ", and --partial adds frames that run off an end" };
            messages::say(format_args!(
                "no reading frame of {} bases or more; --min-length sets that{partial}",
                self.min_length
            ));
        }
        Ok(())
    }
}
