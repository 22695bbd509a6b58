//! How a run ends.

use crate::codon::GeneticCode;
use std::io;

/// What a finished run has to say.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// What seems wrong with the input, a line each.
    pub warnings: Vec<String>,
    /// How many records the input had.
    pub records: u64,
    /// How many bases they had, gaps included.
    pub bases: u64,
    /// How many reading frames were written, if the run looked for them.
    pub reading_frames: u64,
    /// The genetic codes that a warning names as fitting better, or as given by headers.
    pub better_codes: Vec<&'static GeneticCode>,
}

/// Why a run stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is not FASTA or FASTQ of bases, or is past a limit. The text says where and why.
    #[error("{0}")]
    Invalid(String),
    /// The headers do not settle the genetic code, so one must be chosen. The text says why.
    #[error("{0}")]
    NeedsCode(String),
    /// The input failed, or its compression is damaged.
    #[error("cannot read")]
    Read(#[source] io::Error),
    /// The output failed.
    #[error("cannot write")]
    Write(#[source] io::Error),
}
