//! Writes all the namings as Rust source, with their index.

mod code;

use super::key::key;
use super::naming::{Grammar, fill, id, read};
use super::output::Output;
use super::rust::phf_map;
use super::source::{Fault, Source};
use std::collections::BTreeMap;

/// Each naming gets a file of its own, so that an edit leaves the others' compiled code as it is.
pub fn compile(sources: &[Source], output: &mut Output) {
    let mut sorted: Vec<_> = sources.iter().collect();
    sorted.sort_by_cached_key(|source| key(id(source)));
    let mut grammars = Vec::new();
    for source in sorted {
        match read(source, sources) {
            Ok(grammar) => grammars.push(grammar),
            Err(fault) => output.faults.extend([fault]),
        }
    }
    for grammar in &grammars {
        let source = grammar.source();
        output.warnings.extend(grammar.warnings.clone());
        output.refresh(&generated_name(id(source)), &grammar.sources, &|warnings| {
            let code = code::of_tables(&fill(grammar, warnings)?);
            code.map_err(|error| Fault::new(&source.path, 1, error))
        });
    }
    output.files.push(("namings.rs".into(), index_code(&grammars)));
    output.files.push(("stock-files.rs".into(), stock_files_code(sources)));
}

fn generated_name(id: &str) -> String {
    format!("kinship/{id}.rs")
}

fn index_code(grammars: &[Grammar]) -> String {
    let mut modules = String::new();
    let mut entries = String::new();
    let mut titles = Vec::new();
    let mut indices = BTreeMap::new();
    for (index, grammar) in grammars.iter().enumerate() {
        let id = id(grammar.source());
        let Grammar { description, english_name, family_trees, aliases, .. } = grammar;
        let is_for_trees = family_trees.is_some();
        let file = generated_name(id);
        modules += &format!("mod naming_{index} {{ use super::*; include!({file:?}); }}\n");
        entries += &format!(
            "Naming {{ id: {id:?}, description: {description:?}, english_name: {english_name:?}, \
             is_for_trees: {is_for_trees}, lexicon: &naming_{index}::LEXICON, \
             #[cfg(not(feature = \"web\"))] packed: naming_{index}::PACKED, \
             unpack, unpacked: OnceLock::new() }},\n"
        );
        titles.push([id, description.as_str(), english_name.as_str()]);
        // A file's own name wins over another's alias.
        indices.insert(key(id), index.to_string());
        for alias in aliases {
            indices.entry(key(alias)).or_insert(index.to_string());
        }
    }
    format!(
        "// Made by build.rs: the list of the files in data/kinship/.\n\n\
         {modules}pub static NAMINGS: [Naming; {}] = [\n{entries}];\n\
         pub static TITLES: &[[&str; 3]] = &{titles:?};\n\
         pub static BY_KEY: phf::Map<&str, usize> = {};\n",
        grammars.len(),
        phf_map(indices)
    )
}

/// The page's compiler needs the files' own text.
fn stock_files_code(sources: &[Source]) -> String {
    let entry = |Source { path, .. }: &Source| {
        format!(
            "({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    let entries: String = sources.iter().map(entry).collect();
    format!("static STOCK_FILES: &[(&str, &[u8])] = &[\n{entries}];\n")
}
