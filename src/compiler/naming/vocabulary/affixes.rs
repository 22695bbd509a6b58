//! The affixes that a reader undoes: those that a file lists, and those of its inflections.

use super::VocabularyBuilder;
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::inflection::{Middle, Rewrite, WordShape};
use crate::compiler::lookup::lexicon::Lexicon;
use crate::compiler::lookup::spelling::{self, GAP};
use crate::compiler::lookup::vocabulary::{Affix, END, START};
use crate::compiler::naming::understood::Understood;

impl Affix {
    fn new(typed: [&str; 2], plain: [&str; 2]) -> Self {
        let ends = |[start, end]: [&str; 2]| {
            [spelling::fold(start).trim_start().into(), spelling::fold(end).trim_end().into()]
        };
        Self { typed: ends(typed), plain: ends(plain), agreement: Agreement::ANY, is_owned: false }
    }

    /// The affixes of a rewrite, one for each sex that it applies to.
    pub(super) fn of_rewrite(lexicon: &Lexicon, rewrite: &Rewrite, is_owners: bool) -> Vec<Self> {
        let ends = |WordShape(start, middle, end): WordShape| match middle {
            Middle::Nothing => ["", lexicon.text(start)],
            _ => [lexicon.text(start), lexicon.text(end)],
        };
        let plain = ends(rewrite.from);
        let of_result = |to: WordShape| {
            let [start, end] = ends(to);
            let [kept_start, kept_end] = if to.1 == Middle::Whole { plain } else { [""; 2] };
            let affix =
                Self::new([&format!("{start}{kept_start}"), &format!("{kept_end}{end}")], plain);
            let agreement = if is_owners { Agreement::GENITIVE } else { Agreement::ANY };
            Self { agreement, is_owned: !is_owners, ..affix }
        };
        rewrite.to.into_iter().flatten().map(of_result).collect()
    }

    /// An owner's ending may be declared to serve other cases too, as Russian -ой does.
    pub(super) fn widen(&mut self, understood: &Understood) {
        let declared = declared_forms(understood, &self.typed[END]);
        if declared != Agreement::ANY
            && self.agreement.is_only_genitive()
            && declared.allows(self.agreement)
        {
            self.agreement = declared;
        }
    }

    /// Takes off the whole words that it adds before and after a name, such as an article.
    pub(super) fn take_words(&mut self) -> [Option<String>; 2] {
        let [start, end] = &self.typed;
        let before =
            start.strip_suffix(&self.plain[START]).filter(|added| added.ends_with([GAP, '\'']));
        let after = end.strip_prefix(&self.plain[END]).filter(|added| added.starts_with(GAP));
        let words = [before, after].map(|added| added.map(|added| added.trim().to_owned()));
        for side in [START, END].into_iter().filter(|&side| words[side].is_some()) {
            self.typed[side] = self.plain[side].clone();
        }
        words
    }
}

impl VocabularyBuilder<'_> {
    pub(super) fn add_affixes(&mut self) {
        // A whole word counts as an ending, so that it is found in a compound too.
        fn ends(pattern: &str) -> [&str; 2] {
            pattern.split_once('*').unwrap_or(("", pattern)).into()
        }
        for (plain, patterns) in &self.understood.affixes {
            for typed in patterns {
                let agreement = declared_forms(self.understood, typed);
                self.add_affix(Affix { agreement, ..Affix::new(ends(typed), ends(plain)) });
            }
        }
    }

    /// Adds an affix, both with its accents and without them.
    pub(super) fn add_affix(&mut self, affix: Affix) {
        let typed = affix.typed.each_ref().map(|end| spelling::unaccented(end));
        let is_only_accents = typed == affix.plain.each_ref().map(|end| spelling::unaccented(end));
        if !is_only_accents {
            self.affixes.insert(Affix { typed, ..affix.clone() });
        }
        self.affixes.insert(affix);
    }
}

/// The forms of an affix, by the longest declared ending that it has: `*ów` covers `*ków` too.
fn declared_forms(understood: &Understood, typed: &str) -> Agreement {
    let mut fitting = Vec::new();
    for (&forms, patterns) in &understood.agreement {
        let endings = patterns.iter().filter_map(|pattern| pattern.strip_prefix('*'));
        fitting.extend(
            endings.filter(|ending| typed.ends_with(ending)).map(|ending| (ending.len(), forms)),
        );
    }
    let longest = fitting.iter().map(|&(length, _)| length).max();
    let forms =
        fitting.iter().filter(|&&(length, _)| Some(length) == longest).map(|&(_, forms)| forms);
    forms.reduce(|one, other| one | other).unwrap_or(Agreement::ANY)
}
