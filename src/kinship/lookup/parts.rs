//! Names a path by its parts, such as "husband's brother's wife" or "farfars farbror".

use super::form::Form;
use super::inflection::split_remark;
use super::lexicon::{Lexicon, Parts, Term, USUAL_LENGTH};
use super::origins::Entry;
use super::path::{Age, Bond, Kin, Link, MOST_STEPS, Segment};
use super::sentence::Sentence;
use super::table::Sex;
use std::borrow::Cow;
use std::ops::Range;

/// A chain of more parts than this gets a short name.
pub const MOST_PARTS: usize = 8;

impl<'a> Lexicon<'a> {
    /// Cuts a blood path that no rule names whole into parts. `None` if the path is too long, or
    /// too little is known of the people on the way.
    pub(super) fn blood_parts<'p>(&self, path: Segment<'p>) -> Option<Vec<Segment<'p>>> {
        let (_, linking) = path.links.split_last()?;
        let has_sex = |link: &Link| link.sex != Sex::Unknown;
        let is_partly_known = || {
            linking.iter().any(has_sex) || path.links.iter().any(|link| link.age != Age::Unknown)
        };
        let is_fit = (2..=self.parts.blood).contains(&path.links.len())
            && (linking.iter().all(has_sex) || (self.parts.partly_known && is_partly_known()));
        is_fit.then(|| {
            // A typed word is not cut, unless it is the whole path.
            let count = path.links.len();
            let is_one_word = path.links[1..].iter().all(|link| link.is_joined);
            let may_cut = |&at: &usize| is_one_word || at % count == 0 || !path.links[at].is_joined;
            self.longest_named(path, &Vec::from_iter((0..=count).filter(may_cut)))
        })
    }

    /// Names a path as a chain, such as "wife's uncle's wife". The path is cut at each marriage,
    /// unless a rule names a longer segment.
    pub(super) fn chain(&self, path: Segment) -> Term<'a> {
        let mut cuts = path.cuts();
        if self.parts.step && self.starts_with_step(path) {
            cuts.retain(|&cut| cut != 1);
        }
        for word in self.words_across_marriages(path) {
            let first = cuts.partition_point(|&cut| cut < word.start);
            let last = cuts.partition_point(|&cut| cut <= word.end);
            cuts.splice(first..last, [word.start, word.end]);
        }
        if cuts.len() - 1 > MOST_PARTS || path.steps() > MOST_STEPS {
            return Term::new(self.distant(path.steps() as u64, path.sex()), path.sex());
        }
        let mut parts = Vec::new();
        for part in self.longest_named(path, &cuts) {
            let is_named_whole =
                !part.is_by_descent() || self.parts.blood == 0 || self.has_path_rule(part);
            match if is_named_whole { None } else { self.blood_parts(part) } {
                Some(smaller) => parts.extend(smaller),
                None => parts.push(part),
            }
        }
        self.compose(&parts)
    }

    /// Whether the chain's first two parts can be one step-relative. The person between must be of
    /// unknown sex, or the shorter name would drop that fact.
    fn starts_with_step(&self, path: Segment) -> bool {
        let [first, second, third, ..] = *path.links else { return false };
        let start = path.part(0..2);
        first.sex == Sex::Unknown
            && third.starts_part_after(second)
            && start.marriage_form() == Some(Form::Step)
            && !self.is_by_parts(Form::Step, start.generations())
    }

    /// The ranges of links that were typed as one word, such as "son-in-law", and for which this
    /// naming has one word too.
    fn words_across_marriages(&self, path: Segment) -> impl Iterator<Item = Range<usize>> {
        let words = path.links.chunk_by(|_, next| next.is_joined).scan(0, |start, word| {
            let range = *start..*start + word.len();
            *start = range.end;
            Some(range)
        });
        words.filter(|range| range.len() > 1).filter(move |range| {
            let word = path.part(range.clone());
            // A longer in-law has a description, such as "niece by marriage", and no word.
            let has_word = |form| {
                (form == Form::Step || range.len() == 2)
                    && !self.is_by_parts(form, word.generations())
            };
            !word.is_by_descent()
                && (word.marriage_form().is_some_and(has_word) || self.has_path_rule(word))
        })
    }

    /// The short name of a very long chain.
    pub fn distant(&self, steps: u64, sex: Sex) -> Cow<'a, str> {
        self.sentence(Sentence::Distant, sex, &[&steps.to_string()])
    }

    /// A path in the plainest words, with one part for each run of parents, each sibling and each
    /// run of children.
    pub fn spell_out(&self, path: Segment) -> Term<'a> {
        let parts = runs(path, is_one_line);
        if parts.is_empty() { self.join(self.terms(path)) } else { self.compose(&parts) }
    }

    /// Like [`Self::spell_out`], but with every sex and age that is known: "father's elder
    /// brother", "mother's mother".
    pub fn describe(&self, path: Segment) -> Cow<'a, str> {
        // A half-sibling through a known parent is that parent's child.
        let links =
            Vec::from_iter(path.links.iter().flat_map(|&link| match link.through_parent() {
                Some([parent, child]) if parent.sex != Sex::Unknown => vec![parent, child],
                _ => vec![link],
            }));
        let is_one_run = |one: &Link, next: &Link| {
            (one.sex == Sex::Unknown || links.len() > MOST_PARTS) && is_one_line(one, next)
        };
        let parts = runs(Segment { links: &links, age: Age::Unknown, ..path }, is_one_run);
        let mut text = self.compose_with(&parts, |part| self.terms_with_age(part)).text;
        if path.age != Age::Unknown {
            // B's age goes in brackets. "Father's brother's elder son" would compare him with his
            // brothers, and not with A.
            let (generations, sex) = (path.generations(), path.sex());
            let peer = self.count_name(Form::Blood, false, generations, sex);
            text = format!("{text} ({})", self.with_age(&peer, sex, path.age)).into();
        }
        if path.speaker == Sex::Unknown || parts.is_empty() {
            return text;
        }
        self.sentence(Sentence::SaidBy, path.speaker, &[&text])
    }

    /// A sibling's names, with a word for their age unless the names say it already.
    fn terms_with_age(&self, part: Segment) -> Vec<Term<'a>> {
        let mut terms = self.terms(part);
        if let [link @ Link { age: Age::Elder | Age::Younger, .. }] = *part.links {
            let ageless = [Link { age: Age::Unknown, ..link }];
            let ageless = self.join(self.terms(Segment { links: &ageless, ..part })).text;
            if ageless == self.join(self.terms(part)).text {
                for term in &mut terms {
                    term.text = self.with_age(&term.text, term.sex, link.age);
                }
            }
        }
        terms
    }

    fn with_age(&self, name: &str, sex: Sex, age: Age) -> Cow<'a, str> {
        let sentence = if age == Age::Elder { Sentence::Elder } else { Sentence::Younger };
        self.sentence(sentence, sex, &[name])
    }

    /// Cuts the path at some of `cuts`. Each part is the longest segment that a rule names, or else
    /// reaches to the next cut.
    fn longest_named<'p>(&self, path: Segment<'p>, mut cuts: &[usize]) -> Vec<Segment<'p>> {
        let mut parts = Vec::new();
        while let Some(last) = cuts.len().checked_sub(1).filter(|&last| last > 0) {
            let taking = |count: usize| {
                if self.parts.from_b {
                    cuts[last - count]..cuts[last]
                } else {
                    cuts[0]..cuts[count]
                }
            };
            let is_named = |&count: &usize| {
                let range = taking(count);
                range.len() <= self.reach
                    && range.len() < path.links.len()
                    && self.has_path_rule(path.part(range))
            };
            let count = (2..=last).rev().find(is_named).unwrap_or(1);
            parts.push(path.part(taking(count)));
            cuts = if self.parts.from_b { &cuts[..=last - count] } else { &cuts[count..] };
        }
        if self.parts.from_b {
            parts.reverse();
        }
        parts
    }

    fn has_path_rule(&self, path: Segment) -> bool {
        if path.is_by_descent() {
            self.by_any_path_rule(path).is_some()
        } else {
            self.marriage_by_path_rule(path).is_some()
        }
    }

    fn by_any_path_rule(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        self.half_by_path_rule(path).or_else(|| self.by_path_rule(path))
    }

    /// The names that path rules give to a path across marriages. No rule applies across an
    /// unmarried couple or a fostering, which make no in-laws, nor to a former spouse, who has a
    /// form of their own.
    pub(super) fn marriage_by_path_rule(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        let is_former_spouse = path.links.len() == 1 && path.has_bond(Bond::Divorced);
        if is_former_spouse
            || path.is_apart()
            || path.has_bond(Bond::Unmarried)
            || path.has_bond(Bond::Foster)
        {
            return None;
        }
        self.by_any_path_rule(path)
    }

    pub(super) fn compose(&self, parts: &[Segment]) -> Term<'a> {
        self.compose_with(parts, |part| {
            let age = if self.parts.ages { part.age } else { Age::Unknown };
            self.terms(Segment { age, ..part })
        })
    }

    fn compose_with(
        &self,
        parts: &[Segment],
        names: impl Fn(Segment) -> Vec<Term<'a>>,
    ) -> Term<'a> {
        let Parts { owner_first, between, .. } = self.parts;
        let mut text = String::with_capacity(USUAL_LENGTH * parts.len());
        let (mut sex, mut entries) = (Sex::Unknown, Vec::new());
        for turn in 0..parts.len() {
            let at = if owner_first { turn } else { parts.len() - 1 - turn };
            let is_owner = at + 1 < parts.len();
            let owner = parts[..at].last().copied();
            let term = self.part_in_chain(names(parts[at]), parts[at], owner, is_owner);
            let between = if is_owner { self.text(between[term.sex as usize]) } else { "" };
            text.extend(if owner_first { [&*term.text, between] } else { [between, &*term.text] });
            if !is_owner {
                sex = term.sex;
            }
            entries.extend(term.entries);
        }
        if parts.len() > 1 {
            entries.extend(self.note(Entry::Join));
        }
        Term { text: text.into(), sex, entries }
    }

    /// One part's name, inflected for its place after `owner` and perhaps before another part.
    fn part_in_chain(
        &self,
        mut terms: Vec<Term<'a>>,
        part: Segment,
        owner: Option<Segment>,
        is_owner: bool,
    ) -> Term<'a> {
        let follows_spouse = owner
            .and_then(|owner| owner.links.last())
            .is_some_and(|last| last.kin == Kin::Spouse && last.bond != Bond::Unmarried);
        let is_other_spouse = follows_spouse
            && matches!(part.links, [Link { kin: Kin::Spouse, bond: Bond::Usual, .. }]);
        let inflections = [
            self.parts.name_inflection.filter(|_| owner.is_some()),
            self.parts.owner_inflection.filter(|_| is_owner),
        ];
        for Term { text, sex, .. } in &mut terms {
            if is_other_spouse {
                *text = self.sentence(Sentence::OtherSpouse, *sex, &[text]);
            }
            for inflection in inflections.into_iter().filter(Option::is_some) {
                *text = self.inflect(inflection, text, *sex).into_owned().into();
            }
        }
        let mut term = self.join(terms);
        // An "or" within a remark in brackets does not count.
        if is_owner && self.count_names(split_remark(&term.text).0) > 1 {
            term.text = self.sentence(Sentence::Alternatives, term.sex, &[&term.text]);
        }
        term
    }
}

/// Cuts the path between every two links that `is_one_run` does not keep together.
fn runs<'p>(path: Segment<'p>, is_one_run: impl Fn(&Link, &Link) -> bool) -> Vec<Segment<'p>> {
    let mut end = 0;
    let part = |run: &[Link]| {
        end += run.len();
        path.part(end - run.len()..end)
    };
    path.links.chunk_by(is_one_run).map(part).collect()
}

/// Whether two links both lead up, or both down.
fn is_one_line(one: &Link, next: &Link) -> bool {
    one.kin == next.kin && matches!(one.kin, Kin::Parent | Kin::Child)
}
