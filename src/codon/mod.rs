//! What a codon means: to the judge, and in a genetic code.

mod class;
pub(crate) mod genetic;
pub(crate) mod meaning;
#[allow(dead_code, reason = "some constants serve only the compiler")]
pub(crate) mod packed;

pub use class::Class;
pub use genetic::GeneticCode;
pub(crate) use genetic::{BASE_OF, FIRST_RESIDUE, LETTER_OF, letters, pack, residue_called, spell};
