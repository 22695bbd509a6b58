//! The people of a tree, or those whom a search finds.

use super::choice::NoChoice;
use super::formats::{Answer, Format, Style, json, sheet, table};
use super::person::Profile;
use crate::kinship::{Sentence, TreeNaming};
use crate::pedigree::{Person, Tree};
use std::io::{self, Write};

/// A list of people, with their ids, years and nearest family.
#[derive(Clone, Debug)]
pub struct People<'t> {
    tree: &'t Tree,
    people: Vec<Person<'t>>,
    naming: TreeNaming,
}

impl<'t> People<'t> {
    /// The people whom [`Tree::search`] finds, or everyone for a blank query. It fails if it finds nobody.
    pub fn new(tree: &'t Tree, query: &str, naming: TreeNaming) -> Result<Self, NoChoice<'t>> {
        if query.trim().is_empty() {
            return Ok(Self { tree, people: tree.people().collect(), naming });
        }
        match tree.search(query) {
            people if people.is_empty() => Err(NoChoice::Nobody { nearest: tree.suggest(query) }),
            people => Ok(Self { tree, people, naming }),
        }
    }

    /// Those who were found, in the file's order.
    pub fn people(&self) -> &[Person<'t>] {
        &self.people
    }
}

impl Answer for People<'_> {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        use Sentence::{FamilyHeading, IdHeading, NameHeading, YearsHeading};
        let naming = self.naming;
        let cells =
            |person: Person| [person.shown_id().into(), person.name().into(), person.years(naming)];
        let shown = self.people.iter().copied().take(style.limit);
        match style.format {
            Format::Text => {
                let rows = self.people.iter().map(|&person| {
                    let Profile { years, family, .. } = Profile::new(person, naming);
                    [person.shown_id().into(), person.name().into(), years, family.join("; ")]
                });
                let headings = [IdHeading, NameHeading, YearsHeading, FamilyHeading];
                let headings = headings.map(|heading| naming.sentence(heading, &[]));
                table::write_limited(style, naming, headings.into(), rows, out)
            }
            Format::Tsv => sheet::write(style, ["id", "name", "years"], shown.map(cells), out),
            Format::Json => json::write(out, shown.map(self.tree.records(naming))),
            _ => {
                let rows = shown.map(|person| {
                    let [id, name, years] = cells(person);
                    let [birth, death] =
                        [person.birth_year(), person.death_year()].map(sheet::cell);
                    [id, name, years, person.sex_letter().into(), birth, death]
                });
                sheet::write(style, ["id", "name", "years", "sex", "birth", "death"], rows, out)
            }
        }
    }
}
