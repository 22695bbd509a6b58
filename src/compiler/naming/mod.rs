//! Compiles one file of `data/kinship/`, for the build or for the page, in three stages:
//!
//! 1. **Read.** `file` has its keys, and `released` translates older ones. `rule`, `understood`,
//!    `wording` and `grammar` parse them, and `check` finds what is amiss.
//! 2. **Fill.** `grid` makes a table of each form's count rules, asking `expand` for each `cell`.
//!    `trie` takes the path rules, `phrasing` the sentences, and `vocabulary` the table of words
//!    that phrases are read with.
//! 3. **Gather.** `tables` holds them all, with their text in one `pool` and their lines in `origins`.

mod cell;
mod check;
mod expand;
mod file;
mod grammar;
mod grid;
mod origins;
mod phrasing;
mod pool;
mod released;
mod rule;
pub mod synonyms;
mod tables;
mod trie;
mod understood;
mod vocabulary;
mod wording;

use super::key::key;
use super::source::{Fault, Source};
pub use file::KEYS;
#[allow(unused_imports, reason = "the page tells a naming from other files by it")]
pub use file::is_key;
pub use grammar::Grammar;
pub use tables::Tables;

pub fn read<'a>(source: &'a Source, all: &'a [Source]) -> Result<Grammar<'a>, Fault> {
    if source.path.to_lowercase().ends_with(".txt") {
        return Err(source.location(0).fault("rename this file, so that it ends in .toml"));
    }
    if let Some(twin) = find(id(source), all).filter(|first| first.path != source.path) {
        return Err(source
            .location(0)
            .fault(format!("`--naming` cannot tell this file from {}", twin.path)));
    }
    Grammar::read(source, all)
}

/// The file's name without its folder and ending.
pub fn id(source: &Source) -> &str {
    let name = source.path.rsplit('/').next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn find<'a>(name: &str, all: &'a [Source]) -> Option<&'a Source> {
    let wanted = key(name);
    all.iter().find(|source| key(id(source)) == wanted)
}

/// The tables of a naming that has been [`read`].
pub fn fill(grammar: &Grammar, warnings: &mut Vec<Fault>) -> Result<Tables, Fault> {
    let tables = Tables::new(grammar)?;
    warnings.extend(synonyms::that_lead_nowhere(grammar, &tables.lexicon()));
    Ok(tables)
}
