//! Why a request has no answer. The page has a label for each kind; a `cause` is the library's English.

use crate::kinship::{KinPath, QueryError, Reason};
use crate::pedigree;
use crate::report::{AmountError, FilterError, RelationshipTable, TooManyPeople};
use crate::sequence::reader::records::Mistake;
use serde::Serialize;
use std::error::Error;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    UnknownWord {
        word: String,
        nearest: Option<String>,
    },
    Unclear {
        cause: Option<String>,
    },
    NotFamily {
        word: String,
    },
    TooLong,
    Rank {
        word: String,
    },
    TwoPeople,
    TooManyPeople {
        most: usize,
    },
    NotAnAmount,
    NoSuchAmount,
    TooMuchDna {
        most: u32,
    },
    NotATree {
        cause: String,
    },
    NotDna {
        cause: String,
    },
    IsProtein {
        cause: String,
    },
    IsBackwards,
    StrayLetter {
        letter: char,
        position: usize,
        record: String,
    },
    /// A file is of the right kind, and holds nobody.
    Empty,
    UnknownEncoding {
        name: String,
    },
    TooLarge {
        megabytes: usize,
    },
    /// A naming does not compile.
    Faulty {
        fault: Remark,
    },
    NotANaming,
    NotCorrected,
    Failed {
        cause: String,
    },
}

/// A fault or a warning of the build's.
#[derive(Serialize, TS)]
pub struct Remark {
    pub message: String,
    /// Where it is in the draft itself.
    pub line: Option<usize>,
}

impl Refusal {
    pub fn other(error: impl Error) -> Self {
        let cause = error.source().map_or(error.to_string(), |source| format!("{error}: {source}"));
        Self::Failed { cause }
    }

    pub fn of_sequence(mistake: Option<Mistake>, cause: String) -> Self {
        match mistake {
            Some(Mistake::Protein) => Self::IsProtein { cause },
            Some(Mistake::Backwards) => Self::IsBackwards,
            Some(Mistake::StrayLetter { letter, position, record }) => {
                Self::StrayLetter { letter, position, record }
            }
            None => Self::NotDna { cause },
        }
    }

    /// For an id, a name or a number that the page should never send.
    pub fn no_such(what: &str) -> Self {
        Self::Failed { cause: format!("there is no such {what}") }
    }
}

impl From<QueryError> for Refusal {
    fn from(error: QueryError) -> Self {
        match error {
            QueryError::UnknownWord { word, nearest } => {
                // A visitor knows no letters, so "chef" is no slip for CHEF.
                let nearest = nearest.filter(|near| near.parse::<KinPath>().is_err());
                Self::UnknownWord { word, nearest }
            }
            QueryError::Clash { reason: Reason::NotFamily, words } => {
                Self::NotFamily { word: words }
            }
            QueryError::Clash { .. } | QueryError::ThirdPerson => {
                Self::Unclear { cause: Some(error.to_string()) }
            }
            QueryError::Unclear | QueryError::Letters(_) | QueryError::Empty => {
                Self::Unclear { cause: None }
            }
            QueryError::TooLong | QueryError::TooWide | QueryError::TooIntricate => Self::TooLong,
            QueryError::TwoPeople => Self::TwoPeople,
            QueryError::Rank(word) => Self::Rank { word },
        }
    }
}

impl From<AmountError> for Refusal {
    fn from(error: AmountError) -> Self {
        match error {
            AmountError::NotANumber(_) | AmountError::NotOne(_) | AmountError::Ambiguous(_) => {
                Self::NotAnAmount
            }
            AmountError::InNoRange(_) => Self::NoSuchAmount,
            AmountError::TooMuch(_, most) => Self::TooMuchDna { most },
            other => Self::other(other),
        }
    }
}

impl From<TooManyPeople> for Refusal {
    fn from(_: TooManyPeople) -> Self {
        Self::TooManyPeople { most: RelationshipTable::MOST_PEOPLE }
    }
}

impl From<FilterError> for Refusal {
    fn from(error: FilterError) -> Self {
        match error {
            FilterError::Name(cause) => cause.into(),
            FilterError::Amount(cause) => cause.into(),
        }
    }
}

impl From<pedigree::Error> for Refusal {
    fn from(error: pedigree::Error) -> Self {
        match error {
            pedigree::Error::UnknownEncoding(name) => Self::UnknownEncoding { name },
            pedigree::Error::Invalid(cause) if cause == pedigree::NOT_GEDCOM => {
                Self::NotATree { cause }
            }
            // A zip with two trees is neither foreign nor damaged, and its cause says enough.
            pedigree::Error::Invalid(cause) => Self::Failed { cause },
            pedigree::Error::BadRecord { message, .. } => Self::Failed { cause: message },
            pedigree::Error::Read(cause) => Self::NotATree { cause: cause.to_string() },
        }
    }
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::other(error)
    }
}
