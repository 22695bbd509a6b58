//! The forms that whole words can be: as the file declares them, or as its owner's inflection shows.

use super::VocabularyBuilder;
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::table::Sex;
use crate::compiler::lookup::vocabulary::Role;
use std::collections::BTreeSet;

impl VocabularyBuilder<'_> {
    pub(super) fn add_agreement(&mut self) {
        let mut declared = BTreeSet::new();
        for (&forms, words) in &self.understood.agreement {
            for word in words {
                if !word.starts_with('*') {
                    declared.insert(word.as_str());
                    self.add(word.trim(), Role::Declared(forms));
                } else if forms.allows(Agreement::GENITIVE) && forms.states_case() {
                    // A file that says which affixes are genitive has said it of them all.
                    self.table.undeclared_affix = !(Agreement::GENITIVE | Agreement::PLAIN);
                }
            }
        }
        if self.table.has_inner_endings
            && self.table.bare_joints.iter().any(|joint| joint.needs.owner.is_only_genitive())
        {
            for (word, forms) in self.plain_adjectives() {
                if !declared.contains(word.as_str()) {
                    self.add(&word, Role::Declared(forms));
                }
            }
        }
    }

    /// The words before a noun that the owner's inflection changes, and never gives. Russian "бывший"
    /// becomes "бывшего", so it is no genitive itself. Czech "starší" is one only for a woman.
    fn plain_adjectives(&self) -> Vec<(String, Agreement)> {
        let words = self.words.values().flatten().filter_map(|(spelling, role)| match role {
            Role::Qualifier(_, placement) if !placement.is_attached => {
                Some(spelling.as_str()).filter(|word| !word.contains(' '))
            }
            Role::Path(_) | Role::Cell(..) => Some(spelling.split_once(' ')?.0),
            _ => None,
        });
        let words = BTreeSet::from_iter(words);
        let inflect =
            |word, sex| self.lexicon.inflect(self.lexicon.parts.owner_inflection, word, sex);
        let [male, female] = [Sex::Male, Sex::Female]
            .map(|sex| BTreeSet::from_iter(words.iter().map(|word| inflect(word, sex))));
        let with_forms = |&word: &&str| {
            let forms = match (male.contains(word), female.contains(word)) {
                (true, true) => return None,
                (true, false) => !Agreement::GENITIVE | Agreement::of_sex(Sex::Male),
                (false, true) => !Agreement::GENITIVE | Agreement::of_sex(Sex::Female),
                (false, false) => Agreement::PLAIN,
            };
            Some((word.into(), forms))
        };
        words.iter().filter_map(with_forms).collect()
    }
}
