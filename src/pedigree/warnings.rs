//! What is amiss in a tree's file and could change an answer.

use super::graph::Node;
use std::collections::BTreeMap;
use std::fmt;

/// Declares the enum and its texts together, so that they cannot fall out of step.
macro_rules! warnings {
    ($($variant:ident = $what:literal,)*) => {
        /// Something amiss in a tree's file that could change an answer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        #[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
        pub enum Warning {
            $(#[doc = $what] $variant,)*
        }

        /// What each [`Warning`] is about.
        const TEXTS: &[&str] = &[$($what),*];
    };
}

warnings! {
    NoTrailer = "no TRLR line at the end, so the file may be cut off",
    OwnAncestor = "people who are their own ancestor",
    PointerToNobody = "pointers to nobody",
    RepeatedId = "records left out because their id is taken",
    BrokenLine = "links or records that cannot be read",
    StrayBytes = "names with bytes outside the file's encoding",
    SeveralBirthFamilies = "people with several birth families that are equally sure, of which the first counts",
    ChallengedLink = "people whose only birth parent on one side is challenged",
    AdoptionWithoutFamily = "adoptions that name no family, so the parents count as birth parents",
    LinkLeftOut = "parent links left out as disproven or of an unknown type",
    SpouseLeftOut = "spouses left out because the family lacks them or has two already",
}

/// How often a [`Warning`] arose, and where. It displays as a clause in English.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Finding {
    /// What is amiss.
    pub warning: Warning,
    /// How often it occurs.
    pub count: usize,
    /// The first few ids or line numbers.
    pub places: Vec<String>,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { warning, count, places } = self;
        out.write_str(TEXTS[*warning as usize])?;
        if places.is_empty() {
            return Ok(());
        }
        let more = if places.len() < *count { ", ..." } else { "" };
        write!(out, ": {count} ({}{more})", places.join(", "))
    }
}

/// Where a warning arose.
#[derive(PartialEq)]
pub enum Place {
    Nowhere,
    Line(u64),
    Person(Node),
    /// An id that leads to no person, or to several records.
    Id(String),
}

/// How often each warning arose, and the first places where it did.
#[derive(Default)]
pub struct Warnings(BTreeMap<Warning, (usize, Vec<Place>)>);

impl Warnings {
    #[cold]
    pub fn add(&mut self, warning: Warning, place: impl FnOnce() -> Place) {
        let (count, places) = self.0.entry(warning).or_default();
        *count += 1;
        // A loop has to be mended by hand, so more of those are worth seeing.
        let most = if warning == Warning::OwnAncestor { 20 } else { 2 };
        if places.len() < most {
            let place = place();
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }

    /// `show` gives the text of a place, unless the place is not to be shown.
    pub fn findings(&self, show: impl Fn(&Place) -> Option<String>) -> Vec<Finding> {
        let finding = |(&warning, (count, places)): (_, &(usize, Vec<Place>))| Finding {
            warning,
            count: *count,
            places: places.iter().filter_map(&show).map(|text| format!("{text:.40}")).collect(),
        };
        self.0.iter().map(finding).collect()
    }
}
