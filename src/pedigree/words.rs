//! The tables that the build made from `data/gedcom.toml`. They bring the enums `Role`, `CoupleWord`,
//! `DeathWord` and `DateWord`, whose variants are that file's keys and are listed in `compiler/gedcom.rs`.

#![allow(dead_code, reason = "which meanings occur depends on the data")]

use crate::kinship::Sex;
use crate::pedigree::dates::calendar::Calendar;

include!(concat!(env!("OUT_DIR"), "/gedcom.rs"));

/// What a line says of a child's link to a parent. Where lines differ, the later one here wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    #[default]
    Unstated,
    /// Not stated, but the file calls only the other parent adoptive, foster or step, which implies birth.
    Implied,
    Birth,
    /// A word that the data does not list.
    Unclear,
    Step,
    Foster,
    Adoptive,
}

/// How sure the file is of a link. Where lines differ, the later one here wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    #[default]
    Unstated,
    Proven,
    Challenged,
    Disproven,
}

/// The first two are in the order of a couple.
#[derive(Clone, Copy, PartialEq)]
pub enum Parent {
    Father,
    Mother,
    Both,
}

/// Looks a word up in any letter case.
pub fn meaning<T: Copy>(table: &phf::Map<&str, T>, word: &[u8]) -> Option<T> {
    // Most words are short ASCII, which needs no allocation.
    let mut buffer = [0; 32];
    if let Some(lower_case) = buffer.get_mut(..word.len()).filter(|_| word.is_ascii()) {
        lower_case.copy_from_slice(word);
        lower_case.make_ascii_lowercase();
        return table.get(str::from_utf8(lower_case).ok()?).copied();
    }
    table.get(&str::from_utf8(word).ok()?.to_lowercase()).copied()
}
