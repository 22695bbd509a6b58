//! Translation, open reading frames, gene checks and codon usage, from FASTA or FASTQ that may be gzipped.
//!
//! ```
//! use kincode::sequence::{Frame, Translation};
//!
//! let mut translation = Translation::default();
//! translation.frames = vec![Frame::ALL[0], Frame::ALL[3]];
//! let mut protein = Vec::new();
//! translation.run(&b">a\nATGGCC\n"[..], &mut protein)?;
//! print!("{}", protein.escape_ascii()); // >a_frame=1\nMA\n>a_frame=-1\nGH\n
//! # Ok::<(), kincode::sequence::Error>(())
//! ```

pub(crate) mod choice;
mod fasta;
mod genes;
mod header;
mod orfs;
mod outcome;
pub(crate) mod reader;
pub(crate) mod record;
mod slice;
mod translate;
mod usage;

pub use genes::{Fault, Gene, GeneCheck};
pub use orfs::output::{OrfFormat, Orfs};
pub use orfs::search::{OrfSearch, Strands};
pub use orfs::starts::{StartCodons, Starts};
pub use outcome::{Error, Report};
pub use slice::{ReadingFrame, protein};
pub use translate::{Frame, Translation};
pub use usage::{CodonCount, CodonUsage};
