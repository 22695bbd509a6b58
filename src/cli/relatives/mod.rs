//! The commands that name relatives: `who`, `relate`, `people` and `dna`.

mod archive;
pub mod dna;
mod filter;
mod list;
mod pair;
pub mod people;
pub mod relate;
mod style;
mod tree;
mod tree_file;
pub mod who;
