//! The words of a naming that `who` understands and that are never printed.

use super::file::{self, File, WordOrder};
use super::formula::{FORMULA_USAGE, formula};
use crate::compiler::lookup::agreement::Agreement;
use crate::compiler::lookup::path::KinPath;
use crate::compiler::lookup::qualifier::Qualifier;
use crate::compiler::lookup::table::Sex;
use crate::compiler::lookup::vocabulary::{Formula, Needs, Role};
use crate::compiler::source::{Fault, Location, Source, Text};
use crate::compiler::template::Template;
use serde::Deserialize;
use std::collections::BTreeMap;
use toml::{Spanned, Value};

/// The most words that the choices in one text may make.
const MOST_CHOICES: usize = 1000;

#[derive(Default)]
pub struct Understood<'a> {
    /// The other words for each name or letters, and where they are written.
    pub synonyms: BTreeMap<String, (Vec<String>, Location<'a>)>,
    /// Letters, and the words that mean them after an owner.
    pub owned: Vec<(String, Vec<String>)>,
    /// The words that only have a role, such as fillers.
    pub plain: Vec<(Role, String)>,
    pub refused: Vec<String>,
    pub joins: Vec<(Template<'a>, Needs)>,
    /// The words and affixes that can be each set of forms.
    pub agreement: BTreeMap<Agreement, Vec<String>>,
    pub adjectives: Option<WordOrder>,
    /// By their plain pattern.
    pub affixes: BTreeMap<String, Vec<String>>,
    pub qualifiers: BTreeMap<Qualifier, Vec<String>>,
    /// The wordings of each shape of question.
    pub shapes: BTreeMap<Formula, Vec<(String, Location<'a>)>>,
    /// The naming's own letters, by those of another alphabet.
    pub transliteration: BTreeMap<String, String>,
}

impl<'a> Understood<'a> {
    /// Each of a file's keys replaces the same key of the file that it extends. Only `parts.also`
    /// adds to the inherited list, because released files rely on an inherited "of" beside their
    /// own joints.
    pub fn add(
        &mut self,
        source: &'a Source,
        file: &File,
        is_inflection: impl Fn(&str) -> bool,
    ) -> Result<(), Fault> {
        for (printed, spellings) in &file.synonyms {
            let synonyms = (words(source, spellings)?, source.at(printed));
            self.synonyms.insert(word(source, printed)?, synonyms);
        }
        let lists = [
            (Role::Filler, &file.fillers),
            (Role::Opening, &file.questions.before),
            (Role::Closing, &file.questions.after),
            (Role::Pronoun(Sex::Male), &file.questions.he),
            (Role::Pronoun(Sex::Female), &file.questions.she),
            (Role::NotFamily, &file.parts.not_family),
        ];
        for (role, texts) in lists {
            let Some(texts) = texts else { continue };
            self.plain.retain(|(own, _)| *own != role);
            self.plain.extend(words(source, texts)?.into_iter().map(|word| (role, word)));
        }
        if let Some(texts) = &file.parts.refused {
            self.refused = words(source, texts)?;
        }
        for text in file.parts.also.iter().flatten() {
            for mut join in words(source, std::slice::from_ref(text))? {
                let [owner, name] =
                    ["owner", "name"].map(|blank| take_forms(&mut join, blank, &is_inflection));
                let join = Template::parse(source, &Spanned::new(text.span(), join))?;
                self.joins.push((join, Needs { owner, name }));
            }
        }
        for (typed, own) in &file.transliteration {
            let (letters, own) = (word(source, typed)?.to_lowercase(), word(source, own)?);
            // The replacements run one after another, so longer values could multiply a query.
            if own.chars().count() > letters.chars().count() {
                return Err(source.fault(typed, "a key here must be at least as long as its value"));
            }
            self.transliteration.insert(letters, own);
        }
        self.adjectives = file.adjectives.or(self.adjectives);
        self.set_owned(source, file)?;
        self.add_affixes(source, file)?;
        self.add_agreement(source, file)?;
        self.add_shapes(source, file)?;
        self.add_qualifiers(source, file)
    }

    fn add_agreement(&mut self, source: &Source, file: &File) -> Result<(), Fault> {
        for (key, texts) in &file.agreement {
            let forms = Agreement::parse(key.get_ref()).ok_or_else(|| {
                let cases = Agreement::CASES.join(", ");
                let usage = format!(
                    "a key here is made of {cases}, masculine, feminine, singular and plural"
                );
                file::unknown_key(source, key, usage)
            })?;
            self.agreement.insert(forms, words(source, texts)?);
        }
        Ok(())
    }

    fn add_shapes(&mut self, source: &'a Source, file: &File) -> Result<(), Fault> {
        for (key, texts) in &file.questions.shapes {
            let formula = formula(key.get_ref().trim());
            let formula = formula.ok_or_else(|| source.fault(key, FORMULA_USAGE))?;
            let wordings = texts.iter().map(|text| Ok((word(source, text)?, source.at(text))));
            self.shapes.insert(formula, wordings.collect::<Result<_, _>>()?);
        }
        Ok(())
    }

    fn set_owned(&mut self, source: &Source, file: &File) -> Result<(), Fault> {
        let Some(owned) = &file.parts.owned else { return Ok(()) };
        self.owned.clear();
        for (letters, spellings) in owned {
            if !is_letters(letters.get_ref()) {
                return Err(source.fault(letters, "a key of `owned` is letters, such as W"));
            }
            self.owned.push((word(source, letters)?, words(source, spellings)?));
        }
        Ok(())
    }

    fn add_affixes(&mut self, source: &Source, file: &File) -> Result<(), Fault> {
        for (plain, typed) in &file.affixes {
            // Without a `*`, both are whole words.
            let stars = usize::from(plain.get_ref().contains('*'));
            let is_faulty = |text: &&Text| {
                text.get_ref().matches('*').count() != stars || text.get_ref().contains(['~', ','])
            };
            if let Some(text) = [plain].into_iter().chain(typed).find(is_faulty) {
                let usage =
                    "an affix has one `*` on both sides or on neither, as in \"*y\" = [\"*ies\"]";
                let on_its_line = Spanned::new(text.span(), plain.to_string());
                return Err(file::unknown_key(source, &on_its_line, usage.into()));
            }
            self.affixes.insert(word(source, plain)?, words(source, typed)?);
        }
        Ok(())
    }

    fn add_qualifiers(&mut self, source: &Source, file: &File) -> Result<(), Fault> {
        for (key, texts) in &file.qualifiers {
            let qualifier =
                Qualifier::deserialize(Value::from(key.to_string())).map_err(|error| {
                    file::unknown_key(source, key, error.message().replace("variant", "qualifier"))
                })?;
            self.qualifiers.insert(qualifier, words(source, texts)?);
        }
        Ok(())
    }
}

/// Takes the forms out of a blank such as `{owner:dative}`. The name of an inflection stays.
fn take_forms(join: &mut String, blank: &str, is_inflection: impl Fn(&str) -> bool) -> Agreement {
    let stated =
        join.split(['{', '}']).find_map(|piece| piece.strip_prefix(blank)?.strip_prefix(':'));
    let stated = stated.filter(|name| !is_inflection(name)).unwrap_or_default();
    let Some(forms) = Agreement::parse(stated) else { return Agreement::ANY };
    *join = join.replace(&format!("{blank}:{stated}"), blank);
    forms
}

fn word(source: &Source, text: &Text) -> Result<String, Fault> {
    match source.printable(text)? {
        blank if blank.trim().is_empty() => Err(source.fault(text, "this word is empty")),
        word => Ok(word.into()),
    }
}

/// The texts with their choices spelt out: "(old|young)est" is two words.
fn words(source: &Source, texts: &[Text]) -> Result<Vec<String>, Fault> {
    let mut words = Vec::new();
    for text in texts {
        let mut spelt = vec![String::new()];
        for piece in word(source, text)?.split_inclusive(')') {
            let choice = piece.strip_suffix(')').and_then(|piece| piece.rsplit_once('('));
            let (fixed, choices) =
                choice.filter(|(_, all)| all.contains('|')).unwrap_or((piece, ""));
            let longer =
                |start| choices.split('|').map(move |choice| format!("{start}{fixed}{choice}"));
            spelt = spelt.into_iter().flat_map(longer).collect();
            if spelt.len() > MOST_CHOICES {
                return Err(
                    source.fault(text, format!("these choices make over {MOST_CHOICES} words"))
                );
            }
        }
        words.extend(spelt);
    }
    Ok(words)
}

/// Whether a key spells paths, as `MB FB` does, and is no name.
pub fn is_letters(key: &str) -> bool {
    key.split_whitespace().all(|word| word.parse::<KinPath>().is_ok())
}
