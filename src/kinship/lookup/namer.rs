//! What B is called: by a path rule, or else by parts, or else by a count rule.

use super::form::Form;
use super::lexicon::{HOLE, Lexicon, Term};
use super::origins::Entry;
use super::path::{Age, Bond, Kin, KinPath, Link, MOST_STEPS, Segment};
use super::table::{Generations, Name, Sex};
use std::borrow::Cow;

impl<'a> Lexicon<'a> {
    pub fn name_of(&self, path: &KinPath) -> Cow<'a, str> {
        self.join(self.terms(path.segment())).text
    }

    /// The table entries behind [`Self::name_of`].
    pub fn entries_of_name(&self, path: &KinPath) -> Vec<Entry> {
        let traced = Self { is_traced: true, ..*self };
        traced.join(traced.terms(path.segment())).entries
    }

    /// The table entries behind [`Self::blood_name`]. Where a path rule filled the chart's cell,
    /// they are that rule's.
    pub fn entries_of_blood_name(&self, generations: Generations, sex: Sex) -> Vec<Entry> {
        if self.reach > 0 && self.reads_path(Form::Blood, generations) {
            let paths = KinPath::all_of(Form::Blood, generations, sex);
            return paths.iter().flat_map(|path| self.entries_of_name(path)).collect();
        }
        Self { is_traced: true, ..*self }.note_cell(Form::Blood, generations)
    }

    /// The blood name where nothing is known but the generations and B's sex.
    pub fn blood_name(&self, generations: Generations, sex: Sex) -> Cow<'a, str> {
        let names = self.cell_of(self.chart, generations);
        let name = |sex| self.render(names, sex, generations, &[]);
        let terms = |sex| Some(vec![Term::new(name(sex)?, sex)]);
        name(sex).unwrap_or_else(|| self.join(for_sex(sex, terms)).text)
    }

    /// The name in a form, such as half, where only the generations and B's sex are known. `double`
    /// adds the double form around it.
    pub fn form_name(
        &self,
        form: Form,
        double: bool,
        generations: Generations,
        sex: Sex,
    ) -> Cow<'a, str> {
        let steps = generations.links();
        if !self.reads_path(form, generations) {
            return self.count_name(form, double, generations, sex);
        }
        if steps >= MOST_STEPS as u64 {
            return self.distant(steps + 1, sex);
        }
        let paths = KinPath::all_of(form, generations, sex);
        let terms = |path: &KinPath| self.terms(Segment { double, ..path.segment() });
        self.join(paths.iter().flat_map(terms).collect()).text
    }

    /// Whether a relationship's name may depend on more than its counts and B's sex.
    pub fn reads_path(&self, form: Form, generations: Generations) -> bool {
        let Generations { up, down } = generations;
        let links = generations.links() - u64::from(up > 0 && down > 0);
        let reach = self.reach.max(self.parts.blood) as u64;
        (reach > 0 && links <= reach) || self.is_by_parts(form, generations)
    }

    /// The name by the count rules alone, without any path rule.
    pub fn count_name(
        &self,
        form: Form,
        double: bool,
        generations: Generations,
        sex: Sex,
    ) -> Cow<'a, str> {
        let terms = |sex| {
            let blood = self.by_count_rule(generations, sex);
            self.in_forms(form, double, generations, sex, blood)
        };
        self.join(for_sex(sex, terms)).text
    }

    /// Each name that the path may have. There are several only where a fact is unknown.
    pub(super) fn terms(&self, path: Segment) -> Vec<Term<'a>> {
        for_sex(path.sex(), |sex| {
            if sex == path.sex() {
                return self.terms_for_its_sex(path);
            }
            let mut copy = KinPath::new(path.speaker, path.links.to_vec());
            copy.set_sex(sex);
            self.terms_for_its_sex(Segment { speaker: copy.speaker, links: &copy.links, ..path })
        })
    }

    /// The names for B's sex as the path has it. `None` if that sex is unknown and a form has no
    /// neutral word.
    fn terms_for_its_sex(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        if path.is_by_descent() {
            return self.by_descent(path);
        }
        if let Some(terms) = self.marriage_by_path_rule(path) {
            return Some(terms);
        }
        match path.marriage_form() {
            Some(form) if !self.is_by_parts(form, path.generations()) => {
                self.across_one_marriage(path, form)
            }
            Some(form) => {
                // The form's cell says `{parts}`, so that cell helps to explain the name.
                let mut chain = self.chain(path);
                chain.entries.extend(self.note_cell(form, path.generations()));
                Some(vec![chain])
            }
            None => Some(vec![self.chain(path)]),
        }
    }

    pub(super) fn is_by_parts(&self, form: Form, generations: Generations) -> bool {
        let male = self.cell(form, generations)[Sex::Male as usize];
        matches!(self.names[usize::from(male)], Name::Missing) && form.occurs(generations)
    }

    fn by_descent(&self, path: Segment) -> Option<Vec<Term<'a>>> {
        let generations = path.generations();
        let named_as_half = self.half_by_path_rule(path);
        let form = if path.has_bond(Bond::Foster) {
            Form::Foster
        } else if path.has_bond(Bond::Adoptive) {
            Form::Adoptive
        } else if named_as_half.is_none() && path.is_half() {
            Form::Half
        } else {
            Form::Blood
        };
        let by_rule = named_as_half.or_else(|| self.by_path_rule(path));
        if by_rule.is_none()
            && !path.double
            && let Some(parts) = self.blood_parts(path)
        {
            // Each part takes its own form: farfars halvbror.
            return Some(vec![self.compose(&parts)]);
        }
        let blood = by_rule.unwrap_or_else(|| self.by_count_rule(generations, path.sex()));
        self.in_forms(form, path.double, generations, path.sex(), blood)
    }

    /// Names a step-relative or an in-law. The form wraps the blood name that the path would have
    /// without its marriage, in B's sex: `WZ` wraps "sister".
    fn across_one_marriage(&self, path: Segment, form: Form) -> Option<Vec<Term<'a>>> {
        let mut blood = KinPath::new(Sex::Unknown, Vec::new());
        for link in path.links.iter().filter(|link| link.kin != Kin::Spouse) {
            blood.push(Link::new(link.kin, link.sex));
        }
        blood.links.iter_mut().for_each(|link| link.half = None);
        blood.set_sex(path.sex());
        // A step-sibling's age is against A's, as a sibling's is.
        if let ([sibling], [_, _, _]) = (&mut blood.links[..], path.links) {
            sibling.age = if sibling.kin == Kin::Sibling { path.age } else { Age::Unknown };
        }
        let (generations, sex) = (path.generations(), path.sex());
        let by_rule = self.by_path_rule(blood.segment());
        let inner = by_rule.unwrap_or_else(|| self.by_count_rule(generations, sex));
        self.in_form(form, generations, sex, inner)
    }

    fn by_count_rule(&self, generations: Generations, sex: Sex) -> Vec<Term<'a>> {
        let names = self.cell(Form::Blood, generations);
        for_sex(sex, |sex| {
            let entries = self.note_cell(Form::Blood, generations);
            Some(vec![Term { text: self.render(names, sex, generations, &[])?, sex, entries }])
        })
    }

    /// Wraps blood names in a form, and then in the double form if `double` is set.
    fn in_forms(
        &self,
        form: Form,
        double: bool,
        generations: Generations,
        sex: Sex,
        mut terms: Vec<Term<'a>>,
    ) -> Option<Vec<Term<'a>>> {
        if form != Form::Blood {
            terms = self.in_form(form, generations, sex, terms)?;
        }
        if double { self.in_form(Form::Double, generations, sex, terms) } else { Some(terms) }
    }

    fn in_form(
        &self,
        form: Form,
        generations: Generations,
        sex: Sex,
        inner: Vec<Term<'a>>,
    ) -> Option<Vec<Term<'a>>> {
        let names = self.cell(form, generations);
        let built_on = |inner| [self.note_cell(form, generations), inner].concat();
        // A form with a word of its own needs no inner name.
        if let Some(text) = self.render(names, sex, generations, &[]) {
            return Some(vec![Term { text, sex, entries: built_on(Vec::new()) }]);
        }
        let around = |sex, text: &str| self.render(names, sex, generations, &[text]);
        if self.forms_once
            && let [first, others @ ..] = &inner[..]
            && !around(first.sex, HOLE).is_some_and(|form| is_compound(&form))
            && others.iter().all(|other| around(other.sex, HOLE) == around(first.sex, HOLE))
        {
            let (shared, Term { text, sex, entries }) = (first.sex, self.join(inner));
            let text = around(shared, &text)?;
            return Some(vec![Term { text, sex, entries: built_on(entries) }]);
        }
        let in_form = |Term { text, sex, entries }| {
            Some(Term { text: around(sex, &text)?, sex, entries: built_on(entries) })
        };
        inner.into_iter().map(in_form).collect()
    }
}

/// Whether a form and its name are written as one word, as in "halvbror". Several names cannot
/// share such a form.
pub fn is_compound(form: &str) -> bool {
    form.split_once(HOLE).is_some_and(|(before, after)| {
        before.ends_with(char::is_lowercase) || after.starts_with(char::is_lowercase)
    })
}

/// The names for this sex. If an unknown sex has none, the male and the female names stand in.
fn for_sex<'a>(sex: Sex, terms: impl Fn(Sex) -> Option<Vec<Term<'a>>>) -> Vec<Term<'a>> {
    let both = || [Sex::Male, Sex::Female].into_iter().filter_map(&terms).flatten().collect();
    terms(sex).unwrap_or_else(both)
}
