//! The pointers between people and families, and their lookup.

use crate::kinship::Sex;
use crate::pedigree::graph::{NOBODY, Node};
use crate::pedigree::parallel;
use crate::pedigree::register::ids::{Id, Index};
use crate::pedigree::register::{ChildLink, Families, People, Statement};
use crate::pedigree::warnings::{Place, Warning, Warnings};

/// A reference from a record, by its number, to an id.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub from: u32,
    pub to: Id,
    /// It matters only where the pointer links a child.
    pub statement: Statement,
}

/// The references between people and families, in the file's order.
#[derive(Default)]
pub struct Pointers {
    pub family_ids: Vec<Id>,
    /// The people, and the families, whose record says nothing that we read.
    pub empty: [Vec<u32>; 2],
    pub by_source: [Vec<Pointer>; 7],
}

/// The tag of a pointer. `Adoption` and `Birth` are the FAMC under such an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Husband,
    Wife,
    Child,
    SpouseIn,
    ChildIn,
    Adoption,
    Birth,
}

impl Pointers {
    pub fn of(&mut self, source: Source) -> &mut Vec<Pointer> {
        &mut self.by_source[source as usize]
    }

    /// Gives the families their couples and children, and leaves out the people whose id is taken.
    pub fn resolve(self, people: &mut People, families: &mut Families, warnings: &mut Warnings) {
        let indices = parallel::both(
            people.count(),
            || Index::new(&people.own_ids, &self.empty[0]),
            || Index::new(&self.family_ids, &self.empty[1]),
        );
        let mut resolver = Resolver { pointers: &self, people, warnings, indices: indices.into() };
        resolver.warn_of_repeats();

        // Between equally sure birth families, the earlier source here wins.
        let sources = [Source::ChildIn, Source::Adoption, Source::Child, Source::Birth];
        families
            .child_links
            .reserve(sources.iter().map(|&source| self.by_source[source as usize].len()).sum());
        for source in sources {
            resolver.follow(source, |child, family, statement| {
                families.child_links.push(ChildLink { child, family, statement });
            });
        }
        families.couples = resolver.couples();
        families.has_roles = true;

        let [Index { repeated, .. }, _] = resolver.indices;
        repeated.into_iter().for_each(|person| people.sexes[person as usize] = None);
    }
}

struct Resolver<'a> {
    pointers: &'a Pointers,
    people: &'a People,
    warnings: &'a mut Warnings,
    /// That of the people, and that of the families.
    indices: [Index<'a>; 2],
}

impl Resolver<'_> {
    fn couples(&mut self) -> Vec<[Node; 2]> {
        let mut couples = vec![[NOBODY; 2]; self.pointers.family_ids.len()];
        let mut extras = Vec::new();
        for (side, source) in [Source::Husband, Source::Wife].into_iter().enumerate() {
            self.follow(source, |person, family, _| match &mut couples[family as usize] {
                couple if couple.contains(&person) => {}
                couple if couple[side] == NOBODY => couple[side] = person,
                _ => extras.push((person, family as usize)),
            });
        }
        // Programs write two husbands, or two wives, under the same tag.
        for &(person, family) in &extras {
            if let Some(free) = couples[family].iter_mut().find(|partner| **partner == NOBODY) {
                *free = person;
            }
        }
        // A lone parent's SEX says more than the tag under which they stand.
        for couple in &mut couples {
            let has_sex = |partner: Node, sex| partner != NOBODY && self.people.sex(partner) == sex;
            let [husband, wife] = *couple;
            if (wife == NOBODY && has_sex(husband, Sex::Female))
                || (husband == NOBODY && has_sex(wife, Sex::Male))
            {
                couple.reverse();
            }
        }
        // FAMS is only checked.
        self.follow(Source::SpouseIn, |person, family, _| extras.push((person, family as usize)));
        for (person, family) in extras {
            if !couples[family].contains(&person) {
                self.warnings.add(Warning::SpouseLeftOut, || Place::Person(person));
            }
        }
        couples
    }

    fn warn_of_repeats(&mut self) {
        for (Index { ids, repeated, .. }, empty) in self.indices.iter().zip(&self.pointers.empty) {
            for &record in repeated.iter().filter(|record| empty.binary_search(record).is_err()) {
                self.warnings.add(Warning::RepeatedId, || self.people.place(&ids[record as usize]));
            }
        }
    }

    /// Calls `link` with the person, the family and the statement of each pointer that leads somewhere.
    fn follow(&mut self, source: Source, mut link: impl FnMut(Node, u32, Statement)) {
        let pointers = &self.pointers.by_source[source as usize];
        let is_from_family = matches!(source, Source::Husband | Source::Wife | Source::Child);
        let own = &self.indices[usize::from(is_from_family)];
        let other = &self.indices[usize::from(!is_from_family)];
        // A loop that does nothing but look up lets its cache misses overlap.
        let look_up = |pointer: &Pointer| other.find(&pointer.to).unwrap_or(NOBODY);
        let targets: Vec<Vec<_>> =
            parallel::ranges(pointers.len(), |range| pointers[range].iter().map(look_up).collect());
        for (pointer, &to) in pointers.iter().zip(targets.iter().flatten()) {
            match to {
                _ if own.repeated.binary_search(&pointer.from).is_ok() => {}
                NOBODY => {
                    self.warnings.add(Warning::PointerToNobody, || self.people.place(&pointer.to))
                }
                person if is_from_family => link(person, pointer.from, pointer.statement),
                family => link(pointer.from, family, pointer.statement),
            }
        }
    }
}
