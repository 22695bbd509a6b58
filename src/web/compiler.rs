//! The part of the build's compiler that makes a naming's tables, and the stock namings' files.
//! Only the page and the package carry it.

#[path = "../compiler/naming/mod.rs"]
pub mod naming;
#[allow(dead_code, reason = "some of it serves the other data files")]
#[path = "../compiler/released/mod.rs"]
mod released;
#[path = "../compiler/source.rs"]
pub mod source;
#[path = "../compiler/template.rs"]
mod template;

use crate::key;
use crate::kinship::lookup;
use naming::{Grammar, Tables};
use source::Source;
use std::sync::LazyLock;

include!(concat!(env!("OUT_DIR"), "/stock-files.rs"));

/// The build has read these, so each is UTF-8.
pub static STOCK: LazyLock<Vec<Source>> = LazyLock::new(|| {
    STOCK_FILES.iter().filter_map(|(path, bytes)| Source::decode(path, bytes).ok()).collect()
});

pub fn stock_grammar(id: &str) -> Option<Grammar<'static>> {
    naming::read(naming::find(id, &STOCK)?, &STOCK).ok()
}

/// Compiles a stock naming again, to the tables that the build made.
pub fn stock_tables(id: &str) -> Option<Tables> {
    naming::fill(&stock_grammar(id)?, &mut Vec::new()).ok()
}
