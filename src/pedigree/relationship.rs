//! One way in which two people are related, and its name.

use super::graph::{Parentage, Status};
use crate::kinship::{Form, Generations, Sex, SharedDna, TreeNaming};
use std::borrow::Cow;

/// What a relationship rests on. A line is of the last kind that any of its links has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Kind {
    /// Birth links alone.
    Blood,
    /// An adoption.
    Adoptive,
    /// Fostering or guardianship.
    Foster,
    /// One marriage, or a couple who are recorded as unmarried.
    Marriage,
}

impl Parentage {
    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Birth => Kind::Blood,
            Self::StandIn => Kind::Marriage,
            Self::Adoptive => Kind::Adoptive,
            Self::Foster => Kind::Foster,
        }
    }
}

impl Status {
    pub(super) fn form(self) -> Form {
        match self {
            Self::Married => Form::Spouse,
            Self::Divorced => Form::FormerSpouse,
            Self::Unmarried => Form::Partner,
        }
    }
}

/// What B is to A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relationship {
    pub(super) generations: Generations,
    pub(super) form: Form,
    pub(super) double: bool,
    /// B's sex.
    pub(super) sex: Sex,
}

impl Relationship {
    /// A relationship through parent links alone. Only a blood one can be half.
    pub(super) fn by_descent(
        kind: Parentage,
        generations: Generations,
        half: bool,
        sex: Sex,
    ) -> Self {
        let form = match kind {
            Parentage::Birth if half => Form::Half,
            Parentage::Birth => Form::Blood,
            Parentage::StandIn => Form::Step,
            Parentage::Adoptive => Form::Adoptive,
            Parentage::Foster => Form::Foster,
        };
        Self { generations, form, double: false, sex }
    }

    pub(super) fn of_couple(status: Status, sex: Sex) -> Self {
        Self { generations: Generations::SAME, form: status.form(), double: false, sex }
    }

    /// What the relationship rests on: blood, an adoption, fostering or a marriage.
    pub fn kind(self) -> Kind {
        match self.form {
            Form::Blood | Form::Half | Form::Double => Kind::Blood,
            Form::Adoptive => Kind::Adoptive,
            Form::Foster => Kind::Foster,
            Form::Spouse | Form::FormerSpouse | Form::Partner | Form::Step | Form::InLaw => {
                Kind::Marriage
            }
        }
    }

    /// The parent links up from A, and down to B. A marriage counts in neither.
    pub fn generations(self) -> Generations {
        self.generations
    }

    /// The DNA that two people share by this relationship, if it is by blood and the table has it.
    pub fn shared_dna(self) -> Option<SharedDna> {
        SharedDna::of(self.generations, self.is_half()).filter(|_| self.kind() == Kind::Blood)
    }

    pub(super) fn is_half(self) -> bool {
        self.form == Form::Half
    }

    /// Whether the name itself says that there are two such lines.
    pub fn is_double(self) -> bool {
        self.double
    }

    /// The name, in constant time. It knows nothing of the people between; a naming that reads
    /// paths says more of a [`Line`](super::Line).
    pub fn name(self, naming: TreeNaming) -> Cow<'static, str> {
        naming.lexicon.form_name(self.form, self.double, self.generations, self.sex)
    }

    /// Whether its name in this naming may depend on the people between.
    pub(super) fn is_named_by_path(self, naming: TreeNaming) -> bool {
        naming.lexicon.reads_path(self.form, self.generations)
    }

    /// How many parent links and marriages the line crosses.
    pub(super) fn steps(self) -> u32 {
        self.generations.up + self.generations.down + u32::from(self.kind() == Kind::Marriage)
    }

    /// Whether its line only climbs or only descends.
    pub fn is_direct(self) -> bool {
        self.generations.up.min(self.generations.down) == 0
    }

    pub(super) fn distance(self) -> Distance {
        Distance {
            steps: self.steps(),
            kind: self.kind(),
            collateral: !self.is_direct(),
            half: self.is_half(),
            up: self.generations.up,
        }
    }
}

/// Orders relationships from nearest to furthest, by each field in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    steps: u32,
    kind: Kind,
    collateral: bool,
    half: bool,
    up: u32,
}
