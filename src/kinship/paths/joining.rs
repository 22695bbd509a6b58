//! Joins the parts of a phrase in every way that they can meet.
//!
//! A phrase is vaguer than letters. A father's son is oneself, a brother or a half-brother, and a
//! mother's husband is a father or a stepfather.

use super::only;
use super::reading::{Doubt, MOST_LINKS, MOST_READINGS, PhrasePart, Reading, distinct};
use crate::kinship::error::QueryError;
use crate::kinship::lookup::form::Form;
use crate::kinship::lookup::path::{Age, Bond, Kin, KinPath, Link, peer_of};
use crate::kinship::lookup::table::Sex;

/// The fixed cost of making a path, counted in links that could be copied in that time.
const COST_OF_A_PATH: usize = 50;

/// The amounts that are added to [`Doubt::detours`] when "father's son" is read as a half-brother,
/// "mother's husband" as the father, and "father's son" as oneself.
const HALF_LINE: u32 = 1;
const OTHER_PARENT: u32 = 1;
const TURNING_BACK: u32 = 2;

impl Reading {
    /// Each path that a chain of parts can mean, such as "mother" and then "husband".
    pub fn of_chain(parts: &[PhrasePart]) -> Result<Vec<Self>, QueryError> {
        let parts = only::cancel_out(parts);
        let Some((first, rest)) = parts.split_first() else { return Ok(Vec::new()) };
        let mut readings = distinct(of_part(first))?;
        // In a phrase of just two simple words, such as "wife's child", the child is as likely A's own.
        let is_plain = rest.len() == 1
            && parts.iter().flat_map(|part| &part.paths).all(|path| path.links.len() == 1);
        let mut links_left = 2 * MOST_LINKS;
        for (owner, part) in parts.iter().zip(rest) {
            // A "sister-in-law's child" is as likely a niece by blood, since the speaker spelt out no
            // marriage.
            let is_in_law = |path: &KinPath| {
                path.links.len() == 2 && path.segment().marriage_form() == Some(Form::InLaw)
            };
            let is_direct = is_plain || owner.paths.iter().any(is_in_law);
            let junction = if is_direct { Junction::Direct } else { Junction::InChain };
            let longer = extend(&readings, &of_part(part), junction)?;
            // Each part copies every reading so far, so this is where a long phrase with many readings
            // must be stopped.
            let copied =
                longer.iter().map(|reading| reading.path.links.len() + COST_OF_A_PATH).sum();
            links_left = links_left.checked_sub(copied).ok_or(QueryError::TooWide)?;
            readings = distinct(longer)?;
        }
        Ok(readings)
    }

    /// What one relative is to another, where both are described from A.
    pub fn seen_from(other: &[Self], own: &[Self]) -> Result<Vec<Self>, QueryError> {
        end_to_end(&Self::reversed(other), own, Junction::TwoRelatives)
    }

    /// What a second person is to A, where both describe one relative: A as `own`, and the second
    /// person as `theirs`.
    pub fn sharing(own: &[Self], theirs: &[Self]) -> Result<Vec<Self>, QueryError> {
        end_to_end(own, &Self::reversed(theirs), Junction::TwoSides)
    }
}

fn of_part(part: &PhrasePart) -> Vec<Reading> {
    let doubt = |path| Doubt { takes_spouse: takes_spouse(part, path), ..Doubt::default() };
    part.paths.iter().map(|path| Reading { path: path.clone(), doubt: doubt(path) }).collect()
}

/// Joins two whole phrases. That fails if they make one person both a man and a woman.
fn end_to_end(
    first: &[Reading],
    second: &[Reading],
    junction: Junction,
) -> Result<Vec<Reading>, QueryError> {
    let readings = extend(first, second, junction)?;
    if readings.is_empty() { Err(QueryError::TwoPeople) } else { Reading::finish(readings) }
}

/// Every reading that is one of `starts` followed by one of `next`.
fn extend(
    starts: &[Reading],
    next: &[Reading],
    junction: Junction,
) -> Result<Vec<Reading>, QueryError> {
    let mut longer = Vec::new();
    for start in starts {
        for rest in next.iter().filter(|rest| agree(start.path.segment().sex(), rest.path.speaker))
        {
            let doubt = Doubt {
                takes_spouse: start.doubt.takes_spouse || rest.doubt.takes_spouse,
                is_far_fetched: start.doubt.is_far_fetched || rest.doubt.is_far_fetched,
                detours: start.doubt.detours + rest.doubt.detours,
            };
            let mut first = expand_half_siblings(&start.path);
            if rest.path.speaker != Sex::Unknown {
                first.set_sex(rest.path.speaker);
            }
            let known = longer.len();
            Joiner { doubt, junction, readings: &mut longer }
                .join(first, expand_half_siblings(&rest.path).links)?;
            let double = stays_double(&start.path, &rest.path);
            longer[known..].iter_mut().for_each(|both| both.path.double = double);
        }
    }
    Ok(longer)
}

fn takes_spouse(part: &PhrasePart, path: &KinPath) -> bool {
    let is_blood = |path: &KinPath| path.segment().is_by_descent();
    // A word for both a half-brother and a stepbrother means either.
    let is_beyond_household = |path: &KinPath| is_blood(path) && path.links.len() > 1;
    !is_blood(path)
        && !part.named_in_laws.contains(path)
        && part.paths.iter().any(is_beyond_household)
}

/// Whether the joined path is still double. It is if only parents come before the double part, or
/// only children after it: a father's double cousin, a double cousin's son.
fn stays_double(first: &KinPath, second: &KinPath) -> bool {
    let is_all = |path: &KinPath, kin| path.links.iter().all(|link| link.kin == kin);
    (first.double && is_all(second, Kin::Child)) || (second.double && is_all(first, Kin::Parent))
}

/// Prepares a path for joining. Each half-sibling becomes a parent and a child, because a phrase
/// may turn back at either link. A cousin's age moves from the path to the cousin's link.
fn expand_half_siblings(path: &KinPath) -> KinPath {
    let mut links = Vec::with_capacity(path.links.len() + 1);
    for &link in &path.links {
        match link.through_parent() {
            Some(both) => links.extend(both),
            None => links.push(link),
        }
    }
    if let Some(cousin) = links.last_mut()
        && path.age != Age::Unknown
        && peer_of(&path.links) == Some(0)
    {
        cousin.age = path.age;
    }
    KinPath::new(path.speaker, links)
}

/// The kind of place where two paths meet. It decides how likely a parent's spouse is to be the
/// other parent.
#[derive(Clone, Copy, PartialEq)]
enum Junction {
    InChain,
    /// After the first word of a two-word phrase ("wife's child"), or after an in-law's name
    /// ("sister-in-law's child").
    Direct,
    /// Between two descriptions of one person. One's ex-wife may well be the mother of one's son.
    TwoSides,
    /// Between two of A's relatives. Their paths may also overlap: A's aunt is as likely to be the
    /// mother of A's cousin as to be another aunt.
    TwoRelatives,
}

/// Gathers the ways in which one path can follow another.
struct Joiner<'r> {
    doubt: Doubt,
    junction: Junction,
    readings: &'r mut Vec<Reading>,
}

impl Joiner<'_> {
    /// Both paths must have been through [`expand_half_siblings`].
    fn join(mut self, mut start: KinPath, mut next: Vec<Link>) -> Result<(), QueryError> {
        let mut next = &mut next[..];
        loop {
            let (Some((&last, before)), false) = (start.links.split_last(), next.is_empty()) else {
                return self.add(start.speaker, &[&start.links, next], self.doubt);
            };
            carry_age(last, next);
            let (link, rest) = (next[0], &next[1..]);
            let kins = (last.kin, link.kin);
            // Nobody means their mother by "father's ex-wife", or themselves by "wife's other husband".
            let has_ended = last.bond == Bond::Divorced || link.bond == Bond::Divorced;
            // A "husband's girlfriend" is not oneself either, and a "father's girlfriend" is hardly
            // one's mother.
            let has_partner = (last.bond == Bond::Unmarried) != (link.bond == Bond::Unmarried);
            let is_one_phrase = matches!(self.junction, Junction::InChain | Junction::Direct);
            let may_be_parent = !is_one_phrase
                && matches!(kins, (Kin::Parent, Kin::Spouse) | (Kin::Spouse, Kin::Child));
            let is_other_spouse = link.kin == Kin::Spouse
                && (link.is_other || (has_partner && last.kin == Kin::Spouse));
            if (has_ended || is_other_spouse) && !may_be_parent {
                return self.add(start.speaker, &[&start.links, next], self.doubt);
            }

            // An adopted son also has birth parents, so "adopted son's mother" is hardly a name for
            // one's wife.
            if is_one_phrase && kins == (Kin::Child, Kin::Parent) && last.bond != link.bond {
                self.add(start.speaker, &[&start.links, next], self.doubt)?;
                self.doubt.is_far_fetched |= rest.is_empty();
            }

            let sex_before = before.last().map_or(start.speaker, |link| link.sex);
            let is_couple = |one: Sex| one == Sex::Unknown || one != link.sex;
            let other_parent =
                if self.junction == Junction::InChain || has_partner { OTHER_PARENT } else { 0 };
            let in_place_of_both = match kins {
                (Kin::Parent, Kin::Child) => Some((Kin::Sibling, last.bond.max(link.bond), 0)),
                (Kin::Child, Kin::Parent) if is_couple(sex_before) => {
                    Some((Kin::Spouse, Bond::Usual, 0))
                }
                (Kin::Parent, Kin::Spouse) if is_couple(last.sex) => {
                    Some((Kin::Parent, last.bond, other_parent))
                }
                (Kin::Spouse, Kin::Child) => Some((Kin::Child, link.bond, other_parent)),
                _ if last.may_leave_family_by(link) => Some((last.kin, link.bond, OTHER_PARENT)),
                _ => None,
            };
            if let Some((kin, bond, detours)) = in_place_of_both {
                let merged = Link { bond, age: link.age, ..Link::new(kin, link.sex) };
                self.add(start.speaker, &[before, &[merged], rest], self.doubt.plus(detours))?;
            }
            let doubt = match kins {
                (Kin::Spouse, Kin::Spouse) => Doubt { is_far_fetched: true, ..self.doubt },
                (Kin::Parent, Kin::Child) => self.doubt.plus(HALF_LINE),
                _ => self.doubt,
            };
            if kins != (Kin::Child, Kin::Parent) {
                self.add(start.speaker, &[&start.links, next], doubt)?;
            }

            // The link may lead straight back to the person before, and the phrase goes on from there.
            self.doubt.detours += match kins {
                // Nobody is elder or younger than themselves.
                _ if !agree(sex_before, link.sex) || link.age != Age::Unknown => return Ok(()),
                (Kin::Parent, Kin::Child) | (Kin::Sibling, Kin::Sibling) => {
                    if self.junction == Junction::TwoRelatives { 0 } else { TURNING_BACK }
                }
                // A son's other grandmother is not one's own mother.
                (Kin::Child, Kin::Parent) if link.is_other => return Ok(()),
                // Nobody says "my son's dad" for himself, or "my brother-in-law's wife" for a sister.
                (Kin::Child, Kin::Parent)
                    if is_one_phrase && before.is_empty() && rest.is_empty() =>
                {
                    TURNING_BACK
                }
                (Kin::Spouse, Kin::Spouse) if is_one_phrase => TURNING_BACK,
                (Kin::Child, Kin::Parent) | (Kin::Spouse, Kin::Spouse) => 0,
                _ => return Ok(()),
            };
            start.links.pop();
            if link.sex != Sex::Unknown {
                start.set_sex(link.sex);
            }
            next = &mut next[1..];
        }
    }

    /// Adds the reading that these runs of links make. A parent and a child become a half-sibling
    /// again.
    fn add(&mut self, speaker: Sex, links: &[&[Link]], doubt: Doubt) -> Result<(), QueryError> {
        let count = links.iter().map(|links| links.len()).sum();
        let mut path = KinPath::new(speaker, Vec::with_capacity(count));
        links.iter().copied().flatten().for_each(|&link| path.push(link));
        path.place_ages();
        self.readings.push(Reading { path, doubt });

        // The readings still hold repeats, so this limit is higher than the final one.
        let is_too_wide = self.readings.len() > 10 * MOST_READINGS
            || self.readings.len() * count > 2 * MOST_LINKS;
        if is_too_wide { Err(QueryError::TooWide) } else { Ok(()) }
    }
}

/// Clears an age in `next` that would be wrong once the two paths are merged. The first sibling or
/// cousin in `next` is elder or younger than the person whom `last` leads to. If that person drops
/// out of the path, the age holds only where both ages point the same way: an elder brother's elder
/// cousin is one's own elder cousin, but his younger cousin may be either.
fn carry_age(last: Link, next: &mut [Link]) {
    if matches!(last.kin, Kin::Parent | Kin::Spouse) {
        return;
    }
    let mut height = 0;
    for link in next {
        match link.kin {
            Kin::Parent => height += 1,
            Kin::Child if height > 0 => height -= 1,
            Kin::Sibling => {}
            Kin::Child | Kin::Spouse => return,
        }
        if height == 0 {
            if link.age != last.age {
                link.age = Age::Unknown;
            }
            return;
        }
    }
}

fn agree(one: Sex, other: Sex) -> bool {
    one == other || one == Sex::Unknown || other == Sex::Unknown
}
