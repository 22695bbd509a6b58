//! The commands on genetic codes and sequences.

pub mod codes;
mod files;
pub mod genes;
pub mod sequence;
pub mod usage;
