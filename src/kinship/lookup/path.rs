//! A relationship as the links from A to B.

use super::form::Form;
use super::table::{Generations, Sex};
use std::ops::Range;

/// A path of more steps than this gets a short name.
pub const MOST_STEPS: usize = 60;

/// The links from A to B, with what is known of each person on the way.
///
/// It is read from and shown as the letters of anthropologists, such as `MBS` or `FeB`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct KinPath {
    /// A's sex.
    pub(crate) speaker: Sex,
    pub(crate) links: Vec<Link>,
    /// B's age against A's.
    pub(crate) age: Age,
    /// Whether A and B are related along two such paths, as double cousins are.
    pub(crate) double: bool,
}

/// The step from one person to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Link {
    pub kin: Kin,
    /// The sex of the person whom it leads to.
    pub sex: Sex,
    /// A sibling's age is compared with the person before. A cousin's is compared with the person
    /// whose cousin they are: see [`peer_of`].
    pub age: Age,
    /// For a half-sibling, the sex of the one parent in common.
    pub half: Option<Sex>,
    pub bond: Bond,
    /// Set if this link and the one before must not be named by one word.
    pub apart: Option<Apart>,
    /// Whether the link was typed with "other", and so cannot lead back: "my son's other grandmother".
    pub is_other: bool,
    /// Whether this link and the one before were typed as one word. A headline keeps that word
    /// whole.
    pub is_joined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kin {
    Parent,
    Sibling,
    Child,
    Spouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Age {
    Elder,
    Younger,
    Unknown,
}

/// Why two links are said apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Apart {
    /// A parent's spouse who died before the child was born is no step-parent.
    NeverOverlapped,
    /// A phrase said "ex-wife's sister", so the answer does not say "sister-in-law".
    SaidAsFormer,
}

/// The kind of tie behind a link. The letters of a path do not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Bond {
    /// A birth, or a marriage.
    Usual,
    Adoptive,
    Foster,
    Divorced,
    Unmarried,
}

/// A path or a segment of one, borrowed.
#[derive(Clone, Copy)]
pub struct Segment<'p> {
    pub speaker: Sex,
    pub links: &'p [Link],
    pub age: Age,
    pub double: bool,
}

impl Link {
    pub fn new(kin: Kin, sex: Sex) -> Self {
        let (age, bond) = (Age::Unknown, Bond::Usual);
        Self { kin, sex, age, half: None, bond, apart: None, is_other: false, is_joined: false }
    }

    /// A half-sibling as two links: to the parent in common, and to that parent's child.
    pub fn through_parent(self) -> Option<[Self; 2]> {
        Some([Self::new(Kin::Parent, self.half?), Self { kin: Kin::Child, half: None, ..self }])
    }

    /// Whether this link leads to someone adopted or fostered, and `next` to their sibling by
    /// birth, who may belong to another family.
    pub fn may_leave_family_by(self, next: Self) -> bool {
        matches!((self.kin, next.kin), (Kin::Sibling | Kin::Child, Kin::Sibling))
            && matches!((self.bond, next.bond), (Bond::Adoptive | Bond::Foster, Bond::Usual))
    }

    /// Whether a new part of a chain starts here: at a marriage, after one, and where the path
    /// climbs again after it has come down.
    pub fn starts_part_after(self, before: Self) -> bool {
        matches!(
            (before.kin, self.kin),
            (Kin::Spouse, _)
                | (_, Kin::Spouse)
                | (Kin::Sibling | Kin::Child, Kin::Parent | Kin::Sibling)
        )
    }
}

/// Finds the person whose sibling or cousin the last link leads to, and returns the number of links
/// from A to that person. `FFBS` gives 1, because `FBS` is a cousin of the first `F`. `None` if the
/// links end at no sibling or cousin.
pub fn peer_of(links: &[Link]) -> Option<usize> {
    let down = links.iter().rev().take_while(|link| link.kin == Kin::Child).count();
    let (sibling, before) = links[..links.len() - down].split_last()?;
    let peer = before.len().checked_sub(down)?;
    let climbs = before[peer..].iter().all(|link| link.kin == Kin::Parent);
    (sibling.kin == Kin::Sibling && climbs).then_some(peer)
}

impl KinPath {
    pub(crate) fn new(speaker: Sex, links: Vec<Link>) -> Self {
        Self { speaker, links, age: Age::Unknown, double: false }
    }

    /// The paths that a form's cell stands for. B's sex is their only known fact.
    pub(crate) fn all_of(form: Form, generations: Generations, sex: Sex) -> Vec<Self> {
        let Generations { up, down } = generations;
        let turn = u32::from(up > 0 && down > 0);
        let runs = [(Kin::Parent, up - turn), (Kin::Sibling, turn), (Kin::Child, down - turn)];
        let kins =
            runs.into_iter().flat_map(|(kin, count)| std::iter::repeat_n(kin, count as usize));
        let mut path =
            Self::new(Sex::Unknown, kins.map(|kin| Link::new(kin, Sex::Unknown)).collect());
        path.set_sex(sex);
        path.in_form(form)
    }

    /// The paths that this blood path becomes in a form. As an in-law, `B` becomes `EB` and `GH`.
    pub(crate) fn in_form(mut self, form: Form) -> Vec<Self> {
        let (sex, generations) = (self.segment().sex(), self.segment().generations());
        let count = self.links.len();
        let couple = |bond| {
            vec![Self::new(Sex::Unknown, vec![Link { bond, ..Link::new(Kin::Spouse, sex) }])]
        };
        match form {
            _ if !form.occurs(generations) => return Vec::new(),
            Form::Blood => {}
            Form::Double => self.double = true,
            Form::Half => {
                let siblings = self.links.iter_mut().filter(|link| link.kin == Kin::Sibling);
                siblings.for_each(|link| link.half = Some(Sex::Unknown));
            }
            Form::Adoptive => self.links[count - 1].bond = Bond::Adoptive,
            Form::Foster => self.links[count - 1].bond = Bond::Foster,
            Form::Spouse => return couple(Bond::Usual),
            Form::FormerSpouse => return couple(Bond::Divorced),
            Form::Partner => return couple(Bond::Unmarried),
            Form::Step | Form::InLaw => {
                let ways = self.across_one_marriage().into_iter();
                return ways.filter(|way| way.segment().marriage_form() == Some(form)).collect();
            }
        }
        vec![self]
    }

    /// Each way to put one marriage into this blood path: at its start, at its end, or between the
    /// parents of two siblings.
    fn across_one_marriage(&self) -> Vec<Self> {
        let sex = self.segment().sex();
        let spouse = |sex| Link::new(Kin::Spouse, sex);
        let first = [&[spouse(Sex::Unknown)], &self.links[..]].concat();
        let mut relative = self.clone();
        relative.set_sex(Sex::Unknown);
        let last = [&relative.links[..], &[spouse(sex)]].concat();
        let mut ways = vec![Self::new(Sex::Unknown, first), Self::new(Sex::Unknown, last)];
        if let [Link { kin: Kin::Sibling, age, .. }] = self.links[..] {
            let parent = Link::new(Kin::Parent, Sex::Unknown);
            let links = vec![parent, spouse(Sex::Unknown), Link::new(Kin::Child, sex)];
            ways.push(Self { age, ..Self::new(Sex::Unknown, links) });
        }
        ways
    }

    /// Stores each age in one agreed place, so that equal paths compare equal. The age of A's own
    /// sibling goes on the link, and that of A's own cousin on the path. A child who is nobody's
    /// cousin has no age. Returns `false` if two ages disagree.
    pub(crate) fn place_ages(&mut self) -> bool {
        for at in 0..self.links.len() {
            let Link { kin, age, .. } = self.links[at];
            if kin == Kin::Child && age != Age::Unknown && peer_of(&self.links[..=at]).is_none() {
                self.links[at].age = Age::Unknown;
            }
        }
        let is_own_peer = peer_of(&self.links) == Some(0);
        let Some(last) = self.links.last_mut().filter(|_| is_own_peer) else { return true };
        let agree = last.age == self.age || [last.age, self.age].contains(&Age::Unknown);
        let age = if last.age == Age::Unknown { self.age } else { last.age };
        (last.age, self.age) =
            if last.kin == Kin::Sibling { (age, Age::Unknown) } else { (Age::Unknown, age) };
        agree
    }

    /// This path with B's sex set. `None` if it already gives B another sex.
    pub fn with_sex(&self, sex: Sex) -> Option<Self> {
        let mut path = self.clone();
        path.set_sex(sex);
        [sex, Sex::Unknown].contains(&self.segment().sex()).then_some(path)
    }

    /// Sets B's sex.
    pub(crate) fn set_sex(&mut self, sex: Sex) {
        match self.links.last_mut() {
            Some(last) => last.sex = sex,
            None => self.speaker = sex,
        }
    }

    /// Adds a link, and merges it with the last where two mean one:
    ///
    /// | Last | New | Together |
    /// | --- | --- | --- |
    /// | Parent | Child | Half-sibling |
    /// | Full sibling | Parent | Parent |
    /// | Sibling | Full sibling | Sibling |
    /// | Child | Full sibling | Child |
    ///
    /// Someone who was adopted has a birth family too, so their parent or sibling is not merged.
    pub(crate) fn push(&mut self, mut link: Link) {
        match (self.links.last().copied(), link.kin) {
            (Some(parent @ Link { kin: Kin::Parent, .. }), Kin::Child) => {
                link.kin = Kin::Sibling;
                link.bond = link.bond.max(parent.bond);
                link.half = (link.bond == Bond::Usual).then_some(parent.sex);
            }
            (Some(Link { kin: Kin::Sibling, half: None, bond: Bond::Usual, .. }), Kin::Parent) => {}
            (Some(before @ Link { kin: Kin::Sibling | Kin::Child, .. }), Kin::Sibling)
                if link.half.is_none() && !before.may_leave_family_by(link) =>
            {
                link = Link {
                    sex: link.sex,
                    // An elder's elder is elder still, but an elder's younger may be either.
                    age: if link.age == before.age { link.age } else { Age::Unknown },
                    bond: link.bond.max(before.bond),
                    ..before
                };
            }
            _ => return self.links.push(link),
        }
        self.links.pop();
        self.links.push(link);
    }

    pub(crate) fn segment(&self) -> Segment<'_> {
        Segment { speaker: self.speaker, links: &self.links, age: self.age, double: self.double }
    }
}

impl Segment<'_> {
    /// B's sex.
    pub fn sex(self) -> Sex {
        self.links.last().map_or(self.speaker, |link| link.sex)
    }

    /// The generations up and down. A sibling counts as one of each, and a marriage as neither.
    pub fn generations(self) -> Generations {
        let count = |own| {
            self.links.iter().filter(|link| link.kin == own || link.kin == Kin::Sibling).count()
                as u32
        };
        Generations { up: count(Kin::Parent), down: count(Kin::Child) }
    }

    /// The number of parent-child links and marriages. A sibling counts as two.
    pub fn steps(self) -> usize {
        self.links.len() + self.links.iter().filter(|link| link.kin == Kin::Sibling).count()
    }

    /// A range of the links, as a path from the person just before them.
    pub fn part(self, range: Range<usize>) -> Self {
        let speaker = Self { links: &self.links[..range.start], ..self }.sex();
        let links = &self.links[range];
        let age = match links.last() {
            _ if links.len() == self.links.len() => self.age,
            Some(&Link { kin: Kin::Child, age, .. }) if peer_of(links) == Some(0) => age,
            _ => Age::Unknown,
        };
        Self { speaker, links, age, double: false }
    }

    /// Where each part of a chain starts, and where the last one ends.
    pub fn cuts(self) -> Vec<usize> {
        let count = self.links.len();
        let inner = (1..count).filter(|&at| self.links[at].starts_part_after(self.links[at - 1]));
        [0].into_iter().chain(inner).chain([count]).collect()
    }

    /// Whether the path runs up and then down, and crosses no marriage.
    pub fn is_by_descent(self) -> bool {
        let is_cut = self.links.windows(2).any(|pair| pair[1].starts_part_after(pair[0]));
        !is_cut && self.links.first().is_none_or(|link| link.kin != Kin::Spouse)
    }

    pub fn is_half(self) -> bool {
        self.links.iter().any(|link| link.half.is_some())
    }

    pub fn has_bond(self, bond: Bond) -> bool {
        self.links.iter().any(|link| link.bond == bond)
    }

    /// Whether some links must not be named by one word. Naming treats both reasons of [`Apart`]
    /// alike. A very long path gets a short name anyway, so it does not count.
    pub fn is_apart(self) -> bool {
        self.links.iter().skip(1).any(|link| link.apart.is_some()) && self.steps() <= MOST_STEPS
    }

    /// The form of a path that crosses just one marriage, at an end or between siblings' parents.
    pub fn marriage_form(self) -> Option<Form> {
        let count = self.links.len();
        let at = self.links.iter().position(|link| link.kin == Kin::Spouse)?;
        let (before, after) = (self.part(0..at), self.part(at + 1..count));
        if count == 1 {
            return Some(match self.links[0].bond {
                Bond::Divorced => Form::FormerSpouse,
                Bond::Unmarried => Form::Partner,
                _ => Form::Spouse,
            });
        }
        if self.has_bond(Bond::Foster)
            || self.has_bond(Bond::Unmarried)
            || self.is_apart()
            || !after.is_by_descent()
            || !before.is_by_descent()
        {
            return None;
        }
        match self.links {
            _ if at == 0 => Some(Form::of_spouses_relative(self.generations())),
            _ if at + 1 == count => Some(Form::of_relatives_spouse(self.generations())),
            [Link { kin: Kin::Parent, .. }, _, Link { kin: Kin::Child, .. }] => Some(Form::Step),
            _ => None,
        }
    }
}
