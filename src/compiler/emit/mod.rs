//! Writes all the namings as Rust source, with their index.

mod code;

use super::Generated;
use super::cache::Cache;
use super::key::key;
use super::naming::{Grammar, fill, id, read};
use super::source::{Fault, Source};
use std::collections::BTreeMap;

/// Each naming gets a file of its own, so that an edit leaves the others' compiled code as it is.
pub fn compile(
    sources: &[Source],
    cache: &Cache,
    warnings: &mut Vec<Fault>,
) -> Result<Vec<Generated>, Vec<Fault>> {
    let mut sorted: Vec<_> = sources.iter().collect();
    sorted.sort_by_cached_key(|source| key(id(source)));
    let mut grammars = Vec::new();
    let mut files = Vec::new();
    let mut faults = Vec::new();
    for source in sorted {
        let result = read(source, sources).and_then(|grammar| {
            warnings.extend(grammar.warnings.clone());
            let compile = |warnings: &mut Vec<Fault>| {
                let code = code::of_tables(&fill(&grammar, warnings)?);
                code.map_err(|error| Fault::new(&source.path, 1, error))
            };
            files.extend(cache.refresh(
                &generated_name(id(source)),
                &grammar.sources,
                &compile,
                warnings,
            )?);
            Ok(grammar)
        });
        match result {
            Ok(grammar) => grammars.push((id(source), grammar)),
            // A fault shows again in each file that extends its own.
            Err(fault) if faults.contains(&fault) => {}
            Err(fault) => faults.push(fault),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    files.push(("namings.rs".into(), index_code(&grammars) + &stock_files_code(sources)));
    Ok(files)
}

fn generated_name(id: &str) -> String {
    format!("kinship/{id}.rs")
}

fn index_code(grammars: &[(&str, Grammar)]) -> String {
    let mut modules = String::new();
    let mut entries = String::new();
    let mut titles = Vec::new();
    let mut indices = BTreeMap::new();
    for (index, (id, grammar)) in grammars.iter().enumerate() {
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
        super::phf_map(indices)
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
    format!(
        "#[cfg(feature = \"web\")]\npub static STOCK_FILES: &[(&str, &[u8])] = &[\n{entries}];\n"
    )
}
