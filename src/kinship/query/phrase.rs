//! What a query was read as: its chains of parts, and which way the question runs.

use super::part::Meaning;
use crate::kinship::error::QueryError;
use crate::kinship::lookup::path::{Kin, KinPath, Link};
use crate::kinship::lookup::qualifier::Qualifier;
use crate::kinship::lookup::table::Sex;
use crate::kinship::paths::{PhrasePart, Reading};

/// One way to read a query.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// The parts, in order from A to B.
    pub parts: Vec<PhrasePart>,
    /// Whether the question asks what A is to B.
    pub is_reversed: bool,
    /// If the question asks what B is to another relative, the ways to read that relative.
    pub seen_from: Vec<Phrase>,
    /// If a second person describes the same relative, the ways to read their description. In "her
    /// mother is my aunt" it is "her mother", and the answer is about her.
    pub theirs: Vec<Phrase>,
}

impl Phrase {
    /// A phrase of a single part.
    pub fn of_paths(typed: &str, paths: Vec<KinPath>) -> Self {
        Self { parts: vec![PhrasePart::new(typed.into(), paths)], ..Self::default() }
    }

    /// Whether the phrase is only a word such as "me".
    pub(super) fn is_asker(&self) -> bool {
        self.parts.iter().flat_map(|part| &part.paths).all(|path| path.links.is_empty())
    }

    /// Adds the next part of a chain. `sides`, such as "on my father's side", apply only to the
    /// first part. `None` if a side does not fit, or if a word that needs an owner has none.
    pub(super) fn push(
        &mut self,
        meaning: &Meaning,
        typed: &str,
        sides: &[Qualifier],
    ) -> Option<()> {
        let on_sides = |path: &KinPath| sides.iter().copied().try_fold(path.clone(), on_side);
        let paths = match self.parts.last() {
            Some(owner) => after_owner(meaning, &owner.paths),
            None => meaning.paths.iter().filter_map(on_sides).collect(),
        };
        (!paths.is_empty()).then_some(())?;
        let (named_in_laws, rank) = (meaning.named_in_laws.clone(), meaning.rank);
        self.parts.push(PhrasePart { typed: typed.into(), paths, named_in_laws, rank });
        Some(())
    }
}

impl Reading {
    /// Every reading of any of the phrases, nearest first.
    pub fn all_of(phrases: &[Phrase]) -> Result<Vec<Self>, QueryError> {
        let mut readings = Vec::new();
        for phrase in phrases {
            let mut own = Self::of_chain(&phrase.parts)?;
            if !phrase.theirs.is_empty() {
                own = Self::sharing(&own, &Self::all_of(&phrase.theirs)?)?;
                // The second person cannot be A.
                own.retain(|reading| !reading.path.links.is_empty());
            }
            if phrase.is_reversed {
                own = Self::reversed(&own);
            }
            if !phrase.seen_from.is_empty() {
                own = Self::seen_from(&Self::all_of(&phrase.seen_from)?, &own)?;
            }
            readings.extend(own);
        }
        Self::finish(readings)
    }
}

/// The paths of a part that follows an owner. Japanese 嫁 is a wife after a man, and otherwise a
/// daughter-in-law.
fn after_owner(meaning: &Meaning, owners: &[KinPath]) -> Vec<KinPath> {
    let has_married =
        |owner: &KinPath| owner.links.last().is_some_and(|last| last.kin == Kin::Spouse);
    // Nobody means a wife by "husband's 嫁".
    let can_marry = |sex| {
        let mut single = owners.iter().filter(|owner| !has_married(owner));
        single.any(|owner| sex == Sex::Unknown || owner.segment().sex() != sex)
    };
    let mut paths = meaning.owned.clone();
    paths.retain(|path| path.segment().is_by_descent() || can_marry(path.segment().sex()));
    if paths.is_empty() || (owners.iter().any(has_married) && paths.iter().any(has_married)) {
        paths.extend_from_slice(&meaning.paths);
    }
    paths
}

/// Applies a side to a chain's first part. In "dad's cousin on my father's side", that part is the
/// parent whom the side names.
fn on_side(path: KinPath, side: Qualifier) -> Option<KinPath> {
    match path.links[..] {
        [Link { kin: Kin::Parent, .. }] if side == Qualifier::FathersSide => {
            path.with_sex(Sex::Male)
        }
        [Link { kin: Kin::Parent, .. }] => path.with_sex(Sex::Female),
        _ => side.narrow(path),
    }
}
