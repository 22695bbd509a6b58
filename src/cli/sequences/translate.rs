//! `kincode translate`.

use super::files::Files;
use crate::cli::messages::Misuse;
use anyhow::Result;
use clap::Args;
use kincode::sequence::{Frame, Translation};
use std::io::Write;

/// Translate DNA or RNA into protein
#[derive(Args)]
#[command(after_help = "Examples:
  kincode translate --cds --code 11 genes.fna
  kincode translate --frames all reads.fq.gz -o proteins.faa")]
pub struct Translate {
    /// Any of 1, 2, 3, -1, -2 and -3 with commas between, or all; -1 starts at the last base
    #[arg(long, value_name = "LIST", default_value = "1", allow_hyphen_values = true, value_parser = frames)]
    frames: Box<[Frame]>,
    /// Drop trailing stops
    #[arg(long)]
    trim: bool,
    /// Read each record as a gene: a first start codon is M, a final stop is dropped, and NCBI's tags hold
    #[arg(long)]
    cds: bool,
    /// End each protein before its first stop
    #[arg(long)]
    to_stop: bool,
    /// Letters to a line of FASTA, or 0 for one line
    #[arg(long, value_name = "N", default_value_t = Translation::default().width)]
    width: usize,
    #[command(flatten)]
    files: Files,
}

fn frames(list: &str) -> Result<Box<[Frame]>, Misuse> {
    if list.eq_ignore_ascii_case("all") {
        return Ok(Frame::ALL.into());
    }
    let mut frames = Vec::new();
    for number in list.split(',').map(str::trim) {
        let frame = number.parse().ok().and_then(Frame::new);
        let frame =
            frame.ok_or_else(|| Misuse("the frames are 1, 2, 3, -1, -2 and -3, or all".into()))?;
        if !frames.contains(&frame) {
            frames.push(frame);
        }
    }
    Ok(frames.into())
}

impl Translate {
    pub fn run(self, out: &mut dyn Write) -> Result<()> {
        self.files.output.check_ending()?;
        let mut job = Translation::default();
        job.code = self.files.code();
        job.follow_headers = self.files.code.is_none();
        job.width = self.width;
        job.frames = self.frames.into();
        job.trim = self.trim;
        job.cds = self.cds;
        job.to_stop = self.to_stop;
        self.files.write_masked_on_terminal(out, |out| {
            self.files.read(|input| job.run_and_report(input, &mut *out))
        })
    }
}
