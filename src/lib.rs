//! Codon classes and kinship names, looked up in tables that the build makes from `data/`.
//!
//! - [`codon`] and [`kinship`] are the lookups. They do no I/O.
//! - [`judge`] answers the two judge problems from a stream of lines.
//! - [`sequence`] translates FASTA and FASTQ, and finds reading frames.
//! - [`pedigree`] finds relationships in family trees: GEDCOM files, or [a program's own records](pedigree::Tree::from_records).
//! - `report`, behind the feature of that name, makes whole answers of these and writes them.

#![warn(missing_docs)]
#![cfg_attr(
    not(feature = "web"),
    allow(dead_code, unused_imports, reason = "some of it serves only the reports or the page")
)]

pub mod codon;
#[cfg(feature = "web")]
#[allow(dead_code, unused_imports, reason = "some of it serves only the build")]
#[path = "web/compiler.rs"]
mod compiler;
pub mod judge;
mod key;
pub mod kinship;
pub mod pedigree;
#[cfg(feature = "report")]
pub mod report;
pub mod sequence;
mod simd;
mod stream;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(doctest)]
#[doc = include_str!("../docs/programs.md")]
struct InYourProgram;
