//! All the tables of one naming.
//!
//! Names, pieces and text are stored once and shared by every table. Spans and indices take the
//! place of pointers, which the loader would have to patch at each start.

use super::form::{FORMS, Form};
use super::inflection::{Inflection, Rewrite, split_remark};
use super::origins::Entry;
use super::path_rules::{PathRule, TrieNode};
use super::sentence::Sentence;
use super::table::{BySex, Generations, Grid, Name, Piece, Sex, Span};
use std::borrow::Cow;

/// Most names fit in so many bytes, and are then built without growing.
pub const USUAL_LENGTH: usize = 48;
/// Fills a blank, to show what stands around it.
pub const HOLE: &str = "\0";

#[derive(Clone, Copy, Debug, Default)]
pub struct Lexicon<'a> {
    pub text: &'a str,
    pub names: &'a [Name],
    pub pieces: &'a [Piece],
    pub endings: &'a [[Span; 100]],
    /// The cells of all the grids, one grid after another.
    pub cells: &'a [BySex],
    /// For each form, the grid that its count rules fill.
    pub grids: [Grid; FORMS],
    /// The grid of blood names for judge input, where no sex on the way is known. Path rules take
    /// precedence over count rules in it.
    pub chart: Grid,
    pub trie: &'a [TrieNode],
    pub path_rules: &'a [PathRule],
    /// The number of links in the longest path rule.
    pub reach: usize,
    pub parts: Parts,
    pub inflections: &'a [Inflection],
    pub rewrites: &'a [Rewrite],
    /// Joins a male name (blank 0) and a female one (blank 1).
    pub either: u16,
    /// Whether a form's word is printed once for several possible names ("half aunt or uncle"), and
    /// not on each.
    pub forms_once: bool,
    pub sentences: &'a [BySex],
    /// Whether each [`Term`] records the entries that made it. This is set only in a copy of the
    /// lexicon, to explain a name.
    pub is_traced: bool,
}

/// How a naming joins parts, as in "mother's brother". Each part is the owner of the next: "mother"
/// owns "brother".
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    pub owner_first: bool,
    /// The text between two parts, by the owner's sex.
    pub between: [Span; 3],
    /// The text between two possibilities, such as " or ".
    pub or: Span,
    pub owner_inflection: Option<u8>,
    pub name_inflection: Option<u8>,
    /// Whether a path is cut into its longest named segments starting from B's end, and not from
    /// A's.
    pub from_b: bool,
    /// A blood path of up to this many links is named by its parts, if the sexes on the way are
    /// known.
    pub blood: usize,
    /// Whether one known sex or age on the way is enough to name a blood path by its parts.
    pub partly_known: bool,
    /// Whether a chain starts with "step-parent" or "stepchild" in place of two parts, where that
    /// loses no fact.
    pub step: bool,
    /// Whether a cousin within a chain is named by their age.
    pub ages: bool,
}

/// A name, and the sex of those whom it names.
#[derive(Clone, Debug)]
pub struct Term<'a> {
    pub text: Cow<'a, str>,
    pub sex: Sex,
    /// The table entries that made the name. The deciding entry comes first.
    pub entries: Vec<Entry>,
}

impl<'a> Term<'a> {
    pub fn new(text: Cow<'a, str>, sex: Sex) -> Self {
        Self { text, sex, entries: Vec::new() }
    }
}

impl<'a> Lexicon<'a> {
    /// A list of this one entry if names are being traced, and otherwise an empty list.
    pub fn note(&self, entry: Entry) -> Vec<Entry> {
        if self.is_traced { vec![entry] } else { Vec::new() }
    }

    pub fn note_cell(&self, form: Form, generations: Generations) -> Vec<Entry> {
        let grid = self.grids[form as usize];
        self.note(Entry::Cell(grid.start + grid.cell(generations)))
    }

    pub fn text(&self, span: Span) -> &'a str {
        &self.text[span.range()]
    }

    pub fn cell_of(&self, grid: Grid, generations: Generations) -> BySex {
        self.cells[(grid.start + grid.cell(generations)) as usize]
    }

    /// The fewest generations, up and down, within which every blood name occurs. `None` if some
    /// name holds a number that grows without end.
    pub fn extent(&self) -> Option<u32> {
        let mut nearest = vec![u32::MAX; self.names.len()];
        for generations in self.chart.generations() {
            for name in self.cell_of(self.chart, generations).map(usize::from) {
                if matches!(self.names[name], Name::Pieces(_)) {
                    return None;
                }
                nearest[name] = nearest[name].min(generations.up.max(generations.down));
            }
        }
        nearest.into_iter().filter(|&far| far < u32::MAX).max()
    }

    /// The indices of a form's three names for these generations.
    pub fn cell(&self, form: Form, generations: Generations) -> BySex {
        self.cell_of(self.grids[form as usize], generations)
    }

    /// `None` unless the name has something to fill in.
    pub fn pieces_of(&self, name: u16) -> Option<&'a [Piece]> {
        let Name::Pieces(span) = self.names[usize::from(name)] else { return None };
        Some(&self.pieces[span.range()])
    }

    /// A name with its numbers and blanks filled in. `None` if there is none for this sex.
    pub fn render(
        &self,
        names: BySex,
        sex: Sex,
        generations: Generations,
        blanks: &[&str],
    ) -> Option<Cow<'a, str>> {
        let pieces = match self.names[usize::from(names[sex as usize])] {
            Name::Finished(span) => return Some(self.text(span).into()),
            Name::Pieces(span) => &self.pieces[span.range()],
            Name::Missing => return None,
        };
        let mut name = String::with_capacity(USUAL_LENGTH);
        for piece in pieces {
            match *piece {
                Piece::Text(span) => name += self.text(span),
                Piece::Number(count) => name += &count.at(generations).to_string(),
                Piece::Ending(count, set) => {
                    let last_digits = count.at(generations).rem_euclid(100) as usize;
                    name += self.text(self.endings[set][last_digits]);
                }
                Piece::Inner { lowered } => {
                    super::table::append(&mut name, blanks.first()?, lowered)
                }
                Piece::Blank(at, inflection) => {
                    let blank = blanks.get(at).copied().unwrap_or_default();
                    name += &self.inflect(inflection, blank, sex);
                }
            }
        }
        Some(name.into())
    }

    /// Changes a text by the first of the inflection's rewrites that fits.
    pub fn inflect<'t>(&self, inflection: Option<u8>, text: &'t str, sex: Sex) -> Cow<'t, str> {
        let Some(at) = inflection else { return text.into() };
        let Inflection { each_word, skip_brackets, rewrites } = self.inflections[usize::from(at)];
        let (text, remark) = if skip_brackets { split_remark(text) } else { (text, "") };
        let change = |word: &'t str| -> Cow<'t, str> {
            let fitting = self.rewrites[rewrites.range()]
                .iter()
                .find_map(|rewrite| Some((rewrite.from.stem(self.text, word)?, rewrite.to)));
            let changed =
                fitting.and_then(|(stem, to)| Some(to[sex as usize]?.spell(self.text, stem, word)));
            changed.map_or(word.into(), Cow::Owned)
        };
        let changed = if each_word {
            text.split(' ').map(change).collect::<Vec<_>>().join(" ").into()
        } else {
            change(text)
        };
        changed + remark
    }

    /// `sex` is that of the person whom the sentence is about.
    pub fn sentence(&self, sentence: Sentence, sex: Sex, blanks: &[&str]) -> Cow<'a, str> {
        self.render(self.sentences[sentence as usize], sex, Generations::SAME, blanks)
            .unwrap_or_default()
    }

    /// Joins several possible names with "or", in their order. A pair of a male and a female name
    /// follows the order of `either`.
    pub fn join(&self, mut terms: Vec<Term<'a>>) -> Term<'a> {
        let mut entries: Vec<_> =
            terms.iter_mut().flat_map(|term| term.entries.drain(..)).collect();
        remove_repeats(&mut terms);
        if terms.len() > 1 {
            entries.extend(self.note(Entry::Either));
        }
        if let [
            Term { text: male, sex: Sex::Male, .. },
            Term { text: female, sex: Sex::Female, .. },
        ] = &terms[..]
        {
            return Term { text: self.either_of(male, female), sex: Sex::Unknown, entries };
        }
        let joined = terms.into_iter().reduce(|so_far, next| {
            let text = if self.either_starts_with_male() {
                self.either_of(&so_far.text, &next.text)
            } else {
                self.either_of(&next.text, &so_far.text)
            };
            Term::new(text, if so_far.sex == next.sex { next.sex } else { Sex::Unknown })
        });
        Term { entries, ..joined.unwrap_or(Term::new("".into(), Sex::Unknown)) }
    }

    /// Two possibilities as one text: "aunt or uncle".
    pub fn either_of(&self, male: &str, female: &str) -> Cow<'a, str> {
        self.render([self.either; 3], Sex::Male, Generations::SAME, &[male, female])
            .unwrap_or_default()
    }

    /// How many possibilities a name offers: two for "aunt or uncle".
    pub fn count_names(&self, name: &str) -> usize {
        let or = self.text(self.parts.or);
        1 + if or.trim().is_empty() { 0 } else { name.matches(or).count() }
    }

    /// The texts before and after the blank, in a sentence that has one blank.
    pub fn around_blank(&self, sentence: Sentence, sex: Sex) -> Vec<String> {
        self.sentence(sentence, sex, &[HOLE]).split(HOLE).map(String::from).collect()
    }

    fn either_starts_with_male(&self) -> bool {
        let Some(pieces) = self.pieces_of(self.either) else { return true };
        let first = pieces.iter().find(|piece| matches!(piece, Piece::Blank(..)));
        matches!(first, Some(Piece::Blank(0, _)))
    }
}

/// Removes terms whose text has come before. A text that came for both sexes gets `Sex::Unknown`.
pub fn remove_repeats(terms: &mut Vec<Term>) {
    let mut at = 1;
    while at < terms.len() {
        match terms[..at].iter().position(|known| known.text == terms[at].text) {
            Some(first) => {
                let repeat = terms.remove(at);
                terms[first].entries.extend(repeat.entries);
                if repeat.sex != terms[first].sex {
                    terms[first].sex = Sex::Unknown;
                }
            }
            None => at += 1,
        }
    }
}
