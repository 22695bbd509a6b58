//! Turns the files in `data/` into Rust source, or into a list of located faults.
//!
//! `build.rs` and the `compiler` test mount this module. The library holds only its output,
//! but for the page, which carries `naming` too.

mod ambiguity;
pub mod codons;
pub mod dna;
pub mod emit;
pub mod gedcom;
pub mod genetic;
#[path = "../key.rs"]
mod key;
#[allow(dead_code, reason = "the lookups serve the library")]
#[path = "../kinship/lookup/mod.rs"]
pub mod lookup;
pub mod naming;
pub mod output;
#[allow(dead_code, reason = "the lookups serve the library")]
#[path = "../codon/packed.rs"]
mod packed;
mod released;
mod rust;
pub mod source;
mod template;

use output::Output;
use source::{Fault, Source};
use std::{fs, path::Path};

const CODONS: &str = "data/codons.toml";
const GEDCOM: &str = "data/gedcom.toml";
const GENETIC_CODES: &str = "data/genetic-codes.toml";
const SHARED_DNA: &str = "data/shared-dna.toml";
const NAMINGS: &str = "data/kinship";
const UNREAD: &str = "nothing reads this file; a naming belongs right in data/kinship/, and the other \
                      tables are codons.toml, gedcom.toml, genetic-codes.toml and shared-dna.toml";

/// Compiles `data/` below `root`. It stops at a file that cannot be read. Any other fault goes into
/// the output, and the other files are still compiled.
pub fn compile(root: &Path, output: &mut Output) -> Result<(), Fault> {
    let paths = table_paths(root, "data").map_err(|error| Fault::new("data", 1, error))?;
    let (namings, mut unread): (Vec<_>, _) =
        paths.into_iter().partition(|path| Path::new(path).parent() == Some(NAMINGS.as_ref()));
    if namings.is_empty() {
        return Err(Fault::new(NAMINGS, 1, "there is no naming in this folder"));
    }
    unread.retain(|path| ![CODONS, GEDCOM, GENETIC_CODES, SHARED_DNA].contains(&path.as_str()));
    output.warnings.extend(unread.iter().map(|path| Fault::new(path, 1, UNREAD)));

    let read = |path: &str| {
        let bytes = fs::read(root.join(path)).map_err(|error| Fault::new(path, 1, error))?;
        Source::decode(path, &bytes)
    };
    let (codons, gedcom, codes) = (read(CODONS)?, read(GEDCOM)?, read(GENETIC_CODES)?);
    // This file is optional.
    let dna = if root.join(SHARED_DNA).exists() {
        read(SHARED_DNA)?
    } else {
        Source { path: SHARED_DNA.into(), text: String::new() }
    };
    let namings = namings.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;

    output.refresh("codons.rs", &[&codons, &codes], &|warnings| {
        codons::compile(&codons, &genetic::Signals::read(&codes), warnings)
    });
    output.refresh("genetic-codes.rs", &[&codes], &|_| genetic::compile(&codes));
    output.refresh("shared-dna.rs", &[&dna], &|_| dna::compile(&dna));
    output.refresh("gedcom.rs", &[&gedcom], &|_| gedcom::compile(&gedcom));
    emit::compile(&namings, output);
    Ok(())
}

/// Every table at or below a folder. Sorted, so that the output is the same on every machine.
fn table_paths(root: &Path, folder: &str) -> std::io::Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(root.join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{folder}/{name}");
        // Editors and file managers leave hidden files beside the real ones.
        if name.starts_with('.') {
            continue;
        }
        // Notepad adds `.txt` unasked; such a file is listed so that it gets a message.
        if [".toml", ".toml.txt"].iter().any(|ending| name.to_lowercase().ends_with(ending)) {
            paths.push(path);
        } else if path == NAMINGS || entry.file_type()?.is_dir() {
            paths.extend(table_paths(root, &path)?);
        }
    }
    paths.sort();
    Ok(paths)
}
