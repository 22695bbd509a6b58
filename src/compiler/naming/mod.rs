//! Compiles one file of `data/kinship/`, for the build or for the page, in three stages:
//!
//! 1. **Read.** `file` has its keys. `rule`, `understood`, `formula` and `grammar` parse them, and
//!    `check` finds what is amiss.
//! 2. **Fill.** `grid` makes a table of each form's count rules, asking `expand` for each `cell`.
//!    `trie` takes the path rules, `phrasing` the sentences, and `vocabulary` the table of words
//!    that phrases are read with.
//! 3. **Gather.** `tables` holds them all, with their text in one `pool` and their lines in `origins`.

mod cell;
mod check;
mod expand;
pub mod file;
mod formula;
mod grammar;
mod grid;
mod origins;
mod phrasing;
mod pool;
mod rule;
mod synonyms;
mod tables;
mod trie;
mod understood;
mod vocabulary;

use super::source::Fault;
#[allow(unused_imports, reason = "the page needs some of them")]
pub use file::{KEYS, find, id, is_key};
pub use grammar::{Grammar, read};
pub use tables::Tables;

/// The tables of a naming that has been [`read`].
pub fn fill(grammar: &Grammar, warnings: &mut Vec<Fault>) -> Result<Tables, Fault> {
    let tables = Tables::new(grammar)?;
    warnings.extend(synonyms::that_lead_nowhere(grammar, &tables));
    Ok(tables)
}
