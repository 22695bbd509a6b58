//! Chooses the readings that a speaker has in mind, and says them in one line.

use super::reading::{PhrasePart, Reading};
use crate::kinship::lookup::form::Form;
use crate::kinship::lookup::path::{KinPath, Link, MOST_STEPS};
use crate::kinship::lookup::sentence::Sentence;
use crate::kinship::lookup::table::Sex;
use crate::kinship::naming::Naming;
use std::borrow::Cow;

/// A headline shows at most this many names, unless its first reading alone has more.
const MOST_NAMES: usize = 3;
/// More readings than this are not compared with each other, as that would take long.
const MOST_COMPARED: usize = 40;

impl Reading {
    /// Leaves out each reading that a wider one includes: `FB` is dropped where `PB` is present.
    pub fn widest(readings: &[Self]) -> impl Iterator<Item = &Self> {
        readings.iter().filter(move |Self { path, .. }| {
            let includes = |other: &Self| path.fits(&other.path) && !other.path.fits(path);
            !(2..=MOST_COMPARED).contains(&readings.len()) || !readings.iter().any(includes)
        })
    }

    /// The readings that a speaker may have in mind, the likeliest first. In `readings`, those with
    /// [`takes_spouse`](super::reading::Doubt::takes_spouse) must come last.
    pub fn meant(readings: &[Self]) -> Vec<&Self> {
        let takes_spouse = readings.first().is_some_and(|first| first.doubt.takes_spouse);
        let count = readings.partition_point(|reading| reading.doubt.takes_spouse == takes_spouse);
        let mut meant: Vec<_> = Self::widest(&readings[..count]).collect();
        // "Myself" is the answer only if every other reading is far-fetched, as in "my wife's
        // husband".
        let tier = |reading: &Self| (reading.doubt.is_far_fetched, reading.path.links.is_empty());
        let best = meant.iter().map(|reading| tier(reading)).min();
        meant.retain(|reading| Some(tier(reading)) == best);
        meant.sort_by_key(|reading| reading.doubt);
        meant
    }

    /// The names of the first few readings. `typed` has the words of the query.
    pub fn headline(meant: &[&Self], typed: &[PhrasePart], naming: &Naming) -> Cow<'static, str> {
        let (mut names, mut headline) = (Vec::new(), Cow::from(""));
        for reading in meant {
            names.push(name_as_typed(&reading.path, typed, naming));
            let longer = naming.any_of(names.iter().cloned());
            if names.len() > 1 && longer != headline && naming.count_names(&longer) > MOST_NAMES {
                names.pop();
                break;
            }
            headline = longer;
        }

        // If an equally likely reading was left out, the headline must show that it is incomplete.
        let (shown, left_out) = meant.split_at(names.len());
        let last_doubt = shown.last().map(|reading| reading.doubt);
        let mut ties = Vec::from_iter(left_out.iter().filter(|it| Some(it.doubt) == last_doubt));
        let is_blood = |reading: &Self| reading.path.segment().is_by_descent();
        if shown.iter().all(|it| is_blood(it)) && !ties.iter().all(|it| is_blood(it)) {
            headline = naming.lexicon.sentence(Sentence::OrNoBlood, Sex::Unknown, &[&headline]);
            ties.retain(|it| is_blood(it));
        }
        if ties.is_empty() { headline } else { headline + " …" }
    }
}

/// Names a path and keeps each typed word whole, as in "son-in-law's nephew". A word is split after
/// all if the naming has only a choice of words for it, as Chinese has for a mother-in-law.
fn name_as_typed(path: &KinPath, typed: &[PhrasePart], naming: &Naming) -> Cow<'static, str> {
    let plain = naming.name_of(path);
    let Some(marked) = with_words_marked(path, typed, naming) else { return plain };
    let whole = naming.name_of(&marked);
    if naming.count_names(&whole) <= naming.count_names(&plain) { whole } else { plain }
}

/// Sets [`Link::is_joined`] within each typed word. `None` if no word of several links is found in
/// the path.
fn with_words_marked(path: &KinPath, typed: &[PhrasePart], naming: &Naming) -> Option<KinPath> {
    if typed.len() < 2 || path.links.len() > MOST_STEPS {
        return None;
    }
    let (mut marked, mut start) = (None, 0);
    for part in typed {
        // A word with two meanings is not kept: "spouse's brother's wife" says more than
        // "sister-in-law".
        let is_clear = |word: &&KinPath| {
            (part.paths.len() == 1 && !names_both_ways(word, naming))
                || word.segment().marriage_form() == Some(Form::Step)
        };
        let place = |word: &KinPath| {
            let is_alike = |(typed, link): (&Link, &Link)| {
                typed.kin == link.kin && [Sex::Unknown, link.sex].contains(&typed.sex)
            };
            let mut stretches = path.links[start..].windows(word.links.len());
            let at = stretches.position(|links| word.links.iter().zip(links).all(is_alike))?;
            Some(start + at..start + at + word.links.len())
        };
        let words = part.paths.iter().filter(|word| word.links.len() > 1);
        if let Some(word) = words.filter(is_clear).find_map(place) {
            let links = &mut marked.get_or_insert_with(|| path.clone()).links;
            links[word.start + 1..word.end].iter_mut().for_each(|link| link.is_joined = true);
            start = word.end;
        }
    }
    marked
}

/// Whether the naming uses one word both for a relative's spouse and for a spouse's relative.
/// English does, so "sister-in-law" would say less than Ukrainian "братова", which is only a
/// brother's wife.
fn names_both_ways(word: &KinPath, naming: &Naming) -> bool {
    let [first, last] = word.links[..] else { return false };
    let links = vec![Link::new(last.kin, Sex::Unknown), Link::new(first.kin, last.sex)];
    word.segment().marriage_form().is_some()
        && naming.name_of(&KinPath { links, ..word.clone() }) == naming.name_of(word)
}
