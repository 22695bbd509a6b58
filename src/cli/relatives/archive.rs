//! Finds the GEDCOM file in a `.gdz` or a `.zip`.

use anyhow::{Context, Result, bail};
use std::io::{Read, Seek};
use zip::ZipArchive;

pub const MAGIC: &[u8] = b"PK\x03\x04";
/// What GEDCOM 7 calls the tree in its archives.
const STANDARD_NAME: &str = "gedcom.ged";

/// Hands `read` the tree's size as the archive states it, and its unpacked bytes.
pub fn unpack<T>(
    zip: impl Read + Seek,
    read: impl FnOnce(u64, &mut dyn Read) -> Result<T>,
) -> Result<T> {
    let mut archive = ZipArchive::new(zip).context("the zip file is damaged or cut off")?;
    let names = archive.file_names().map(|name| Ok(name?.into_owned()));
    let names: Vec<String> = names.collect::<Result<_>>()?;
    let trees: Vec<_> = (0..names.len()).filter(|&at| is_tree(&names[at])).collect();
    let standard = trees.iter().find(|&&at| names[at] == STANDARD_NAME);
    let index = match (standard, &trees[..]) {
        (Some(&index), _) | (None, &[index]) => index,
        (None, []) => bail!("the zip file holds no GEDCOM file, whose name would end in .ged"),
        (None, several) => {
            let listed: Vec<_> = several.iter().take(5).map(|&at| names[at].as_str()).collect();
            bail!(
                "the zip file holds {} GEDCOM files ({}); unpack the one that you mean",
                several.len(),
                listed.join(", ")
            )
        }
    };
    let mut entry =
        archive.by_index(index).with_context(|| format!("cannot unpack {}", names[index]))?;
    read(entry.size(), &mut entry)
}

/// macOS adds a hidden twin of each file.
fn is_tree(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
    !name.starts_with("._") && (name.ends_with(".ged") || name.ends_with(".gedcom"))
}
