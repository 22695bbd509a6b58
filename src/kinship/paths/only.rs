//! An "only" relative may be someone whom the phrase has passed: a son's mother's only child is the son.

use super::reading::PhrasePart;
use super::reversing::reversed;
use crate::kinship::lookup::path::{Kin, KinPath, Link};
use crate::kinship::lookup::qualifier::Rank;
use crate::kinship::lookup::table::Sex;

/// Drops each "only" part that must lead back to someone earlier, together with the links that it
/// undoes.
pub fn cancel_out(parts: &[PhrasePart]) -> Vec<PhrasePart> {
    let mut kept: Vec<PhrasePart> = Vec::new();
    for part in parts {
        if let ([earlier @ .., owner], Some(Rank::Only)) = (&mut kept[..], part.rank) {
            let speaker = earlier.last().map_or(Sex::Unknown, sex_of);
            let shorter = owner.paths.iter().map(|path| {
                part.paths.iter().find_map(|only| without_way_back(path, speaker, only))
            });
            if let Some(paths) = shorter.collect() {
                owner.paths = paths;
                continue;
            }
        }
        let mut part = part.clone();
        if let Some(owner) = kept.last_mut()
            && let Some((before, onward)) = past_only_sibling(owner, &part)
        {
            (owner.paths, owner.rank) = (before, None);
            (part.paths, part.rank) = (onward, None);
        }
        kept.push(part);
    }
    kept
}

/// Resolves a sibling of an "only" relative. An only uncle's brother is the parent through whom he
/// is an uncle, and an only son has no brother. Returns the paths to that earlier person, and the
/// rest of `part` from there.
fn past_only_sibling(
    owner: &PhrasePart,
    part: &PhrasePart,
) -> Option<(Vec<KinPath>, Vec<KinPath>)> {
    if owner.rank != Some(Rank::Only) {
        return None;
    }
    let (mut before, mut onward) = (Vec::new(), Vec::new());
    for path in owner.paths.iter().filter(|path| path.segment().is_by_descent()) {
        let (&only, start) = path.links.split_last()?;
        // An only half-brother or an only elder brother may still have other brothers.
        if only.kin == Kin::Parent || only != Link::new(only.kin, only.sex) {
            return None;
        }
        if only.kin == Kin::Sibling {
            before.push(KinPath::new(path.speaker, start.into()));
        }
        for next in &part.paths {
            let (&first, rest) = next.links.split_first()?;
            let is_alike = [Sex::Unknown, first.sex].contains(&only.sex);
            let full_sibling = Link { age: first.age, ..Link::new(Kin::Sibling, first.sex) };
            if !is_alike || first != full_sibling {
                return None;
            }
            onward.push(KinPath::new(first.sex, rest.into()));
        }
    }
    (!onward.is_empty()).then_some((before, onward))
}

/// Drops the last links of `path` if `only` walks them backwards. `None` if it does not.
fn without_way_back(path: &KinPath, speaker: Sex, only: &KinPath) -> Option<KinPath> {
    let (start, rest) = path.links.split_at(path.links.len().checked_sub(only.links.len())?);
    let passed = start.last().map_or(speaker, |link| link.sex);
    let way_back = reversed(&KinPath::new(passed, rest.into()));
    way_back.fits(only).then(|| KinPath::new(path.speaker, start.into()))
}

fn sex_of(part: &PhrasePart) -> Sex {
    let sexes = part.paths.iter().map(|path| path.segment().sex());
    sexes.reduce(|one, other| if one == other { one } else { Sex::Unknown }).unwrap_or(Sex::Unknown)
}
