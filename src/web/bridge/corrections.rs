//! Turns a speaker's corrections into a small file that extends their language, and back.

use super::drafts::NamingDraft;
use super::refusal::Refusal;
use crate::compiler::stock_grammar;
use crate::kinship::lookup::form::Form;
use crate::kinship::lookup::path::Bond;
use crate::kinship::lookup::path_rules::Facts;
use crate::kinship::{Generations, KinPath, Naming, Sex};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use ts_rs::TS;

/// The forms that letters do not show, by their keys in a file.
const FORMS: [(&str, Form); 5] = [
    ("double", Form::Double),
    ("adoptive", Form::Adoptive),
    ("foster", Form::Foster),
    ("former-spouse", Form::FormerSpouse),
    ("partner", Form::Partner),
];

#[derive(Clone, Deserialize, PartialEq, Serialize, TS)]
pub struct Corrections {
    language: String,
    list: Vec<Correction>,
}

/// The page stores these, so their form must stay readable.
#[derive(Clone, Deserialize, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Correction {
    /// A path, perhaps after the key of a form: `MB`, or `adoptive F`.
    letters: String,
    pub word: String,
    /// Whether answers use the word. If not, it is only understood in questions.
    pub is_printed: bool,
}

/// What a correction of this relative has as its `letters`, if a rule can be written for them.
pub fn letters_of(path: &KinPath, naming: &Naming) -> Option<String> {
    let has_form = |form| match form {
        Form::Double => path.double,
        Form::Adoptive => path.segment().has_bond(Bond::Adoptive),
        Form::Foster => path.segment().has_bond(Bond::Foster),
        _ => path.segment().marriage_form() == Some(form),
    };
    let letters = match FORMS.iter().find(|(_, form)| has_form(*form)) {
        Some((key, _)) => format!("{key} {path:#}"),
        None => format!("{path:#}"),
    };
    (naming.name_of(&path_of(&letters)?) == naming.name_of(path)).then_some(letters)
}

fn path_of(letters: &str) -> Option<KinPath> {
    let Some((key, letters)) = letters.split_once(' ') else { return letters.parse().ok() };
    let (_, form) = FORMS.iter().find(|(known, _)| *known == key)?;
    let path: KinPath = letters.parse().ok()?;
    let crosses_no_marriage = path.links.len() == 1 || path.segment().is_by_descent();
    path.in_form(*form).pop().filter(|_| crosses_no_marriage)
}

impl Correction {
    fn form_key(&self) -> Option<&str> {
        self.letters.split_once(' ').map(|(key, _)| key)
    }
}

/// What [`Corrections::draft`] writes.
#[derive(Deserialize)]
struct SavedFile {
    extends: String,
    #[serde(default)]
    rule: Vec<SavedRule>,
    #[serde(default)]
    synonyms: BTreeMap<String, Vec<String>>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

#[derive(Deserialize)]
struct SavedRule {
    path: String,
    name: String,
}

impl Corrections {
    /// The list behind a saved file, unless someone has added what a list cannot hold.
    pub fn restore(text: &str) -> Option<Self> {
        let file: SavedFile = toml::from_str(text).ok()?;
        let stock = Naming::find(&file.extends)?;
        let grammar = stock_grammar(stock.id())?;
        let noted = |line: &str| serde_json::from_str(line.strip_prefix("# ")?).ok();
        let mut list: Vec<Correction> = text.lines().filter_map(noted).collect();
        let is_listed = |key: &String| list.iter().any(|own| own.form_key() == Some(key));
        if !text.starts_with("# Corrections to ")
            || !file.others.keys().all(|key| key == "description" || is_listed(key))
        {
            return None;
        }
        let mut synonyms = file.synonyms;
        synonyms.retain(|key, _| !list.iter().any(|own| own.word == *key));
        let printed = file.rule.into_iter().map(|rule| (rule.path, vec![rule.name], true));
        let taught = synonyms.into_iter().map(|(letters, words)| (letters, words, false));
        for (letters, words, is_printed) in printed.chain(taught) {
            let name = stock.name_of(&path_of(&letters)?);
            for word in words {
                if word.contains('{') {
                    return None;
                }
                // The file repeats some of the language's own words.
                if word != name && (is_printed || !grammar.synonyms_of(&letters).contains(&word)) {
                    list.push(Correction { letters: letters.clone(), word, is_printed });
                }
            }
        }
        (!list.is_empty()).then(|| Self { language: stock.id().into(), list })
    }

    pub fn stock(&self) -> Result<&'static Naming, Refusal> {
        Naming::find(&self.language).ok_or_else(|| Refusal::no_such("language"))
    }

    pub fn paths(&self) -> Result<Vec<(KinPath, &Correction)>, Refusal> {
        let with_path = |own: &'_ Correction| path_of(&own.letters).ok_or(Refusal::NotCorrected);
        self.list.iter().map(|own| Ok((with_path(own)?, own))).collect()
    }

    pub fn draft(&self) -> Result<NamingDraft, Refusal> {
        let stock = self.stock()?;
        let grammar = stock_grammar(stock.id()).ok_or_else(|| Refusal::no_such("naming"))?;
        let mut rules: Vec<(KinPath, String)> = Vec::new();
        let mut synonyms: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let paths = self.paths()?;
        for (path, own @ Correction { word, is_printed, .. }) in paths.clone() {
            let understood = if *is_printed { stock.name_of(&path).into() } else { word.clone() };
            // The word that gives way is still understood.
            if !is_printed
                || (stock.count_names(&understood) == 1 && stock.is_one_name(&understood))
            {
                let key = own.form_key().map_or(format!("{path:#}"), |_| word.clone());
                synonyms.entry(key).or_default().push(understood);
            }
            if *is_printed && own.form_key().is_none() {
                rules.retain(|(known, _)| *known != path);
                rules.push((path, word.clone()));
            }
        }
        // These rules come before all of the language's, so its narrower words must be said again.
        for (corrected, _) in rules.clone() {
            let ruled = grammar.path_rules.iter().flat_map(|rule| &rule.paths);
            let paths = ruled.flat_map(|path| narrower(path, &corrected));
            for path in paths {
                let name = stock.name_of(&path);
                let is_own = name != stock.name_of(&corrected) && stock.count_names(&name) == 1;
                if is_own && !rules.iter().any(|(known, _)| *known == path) {
                    rules.push((path, name.into()));
                }
            }
        }
        // The first rule that fits wins, so those that ask the most stand first.
        rules.sort_by_key(|(path, _)| Reverse(Facts::stated_by(path.segment()).0.count_ones()));

        let id = stock.id();
        let mut text = format!("# Corrections to {id}.toml.\nextends = {}\n", quoted(id));
        text +=
            &format!("description = {}\n", quoted(format!("{}, corrected", stock.description())));
        if !rules.is_empty() {
            text += "\nrule = [\n";
            for (path, word) in rules {
                text += &format!("  {{ path = \"{path:#}\", name = {} }},\n", quoted(word));
            }
            text += "]\n";
        }
        for (key, _) in FORMS {
            let own: Vec<_> = paths.iter().filter(|(_, own)| own.form_key() == Some(key)).collect();
            if !own.is_empty() {
                text += &form_rules(key, &own, stock);
            }
        }
        if !synonyms.is_empty() {
            text += "\n[synonyms]\n";
            // A key replaces the same key of the file that is extended.
            for (letters, added) in synonyms {
                let mut words = grammar.synonyms_of(&letters).to_vec();
                words.retain(|word| !added.contains(word));
                words.extend(added);
                text += &format!("{} = {}\n", quoted(letters), quoted(words));
            }
        }
        Ok(NamingDraft { name: format!("{id}-corrections"), text })
    }
}

/// A form has rules by counts only, so each names both sexes. A comment keeps each correction.
fn form_rules(key: &str, corrections: &[&(KinPath, &Correction)], stock: &Naming) -> String {
    let mut comments = String::new();
    let mut rules = BTreeMap::new();
    for (path, correction) in corrections {
        comments += &format!("# {}\n", quoted(correction));
        let of_sex = |sex| {
            let mut path = path.clone();
            path.set_sex(sex);
            path
        };
        // With a blank for the blood name, the rule still tells a father's brother from a mother's.
        let template = |sex, name: &str| match format!("{:#}", of_sex(sex)).parse::<KinPath>() {
            Ok(blood) if blood.segment().is_by_descent() => {
                name.replacen(&*stock.name_of(&blood), "{name}", 1)
            }
            _ => name.into(),
        };
        let Generations { up, down } = path.segment().generations();
        let usual = || Sex::ALL.map(|sex| template(sex, &stock.name_of(&of_sex(sex))));
        let sex = path.segment().sex();
        rules.entry((up, down)).or_insert_with(usual)[sex as usize] =
            template(sex, &correction.word);
    }
    let mut text = format!("\n{comments}{key} = [\n");
    for ((up, down), names) in rules {
        // Where the language has no one word for either sex, it joins the two.
        let count = if stock.count_names(&names[Sex::Unknown as usize]) == 1 { 3 } else { 2 };
        let name = quoted(format!("{{{}}}", names[..count].join("|")));
        text += &format!("  {{ up = {up}, down = {down}, name = {name} }},\n");
    }
    text + "]\n"
}

/// A rule's path for each sex of B, where it is a special case of the corrected one.
fn narrower(rule: &KinPath, corrected: &KinPath) -> Vec<KinPath> {
    let mut path = rule.clone();
    for (link, known) in path.links.iter_mut().zip(&corrected.links) {
        if link.sex == Sex::Unknown {
            link.sex = known.sex;
        }
    }
    let by_sex = [Sex::Male, Sex::Female].into_iter().filter_map(|sex| path.clone().with_sex(sex));
    by_sex.filter(|own| own.fits(corrected)).collect()
}

/// JSON's strings and lists are TOML's too.
fn quoted(value: impl Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}
