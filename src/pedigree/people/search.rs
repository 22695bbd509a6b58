//! Finds people by id, or by words of their names.

use super::fold::fold;
use super::person::Person;
use crate::pedigree::gedcom::NamePart;
use crate::pedigree::tree::Tree;

/// How many people a search that finds nobody suggests.
const SUGGESTIONS: usize = 5;
/// How alike, from 0 to 1, the words of a name must be to those of the query on average.
const LEAST_LIKENESS: f64 = 0.7;
/// Longer words are not compared letter by letter, which takes quadratic time.
const LONGEST_WORD: usize = 100;

impl Tree {
    /// Who `query` most likely means: whoever has it as their id, with or without `@`; or else
    /// those who have it as one of their whole names; or else all that [`Self::search`] finds.
    pub fn find(&self, query: &str) -> Vec<Person<'_>> {
        let id = bare_id(query);
        if let Some(person) = self.people().find(|person| person.id() == id) {
            return vec![person];
        }
        let found = self.search(query);
        let unspaced = fold(query).replace(' ', "");
        let those =
            |test: &dyn Fn(&Person) -> bool| found.iter().copied().filter(test).collect::<Vec<_>>();
        let better = [
            those(&|person| person.id().eq_ignore_ascii_case(id)),
            those(&|person| person.names().any(|name| name.replace(' ', "") == unspaced)),
        ];
        better.into_iter().find(|people| !people.is_empty()).unwrap_or(found)
    }

    /// Everyone whose id is `query`, or whose recorded names hold all of its words, in any order
    /// and whatever their case and accents.
    ///
    /// If there is nobody, a word may also be a title, a year of birth or death, or a spouse's
    /// surname; and failing that, the start of a word.
    pub fn search(&self, query: &str) -> Vec<Person<'_>> {
        let (id, folded) = (bare_id(query), fold(query));
        let words: Vec<_> = folded.split_whitespace().collect();
        let holds_all = |text: String, fits: fn(&str, &str) -> bool| {
            !words.is_empty() && words.iter().all(|word| fits(&text, word))
        };
        let tests: [&dyn Fn(&Person) -> bool; 3] = [
            &|person| {
                person.id().eq_ignore_ascii_case(id) || holds_all(person.name_words(), has_word)
            },
            &|person| holds_all(person.clues(), has_word),
            &|person| holds_all(person.clues(), has_start),
        ];
        let mut results = tests.iter().map(|test| self.people().filter(test).collect::<Vec<_>>());
        results.find(|people| !people.is_empty()).unwrap_or_default()
    }

    /// The few people whose names are spelt most like `query`, the nearest first.
    pub fn suggest(&self, query: &str) -> Vec<Person<'_>> {
        let folded = fold(query);
        let words: Vec<_> = folded.split_whitespace().collect();
        let mut scored = Vec::new();
        for person in self.people() {
            let own = person.name_words();
            let best = |word: &&str| {
                own.split_whitespace().map(|other| likeness(word, other)).fold(0.0, f64::max)
            };
            let score = words.iter().map(best).sum::<f64>() / words.len() as f64;
            if score >= LEAST_LIKENESS {
                scored.push((score, person));
            }
        }
        // Of equals, a shorter name leaves less unexplained.
        scored.sort_by(|(score, one), (other_score, other)| {
            other_score.total_cmp(score).then(one.name().len().cmp(&other.name().len()))
        });
        scored.into_iter().take(SUGGESTIONS).map(|(_, person)| person).collect()
    }
}

impl Person<'_> {
    /// Every recorded name, folded.
    fn names(self) -> impl Iterator<Item = String> {
        self.tree.names.all(self.node).into_iter().map(move |name| self.folded(&name))
    }

    fn name_words(self) -> String {
        self.names().collect::<Vec<_>>().join(" ")
    }

    /// The words of the names, and all others by which someone may be known.
    fn clues(self) -> String {
        let mut clues = vec![self.name_words()];
        let titles = self.tree.names.parts(self.node).filter(|&(kind, _)| kind == NamePart::Title);
        clues.extend(titles.map(|(_, title)| self.folded(title)));
        let years = [self.birth_year(), self.death_year()].into_iter().flatten();
        clues.extend(years.map(|year| year.abs().to_string()));
        for spouse in self.spouses() {
            let name = self.tree.names.first(spouse.node);
            clues.extend(
                name.split(|&byte| byte == b'/').nth(1).map(|surname| self.folded(surname)),
            );
        }
        clues.join(" ")
    }

    fn folded(self, text: &[u8]) -> String {
        fold(&self.tree.people.charset.decode(text))
    }
}

fn bare_id(query: &str) -> &str {
    query.trim().trim_matches('@')
}

/// Scripts such as Chinese write no space between a surname and a given name, in either order.
fn has_word(text: &str, word: &str) -> bool {
    let is_own = |part: &str| text.split_whitespace().any(|own| own == part);
    is_own(word)
        || (!word.is_ascii()
            && text.split_whitespace().any(|own| word.strip_prefix(own).is_some_and(is_own)))
}

/// A year counts only as a whole.
fn has_start(text: &str, word: &str) -> bool {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit());
    has_word(text, word) || (!is_number && text.split_whitespace().any(|own| own.starts_with(word)))
}

fn likeness(one: &str, other: &str) -> f64 {
    let longer = one.chars().count().max(other.chars().count());
    if longer > LONGEST_WORD {
        return 0.0;
    }
    1.0 - strsim::osa_distance(one, other) as f64 / longer as f64
}
