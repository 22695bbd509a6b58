//! Finds people by id, or by words of their names.

use super::person::Person;
use crate::pedigree::graph::Node;
use crate::pedigree::register::fold::searchable;
use crate::pedigree::register::index::{NAME_END, NameIndex};
use crate::pedigree::tree::Tree;
use hashbrown::HashMap;
use std::cmp::Reverse;

/// How many people a search that finds nobody suggests.
const SUGGESTIONS: usize = 5;
/// How alike, from 0 to 1, the words of a name must be to those of the query on average.
const LEAST_LIKENESS: f64 = 0.7;
/// Longer words are not compared letter by letter, which takes quadratic time.
const LONGEST_WORD: usize = 100;
/// A suggestion compares the spelling of at most this many words of the query.
const MOST_WORDS: usize = 12;

/// How well someone fits a query. The first is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It is their id, or its words are words of their names.
    Names,
    /// A word may also be a title, a year of birth or death, or a spouse's surname.
    Clues,
    /// A word may also be the start of one of these.
    Starts,
}

impl Tree {
    /// Who `query` most likely means: whoever has it as their id, with or without `@`; or else
    /// those who have it as one of their whole names; or else all that [`Self::search`] finds.
    pub fn find(&self, query: &str) -> Vec<Person<'_>> {
        let id = bare_id(query);
        if let Some(person) = self.with_id(id) {
            return vec![person];
        }
        let found = self.search(query);
        let unspaced = searchable(query).replace(' ', "");
        let those =
            |test: &dyn Fn(&Person) -> bool| found.iter().copied().filter(test).collect::<Vec<_>>();
        let names = |person: &Person| self.index().names(person.node).split_terminator(NAME_END);
        let better = [
            those(&|person| person.id().eq_ignore_ascii_case(id)),
            those(&|person| names(person).any(|name| name.replace(' ', "") == unspaced)),
        ];
        better.into_iter().find(|people| !people.is_empty()).unwrap_or(found)
    }

    /// Whoever has this id, or is [shown](Person::shown_id) with it.
    pub(crate) fn with_id(&self, id: &str) -> Option<Person<'_>> {
        let by_number = || {
            let number: Node = id.strip_prefix('#')?.parse().ok()?;
            self.person(number.checked_sub(1)?)
        };
        self.people().find(|person| person.id() == id).or_else(by_number)
    }

    /// Everyone whose id is `query`, or whose recorded names hold all of its words, in any order
    /// and whatever their case and accents.
    ///
    /// If there is nobody, a word may also be a title, a year of birth or death, or a spouse's
    /// surname; and failing that, the start of a word.
    pub fn search(&self, query: &str) -> Vec<Person<'_>> {
        self.fits(query).into_iter().find(|people| !people.is_empty()).unwrap_or_default()
    }

    /// For a query that is still being typed: those whom [`Self::search`] finds, and then all whom
    /// it would find if there were nobody better.
    pub fn complete(&self, query: &str) -> Vec<Person<'_>> {
        self.fits(query).concat()
    }

    /// For each [`Fit`], those whom a query fits that well, in the file's order.
    fn fits(&self, query: &str) -> [Vec<Person<'_>>; 3] {
        let (id, folded) = (bare_id(query), searchable(query));
        let mut words: Vec<_> = folded.split_whitespace().collect();
        // The longest word rules out the most, and a year takes the longest to compare.
        words.sort_unstable_by_key(|&word| (is_number(word), Reverse(word.len()), word));
        words.dedup();
        let is_candidate = self.candidates(words.first().copied());
        let mut fits = [const { Vec::new() }; 3];
        for person in self.people() {
            let with_word =
                |worst: Fit, word: &&str| Some(worst.max(person.fit(self.index(), word)?));
            if person.id().eq_ignore_ascii_case(id) {
                fits[Fit::Names as usize].push(person);
            } else if is_candidate[person.node as usize]
                && let Some(fit) = words.iter().try_fold(Fit::Names, with_word)
            {
                fits[fit as usize].push(person);
            }
        }
        fits
    }

    /// For each record, whether the word could fit it.
    fn candidates(&self, word: Option<&str>) -> Vec<bool> {
        let mut is_candidate = vec![word.is_some_and(is_number); self.graph.nodes];
        let Some(word) = word.filter(|word| !is_number(word)) else { return is_candidate };
        // A word that is not ASCII may be two names in one, so only its first letter is sure.
        let length = if word.is_ascii() {
            word.len()
        } else {
            word.chars().next().map_or(0, char::len_utf8)
        };
        for holder in self.index().holders(&word[..length]) {
            is_candidate[holder as usize] = true;
            self.graph.spouses[holder]
                .iter()
                .for_each(|spouse| is_candidate[spouse.to as usize] = true);
        }
        is_candidate
    }

    fn index(&self) -> &NameIndex {
        self.index.get_or_init(|| NameIndex::new(&self.people))
    }

    /// The few people whose names are spelt most like `query`, the nearest first.
    pub fn suggest(&self, query: &str) -> Vec<Person<'_>> {
        let folded = searchable(query);
        let words: Vec<_> = folded.split_whitespace().take(MOST_WORDS).collect();
        // Names repeat, so each is compared once with each word.
        let mut known = vec![HashMap::new(); words.len()];
        let mut scored = Vec::new();
        for person in self.people() {
            let own = self.index().names(person.node).split_ascii_whitespace();
            let best = |(word, known): (&&str, &mut HashMap<_, f64>)| {
                let each =
                    own.clone().map(|own| *known.entry(own).or_insert_with(|| likeness(word, own)));
                each.fold(0.0, f64::max)
            };
            let score = words.iter().zip(&mut known).map(best).sum::<f64>() / words.len() as f64;
            if score >= LEAST_LIKENESS {
                scored.push((score, person));
            }
        }
        // Where two score alike, the shorter name leaves less unexplained.
        let tie_break = |person: &Person| (person.name().len(), person.node);
        scored.sort_unstable_by(|(score, one), (other_score, other)| {
            other_score.total_cmp(score).then(tie_break(one).cmp(&tie_break(other)))
        });
        scored.into_iter().take(SUGGESTIONS).map(|(_, person)| person).collect()
    }
}

impl Person<'_> {
    fn fit(self, index: &NameIndex, word: &str) -> Option<Fit> {
        let names = index.names(self.node).split_ascii_whitespace();
        if has_word(names.clone(), word) {
            return Some(Fit::Names);
        }
        let spouses = self.tree.graph.spouses[self.node]
            .iter()
            .filter_map(|spouse| self.tree.person(spouse.to));
        let others = [index.titles(self.node)]
            .into_iter()
            .chain(spouses.map(|spouse| index.surname(spouse.node)));
        let mut clues = names.chain(others.flat_map(str::split_ascii_whitespace));
        if has_word(clues.clone(), word) {
            return Some(Fit::Clues);
        }
        // A year counts only as a whole.
        if is_number(word) {
            let mut years = self.tree.people.life(self.node).into_iter().flatten();
            return years.any(|date| word.parse() == Ok(date.year.abs())).then_some(Fit::Clues);
        }
        clues.any(|own| own.starts_with(word)).then_some(Fit::Starts)
    }

    /// Whether a query is this person's id, as people type one.
    pub(crate) fn has_id(self, query: &str) -> bool {
        bare_id(query).eq_ignore_ascii_case(self.id())
    }
}

fn bare_id(query: &str) -> &str {
    query.trim().trim_matches('@')
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Scripts such as Chinese write no space between a surname and a given name, in either order.
fn has_word<'a>(words: impl Iterator<Item = &'a str> + Clone, word: &str) -> bool {
    let is_own = |part: &str| words.clone().any(|own| own == part);
    is_own(word)
        || (!word.is_ascii() && words.clone().any(|own| word.strip_prefix(own).is_some_and(is_own)))
}

fn likeness(one: &str, other: &str) -> f64 {
    let longer = one.chars().count().max(other.chars().count());
    if longer > LONGEST_WORD {
        return 0.0;
    }
    1.0 - strsim::osa_distance(one, other) as f64 / longer as f64
}
