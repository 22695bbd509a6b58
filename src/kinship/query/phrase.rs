//! Cuts a phrase such as "mother's brother's son" into names, where the naming would join them.

use super::QueryError;
use super::dictionary::Dictionary;
use crate::kinship::lookup::lexicon::Term;
use crate::kinship::lookup::path::KinPath;
use crate::kinship::lookup::spelling;
use crate::kinship::lookup::table::Sex;
use std::collections::{BTreeSet, HashSet};

/// In characters.
const LONGEST_NAME: usize = 130;

/// The paths that each part can mean, from A's end to B's.
pub fn parts(dictionary: &Dictionary, query: &str) -> Result<Vec<Vec<KinPath>>, QueryError> {
    let lexicon = dictionary.lexicon;
    let text = spelling::tidy(query);
    let owner_first = lexicon.parts.owner_first;
    let own = lexicon.parts.between.map(|span| (span, owner_first));
    let joints = own.iter().chain(dictionary.vocabulary.other_joints).map(|&(span, order)| Joint {
        text: keeping_spaces(lexicon.text(span)),
        is_reversed: order != owner_first,
        is_printed: own.contains(&(span, order)),
    });
    let marks = ["\u{1}", "\u{2}"].map(|mark| Term { text: mark.into(), sex: Sex::Unknown });
    let either = lexicon.join(marks.into()).text;
    let either = keeping_spaces(either.split(['\u{1}', '\u{2}']).nth(1).unwrap_or_default());
    let mut cutter = Cutter {
        dictionary,
        text: &text,
        joints: joints.collect(),
        either,
        dead_ends: HashSet::new(),
    };

    let Some(mut parts) = cutter.parts_from(0)? else {
        let word = cutter.first_unknown_word();
        return Err(QueryError::UnknownWord { nearest: dictionary.nearest(&word), word });
    };
    // They were gathered from the last in the text to the first.
    parts.reverse();
    // In "son of my father's sister", the runs on either side of "of" change places.
    let runs = parts.split_inclusive(|part| part.ends_run).rev();
    let mut paths: Vec<_> = runs.flatten().map(|part| part.paths.clone()).collect();
    if !owner_first {
        paths.reverse();
    }
    Ok(paths)
}

/// What may stand between two parts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Joint {
    text: String,
    /// Whether it has the owner on the other side than the naming's own join.
    is_reversed: bool,
    is_printed: bool,
}

struct Part {
    paths: Vec<KinPath>,
    /// Whether a reversed joint follows it.
    ends_run: bool,
}

/// Where a part may end, and where the next one would start.
struct Cut {
    end: usize,
    next: usize,
    is_reversed: bool,
}

/// Tidies a text, but keeps a space at either end.
fn keeping_spaces(text: &str) -> String {
    let tidied = spelling::tidy(&format!(".{text}."));
    tidied[1..tidied.len() - 1].into()
}

struct Cutter<'a> {
    dictionary: &'a Dictionary<'a>,
    text: &'a str,
    joints: BTreeSet<Joint>,
    /// What stands between two possibilities.
    either: String,
    /// Positions from which the rest is no phrase.
    dead_ends: HashSet<usize>,
}

impl Cutter<'_> {
    /// The longest name that starts here and leaves a phrase after it wins.
    fn parts_from(&mut self, start: usize) -> Result<Option<Vec<Part>>, QueryError> {
        if self.dead_ends.contains(&start) {
            return Ok(None);
        }
        for Cut { end, next, is_reversed } in self.cuts(start).into_iter().rev() {
            let paths = self.paths(&self.text[start..end])?;
            if paths.is_empty() {
                continue;
            }
            let rest =
                if next == self.text.len() { Some(Vec::new()) } else { self.parts_from(next)? };
            if let Some(mut parts) = rest {
                parts.push(Part { paths, ends_run: is_reversed });
                return Ok(Some(parts));
            }
        }
        self.dead_ends.insert(start);
        Ok(None)
    }

    /// Each cut after a part that starts here.
    fn cuts(&self, start: usize) -> Vec<Cut> {
        let ends =
            self.text[start..].char_indices().map(|(at, letter)| start + at + letter.len_utf8());
        let mut cuts = Vec::new();
        for end in ends.take(LONGEST_NAME) {
            let joints =
                self.joints.iter().filter(|joint| self.text[end..].starts_with(&joint.text));
            cuts.extend(joints.map(|joint| Cut {
                end,
                next: end + joint.text.len(),
                is_reversed: joint.is_reversed,
            }));
            if end == self.text.len() {
                cuts.push(Cut { end, next: end, is_reversed: false });
            }
        }
        cuts
    }

    /// The paths of one part, which may offer two possibilities: "aunt or uncle".
    fn paths(&self, part: &str) -> Result<Vec<KinPath>, QueryError> {
        let whole = self.paths_of_inflected(part)?;
        if !whole.is_empty() || self.either.trim().is_empty() || !part.contains(&self.either) {
            return Ok(whole);
        }
        let mut all = Vec::new();
        for possibility in part.split(&self.either) {
            match self.paths_of_inflected(possibility)? {
                paths if paths.is_empty() => return Ok(paths),
                paths => all.extend(paths),
            }
        }
        Ok(all)
    }

    /// A name counts in any inflection, or in none, and beside a filler.
    fn paths_of_inflected(&self, part: &str) -> Result<Vec<KinPath>, QueryError> {
        let lexicon = self.dictionary.lexicon;
        for bare in self.without_fillers(part) {
            let owners = lexicon.uninflect(lexicon.parts.owner_inflection, bare);
            let plain = owners
                .iter()
                .flat_map(|owner| lexicon.uninflect(lexicon.parts.name_inflection, owner));
            for name in plain {
                let paths = self.dictionary.paths(&name)?;
                if !paths.is_empty() {
                    return Ok(paths);
                }
            }
        }
        Ok(Vec::new())
    }

    /// The part itself comes first. In scripts with spaces, a filler is a word of its own.
    fn without_fillers<'t>(&self, part: &'t str) -> Vec<&'t str> {
        let fillers = self
            .dictionary
            .vocabulary
            .fillers
            .iter()
            .map(|&span| self.dictionary.lexicon.text(span));
        let rests = fillers.filter_map(|filler| {
            let needs_space = filler.ends_with(|last: char| last.is_lowercase());
            let after = part
                .strip_prefix(filler)
                .and_then(|rest| rest.strip_prefix(' ').or((!needs_space).then_some(rest)));
            after.or_else(|| part.strip_suffix(filler)?.strip_suffix(' '))
        });
        [part].into_iter().chain(rests).collect()
    }

    /// The part at the furthest position that was reached.
    fn first_unknown_word(&self) -> String {
        let start = self.dead_ends.iter().copied().max().unwrap_or(0);
        let mut rest = &self.text[start..];
        rest = self.without_fillers(rest).last().copied().unwrap_or(rest);
        let ends = self
            .joints
            .iter()
            .filter(|joint| joint.is_printed && !joint.text.is_empty())
            .filter_map(|joint| rest.find(&joint.text));
        let end = ends.filter(|&end| end > 0).min().unwrap_or(rest.len());
        rest[..end].chars().take(LONGEST_NAME).collect()
    }
}
