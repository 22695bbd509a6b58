//! The build script's compiler, on fixture tables. Nothing here depends on the words in `data/`.

#[allow(dead_code, reason = "only the build script reads data/")]
#[path = "../../src/compiler/mod.rs"]
mod compiler;
#[path = "../support/mod.rs"]
mod support;

mod codons;
mod dna;
mod extends;
mod faults;
mod forms;
mod gedcom;
mod generated;
mod genetic_codes;
mod grammar;
mod manual;
mod paths;

use compiler::lookup::form::Form;
use compiler::lookup::table::{Generations, Sex};
use compiler::naming::{self, Tables};
use compiler::source::{Fault, Source};

const KINFOLK: &str = include_str!("../fixtures/kinfolk.toml");

fn source(id: &str, text: &str) -> Source {
    Source { path: format!("data/kinship/{id}.toml"), text: text.into() }
}

struct Naming {
    tables: Tables,
    is_for_trees: bool,
    warnings: Vec<Fault>,
}

fn compile_one(source: &Source, all: &[Source]) -> Result<Naming, Fault> {
    let grammar = naming::read(source, all)?;
    Ok(Naming {
        tables: Tables::new(&grammar)?,
        is_for_trees: grammar.family_trees.is_some(),
        warnings: grammar.warnings,
    })
}

fn compile(text: &str) -> Result<Naming, Fault> {
    let sources = [source("x", text)];
    compile_one(&sources[0], &sources)
}

fn name(naming: &Naming, up: u32, down: u32, sex: Sex) -> String {
    naming.tables.lexicon().blood_name(Generations { up, down }, sex).into()
}

fn name_in(naming: &Naming, forms: &[Form], up: u32, down: u32, sex: Sex) -> String {
    let double = forms.contains(&Form::Double);
    naming.tables.lexicon().form_name(forms[0], double, Generations { up, down }, sex).into()
}

fn name_of(naming: &Naming, letters: &str) -> String {
    naming.tables.lexicon().name_of(&letters.parse().unwrap()).into()
}

#[track_caller]
fn assert_fault<T>(result: Result<T, Fault>, place: &str, what: &str) {
    let fault =
        result.err().unwrap_or_else(|| panic!("no fault, but expected {what:?}")).to_string();
    assert!(
        fault.starts_with(&format!("{place}: ")) && fault.contains(what),
        "{fault}: expected {place}: {what}"
    );
}
