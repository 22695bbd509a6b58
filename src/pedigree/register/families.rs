//! What a file says of families, with its ids looked up.

use super::events::Events;
use super::link::Statement;
use super::people::People;
use crate::pedigree::graph::{Node, Status};
use crate::pedigree::words::Parent;

#[derive(Clone, Copy)]
pub struct ChildLink {
    pub child: Node,
    pub family: u32,
    pub statement: Statement,
}

#[derive(Default)]
pub struct Families {
    /// Each family's husband and wife, or `NOBODY`. Linking puts in an unknown parent where a child needs one.
    pub couples: Vec<[Node; 2]>,
    /// `None` for parents who are not said to be a couple.
    pub statuses: Vec<Option<Status>>,
    /// Whether the first of a couple is a husband even where nobody's sex says so, as in GEDCOM.
    pub has_roles: bool,
    pub events: Events,
    /// Those whose record says that they were adopted, and by whom if it says that; in order.
    pub adopted: Vec<(Node, Option<Parent>)>,
    /// Where a child has equally good links to several families, the first one here counts.
    pub child_links: Vec<ChildLink>,
}

impl Families {
    /// Whether the couple are married or once were.
    pub fn is_marriage(&self, family: u32) -> bool {
        self.statuses[family as usize].is_some_and(|status| status != Status::Unmarried)
    }

    /// Each spouse or partner with their family: first the couples, and then those who stand alone.
    pub fn spouses(&self, people: &People) -> impl Iterator<Item = (Node, u32)> {
        let is_known = |spouse: &Node| people.is_known(*spouse);
        let all = (0..).zip(&self.couples).filter(|&(at, _)| self.statuses[at as usize].is_some());
        let (whole, alone): (Vec<_>, _) = all.partition(|(_, couple)| couple.iter().all(is_known));
        let families = whole.into_iter().chain(alone);
        let spouses = families.flat_map(|(family, couple)| couple.map(|spouse| (spouse, family)));
        spouses.filter(move |(spouse, _)| is_known(spouse))
    }
}
