//! Chooses among A's relatives.

use super::dna;
use crate::cli::report::Usage;
use anyhow::Result;
use clap::{Args, ValueEnum};
use kincode::kinship::{KinPath, Naming, Sex};
use kincode::pedigree::{Relative, Side, Tree};
use std::collections::HashSet;
use std::time::SystemTime;

/// They combine: a relative must pass each.
#[derive(Args)]
#[group(multiple = true, conflicts_with = "b")]
#[command(next_help_heading = "Choosing relatives")]
pub struct Filters {
    /// Only blood relatives
    #[arg(long)]
    blood: bool,
    /// Only those with this name in the chosen naming; may be repeated
    #[arg(long, value_name = "NAME")]
    only: Vec<String>,
    /// Leave out whoever has a death, or was born over 110 years ago
    #[arg(long)]
    living: bool,
    /// Only blood relatives through this parent of A's
    #[arg(long, ignore_case = true)]
    side: Option<Parent>,
    /// Only those who could share this many centimorgans
    #[arg(long, value_name = "CM", value_parser = dna::amount)]
    dna: Option<f64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Parent {
    Father,
    Mother,
}

impl Filters {
    pub fn is_empty(&self) -> bool {
        !self.blood
            && self.only.is_empty()
            && !self.living
            && self.side.is_none()
            && self.dna.is_none()
    }

    pub fn test<'a>(
        &'a self,
        tree: &'a Tree,
        naming: &Naming,
    ) -> Result<impl Fn(&Relative) -> bool + use<'a>> {
        let mut names = HashSet::new();
        for typed in &self.only {
            names.extend(printed_names(naming, typed)?);
        }
        self.dna.map(dna::fitting).transpose()?;
        let is_living = self.living.then(|| tree.living_at(SystemTime::now()));
        let side = self.side.map(|parent| match parent {
            Parent::Father => Side::Father,
            Parent::Mother => Side::Mother,
        });
        Ok(move |relative: &Relative| {
            let Relative { person, name, blood, .. } = *relative;
            let is_named =
                || names.contains(name) || blood.is_some_and(|(_, name)| names.contains(name));
            let could_share = |amount| {
                blood.and_then(|(blood, _)| blood.shared_dna()).is_some_and(|row| row.holds(amount))
            };
            (!self.blood || blood.is_some())
                && (names.is_empty() || is_named())
                && is_living.as_ref().is_none_or(|is_living| is_living(person))
                && side.is_none_or(|side| {
                    relative.side().is_some_and(|own| own == side || own == Side::Both)
                })
                && self.dna.is_none_or(could_share)
        })
    }
}

/// The name as the naming prints it, or those that another spelling stands for. A word for either
/// sex, such as "grandparent", stands for the man's and the woman's too.
fn printed_names(naming: &Naming, typed: &str) -> Result<Vec<String>, Usage> {
    let mut paths = naming
        .read(typed)
        .map_err(|error| Usage(format!("--only, in the words of {}: {error}", naming.id())))?;
    let is_typed =
        |path: &KinPath| naming.name_of(path).to_lowercase() == typed.trim().to_lowercase();
    if paths.iter().any(is_typed) {
        paths.retain(is_typed);
    }
    let sexes = [Sex::Male, Sex::Female, Sex::Unknown];
    let paths = paths.iter().flat_map(|path| sexes.map(|sex| path.with_sex(sex))).flatten();
    Ok(paths.map(|path| naming.name_of(&path).into()).chain([typed.trim().into()]).collect())
}
