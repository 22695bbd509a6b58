//! Compiles the word table: all that a naming prints, and all else that its file says may be typed.

mod affixes;
mod agreement;
mod joints;
mod printed;
mod questions;
mod transliteration;

use super::file::WordOrder;
use super::pool::Pool;
use super::understood::{Understood, is_letters};
use crate::compiler::lookup::lexicon::{Lexicon, Parts};
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::spelling;
use crate::compiler::lookup::table::Span;
use crate::compiler::lookup::vocabulary::{
    Affix, END, Needs, Placement, Role, START, Vocabulary, Word,
};
use crate::compiler::source::Fault;
use std::collections::{BTreeMap, BTreeSet};

/// Gathers a [`Vocabulary`].
struct VocabularyBuilder<'a> {
    understood: &'a Understood<'a>,
    lexicon: &'a Lexicon<'a>,
    pool: Pool,
    words: WordsByKey,
    synonyms: WordsByKey,
    affixes: BTreeSet<Affix>,
    attached_joints: BTreeSet<String>,
    /// The text of each choice in a wording. A choice's index here is its cue.
    choices: Vec<String>,
    /// The parts of the table that need no sorting.
    table: Vocabulary,
}

/// The spellings that have each key, and their roles.
type WordsByKey = BTreeMap<String, Vec<(String, Role)>>;

/// The table, and the pool with the table's texts added. `paths` has the path of each path rule.
/// The first of `joins` is the printed one.
pub fn build(
    understood: &Understood,
    lexicon: &Lexicon,
    paths: &[KinPath],
    joins: &[(Parts, Needs)],
    pool: Pool,
) -> Result<(Vocabulary, Pool), Fault> {
    let mut builder = VocabularyBuilder {
        understood,
        lexicon,
        pool,
        words: BTreeMap::new(),
        synonyms: BTreeMap::new(),
        affixes: BTreeSet::new(),
        attached_joints: BTreeSet::new(),
        choices: Vec::new(),
        table: Vocabulary::default(),
    };
    builder.add_printed(paths);
    builder.add_synonyms();
    builder.add_qualifiers();
    builder.add_affixes();
    builder.add_joints(joins);
    builder.add_agreement();
    builder.add_shapes()?;
    understood.plain.iter().for_each(|(role, word)| builder.add(word, *role));
    builder.add_transliteration();
    Ok(builder.finish())
}

impl VocabularyBuilder<'_> {
    fn add(&mut self, spelling: &str, role: Role) {
        let Some(key) = key_of(spelling) else { return };
        let known = self.words.entry(key).or_default();
        // The name of an edge cell is spelt again when it is read, so one entry serves every number.
        let is_numbered = matches!(role, Role::EdgeCell(..));
        if !known.iter().any(|(own, known)| *known == role && (is_numbered || own == spelling)) {
            known.push((spelling.into(), role));
        }
    }

    fn add_path(&mut self, spelling: &str, letters: &str, role: fn(Span) -> Role) {
        let letters = self.pool.text(letters);
        self.add(spelling, role(letters));
    }

    fn add_synonym(&mut self, spelling: &str, meaning: &str) {
        let Some(key) = key_of(spelling) else { return };
        let role = Role::Synonym(self.pool.text(meaning));
        self.synonyms.entry(key).or_default().push((spelling.into(), role));
    }

    fn add_synonyms(&mut self) {
        for (meaning, (spellings, _)) in &self.understood.synonyms {
            let paths = Vec::from_iter(meaning.split_whitespace().filter(|_| is_letters(meaning)));
            for spelling in spellings {
                if spelling.parse::<KinPath>().is_ok() {
                    self.table.shorthand.push((spelling.clone(), self.pool.text(meaning)));
                } else if !paths.is_empty() {
                    for &letters in &paths {
                        self.add_path(spelling, letters, Role::Path);
                    }
                } else if key_of(meaning).is_some() {
                    self.add_synonym(spelling, spelling::fold(meaning).trim());
                }
            }
        }
        for (paths, spellings) in &self.understood.owned {
            for letters in paths.split_whitespace() {
                for spelling in spellings {
                    self.add_path(spelling, letters, Role::OwnedPath);
                }
            }
        }
    }

    /// A `*` stands for the name, and says on which side of it a word stands.
    fn add_qualifiers(&mut self) {
        // Where an owner stands before its name, so does an adjective.
        let like_owner = self.lexicon.parts.owner_first.then_some(WordOrder::Before);
        let usual = self.understood.adjectives.or(like_owner);
        for (&qualifier, words) in &self.understood.qualifiers {
            for word in words {
                let (word, side, is_attached) = match word.split_once('*') {
                    Some((word, "")) => (word, Some(WordOrder::Before), !word.ends_with(' ')),
                    Some(("", word)) => (word, Some(WordOrder::After), !word.starts_with(' ')),
                    _ => (word.as_str(), usual.filter(|_| !qualifier.is_side()), false),
                };
                let sides = [WordOrder::Before, WordOrder::After];
                for own in sides.into_iter().filter(|&own| side.is_none_or(|side| side == own)) {
                    let placement = Placement { is_before: own == WordOrder::Before, is_attached };
                    self.add(word.trim(), Role::Qualifier(qualifier, placement));
                }
            }
        }
    }

    fn finish(self) -> (Vocabulary, Pool) {
        let Self { mut table, mut pool, .. } = self;
        table.attached_joints = Vec::from_iter(self.attached_joints);
        let refused = self.understood.refused.iter().map(|words| spelling::fold(words.trim()));
        let refused = refused.flat_map(|folded| [spelling::unaccented(&folded), folded]);
        table.refused = Vec::from_iter(BTreeSet::from_iter(refused));
        for (by_key, stored) in
            [(self.words, &mut table.words), (self.synonyms, &mut table.synonyms)]
        {
            for (key, words) in by_key {
                for (spelling, role) in words {
                    stored.push(Word(pool.text(&key), pool.text(&spelling), role));
                }
            }
        }
        for affix in self.affixes {
            match [START, END].map(|side| affix.typed[side] != affix.plain[side]) {
                [true, true] => table.circumfixes.push(affix),
                [true, false] => table.prefixes.push(affix),
                [false, true] => table.suffixes.push(affix),
                [false, false] => {}
            }
        }
        (table, pool)
    }
}

/// `None` for a text that has no letter, such as a bracket.
fn key_of(spelling: &str) -> Option<String> {
    Some(spelling::key(&spelling::fold(spelling))).filter(|key| !key.is_empty())
}
