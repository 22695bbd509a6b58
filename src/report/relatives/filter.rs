//! Chooses among A's relatives.

use crate::kinship::{Naming, Pattern, QueryError, TreeNaming};
use crate::pedigree::{Lineage, Listing, Person, Relative, Side};
use crate::report::amount::{Amount, AmountError};
use std::time::SystemTime;

/// Whom a [`RelativeList`](super::RelativeList) holds. A relative must pass each test that is set,
/// and the default sets none.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Start from everyone who is connected to A, across any number of marriages.
    pub connected: bool,
    /// Keep only blood relatives.
    pub blood: bool,
    /// Those who fit any of these names, phrases or letters, on any of their nearest lines.
    pub names: Vec<String>,
    /// Take each of `names` as letters, even if it spells a name.
    pub names_are_letters: bool,
    /// The naming that `names` are in, if it is not the list's naming.
    pub(crate) names_from: Option<&'static Naming>,
    /// Those who may be alive at this time.
    pub living_at: Option<SystemTime>,
    /// Blood relatives on this side, or on both.
    pub side: Option<Side>,
    /// Those in this line of inheritance.
    pub lineage: Option<Lineage>,
    /// Those who could share this much.
    pub dna: Option<Amount>,
}

/// Why a filter makes no sense.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FilterError {
    /// The naming does not know one of the filter's names.
    #[error(transparent)]
    Name(#[from] QueryError),
    /// No relationship shares its amount.
    #[error(transparent)]
    Amount(#[from] AmountError),
}

pub type Test<'t> = Box<dyn Fn(&Relative) -> bool + 't>;

impl Filter {
    /// The tests that are set, made ready for A's relatives.
    pub(super) fn tests<'t>(
        &self,
        a: Person<'t>,
        listing: &Listing,
        naming: TreeNaming,
    ) -> Result<Vec<Test<'t>>, FilterError> {
        let mut tests: Vec<Test> = Vec::new();
        if self.blood {
            tests.push(Box::new(|relative| relative.blood.is_some()));
        }
        if !self.names.is_empty() {
            let mut patterns = Vec::new();
            for name in &self.names {
                if self.names_are_letters {
                    patterns.push(Pattern::of_letters(name)?);
                } else {
                    patterns.extend(Pattern::read(self.names_from.unwrap_or(&naming), name)?);
                }
            }
            let fits = listing.fitting(&patterns);
            tests.push(Box::new(move |relative| fits(relative.person)));
        }
        if let Some(time) = self.living_at {
            let is_living = a.tree.living_at(time);
            tests.push(Box::new(move |relative| is_living(relative.person)));
        }
        if let Some(side) = self.side {
            tests.push(Box::new(move |relative| {
                relative.side().is_some_and(|own| own == side || own == Side::Both)
            }));
        }
        if let Some(lineage) = self.lineage {
            let is_in_line = a.lineage(lineage);
            tests.push(Box::new(move |relative| is_in_line(relative.person)));
        }
        if let Some(amount) = self.dna {
            amount.fitting()?;
            tests.push(Box::new(move |relative| {
                relative.shared_dna().is_some_and(|row| amount.fit(row).is_some())
            }));
        }
        Ok(tests)
    }
}
