//! Makes a tree's people and families of records.

use super::Record;
use crate::kinship::Sex;
use crate::pedigree::dates::Date;
use crate::pedigree::graph::{NOBODY, Node, Status};
use crate::pedigree::register::ids::{Id, Index};
use crate::pedigree::register::{self, ChildLink, Event, Families, NamePart, People, Statement};
use crate::pedigree::warnings::{Place, Warning, Warnings};
use crate::pedigree::words::{Parent, Tie};
use crate::pedigree::{Error, Tree};
use hashbrown::HashMap;

impl Tree {
    /// A tree of a program's own people, in any order. It refuses a repeated id, a third birth
    /// parent and a date that cannot be read, and [warns](Self::warnings) of a link to nobody.
    ///
    /// ```
    /// use kincode::kinship::{Naming, Sex};
    /// use kincode::pedigree::{Record, Tree};
    ///
    /// let tree = Tree::from_records([
    ///     Record::new("ann", Sex::Female, &["bo"]),
    ///     Record::new("bo", Sex::Male, &["eva"]),
    ///     Record { birth: "1962-05-01".into(), ..Record::new("dag", Sex::Male, &["eva"]) },
    ///     Record::new("eva", Sex::Female, &[]),
    /// ])?;
    /// let swedish = Naming::find("sv").and_then(Naming::for_trees).ok_or("no such naming")?;
    /// let relation = tree.find("ann")[0].relation_in(swedish, tree.find("dag")[0], 1);
    /// println!("{}", swedish.name_of(&relation.lines[0].letters)); // farbror
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_records(records: impl IntoIterator<Item = Record>) -> Result<Self, Error> {
        let mut builder = Builder::default();
        records.into_iter().try_for_each(|record| builder.add(&record))?;
        builder.finish()
    }
}

/// What makes children full siblings: the ids of their birth parents in order, and their `birth_family`.
type BirthKey = ([Option<Id>; 2], Option<Id>);

/// A record may name someone who comes later, so ids are looked up only at the end.
#[derive(Default)]
pub struct Builder {
    people: People,
    births: Vec<(Node, BirthKey)>,
    other_parents: Vec<(Node, Id, Tie)>,
    couples: Vec<(Node, Id, Status)>,
}

impl Builder {
    pub fn count(&self) -> usize {
        self.people.count()
    }

    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        let place = self.count();
        let refuse = |cause| refusal(place, &record.id, cause);
        if record.id.trim().is_empty() {
            return Err(refuse("it has no \"id\"".into()));
        }
        let node = self.people.add(record.id.as_bytes());
        self.people.sexes[node as usize] = Some(record.sex);
        self.people.names.add(NamePart::Whole, one_line(&record.name).as_bytes());
        self.people.names.close();
        self.add_events(record).map_err(refuse)?;
        self.add_parents(node, record).map_err(refuse)?;
        for (ids, status) in [
            (&record.spouses, Status::Married),
            (&record.former_spouses, Status::Divorced),
            (&record.partners, Status::Unmarried),
        ] {
            let ids = ids.iter().map(|id| self.people.ids.id(id.as_bytes()));
            self.couples.extend(ids.map(|id| (node, id, status)));
        }
        let links = self.births.len() + self.other_parents.len() + self.couples.len();
        register::check_size((self.people.names.size() + self.people.events.size()) as u64)?;
        register::check_counts([self.count(), links])
    }

    fn add_events(&mut self, record: &Record) -> Result<(), String> {
        let events = &mut self.people.events;
        for (event, key, date, as_written) in [
            (Event::Birth, "birth", &record.birth, &record.birth_date),
            (Event::Death, "death", &record.death, &record.death_date),
        ] {
            if !as_written.is_empty() {
                events.add(event, one_line(as_written).as_bytes());
            } else if is_year(date) || Date::parse(date).and_then(Date::evidence).is_some() {
                events.add(event, one_line(date).as_bytes());
            } else if !date.trim().is_empty() {
                return Err(format!(
                    "the {key} '{date:.40}' is no year, and no date as in 1990-03-01"
                ));
            }
        }
        if record.deceased {
            events.add(Event::AfterDeath, b"");
        }
        if record.private {
            events.add(Event::Restriction, b"");
        }
        events.close();
        Ok(())
    }

    fn add_parents(&mut self, child: Node, record: &Record) -> Result<(), String> {
        let mut id_of = |id: &String| self.people.ids.id(id.as_bytes());
        let mut not_by_birth = hashbrown::HashSet::new();
        for (ids, tie) in [
            (&record.adoptive_parents, Tie::Adoptive),
            (&record.foster_parents, Tie::Foster),
            (&record.step_parents, Tie::Step),
        ] {
            for id in ids.iter().map(&mut id_of).filter(|&id| not_by_birth.insert(id)) {
                self.other_parents.push((child, id, tie));
            }
        }
        let mut by_birth = [None; 2];
        for id in record.parents.iter().map(&mut id_of).filter(|id| !not_by_birth.contains(id)) {
            let place = by_birth.iter_mut().find(|place| place.is_none_or(|known| known == id));
            *place.ok_or(
                "it has more than two birth parents; list the others under \"adoptive_parents\", \
                 \"foster_parents\" or \"step_parents\"",
            )? = Some(id);
        }
        if by_birth[0] > by_birth[1] {
            by_birth.reverse();
        }
        let family = Some(&record.birth_family).filter(|label| !label.is_empty()).map(id_of);
        if by_birth != [None; 2] || family.is_some() {
            // Where both parents are given, they alone decide.
            self.births.push((child, (by_birth, family.filter(|_| by_birth.contains(&None)))));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Tree, Error> {
        let Self { people, births, other_parents, couples } = self;
        let index = Index::new(&people.own_ids, &[]);
        if let Some(&repeated) = index.repeated.first() {
            let cause = "an earlier record has the same id";
            return Err(refusal(repeated as usize, &people.id(repeated), cause));
        }
        let (warnings, families) = Default::default();
        let mut maker = FamilyMaker { people: &people, index, warnings, families };
        let birth_families = maker.add_births(&births);
        let by_couple = maker.add_couples(&couples);
        for (child, id, tie) in other_parents {
            let Some(parent) = maker.find(&id) else { continue };
            // A parent's marriage already makes a step-parent, and also tells whose spouse they are.
            let is_married_to = |&other: &Node| {
                let family = by_couple.get(&in_order([parent, other]));
                family.is_some_and(|&family| maker.families.is_marriage(family))
            };
            let by_birth =
                birth_families[child as usize].map(|at| maker.families.couples[at as usize]);
            if tie != Tie::Step || !by_birth.iter().flatten().any(is_married_to) {
                maker.add_other_parent(child, parent, tie);
            }
        }
        let FamilyMaker { families, warnings, .. } = maker;
        Ok(Tree::new(people, families, warnings, None))
    }
}

struct FamilyMaker<'a> {
    people: &'a People,
    index: Index<'a>,
    warnings: Warnings,
    families: Families,
}

impl FamilyMaker<'_> {
    fn find(&mut self, id: &Id) -> Option<Node> {
        let found = self.index.find(id);
        if found.is_none() {
            self.warnings.add(Warning::PointerToNobody, || self.people.place(id));
        }
        found
    }

    fn add_family(&mut self, couple: [Node; 2]) -> u32 {
        self.families.couples.push(couple);
        self.families.statuses.push(None);
        self.families.events.close();
        self.families.couples.len() as u32 - 1
    }

    /// Gives each person's birth family. Such a family says nothing of a marriage.
    fn add_births(&mut self, births: &[(Node, BirthKey)]) -> Vec<Option<u32>> {
        let mut by_key = HashMap::new();
        let mut by_child = vec![None; self.people.count()];
        for (child, key) in births {
            let family = *by_key.entry(key).or_insert_with(|| {
                let mut couple = key.0.map(|id| id.and_then(|id| self.find(&id)).unwrap_or(NOBODY));
                // The father stands first.
                let sex = |parent| (parent != NOBODY).then(|| self.people.sex(parent));
                if sex(couple[0]) == Some(Sex::Female) || sex(couple[1]) == Some(Sex::Male) {
                    couple.reverse();
                }
                self.add_family(couple)
            });
            by_child[*child as usize] = Some(family);
            let link = ChildLink { child: *child, family, statement: Statement::listed() };
            self.families.child_links.push(link);
        }
        by_child
    }

    /// Gives each couple's family. "Former" or "partner" from either side beats a plain "spouse".
    fn add_couples(&mut self, couples: &[(Node, Id, Status)]) -> HashMap<[Node; 2], u32> {
        let mut by_couple = HashMap::new();
        for &(one, id, status) in couples {
            let Some(other) = self.find(&id) else { continue };
            if other == one {
                self.warnings.add(Warning::SpouseLeftOut, || Place::Person(one));
                continue;
            }
            let couple = [one, other];
            let family =
                by_couple.entry(in_order(couple)).or_insert_with(|| self.add_family(couple));
            let known = &mut self.families.statuses[*family as usize];
            *known = Some(status).max(*known);
        }
        by_couple
    }

    fn add_other_parent(&mut self, child: Node, parent: Node, tie: Tie) {
        let family = self.add_family([parent, NOBODY]);
        let mut statement = Statement::default();
        // The family's one parent stands in the father's place, whatever their sex.
        statement.state_of_only(Parent::Father, tie);
        self.families.child_links.push(ChildLink { child, family, statement });
    }
}

/// A refusal that names a record by its place, counted from 0, and by its id.
pub fn refusal(place: usize, id: &str, cause: impl std::fmt::Display) -> Error {
    let id = if id.is_empty() { String::new() } else { format!(" ('{id:.40}')") };
    let number = place + 1;
    Error::BadRecord { number, message: format!("record {number}{id}: {cause}") }
}

fn in_order([one, other]: [Node; 2]) -> [Node; 2] {
    [one.min(other), one.max(other)]
}

/// Most dates are a bare year, which needs no parsing to be accepted.
fn is_year(date: &str) -> bool {
    matches!(date.parse(), Ok(1..=9999_u16)) && !date.starts_with(['+', '0'])
}

/// The register keeps each text on a line of its own.
fn one_line(text: &str) -> String {
    text.replace('\n', " ")
}
