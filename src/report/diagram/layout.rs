//! Places the people of a path on a grid, for text and for pictures alike.
//!
//! A row is a generation. The path starts in the first column, and takes a new one wherever it
//! crosses a marriage or turns.
//!
//! ```text
//!     grandfather                         A's path runs up, turns at the grandfather,
//!     ├────────────┐                      runs down, and crosses to the uncle's wife.
//!     father       uncle ═══ his wife
//!     │
//!     A
//! ```

use crate::kinship::{Bond, Kin, KinPath, Link, Naming, Sentence, Sex, TreeNaming};
use crate::pedigree::{Connection, Kind, Line, Person, Step};
use crate::report::person;
use std::borrow::Cow;
use std::cmp::Ordering;

/// Only this many people get a caption, because each caption names the whole path up to its person.
const MOST_CAPTIONS: usize = 500;
const MOST_UNNUMBERED_ROWS: usize = 5;

pub struct Layout {
    /// In the path's order.
    pub cells: Vec<Cell>,
    pub columns: usize,
    pub rows: usize,
}

pub struct Cell {
    pub column: usize,
    pub row: usize,
    /// One person, or a couple who are both ancestors. The path runs through the first of a couple.
    pub people: Vec<Shown>,
    /// The step from the cell before.
    pub step: Option<Step>,
    /// Whether the path turns from up to down here, so that the cell stands over two columns.
    pub is_peak: bool,
}

#[derive(Default)]
pub struct Shown {
    /// Only someone in a tree has an id.
    pub id: Option<String>,
    pub name: String,
    pub years: String,
    /// What the person is to A.
    pub caption: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// Text has captions only on a line that is not by blood: a stepmother must not look like a mother.
    Text,
    /// A picture always has captions, and shows both parents at each generation of a direct line.
    Picture,
}

impl Shown {
    fn new(person: Option<Person>, caption: Option<Cow<str>>, naming: TreeNaming) -> Self {
        Self {
            id: person.map(|known| known.shown_id().into()),
            name: person
                .map_or_else(|| naming.sentence(Sentence::UnknownPerson, &[]), person::called),
            years: person.map(|known| known.years(naming)).unwrap_or_default(),
            caption: caption.map(Cow::into_owned),
        }
    }
}

impl Layout {
    pub fn of_line(line: &Line, naming: TreeNaming, medium: Medium) -> Self {
        let has_captions = medium == Medium::Picture || line.relationship.kind() != Kind::Blood;
        let captions = line.captions(&naming).take(if has_captions { MOST_CAPTIONS } else { 0 });
        let mut layout = Self::new(&line.path, &line.steps, captions, naming);
        if let Some(peak) = layout.cells.iter_mut().find(|cell| cell.is_peak)
            && line.partner.is_some()
        {
            let caption =
                peak.people[0].caption.as_ref().and_then(|_| line.partners_caption(&naming));
            peak.people.push(Shown::new(line.partner, caption, naming));
        }
        if medium == Medium::Picture
            && line.relationship.is_direct()
            && line.relationship.kind() == Kind::Blood
        {
            layout.add_other_parents(line, naming);
        }
        layout
    }

    fn add_other_parents(&mut self, line: &Line, naming: TreeNaming) {
        for (at, step) in line.steps.iter().enumerate() {
            let is_upward = matches!(step, Step::Up(_));
            let (child, parent) = if is_upward { (at, at + 1) } else { (at + 1, at) };
            let mut parents = line.path[child].into_iter().flat_map(Person::parents);
            let is_other = |&(own, kind): &(Person, Kind)| {
                kind == Kind::Blood && Some(own) != line.path[parent]
            };
            let Some((other, _)) = parents.find(is_other) else { continue };
            // A descendant's other parent gets no caption: it would depend on a marriage, which is
            // not looked up.
            let link = Link::new(Kin::Parent, other.sex());
            let caption = (is_upward && at < MOST_CAPTIONS)
                .then(|| name_by(&line.letters, at, link, &naming));
            self.cells[parent].people.push(Shown::new(Some(other), caption, naming));
        }
    }

    /// Whether there are too many rows to count at a glance.
    pub fn is_long(&self) -> bool {
        self.rows > MOST_UNNUMBERED_ROWS
    }

    /// How far a row is above or below A's.
    pub fn generation(&self, row: usize) -> String {
        let own = self.cells[0].row;
        match row.cmp(&own) {
            Ordering::Less => format!("↑{}", own - row),
            Ordering::Equal => "0".into(),
            Ordering::Greater => format!("↓{}", row - own),
        }
    }

    pub fn of_connection(chain: &Connection, naming: TreeNaming) -> Self {
        Self::new(&chain.path, &chain.steps, chain.captions(&naming).take(MOST_CAPTIONS), naming)
    }

    /// Lays out a path that has no tree behind it. Each person is labelled with what they are to A,
    /// and A with `a` if that is given.
    pub fn of_path(path: &KinPath, naming: &Naming, a: Option<&str>) -> Self {
        let shown = |name: Cow<str>| Shown { name: name.into(), ..Shown::default() };
        let oneself = || naming.name_of(&KinPath::new(path.speaker, Vec::new()));
        let mut people = vec![vec![shown(a.map_or_else(oneself, Cow::from))]];
        let mut steps = Vec::new();
        for (at, &link) in path.links.iter().enumerate() {
            let kind = match link.bond {
                Bond::Adoptive => Kind::Adoptive,
                Bond::Foster => Kind::Foster,
                _ => Kind::Blood,
            };
            if link.kin == Kin::Sibling {
                let sexes = link.half.map_or(vec![Sex::Male, Sex::Female], |sex| vec![sex]);
                let parent = |sex| shown(name_by(path, at, Link::new(Kin::Parent, sex), naming));
                people.push(sexes.into_iter().map(parent).collect());
                steps.push(Step::Up(Kind::Blood));
            }
            steps.push(match link.kin {
                Kin::Parent => Step::Up(kind),
                Kin::Sibling | Kin::Child => Step::Down(kind),
                Kin::Spouse => Step::Across,
            });
            let is_last = at + 1 == path.links.len();
            let name = if is_last { naming.name_of(path) } else { name_by(path, at, link, naming) };
            people.push(vec![shown(name)]);
        }
        Self::place(people.into_iter(), &steps)
    }

    fn new(
        path: &[Option<Person>],
        steps: &[Step],
        mut captions: impl Iterator<Item = Cow<'static, str>>,
        naming: TreeNaming,
    ) -> Self {
        let shown = |(at, person): (usize, &Option<Person>)| {
            vec![Shown::new(*person, captions.next().filter(|_| at > 0), naming)]
        };
        Self::place(path.iter().enumerate().map(shown), steps)
    }

    /// `path` holds the people of each cell.
    fn place(path: impl Iterator<Item = Vec<Shown>>, steps: &[Step]) -> Self {
        let mut cells = Vec::new();
        let mut column = 0;
        // Starting this far down, the row cannot go below zero. The rows are shifted up afterwards.
        let mut row = steps.len();
        for (at, people) in path.enumerate() {
            let step = steps[..at].last().copied();
            match steps[..at] {
                [.., Step::Across]
                | [.., Step::Up(_), Step::Down(_)]
                | [.., Step::Down(_), Step::Up(_)] => column += 1,
                _ => {}
            }
            match step {
                Some(Step::Up(_)) => row -= 1,
                Some(Step::Down(_)) => row += 1,
                Some(Step::Across) | None => {}
            }
            let is_peak = matches!((step, steps.get(at)), (Some(Step::Up(_)), Some(Step::Down(_))));
            cells.push(Cell { column, row, people, step, is_peak });
        }
        let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
        cells.iter_mut().for_each(|cell| cell.row -= top);
        let rows = cells.iter().map(|cell| cell.row + 1).max().unwrap_or(0);
        Self { cells, columns: column + 1, rows }
    }
}

/// Names the person who is reached by a path's first `count` links, and then by `last`.
fn name_by(path: &KinPath, count: usize, last: Link, naming: &Naming) -> Cow<'static, str> {
    let links = path.links.iter().take(count).copied().chain([last]).collect();
    naming.name_of(&KinPath::new(path.speaker, links))
}
