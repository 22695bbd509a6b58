//! Reads FASTA and FASTQ into records, on a thread of its own if there can be one.

mod foreign;
pub mod pasted;
mod pipeline;
pub mod records;
pub mod triplets;
pub mod words;
