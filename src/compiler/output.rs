//! What a build makes. It skips the files that an earlier build has left up to date, so that an edit
//! of one table does not pay for all the others.

use super::rust::comment;
use super::source::{Fault, Source};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{fs, path::Path, time::SystemTime};

/// Makes the code of one file, and adds any warnings.
type Compile<'a> = &'a dyn Fn(&mut Vec<Fault>) -> Result<String, Fault>;

/// A generated file keeps its warnings, so that later builds repeat them.
const WARNING: &str = "// warning: ";

pub struct Output<'a> {
    /// Where an earlier build wrote its files.
    folder: &'a Path,
    /// When the compiler itself was built.
    version: SystemTime,
    /// The name and the code of each file that is out of date.
    pub files: Vec<(String, String)>,
    pub warnings: BTreeSet<Fault>,
    /// The first fault of each data file. One that shows again in a file that extends it counts once.
    pub faults: BTreeSet<Fault>,
}

impl<'a> Output<'a> {
    pub fn new(folder: &'a Path, version: SystemTime) -> Self {
        let (warnings, faults) = (BTreeSet::new(), BTreeSet::new());
        Self { folder, version, files: Vec::new(), warnings, faults }
    }

    /// Compiles a file, unless this same compiler has already made it from these same sources.
    pub fn refresh(&mut self, name: &str, sources: &[&Source], compile: Compile) {
        let mut hasher = DefaultHasher::new();
        self.version.hash(&mut hasher);
        sources.iter().for_each(|source| (&source.path, &source.text).hash(&mut hasher));
        // The stamp comes last, so a file that was cut short lacks it and is made again.
        let stamp = format!("// {:016x}\n", hasher.finish());
        let earlier = fs::read_to_string(self.folder.join(name)).unwrap_or_default();
        if let Some(code) = earlier.strip_suffix(&stamp) {
            let kept = code.lines().rev().map_while(|line| line.strip_prefix(WARNING));
            self.warnings.extend(kept.map(Fault::repeat));
            return;
        }

        let paths: Vec<_> = sources.iter().map(|source| source.path.as_str()).collect();
        let origin =
            format!("Made by build.rs from {}. Edit the data, not this.", paths.join(" and "));
        let mut warnings = Vec::new();
        let mut code = match compile(&mut warnings) {
            Ok(code) => format!("// {}\n\n{code}", comment(&origin)),
            Err(fault) => return self.faults.extend([fault]),
        };
        for warning in &warnings {
            code += &format!("{WARNING}{}\n", comment(&warning.to_string()));
        }
        self.warnings.extend(warnings);
        self.files.push((name.into(), code + &stamp));
    }
}
