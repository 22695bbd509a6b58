//! The words that a naming prints: its names, what its forms put beside them, and "or".

use super::{VocabularyBuilder, key_of};
use crate::compiler::lookup::form::Form;
use crate::compiler::lookup::lexicon::HOLE;
use crate::compiler::lookup::namer::is_compound;
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::qualifier::Qualifier;
use crate::compiler::lookup::sentence::Sentence;
use crate::compiler::lookup::table::{BySex, Generations, Piece, Sex};
use crate::compiler::lookup::vocabulary::{FormWord, Placement, Role};
use std::collections::BTreeSet;

/// How many depths of an edge cell are spelt, since a word may change with a number's last digits.
const DEPTHS: u32 = 24;

/// A form's name around a blood name: its index, and its text with a hole.
type Wrapper = (Form, u16, String);

impl VocabularyBuilder<'_> {
    pub(super) fn add_printed(&mut self, paths: &[KinPath]) {
        for (rule, path) in self.lexicon.path_rules.iter().zip(paths) {
            let names = match path.segment().sex() {
                Sex::Unknown => distinct_names(rule.names).collect(),
                stated => vec![(rule.names[stated as usize], stated)],
            };
            for (index, sex) in names {
                let name = self.lexicon.render([index; 3], sex, Generations::SAME, &[]);
                if let Some((name, path)) = name.zip(path.with_sex(sex)) {
                    self.add_path(&name, &format!("{path:#}"), Role::Path);
                }
            }
        }
        let mut wrappers = BTreeSet::new();
        for form in Form::ALL {
            let cells = self.lexicon.grids[form as usize].generations();
            for cell in cells.filter(|&cell| form.occurs(cell)) {
                self.add_cell(form, cell, &mut wrappers);
            }
        }
        self.add_forms(&wrappers);
        self.add_sentences();
    }

    fn add_cell(&mut self, form: Form, cell: Generations, wrappers: &mut BTreeSet<Wrapper>) {
        let Generations { up, down } = cell;
        for (index, sex) in distinct_names(self.lexicon.cell(form, cell)) {
            let spell = |at| self.lexicon.render([index; 3], sex, at, &[HOLE]).unwrap_or_default();
            let Some(pieces) = self.lexicon.pieces_of(index) else {
                self.add(&spell(cell), Role::Cell(form, up, down, sex));
                continue;
            };
            if pieces.iter().any(|piece| matches!(piece, Piece::Inner { .. })) {
                wrappers.insert((form, index, spell(cell).into()));
                continue;
            }
            let has_ending = pieces.iter().any(|piece| matches!(piece, Piece::Ending(..)));
            let grid = self.lexicon.grids[form as usize];
            for depth in 0..if has_ending { DEPTHS } else { 1 } {
                let further = [(up + depth, down + depth), (up + depth, down), (up, down + depth)];
                let further = further.map(|(up, down)| Generations { up, down });
                for at in further.into_iter().filter(|&at| grid.cell(at) == grid.cell(cell)) {
                    self.add(&spell(at), Role::EdgeCell(form, up, down, sex));
                }
            }
        }
    }

    fn add_forms(&mut self, wrappers: &BTreeSet<Wrapper>) {
        let keys: Vec<_> = wrappers.iter().map(|(form, _, text)| (*form, key_of(text))).collect();
        for ((form, index, text), (_, key)) in wrappers.iter().zip(&keys) {
            let Some((before, after)) = text.split_once(HOLE) else { continue };
            let is_ambiguous = keys.iter().any(|(other, own)| other != form && own == key);
            let word = FormWord {
                form: *form,
                is_before: key_of(before).is_some(),
                is_usual: true,
                name: *index,
                is_ambiguous,
                covers_alternatives: self.lexicon.forms_once && !is_compound(text),
            };
            if word.is_before {
                self.add(before, Role::FormWord(word));
                // Of a form in two pieces, the first says it all.
                self.add(after, Role::Filler);
                continue;
            }
            self.add(after, Role::FormWord(word));
            if after.ends_with([')', '）']) {
                let moved = FormWord { is_before: true, is_usual: false, ..word };
                self.add(after, Role::FormWord(moved));
            }
        }
    }

    /// Adds the words of the sentences that are printed within a chain, and the word for "or".
    fn add_sentences(&mut self) {
        for sex in Sex::ALL {
            for bracket in self.lexicon.around_blank(Sentence::Alternatives, sex) {
                self.table.has_brackets |= bracket.contains(['(', '（']);
                self.add(&bracket, Role::Filler);
            }
            let around = self.lexicon.around_blank(Sentence::OtherSpouse, sex);
            for (word, is_before) in around.iter().zip([true, false]) {
                let placement = Placement { is_before, is_attached: false };
                self.add(word, Role::Qualifier(Qualifier::Other, placement));
            }
        }
        // "Or" may change with the start of the name after it, as Spanish "o" becomes "u".
        let starts = self.lexicon.rewrites.iter().map(|rewrite| self.lexicon.text(rewrite.from.0));
        for start in BTreeSet::from_iter(starts.chain([""])) {
            let name = format!("{start}{HOLE}");
            let both = self.lexicon.either_of(&name, &name);
            let or = both.split(HOLE).nth(1).and_then(|or| or.strip_suffix(start));
            self.add(or.unwrap_or_default().trim(), Role::Or);
        }
    }
}

/// Each distinct name, with the sex that it tells. A name that is shared by two of the three sexes
/// tells none.
fn distinct_names(names: BySex) -> impl Iterator<Item = (u16, Sex)> {
    let firsts = (0..3).filter(move |&at| !names[..at].contains(&names[at]));
    firsts.map(move |at| {
        let is_shared = names[at + 1..].contains(&names[at]);
        (names[at], if is_shared { Sex::Unknown } else { Sex::ALL[at] })
    })
}
