//! All that a file says of one child's link to one family.

use crate::pedigree::words::{self, LINKS, PARENTS, PROOFS, Parent, Proof, Tie};

/// It is padded to eight bytes, which are copied in one step.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Statement {
    /// What is said of the child's tie to each [`Parent`]: to HUSB alone, to WIFE alone, and to both.
    ties: [Tie; 3],
    pub proof: Proof,
    pub preferred: bool,
    /// Whether the child is listed in the family, and not only adopted by one of its couple.
    listed: bool,
    /// Whether another link to the family, which was weighed apart, is a disproven birth.
    pub birth_is_disproven: bool,
}

impl Statement {
    pub fn listed() -> Self {
        Self { listed: true, ..Self::default() }
    }

    /// The statement of an ADOP event, until [`Self::limit_adoption`] narrows it.
    pub fn adoption() -> Self {
        Self { ties: [Tie::Unstated, Tie::Unstated, Tie::Adoptive], ..Self::default() }
    }

    /// Takes the HUSB or WIFE that says who adopted.
    pub fn limit_adoption(&mut self, word: &[u8]) {
        if let Some(parent) = parent(word) {
            self.ties[Parent::Both as usize] = Tie::Unstated;
            self.state_of_only(parent, Tie::Adoptive);
        }
    }

    /// Takes an ADOP under the link itself, which may say who adopted, or deny it.
    pub fn add_adoption(&mut self, word: &[u8]) {
        self.state_of_only(parent(word).unwrap_or(Parent::Both), Tie::Adoptive);
    }

    /// Takes a word for the link to both parents, or one such as `Adopted (father)`.
    pub fn describe(&mut self, text: &[u8]) {
        let mut parts = text.split(|byte| b"()".contains(byte)).map(<[u8]>::trim_ascii);
        let tie = tie(parts.next().unwrap_or_default());
        self.state_of_only(parts.next().and_then(parent).unwrap_or(Parent::Both), tie);
    }

    pub fn add_proof(&mut self, word: &[u8]) {
        self.proof = self.proof.max(words::meaning(&PROOFS, word).unwrap_or_default());
    }

    pub fn state(&mut self, parent: Parent, tie: Tie) {
        let known = &mut self.ties[parent as usize];
        *known = tie.max(*known);
    }

    /// What is so of one parent alone leaves the other a birth parent.
    pub fn state_of_only(&mut self, parent: Parent, tie: Tie) {
        self.state(parent, tie);
        match parent {
            _ if tie <= Tie::Birth => {}
            Parent::Father => self.state(Parent::Mother, Tie::Implied),
            Parent::Mother => self.state(Parent::Father, Tie::Implied),
            Parent::Both => {}
        }
    }

    pub fn merge(&mut self, other: Self) {
        self.ties = std::array::from_fn(|parent| self.ties[parent].max(other.ties[parent]));
        self.proof = self.proof.max(other.proof);
        self.preferred |= other.preferred;
        self.listed |= other.listed;
    }

    /// Whether this link is in doubt, and the other, which must be a sure one, says that the child is something else.
    pub fn yields_to(self, other: Self) -> bool {
        let differs = |side| {
            let own = self.tie(side).map(|tie| tie.max(Tie::Birth));
            other.tie(side).is_some_and(|stated| stated >= Tie::Birth && Some(stated) != own)
        };
        self.proof >= Proof::Challenged && (differs(0) || differs(1))
    }

    /// The link to HUSB (0) or to WIFE (1), if there is one. What is said of one parent beats what
    /// is said of both.
    pub fn tie(self, side: usize) -> Option<Tie> {
        let both = self.ties[Parent::Both as usize];
        match self.ties[side] {
            Tie::Unstated => Some(both),
            Tie::Implied if both == Tie::Birth => Some(Tie::Birth),
            Tie::Implied => self.listed.then_some(Tie::Implied),
            own => Some(own),
        }
    }
}

pub fn tie(word: &[u8]) -> Tie {
    match word {
        [] => Tie::Unstated,
        _ => words::meaning(&LINKS, word).unwrap_or(Tie::Unclear),
    }
}

fn parent(word: &[u8]) -> Option<Parent> {
    if word.eq_ignore_ascii_case(b"HUSB") {
        Some(Parent::Father)
    } else if word.eq_ignore_ascii_case(b"WIFE") {
        Some(Parent::Mother)
    } else {
        words::meaning(&PARENTS, word)
    }
}
