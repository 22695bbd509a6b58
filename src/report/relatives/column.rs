//! The columns that a list of relatives can have, and what each holds.

use crate::kinship::{Generations, Sentence, Sex, TreeNaming};
use crate::pedigree::{Relative, Side};
use crate::report::person::{self, Named};
use serde::Serialize;
use std::borrow::Cow;
use std::str::FromStr;
use std::sync::LazyLock;

/// Each row of a long list has counts of generations, so their texts are made only once.
static COUNTS: LazyLock<[String; 100]> = LazyLock::new(|| std::array::from_fn(|at| at.to_string()));

/// Declares the enum and its names together, so that they cannot fall out of step.
macro_rules! columns {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// A column of a [`RelativeList`](super::RelativeList). It is read from its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
        #[cfg_attr(feature = "web", serde(rename_all = "snake_case"))]
        pub enum Column {
            $($(#[$doc])* $variant,)*
        }

        impl Column {
            /// Every column.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its heading in a sheet, and its key in JSON.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

columns! {
    /// The record's id.
    Id = "id",
    /// The whole name.
    Name = "name",
    /// The given names.
    Given = "given",
    /// The surname, from before any marriage where the record has both.
    Surname = "surname",
    /// The surname that the record gives as a married one.
    MarriedName = "married_name",
    /// `M`, `F` or `U`.
    Sex = "sex",
    /// The year of birth.
    Birth = "birth",
    /// The year of death.
    Death = "death",
    /// Both years as text, with their doubt.
    Years = "years",
    /// What the person is to A by the nearest way.
    Relationship = "relationship",
    /// That way as letters, such as `MBS`.
    Letters = "letters",
    /// The first blood relationship.
    Blood = "blood",
    /// Its generations from A up to the common ancestor.
    Up = "up",
    /// Its generations from there down.
    Down = "down",
    /// Up plus down.
    Degree = "degree",
    /// `father`, `mother` or `both`.
    Side = "side",
    /// The common ancestors' names, as one text.
    Through = "through",
    /// The ids of the common ancestors, and in JSON their names too.
    Ancestors = "ancestors",
    /// The coefficient of kinship, by all lines together.
    Kinship = "kinship",
    /// If false, the coefficient is a lower bound.
    KinshipExact = "kinship_exact",
    /// The name of the person's birth father.
    Father = "father",
    /// The name of their birth mother.
    Mother = "mother",
    /// The centimorgans that such a pair share on average.
    SharedDna = "shared_dna",
}

/// A name that no column has.
#[derive(Clone, Debug, thiserror::Error)]
#[error("no column is called '{name}'; the nearest is '{}'", nearest.name())]
#[non_exhaustive]
pub struct UnknownColumn {
    /// What was asked for.
    pub name: String,
    /// The column that is spelt most like it.
    pub nearest: Column,
}

impl FromStr for Column {
    type Err = UnknownColumn;

    fn from_str(text: &str) -> Result<Self, UnknownColumn> {
        let name = text.trim().to_lowercase().replace(['-', ' '], "_");
        let likeness = |column: &Self| strsim::normalized_damerau_levenshtein(&name, column.name());
        let all = Self::ALL.iter().copied();
        let nearest = all.max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
        match nearest.unwrap_or(Self::Name) {
            column if column.name() == name => Ok(column),
            nearest => Err(UnknownColumn { name: text.into(), nearest }),
        }
    }
}

/// What one column says of one relative.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Cell<'a> {
    Empty,
    Text(Cow<'a, str>),
    Flag(bool),
    Whole(i64),
    Fraction(f64),
    People(Vec<Named<'a>>),
}

impl Column {
    /// The column's heading in the naming's words, or its name if namings have no heading for it.
    pub(super) fn heading(self, naming: TreeNaming) -> String {
        let sentence = match self {
            Self::Id => Sentence::IdHeading,
            Self::Name => Sentence::NameHeading,
            Self::Years => Sentence::YearsHeading,
            Self::Relationship => Sentence::RelationshipHeading,
            Self::Blood => Sentence::BloodHeading,
            _ => return self.name().into(),
        };
        naming.sentence(sentence, &[])
    }

    #[inline]
    pub(super) fn cell<'a>(self, relative: Relative<'a>, naming: TreeNaming) -> Cell<'a> {
        let person = relative.person;
        let count = |of: fn(Generations) -> i64| {
            relative.blood.map_or(Cell::Empty, |(blood, _)| Cell::Whole(of(blood.generations())))
        };
        let year = |year: Option<i32>| year.map_or(Cell::Empty, |year| Cell::Whole(year.into()));
        let recorded = |part: String| Cell::text(Some(part).filter(|part| !part.is_empty()));
        match self {
            Self::Id => Cell::Text(person.shown_id()),
            Self::Name => Cell::Text(person.name().into()),
            Self::Given | Self::Surname => {
                let [given, surname] = person.given_and_surname();
                recorded(if self == Self::Given { given } else { surname })
            }
            Self::MarriedName => recorded(person.married_name()),
            Self::Sex => Cell::Text(person.sex_letter().into()),
            Self::Birth => year(person.birth_year()),
            Self::Death => year(person.death_year()),
            Self::Years => Cell::Text(person.years(naming).into()),
            Self::Relationship => Cell::Text(relative.name.into()),
            Self::Letters => Cell::text(relative.letters().map(|path| path.to_string())),
            Self::Blood => Cell::text(relative.blood.map(|(_, name)| name)),
            Self::Up => count(|generations| generations.up.into()),
            Self::Down => count(|generations| generations.down.into()),
            Self::Degree => count(|Generations { up, down }| i64::from(up) + i64::from(down)),
            Self::Side => Cell::text(relative.side().map(|side| match side {
                Side::Father => "father",
                Side::Mother => "mother",
                Side::Both => "both",
            })),
            Self::Through => Cell::text(person::all_called(&relative.ancestors(), naming)),
            Self::Ancestors => {
                Cell::People(relative.ancestors().into_iter().map(Named::from).collect())
            }
            Self::Kinship => Cell::Fraction(relative.kinship()),
            Self::Father => Cell::text(person.birth_parent(Sex::Male).map(person::called)),
            Self::Mother => Cell::text(person.birth_parent(Sex::Female).map(person::called)),
            Self::SharedDna => {
                relative.shared_dna().map_or(Cell::Empty, |dna| Cell::Whole(dna.average.into()))
            }
            Self::KinshipExact => Cell::Flag(relative.is_kinship_exact()),
        }
    }
}

impl<'a> Cell<'a> {
    fn text(text: Option<impl Into<Cow<'a, str>>>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.into()))
    }

    /// The cell as text for a sheet.
    #[inline]
    pub fn into_text(self) -> Cow<'a, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) => text,
            Self::Flag(flag) => flag.to_string().into(),
            Self::Whole(count @ 0..100) => COUNTS[count as usize].as_str().into(),
            Self::Whole(number) => number.to_string().into(),
            Self::Fraction(number) => number.to_string().into(),
            Self::People(people) => {
                Vec::from_iter(people.into_iter().map(|person| person.id)).join(" ").into()
            }
        }
    }
}
