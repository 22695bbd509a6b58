//! What may stand between two parts: a word, an ending, or nothing.

use super::VocabularyBuilder;
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::inflection::{Middle, WordShape};
use crate::compiler::lookup::lexicon::Parts;
use crate::compiler::lookup::spelling::{self, GAP};
use crate::compiler::lookup::vocabulary::{Affix, Joint, Needs, Role};
use crate::compiler::source::index_in;

impl VocabularyBuilder<'_> {
    /// The first of `joins` is the printed one.
    pub(super) fn add_joints(&mut self, joins: &[(Parts, Needs)]) {
        let Self { understood, lexicon, .. } = *self;
        let printed = lexicon.parts;
        let is_word = |between| !lexicon.text(between).trim().is_empty();
        let lists_joints =
            joins.iter().any(|(join, _)| !join.owner_first && is_word(join.between[0]));
        for &(ref join, needs) in joins {
            let has_own_word = self.add_inflections(join);
            // Against the printed order, only an ending can tell which of two names is the owner.
            let is_reversed = join.owner_first != printed.owner_first;
            let needs_ending = join.owner_inflection.is_some()
                || (is_reversed && printed.owner_inflection.is_some());
            for between in join.between.map(|span| spelling::fold(lexicon.text(span))) {
                if !between.trim().is_empty() {
                    self.add_joint(&between, join.owner_first, false, needs);
                } else if !has_own_word {
                    let owner = if needs_ending && needs.owner == Agreement::ANY {
                        Agreement::GENITIVE
                    } else {
                        needs.owner
                    };
                    self.add_joint(&between, join.owner_first, false, Needs { owner, ..needs });
                } else if !lists_joints && !join.owner_first {
                    for (_, filler) in understood.plain.iter().filter(|word| word.0 == Role::Filler)
                    {
                        self.add_joint(&format!(" {filler} "), false, true, needs);
                    }
                }
            }
        }
        // Where names meet with no word between, an ending shows where one stops: Turkish "kızımın
        // torunu" is a daughter's grandchild, and not "kız torun", a granddaughter.
        let names_meet = !self.table.bare_joints.is_empty() || !self.attached_joints.is_empty();
        let inflection = printed.owner_inflection.map(|at| lexicon.inflections[usize::from(at)]);
        self.table.has_inner_endings = !names_meet || inflection.is_some_and(|own| own.each_word);
    }

    /// `text` has a gap on each side where it is a word of its own. A blank text is a bare joint.
    fn add_joint(&mut self, text: &str, is_owner_first: bool, is_filler: bool, needs: Needs) {
        let (attaches_left, attaches_right) = (!text.starts_with(GAP), !text.ends_with(GAP));
        let joint = Joint { is_owner_first, attaches_left, attaches_right, is_filler, needs };
        let word = text.trim();
        if word.is_empty() {
            index_in(&mut self.table.bare_joints, joint);
        } else {
            self.add(word, Role::Joint(joint));
        }
        if attaches_left {
            self.attached_joints.extend([word.into(), spelling::unaccented(word)]);
        }
    }

    /// An inflection's endings become affixes. A word that it puts between the two names is a joint,
    /// as French "du" is. Tells whether it gives every name such a word.
    fn add_inflections(&mut self, join: &Parts) -> bool {
        let lexicon = self.lexicon;
        let is_bare = join.between.iter().all(|&between| lexicon.text(between).trim().is_empty());
        let mut has_own_word = false;
        for (inflection, is_owners) in
            [(join.owner_inflection, true), (join.name_inflection, false)]
        {
            let Some(inflection) = inflection else { continue };
            let stands_first = is_owners == join.owner_first;
            let rewrites =
                &lexicon.rewrites[lexicon.inflections[usize::from(inflection)].rewrites.range()];
            for rewrite in rewrites {
                let WordShape(start, middle, end) = rewrite.from;
                let fits_every_word = [start, end].iter().all(|end| end.range().is_empty())
                    && middle != Middle::Nothing;
                for mut affix in Affix::of_rewrite(lexicon, rewrite, is_owners) {
                    let [before, after] = affix.take_words();
                    let (inner, outer) =
                        if stands_first { (after, before) } else { (before, after) };
                    match inner {
                        Some(word) if is_bare => {
                            has_own_word |= fits_every_word;
                            let word = format!(" {word} ");
                            self.add_joint(&word, join.owner_first, false, Needs::default());
                        }
                        Some(word) => self.add(&word, Role::Filler),
                        None => {}
                    }
                    self.add(&outer.unwrap_or_default(), Role::Filler);
                    affix.widen(self.understood);
                    self.add_affix(affix);
                }
            }
        }
        has_own_word
    }
}
