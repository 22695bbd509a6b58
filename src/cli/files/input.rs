//! Opens a file or standard input.

use anyhow::Context;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub struct Input {
    /// What messages call it.
    pub name: String,
    /// Known for a regular file.
    pub size: Option<u64>,
    pub reader: Box<dyn Read + Send>,
}

/// The path that stands for standard input.
pub fn standard() -> &'static Path {
    Path::new("-")
}

pub fn open(path: &Path) -> anyhow::Result<Input> {
    if path == standard() {
        return Ok(Input { name: "<stdin>".into(), size: None, reader: Box::new(io::stdin()) });
    }
    let name = path.display().to_string();
    let file = File::open(path).with_context(|| name.clone())?;
    let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
    Ok(Input { name, size, reader: Box::new(file) })
}
