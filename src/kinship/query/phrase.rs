//! What a query was read as: its chains of parts, and which way the question runs.

use super::grammar::Chain;
use super::lattice::Lattice;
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
    /// If the question asks what B is to another relative, the parts that describe that relative.
    pub seen_from: Vec<PhrasePart>,
    /// If a second person describes the same relative, the parts of their description. In "her
    /// mother is my aunt" it is "her mother", and the answer is about her.
    pub theirs: Vec<PhrasePart>,
}

impl Phrase {
    /// A phrase of a single part.
    pub fn of_paths(typed: &str, paths: Vec<KinPath>) -> Self {
        Self { parts: vec![PhrasePart::new(typed.into(), paths)], ..Self::default() }
    }
}

/// Whether the parts are only a word such as "me".
pub fn is_asker(parts: &[PhrasePart]) -> bool {
    parts.iter().flat_map(|part| &part.paths).all(|path| path.links.is_empty())
}

/// What each part of a chain means where it stands. `sides`, such as "on my father's side", apply
/// only to the first. `None` if a side does not fit, or if a word that needs an owner has none.
pub fn parts_of(chain: &Chain, sides: &[Qualifier], lattice: &Lattice) -> Option<Vec<PhrasePart>> {
    let on_sides = |path: &KinPath| sides.iter().copied().try_fold(path.clone(), on_side);
    let mut parts: Vec<PhrasePart> = Vec::new();
    for meaning in &chain.parts {
        let paths = match parts.last() {
            Some(owner) => after_owner(meaning, &owner.paths),
            None => meaning.paths.iter().filter_map(on_sides).collect(),
        };
        if paths.is_empty() {
            return None;
        }
        let typed = lattice.typed(meaning.nodes.clone()).into();
        let (named_in_laws, rank) = (meaning.named_in_laws.clone(), meaning.rank);
        parts.push(PhrasePart { typed, paths, named_in_laws, rank });
    }
    Some(parts)
}

impl Reading {
    /// Every reading of any of the phrases, nearest first.
    pub fn all_of(phrases: &[Phrase]) -> Result<Vec<Self>, QueryError> {
        let finished = |parts| Self::finish(Self::of_chain(parts)?);
        let mut readings = Vec::new();
        for phrase in phrases {
            let mut own = Self::of_chain(&phrase.parts)?;
            if !phrase.theirs.is_empty() {
                own = Self::sharing(&own, &finished(&phrase.theirs)?)?;
                // The second person cannot be A.
                own.retain(|reading| !reading.path.links.is_empty());
            }
            if phrase.is_reversed {
                own = Self::reversed(&own);
            }
            if !phrase.seen_from.is_empty() {
                own = Self::seen_from(&finished(&phrase.seen_from)?, &own)?;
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
