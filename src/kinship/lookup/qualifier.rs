//! Words beside a name that add a fact to it, such as "paternal" or "elder".

use super::path::{Age, Bond, Kin, KinPath, Link, peer_of};
use super::table::{Generations, Sex};
use serde::{Deserialize, Serialize};

/// A key under `[qualifiers]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Qualifier {
    FathersSide,
    MothersSide,
    Elder,
    Younger,
    /// Narrows a path as `Elder` does. It is also a rank, since it picks one of several.
    Eldest,
    Youngest,
    /// A phrase such as "the eldest of my", before a plural. It narrows no path, because it could
    /// pick from any name of a chain.
    OneOf,
    Male,
    Female,
    Former,
    /// "Other", as in "my son's other grandmother": the path must not lead back to the person
    /// before.
    Other,
    /// "New" or "second". On a spouse it means `Other`. On a child or a sibling it changes no path.
    Next,
    /// "First", on a spouse, a child or a sibling. It changes no path: a father's first wife may
    /// well be one's mother.
    First,
    /// "Twin" or "third-born". It says nothing of an age against anyone on the way.
    BirthOrder,
    /// "Only". A mother's only child is oneself.
    Only,
    /// "Great". Each one adds a generation, and "3x great" adds three.
    Great,
}

/// A person's place among others, which no path can express. If a name has several ranks, the one
/// declared last here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Such as "first" or "eldest".
    InOrder,
    Only,
    /// A word for the order of birth. The word may be "identical twin", and such twins share far
    /// more DNA than siblings.
    MaybeTwin,
}

impl Qualifier {
    pub fn is_side(self) -> bool {
        matches!(self, Self::FathersSide | Self::MothersSide)
    }

    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Eldest | Self::Youngest | Self::First | Self::Next => Some(Rank::InOrder),
            Self::OneOf => Some(Rank::InOrder),
            Self::Only => Some(Rank::Only),
            Self::BirthOrder => Some(Rank::MaybeTwin),
            _ => None,
        }
    }

    /// The qualifier's rank on a name with these paths. "Elder" is a rank in "elder son", because
    /// no path can hold a son's age.
    pub fn rank_on(self, paths: &[KinPath]) -> Option<Rank> {
        let has_age = |path: &KinPath| {
            path.age != Age::Unknown || path.links.iter().any(|link| link.age != Age::Unknown)
        };
        match self {
            Self::Elder | Self::Younger if !paths.iter().any(has_age) => Some(Rank::InOrder),
            _ => self.rank(),
        }
    }

    /// Adds the qualifier's fact to a path. `None` if the path has the opposite fact, or cannot
    /// hold this one.
    pub fn narrow(self, mut path: KinPath) -> Option<KinPath> {
        match self {
            Self::FathersSide => settle(side_of(&mut path)?, Sex::Male, Sex::Unknown)?,
            Self::MothersSide => settle(side_of(&mut path)?, Sex::Female, Sex::Unknown)?,
            Self::OneOf => {}
            Self::Elder | Self::Eldest => set_age(&mut path, Age::Elder)?,
            Self::Younger | Self::Youngest => set_age(&mut path, Age::Younger)?,
            Self::Male => return path.with_sex(Sex::Male),
            Self::Female => return path.with_sex(Sex::Female),
            Self::Former => {
                let marriage = path.links.iter_mut().find(|link| link.kin == Kin::Spouse)?;
                settle(&mut marriage.bond, Bond::Divorced, Bond::Usual)?;
            }
            Self::Other | Self::Next => match &mut path.links[..] {
                [spouse @ Link { kin: Kin::Spouse, .. }] => spouse.is_other = true,
                links if can_be_counted(links) => {}
                _ if self == Self::Next => return None,
                // One's other mother is not one's mother.
                [Link { kin: Kin::Parent, sex: Sex::Male | Sex::Female, .. }] => return None,
                [parent, further @ ..] if parent.kin == Kin::Parent => {
                    parent.is_other = further.iter().all(|link| link.kin == Kin::Parent);
                }
                _ => {}
            },
            Self::First => can_be_counted(&path.links).then_some(())?,
            Self::BirthOrder | Self::Only => has_birth_order(&path).then_some(())?,
            Self::Great => return further(path, 1),
        }
        Some(path)
    }
}

/// Applies "great" so many times. `None` unless the path leads to a grandparent, an uncle, a nephew
/// or a grandchild.
pub fn further(mut path: KinPath, generations: usize) -> Option<KinPath> {
    let Generations { up, down } = path.segment().generations();
    let last = path.links.len().checked_sub(1).filter(|_| path.segment().is_by_descent())?;
    // The new links are placed so that each known sex keeps its meaning: a great-grandmother is
    // still a woman.
    let (kin, at) = match (up, down) {
        (2.., 0) => (Kin::Parent, last),
        (2.., 1) => (Kin::Parent, 0),
        (0 | 1, 2..) => (Kin::Child, last),
        _ => return None,
    };
    path.links.splice(at..at, std::iter::repeat_n(Link::new(kin, Sex::Unknown), generations));
    Some(path)
}

/// Whether "first" and "second" count people, as in "second wife". In "second cousin" and "second
/// uncle" they do not.
fn can_be_counted(links: &[Link]) -> bool {
    match links {
        [only] => only.kin != Kin::Parent,
        [first, second] => first.kin == Kin::Child && second.kin == Kin::Child,
        _ => false,
    }
}

/// Whether B, or B's spouse, is named as someone's child or sibling.
fn has_birth_order(path: &KinPath) -> bool {
    let last_by_birth = path.links.iter().rfind(|link| link.kin != Kin::Spouse);
    last_by_birth.is_some_and(|link| link.kin != Kin::Parent)
}

/// Sets a fact. `None` if it already has another known value.
fn settle<T: Copy + PartialEq>(fact: &mut T, value: T, unknown: T) -> Option<()> {
    [value, unknown].contains(fact).then(|| *fact = value)
}

/// The sex of the parent through whom a path leaves A.
fn side_of(path: &mut KinPath) -> Option<&mut Sex> {
    match &mut path.links[..] {
        [Link { half: Some(parent), .. }, ..] => Some(parent),
        [Link { kin: Kin::Parent, sex, .. }, _, ..] => Some(sex),
        _ => None,
    }
}

/// Applies "elder" or "younger". For a cousin it compares the two cousins. For an uncle or a
/// brother-in-law it goes on the sibling link of the path.
fn set_age(path: &mut KinPath, age: Age) -> Option<()> {
    let last_by_birth = path.links.iter().rposition(|link| link.kin != Kin::Spouse)?;
    let Generations { up, down } = path.segment().generations();
    match path.links[last_by_birth].kin {
        Kin::Parent => None,
        // A cousin's age is set only for A's own cousin or a spouse's. A "father's eldest cousin"
        // is the eldest of those cousins, and may be younger than the father.
        kin if peer_of(&path.links[..=last_by_birth]).is_some_and(|peer| {
            kin == Kin::Sibling || path.links[..peer].iter().all(|link| link.kin == Kin::Spouse)
        }) =>
        {
            settle(&mut path.links[last_by_birth].age, age, Age::Unknown)?;
            path.place_ages().then_some(())
        }
        // A step-sibling.
        _ if up == down => settle(&mut path.age, age, Age::Unknown),
        // A path has no place for which of A's sons is the elder, and no name depends on it.
        _ => Some(()),
    }
}
