//! Finds the names of one cell: the first rule that fits, with its lists and choices filled in.

use super::cell::{Cell, Measure};
use super::grammar::{Grammar, INNER_NAME, is_by_parts};
use super::rule::{Condition, Rule};
use crate::compiler::lookup::table::{self, Count, Generations, Grid, Piece, Sex};
use crate::compiler::source::{Fault, Location, index_in};
use crate::compiler::template::{Chunk, Template, Term};

/// The furthest `near` or `gap` that rules and lists may single out. It keeps tables small.
const FURTHEST_EDGE: u32 = 128;
/// Stops lists that refer to each other without end.
const MOST_PARTS: usize = 200;

/// A name, which is empty where there is none.
pub type Pieces = Vec<Piece<String>>;

/// A cell has no names where its form does not occur, or where it is named by its parts.
#[derive(Default)]
pub struct Names<'a> {
    /// For a man, a woman and an unknown sex.
    pub by_sex: [Pieces; 3],
    /// Where the rule is written, and the lists that it used.
    pub lines: Vec<Location<'a>>,
    /// For a cell that is left to `otherwise`: the first rule that fails only because a list is
    /// too short, and that list.
    pub near_miss: Vec<Location<'a>>,
}

/// Why filling a table stops.
pub enum Stop {
    /// The table must reach this far, for its edge to stand for all that lies beyond.
    Grow(Grid),
    Fault(Fault),
}

/// Why a rule gives a cell no name.
enum Miss<'a> {
    /// A condition fails or a count is too small; the next rule gets its turn.
    Misfit,
    /// The list that is written here is too short; the next rule gets its turn.
    RanOut(Location<'a>),
    Stop(Stop),
}

/// The index of the first rule that names the cell, and its names.
pub fn first_fit<'a>(
    grammar: &'a Grammar,
    rules: &'a [Rule],
    cell: Cell,
) -> Result<Option<(usize, Names<'a>)>, Stop> {
    let mut near_miss = Vec::new();
    for (at, rule) in rules.iter().enumerate() {
        match names(grammar, rule, cell) {
            Ok(names) if rule.is_otherwise => return Ok(Some((at, Names { near_miss, ..names }))),
            Ok(names) => return Ok(Some((at, names))),
            Err(Miss::Stop(stop)) => return Err(stop),
            Err(Miss::RanOut(list)) if near_miss.is_empty() => {
                near_miss = vec![rule.name.location, list];
            }
            Err(Miss::RanOut(_) | Miss::Misfit) => {}
        }
    }
    Ok(None)
}

/// The names of a path rule, whose counts are those of its path.
pub fn for_path<'a>(
    grammar: &'a Grammar,
    rule: &'a Rule,
    generations: Generations,
) -> Result<Names<'a>, Fault> {
    let what = "this rule can never apply: its list has no entry for this path";
    names(grammar, rule, Cell::exactly(generations)).map_err(|miss| match miss {
        Miss::Stop(Stop::Fault(fault)) => fault,
        _ => rule.name.location.fault(what),
    })
}

fn names<'a>(grammar: &'a Grammar, rule: &'a Rule, cell: Cell) -> Result<Names<'a>, Miss<'a>> {
    let start = |sex| Expansion {
        grammar,
        cell,
        sex,
        location: rule.name.location,
        pieces: Vec::new(),
        lists: Vec::new(),
        parts: 0,
        needs_sex: false,
    };
    let any = start(Sex::Unknown);
    rule.conditions.iter().try_for_each(|condition| any.require(condition))?;
    let mut lines = vec![rule.name.location];
    if is_by_parts(&rule.name) {
        return Ok(Names { lines, ..Names::default() });
    }
    let [male, female, unknown] = Sex::ALL.map(|sex| start(sex).of(&rule.name));
    let (male, female, unknown) = (male?, female?, unknown?);
    for list in male.lists.into_iter().chain(female.lists) {
        index_in(&mut lines, list);
    }
    let lacks_word = unknown.needs_sex && male.pieces != female.pieces;
    let unknown = if lacks_word { Pieces::new() } else { unknown.pieces };
    Ok(Names { by_sex: [male.pieces, female.pieces, unknown], lines, near_miss: Vec::new() })
}

/// One name in the making.
struct Expansion<'a> {
    grammar: &'a Grammar<'a>,
    cell: Cell,
    sex: Sex,
    location: Location<'a>,
    pieces: Pieces,
    lists: Vec<Location<'a>>,
    parts: usize,
    /// Some choice had no form for an unknown sex.
    needs_sex: bool,
}

impl<'a> Expansion<'a> {
    fn require(&self, &Condition { measure, least, most }: &Condition) -> Result<(), Miss<'a>> {
        let count = self.cell.count(measure);
        let beyond = |most| self.reaches(count, i64::from(most) + 1);
        let holds = self.reaches(count, least.into())? && !most.map_or(Ok(false), beyond)?;
        if holds { Ok(()) } else { Err(Miss::Misfit) }
    }

    fn of(mut self, name: &Template) -> Result<Self, Miss<'a>> {
        self.expand(&name.parts, None)?;
        let is_blank =
            |piece: &Piece<String>| matches!(piece, Piece::Text(text) if text.trim().is_empty());
        if self.pieces.iter().all(is_blank) {
            return Err(self.fault("this name comes out empty"));
        }
        Ok(self)
    }

    /// `entry_number` is what `n` means, inside a list entry.
    fn expand(&mut self, parts: &[Chunk], entry_number: Option<Count>) -> Result<(), Miss<'a>> {
        for part in parts {
            self.parts += 1;
            if self.parts > MOST_PARTS {
                return Err(self.fault(format!(
                    "this name has over {MOST_PARTS} parts; does a list refer to itself?"
                )));
            }
            match part {
                Chunk::Text(text) => self.push_text(text),
                Chunk::BySex(choices) => {
                    let choice = choices.get(self.sex as usize);
                    self.needs_sex |= choice.is_none();
                    self.expand(choice.unwrap_or(&choices[0]), entry_number)?;
                }
                Chunk::Blank(term) if term.word == INNER_NAME => {
                    self.pieces.push(Piece::Inner { lowered: self.lowers_next() })
                }
                Chunk::Blank(term) => {
                    let count = self.count(term, entry_number)?;
                    match self.cell.fixed(count) {
                        Some(value) => self.push_text(&value.to_string()),
                        None => self.pieces.push(Piece::Number(count)),
                    }
                }
                Chunk::Entry { list, index } => {
                    self.entry(list, self.count(index, entry_number)?)?
                }
            }
        }
        Ok(())
    }

    fn entry(&mut self, name: &str, index: Count) -> Result<(), Miss<'a>> {
        let grammar = self.grammar;
        let mut sets = grammar.endings.iter().enumerate();
        if let Some((set, (_, (endings, location)))) = sets.find(|(_, (set, _))| *set == name) {
            self.lists.push(*location);
            match self.cell.fixed(index) {
                Some(value) => self.push_text(&endings[(value % 100) as usize]),
                None => self.pieces.push(Piece::Ending(index, set)),
            }
            return Ok(());
        }
        let list = grammar.lists.get(name).ok_or(Miss::Misfit)?;
        self.lists.push(list.location);
        let length = list.entries.len() as i64;
        let number = if list.endless && self.reaches(index, length)? {
            length
        } else if self.reaches(index, length + 1)? {
            return Err(Miss::RanOut(list.location));
        } else {
            index.at(self.cell.generations)
        };
        let entry = usize::try_from(number - 1).ok().and_then(|at| list.entries.get(at));
        self.expand(&entry.ok_or(Miss::Misfit)?.parts, Some(index))
    }

    /// A term's value, which is never negative in a name that fits.
    fn count(&self, term: &Term, entry_number: Option<Count>) -> Result<Count, Miss<'a>> {
        let measured = Measure::named(&term.word).map(|measure| self.cell.count(measure));
        let mut count = measured.or(entry_number).ok_or(Miss::Misfit)?;
        count.plus += i32::from(term.offset);
        if self.reaches(count, 0)? { Ok(count) } else { Err(Miss::Misfit) }
    }

    fn reaches(&self, count: Count, bound: i64) -> Result<bool, Miss<'a>> {
        self.cell.reaches(count, bound).map_err(|grid| match grid.last_near.max(grid.last_gap) {
            ..=FURTHEST_EDGE => Miss::Stop(Stop::Grow(grid)),
            _ => self.fault(format!(
                "this rule singles out generations past the limit of {FURTHEST_EDGE}; \
                 leave its range open, or end its list with \"...\""
            )),
        })
    }

    fn push_text(&mut self, text: &str) {
        let lowered = self.lowers_next();
        if !matches!(self.pieces.last(), Some(Piece::Text(_))) {
            self.pieces.push(Piece::Text(String::new()));
        }
        if let Some(Piece::Text(run)) = self.pieces.last_mut() {
            table::append(run, text, lowered);
        }
    }

    /// Whether what comes next is the later part of a compound.
    fn lowers_next(&self) -> bool {
        let within_word = |last: &Piece<String>| match last {
            Piece::Text(text) => {
                text.ends_with(|letter: char| letter.is_alphanumeric() || letter == ')')
            }
            _ => true,
        };
        self.grammar.lower_case_compounds && self.pieces.last().is_some_and(within_word)
    }

    fn fault(&self, what: impl std::fmt::Display) -> Miss<'a> {
        Miss::Stop(Stop::Fault(self.location.fault(what)))
    }
}
