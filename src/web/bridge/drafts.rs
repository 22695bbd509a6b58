//! Namings that are edited in the page, and compiled by the build's own compiler.

use super::refusal::{Refusal, Remark};
use crate::compiler::naming::{self, Tables};
use crate::compiler::source::{Fault, Source};
use crate::key::key;
use crate::kinship::{KinPath, Naming};
use serde::{Deserialize, Serialize};
use std::mem::take;
use ts_rs::TS;

/// The largest draft in bytes, which is far more than any stock file has.
pub const LARGEST_DRAFT: usize = 1_000_000;

/// The text of `data/kinship/{name}.toml`.
#[derive(Clone, Deserialize, PartialEq, Serialize, TS)]
#[ts(rename = "Draft")]
pub struct NamingDraft {
    pub name: String,
    pub text: String,
}

pub struct Compiled {
    pub tables: Tables,
    description: String,
    pub warnings: Vec<Fault>,
    /// Those of its rules by path that cross no marriage.
    pub paths: Vec<KinPath>,
    /// Whether the file declares `family-trees`.
    pub is_for_trees: bool,
}

impl NamingDraft {
    pub fn path(&self) -> String {
        format!("data/kinship/{}.toml", self.name)
    }

    /// Makes a remark of a text that starts with a file and a line's number, as a fault does.
    pub fn remark(&self, text: impl ToString) -> Remark {
        let message = text.to_string();
        let place = message.strip_prefix(&format!("{}:", self.path()));
        let line = place.and_then(|place| place.split([':', ' ']).next()?.parse().ok());
        Remark { message, line }
    }

    pub fn refusal(&self, fault: Fault) -> Refusal {
        Refusal::Faulty { fault: self.remark(fault) }
    }

    pub fn source(&self) -> Result<Source, Refusal> {
        check_size(self.text.len())?;
        Source::from_text(&self.path(), &self.text).map_err(|fault| self.refusal(fault))
    }

    /// Compiles the draft as the build would among these files. It replaces any file of the same name.
    pub fn compile(&self, files: &[Source]) -> Result<Compiled, Refusal> {
        let refuse = |fault| self.refusal(fault);
        let source = self.source()?;
        let others = files.iter().filter(|other| key(naming::id(other)) != key(&self.name));
        let all: Vec<_> = [source].into_iter().chain(others.cloned()).collect();
        let grammar = naming::read(&all[0], &all).map_err(refuse)?;
        let mut warnings = grammar.warnings.clone();
        let tables = naming::fill(&grammar, &mut warnings).map_err(refuse)?;
        warnings.sort();
        warnings.dedup();
        let is_for_trees = grammar.family_trees.is_some();
        let paths = grammar.path_rules.iter().flat_map(|rule| rule.paths.clone());
        let paths = paths.filter(|path| path.segment().is_by_descent()).collect();
        Ok(Compiled { tables, description: grammar.description, warnings, paths, is_for_trees })
    }
}

impl Compiled {
    /// It is leaked until the module ends, because reports need a `&'static Naming`.
    pub fn into_naming(self, id: String) -> &'static Naming {
        let Self { mut tables, description, .. } = self;
        let unpacked = (take(&mut tables.vocabulary), take(&mut tables.origins));
        Naming::lasting(id, description, Box::leak(Box::new(tables)).lexicon(), unpacked)
    }
}

pub fn check_size(bytes: usize) -> Result<(), Refusal> {
    let megabytes = LARGEST_DRAFT / 1_000_000;
    if bytes <= LARGEST_DRAFT { Ok(()) } else { Err(Refusal::TooLarge { megabytes }) }
}

/// A word table that is compiled in the page points into the built lexicon's text.
#[test]
fn every_stock_file_compiles_to_its_built_lexicon() {
    for built in Naming::all() {
        let own = format!("{:?}", crate::compiler::stock_tables(built.id()).unwrap().lexicon());
        assert!(own == format!("{:?}", built.lexicon), "{}", built.id());
    }
}
