//! The refusals of a tree.

/// Why a tree was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is no tree, or is past a limit. The text says which.
    #[error("{0}")]
    Invalid(String),
    /// A [record](super::Record) cannot be used.
    #[error("{message}")]
    BadRecord {
        /// Its place among the records, counted from 1.
        number: usize,
        /// It may quote the id and a date of someone who is alive.
        message: String,
    },
    /// The header names this encoding, which we lack. [`Tree::read_as`](super::Tree::read_as) can be told another.
    #[error("the encoding '{0}' is not supported; name the right one, or export the tree as UTF-8")]
    UnknownEncoding(String),
    /// The input failed.
    #[error("cannot read")]
    Read(#[from] std::io::Error),
}
