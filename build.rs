//! Compiles the tables in `data/` into Rust source in `OUT_DIR`.

#[path = "src/compiler/mod.rs"]
mod compiler;

use compiler::output::Output;
use std::{env, error::Error, fs, path::Path, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=data");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    let mut output = Output::new(&out_dir, env::current_exe()?.metadata()?.modified()?);
    if let Err(fault) = compiler::compile(Path::new("."), &mut output) {
        output.faults.insert(fault);
    }
    output.warnings.iter().for_each(|warning| println!("cargo::warning={warning}"));
    output.faults.iter().for_each(|fault| println!("cargo::error={fault}"));
    if output.faults.is_empty() {
        fs::create_dir_all(out_dir.join("kinship"))?;
        for (name, code) in output.files {
            fs::write(out_dir.join(name), code)?;
        }
    }
    Ok(())
}
