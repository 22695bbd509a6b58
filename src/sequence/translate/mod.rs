//! Translates whole records, in any of the six frames.

mod ends;
mod proteins;

use super::fasta::DEFAULT_WIDTH;
use crate::codon::GeneticCode;

/// One of the six reading frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame(i8);

impl Frame {
    /// Frames 1, 2, 3, -1, -2 and -3.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(-1), Self(-2), Self(-3)];

    /// Frame 1 starts at the first base, and frame -1 at the last.
    pub fn new(number: i8) -> Option<Self> {
        matches!(number, -3..=-1 | 1..=3).then_some(Self(number))
    }
}

/// How to translate. Start from the default, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Translation {
    /// By default, the standard code.
    pub code: &'static GeneticCode,
    /// Read a record in the code that its header names, as in `[transl_table=2]`, and not in `code`.
    pub follow_headers: bool,
    /// By default, frame 1. With several, each header says which.
    pub frames: Vec<Frame>,
    /// Residues to a line, or 0 for one line; by default 60.
    pub width: usize,
    /// Drop trailing stops.
    pub trim: bool,
    /// Read a first start codon as the initiator, and drop a final stop. In frame 1 alone, also
    /// follow NCBI's tags in each header.
    pub cds: bool,
    /// End each protein before its first stop.
    pub to_stop: bool,
}

impl Default for Translation {
    fn default() -> Self {
        Self {
            code: GeneticCode::standard(),
            follow_headers: false,
            frames: vec![Frame::ALL[0]],
            width: DEFAULT_WIDTH,
            trim: false,
            cds: false,
            to_stop: false,
        }
    }
}
