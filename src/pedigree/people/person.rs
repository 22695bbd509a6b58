//! One person of a tree, as they are shown.

use crate::kinship::{Generations, Sentence, Sex, TreeNaming};
use crate::pedigree::dates::{Date, Precision};
use crate::pedigree::graph::{Link, Node};
use crate::pedigree::register::privacy::{Hidden, is_plain_id};
use crate::pedigree::relationship::{Kind, Relationship};
use crate::pedigree::tree::Tree;
use hashbrown::HashSet;
use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

/// Someone in a [`Tree`]. Their id and name are in NFC, and hold no control character.
#[derive(Clone, Copy)]
pub struct Person<'t> {
    pub(crate) tree: &'t Tree,
    pub(crate) node: Node,
}

impl Tree {
    /// Everyone, in the file's order.
    pub fn people(&self) -> impl Iterator<Item = Person<'_>> {
        (0..self.people.count() as Node).filter_map(|node| self.person(node))
    }

    /// The person at a node, or `None` if the node stands for an unknown parent.
    pub(crate) fn person(&self, node: Node) -> Option<Person<'_>> {
        self.people.is_known(node).then_some(Person { tree: self, node })
    }
}

impl<'t> Person<'t> {
    /// The record's id, without `@`.
    #[inline]
    pub fn id(self) -> &'t str {
        self.tree.labels.id(self.node)
    }

    /// The id to show. A hidden person's id is shown only if it is one letter and up to seven digits.
    /// Any other gives way to the record's number, as in `#12`, by which [`Tree::find`] finds the person too.
    #[inline]
    pub fn shown_id(self) -> Cow<'t, str> {
        if self.is_private() && !is_plain_id(self.id()) {
            self.number().into()
        } else {
            self.id().into()
        }
    }

    pub(crate) fn number(self) -> String {
        format!("#{}", u64::from(self.node) + 1)
    }

    /// Whether [`Tree::hide_private`] has hidden their name.
    #[inline]
    pub fn is_private(self) -> bool {
        self.tree.hidden(self.node) == Hidden::NameAndDates
    }

    /// The first name that the record gives, without slashes. It may be empty.
    #[inline]
    pub fn name(self) -> &'t str {
        match &self.tree.privacy {
            Some(privacy) if self.is_private() => &privacy.word,
            _ => self.tree.labels.name(self.node),
        }
    }

    /// The given names and the surname, of the first name that is not marked as a married one.
    pub fn given_and_surname(self) -> [String; 2] {
        self.tree.people.names.given_and_surname(self.node).map(|part| self.shown(&part))
    }

    /// The surname that the record gives as a married one. It is not guessed from a spouse's.
    pub fn married_name(self) -> String {
        self.shown(&self.tree.people.names.married(self.node))
    }

    fn shown(self, name: &[u8]) -> String {
        let name = self.tree.people.charset.decode(if self.is_private() { b"" } else { name });
        name.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The sex that the record gives.
    pub fn sex(self) -> Sex {
        self.tree.people.sex(self.node)
    }

    pub(crate) fn sex_letter(self) -> &'static str {
        ["M", "F", "U"][self.sex() as usize]
    }

    /// The known parents, birth parents first, each with the kind of the link.
    pub fn parents(self) -> impl Iterator<Item = (Self, Kind)> {
        self.linked(&self.tree.graph.parents[self.node])
    }

    /// The children in the file's order, each with the kind of the link.
    pub fn children(self) -> impl Iterator<Item = (Self, Kind)> {
        self.linked(&self.tree.graph.children[self.node])
    }

    /// Everyone with whom this person forms a couple, now or formerly, once each.
    pub fn spouses(self) -> impl Iterator<Item = Self> {
        let mut seen = HashSet::new();
        let nodes = self.tree.graph.spouses[self.node].iter().map(|marriage| marriage.to);
        nodes.filter(move |&node| seen.insert(node)).filter_map(|node| self.tree.person(node))
    }

    /// The first known parent and the first known spouse, with what they are to this person.
    pub fn next_of_kin(self) -> impl Iterator<Item = (Relationship, Self)> {
        let (tree, graph) = (self.tree, &self.tree.graph);
        let parent = graph.parents[self.node].iter().find_map(|link| {
            let parent = tree.person(link.to)?;
            let up = Generations { up: 1, down: 0 };
            Some((Relationship::by_descent(link.kind, up, false, parent.sex()), parent))
        });
        let spouse = graph.spouses[self.node].iter().find_map(|marriage| {
            let spouse = tree.person(marriage.to)?;
            let status = graph.status(self.node, marriage.to)?;
            Some((Relationship::of_couple(status, spouse.sex()), spouse))
        });
        parent.into_iter().chain(spouse)
    }

    fn linked(self, links: &'t [Link]) -> impl Iterator<Item = (Self, Kind)> {
        links.iter().filter_map(|link| Some((self.tree.person(link.to)?, link.kind.kind())))
    }

    fn life(self) -> [Option<Date>; 2] {
        match self.tree.hidden(self.node) {
            Hidden::Nothing => self.tree.people.life(self.node),
            Hidden::Dates | Hidden::NameAndDates => [None; 2],
        }
    }

    /// The year of birth that [`Self::years`] shows, without its doubt. 1 BC is -1.
    pub fn birth_year(self) -> Option<i32> {
        self.life()[0].map(|date| date.year)
    }

    /// The year of death, as [`Self::birth_year`] gives that of birth.
    pub fn death_year(self) -> Option<i32> {
        self.life()[1].map(|date| date.year)
    }

    /// The years of birth and death, such as `1819–1901`, `~1750–` or `–<1600`. It may be empty.
    pub fn years(self, naming: TreeNaming) -> String {
        let show = |date: Date| {
            let mark = match date.precision {
                Precision::Exact => "",
                Precision::About => "~",
                Precision::Before => "<",
                Precision::After => ">",
            };
            let year = format!("{mark}{}", date.year.abs());
            if date.year < 0 { naming.sentence(Sentence::YearBc, &[&year]) } else { year }
        };
        match self.life() {
            [None, None] => String::new(),
            years => years.map(|year| year.map(show).unwrap_or_default()).join("–"),
        }
    }
}

impl PartialEq for Person<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.node == other.node
    }
}

impl Eq for Person<'_> {}

impl Hash for Person<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.node.hash(state);
    }
}

impl fmt::Debug for Person<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.id(), self.name())
    }
}
