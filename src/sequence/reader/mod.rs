//! Reads FASTA and FASTQ into records, on a thread of its own.

mod foreign;
mod pieces;
mod pipeline;
pub mod records;
