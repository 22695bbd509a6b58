//! A naming's rules, lists and sentences, parsed.

use super::file::{self, End, File, InflectionTable};
use super::rule::Rule;
use super::understood::Understood;
use crate::compiler::lookup::form::{FORMS, Form};
use crate::compiler::lookup::lexicon::Parts;
use crate::compiler::lookup::path_rules::LONGEST_RULE;
use crate::compiler::lookup::sentence::{SENTENCES, Sentence};
use crate::compiler::source::{Fault, Location, Source, Text};
use crate::compiler::template::Template;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Inside a list entry, the entry's own number.
pub const ENTRY_NUMBER: &str = "n";
/// In a form, the name that it builds on.
pub const INNER_NAME: &str = "name";
/// As the whole name of a step-relative or an in-law, names the path by its parts.
pub const BY_PARTS: &str = "parts";
/// After a list's last entry, makes that entry serve every later number.
const AND_SO_ON: [&str; 2] = ["...", "…"];

/// The signs that every naming starts from, and keeps where it has no words.
static DEFAULTS: LazyLock<Source> = LazyLock::new(|| Source {
    path: "src/compiler/naming/defaults.toml".into(),
    text: include_str!("defaults.toml").into(),
});

#[derive(Default)]
pub struct Grammar<'a> {
    /// The files that are extended, and last the naming's own.
    pub sources: Vec<&'a Source>,
    pub description: String,
    pub english_name: String,
    pub aliases: Vec<String>,
    /// Where the naming declares itself fit for family trees, if it does.
    pub family_trees: Option<Location<'a>>,
    /// Whether a word that is joined onto another loses its capital.
    pub lower_case_compounds: bool,
    pub either: Option<Template<'a>>,
    pub lists: BTreeMap<String, List<'a>>,
    /// For each set, the ending of the numbers 0 to 99, and where the set is written.
    pub endings: BTreeMap<String, ([String; 100], Location<'a>)>,
    /// The count rules of each form.
    pub rules: [Vec<Rule<'a>>; FORMS],
    pub path_rules: Vec<Rule<'a>>,
    pub join: Option<Template<'a>>,
    /// The flags under `[parts]`. What `join` says is filled in later.
    pub parts: Parts,
    pub forms_once: bool,
    pub inflections: BTreeMap<String, (&'a Source, InflectionTable)>,
    pub understood: Understood<'a>,
    /// By their position in `SENTENCES`.
    pub sentences: BTreeMap<usize, Template<'a>>,
    /// What builds, but is probably not what was meant.
    pub warnings: Vec<Fault>,
}

pub struct List<'a> {
    pub entries: Vec<Template<'a>>,
    pub endless: bool,
    pub location: Location<'a>,
}

pub fn is_by_parts(name: &Template) -> bool {
    matches!(&name.parts[..], [only] if only.blank() == Some(BY_PARTS))
}

pub fn is_sign(text: &Template) -> bool {
    *text.location.source == *DEFAULTS
}

/// Reads a naming's file and those that it extends, which are among `all`.
pub fn read<'a>(source: &'a Source, all: &'a [Source]) -> Result<Grammar<'a>, Fault> {
    let fault = |what: &str| Err(source.location(0).fault(what));
    if source.path.to_lowercase().ends_with(".txt") {
        return fault("rename this file, so that it ends in .toml");
    }
    if let Some(twin) = file::find(file::id(source), all).filter(|&first| first != source) {
        return fault(&format!("`--naming` cannot tell this file from {}", twin.path));
    }
    let mut grammar = Grammar::default();
    grammar.add(&DEFAULTS, DEFAULTS.parse()?)?;
    for (source, file) in lineage(source, all)?.into_iter().rev() {
        grammar.sources.push(source);
        grammar.add(source, file)?;
    }
    grammar.check_words()?;
    grammar.warn_of_slips();
    grammar.warn_of_what_is_lacking();
    if let Some(repeated) = grammar.sentences.get(&(Sentence::Repeated as usize)).cloned() {
        grammar.sentences.entry(Sentence::RepeatedForks as usize).or_insert(repeated);
    }
    Ok(grammar)
}

impl<'a> Grammar<'a> {
    /// The naming's own file.
    pub fn source(&self) -> &'a Source {
        self.sources.last().copied().unwrap_or(&DEFAULTS)
    }

    #[allow(dead_code, reason = "the page's corrections keep them")]
    pub fn synonyms_of(&self, key: &str) -> &[String] {
        self.understood.synonyms.get(key).map_or(&[], |(spellings, _)| spellings)
    }

    /// A file's rules come before those that it extends, and all else replaces them.
    fn add(&mut self, source: &'a Source, mut file: File) -> Result<(), Fault> {
        crate::compiler::released::translate(&mut file);
        // These three are a file's own, and are not passed on.
        let or_empty = |text: &Option<Text>| {
            text.as_ref().map_or(Ok(""), |text| source.printable(text)).map(String::from)
        };
        self.description = or_empty(&file.description)?;
        self.english_name = or_empty(&file.english_name)?;
        self.aliases = file.aliases.iter().map(|alias| alias.get_ref().clone()).collect();
        self.lower_case_compounds = file.lower_case_compounds.unwrap_or(self.lower_case_compounds);
        self.forms_once = file.forms_once.unwrap_or(self.forms_once);
        if let Some(fit) = &file.family_trees {
            self.family_trees = fit.get_ref().then(|| source.at(fit));
        }
        if let Some(text) = &file.either {
            self.either = Some(Template::parse(source, text)?);
        }
        for (name, entries) in &file.lists {
            // Any other key of a file holds no list of texts, and so cannot be taken for one.
            if ["aliases", "fillers"].contains(&name.get_ref().as_str()) {
                self.warnings.push(file::unknown_key(source, name, String::new()));
            }
            self.endings.remove(name.get_ref());
            self.lists.insert(name.get_ref().clone(), List::parse(source, name, entries)?);
        }
        for (name, by_digits) in &file.endings {
            if self.lists.contains_key(name.get_ref()) {
                return Err(source.fault(name, format!("`{name}` is already the name of a list")));
            }
            let endings = endings(source, name, by_digits)?;
            self.endings.insert(name.get_ref().clone(), (endings, source.at(name)));
        }
        for (key, text) in &file.sentences {
            let at = SENTENCES.iter().position(|(known, _)| known == key.get_ref());
            let at = at.ok_or_else(|| {
                let keys = Vec::from_iter(SENTENCES.iter().map(|&(key, _)| key)).join(", ");
                let usage = format!("unknown key `{key}`; the sentences are {keys}");
                file::unknown_key(source, key, usage)
            })?;
            self.sentences.insert(at, Template::parse(source, text)?);
        }
        self.add_rules(source, &file)?;
        self.add_parts(source, &file.parts)?;
        for (name, table) in std::mem::take(&mut file.inflections) {
            self.inflections.insert(name.into_inner(), (source, table));
        }
        self.understood.add(source, &file, |name| self.inflections.contains_key(name))
    }

    fn add_rules(&mut self, source: &'a Source, file: &File) -> Result<(), Fault> {
        if let Some(text) = &file.otherwise {
            let otherwise = Rule::for_everyone(Template::parse(source, text)?);
            let blood = &mut self.rules[Form::Blood as usize];
            blood.retain(|inherited| !inherited.is_otherwise);
            blood.push(Rule { is_otherwise: true, ..otherwise });
        }
        for form in Form::ALL {
            let Some(rules) = file.rules(form) else { continue };
            let (by_counts, by_path): (Vec<_>, Vec<_>) =
                Rule::all_of(source, rules)?.into_iter().partition(|rule| rule.paths.is_empty());
            if let Some(rule) = by_path.first().filter(|_| form != Form::Blood) {
                let what = "a rule with a `path` belongs under `rule`, even for an in-law";
                return Err(rule.location.fault(what));
            }
            // No sign may fill a hole in a naming's own rules.
            self.rules[form as usize].retain(|rule| by_counts.is_empty() || !is_sign(&rule.name));
            self.rules[form as usize].splice(..0, by_counts);
            self.path_rules.splice(..0, by_path);
        }
        Ok(())
    }

    fn add_parts(&mut self, source: &'a Source, parts: &file::PartsTable) -> Result<(), Fault> {
        if let Some(text) = &parts.join {
            self.join = Some(Template::parse(source, text)?);
        }
        self.parts.partly_known = parts.partly_known.unwrap_or(self.parts.partly_known);
        self.parts.step = parts.step.unwrap_or(self.parts.step);
        self.parts.ages = parts.ages.unwrap_or(self.parts.ages);
        if let Some(end) = parts.from {
            self.parts.from_b = end == End::B;
        }
        if let Some(links) = &parts.blood {
            self.parts.blood = *links.get_ref();
            if self.parts.blood > LONGEST_RULE {
                return Err(source.fault(links, format!("`blood` is at most {LONGEST_RULE} links")));
            }
        }
        Ok(())
    }
}

/// The file, the one that it extends, and so on.
fn lineage<'a>(source: &'a Source, all: &'a [Source]) -> Result<Vec<(&'a Source, File)>, Fault> {
    let mut files = vec![(source, source.parse::<File>()?)];
    while let Some((child, File { extends: Some(id), .. })) = files.last() {
        let parent = file::find(id.get_ref(), all).ok_or_else(|| {
            let ids: Vec<_> = all.iter().map(file::id).collect();
            child.fault(
                id,
                format!("there is no naming `{id}` to extend; there are {}", ids.join(", ")),
            )
        })?;
        if files.iter().any(|(known, _)| *known == parent) {
            return Err(child.fault(id, format!("extending `{id}` leads back to this file")));
        }
        files.push((parent, parent.parse()?));
    }
    Ok(files)
}

impl<'a> List<'a> {
    fn parse(source: &'a Source, name: &Text, texts: &[Text]) -> Result<Self, Fault> {
        let is_mark = |text: &Text| AND_SO_ON.contains(&text.get_ref().trim());
        let endless = texts.len() > 1 && texts.last().is_some_and(is_mark);
        let texts = &texts[..texts.len() - usize::from(endless)];
        if let Some(mark) = texts.iter().find(|text| is_mark(text)) {
            return Err(
                source.fault(mark, "\"...\" stands last, after the entry that it carries on")
            );
        }
        let entries =
            texts.iter().map(|text| Template::parse(source, text)).collect::<Result<_, _>>()?;
        Ok(Self { entries, endless, location: source.at(name) })
    }
}

fn endings(
    source: &Source,
    name: &Text,
    by_digits: &BTreeMap<Text, Text>,
) -> Result<[String; 100], Fault> {
    const OTHER: &str = "other";
    for (digits, ending) in by_digits {
        source.printable(ending)?;
        let key = digits.get_ref();
        if key != OTHER
            && !(matches!(key.len(), 1 | 2) && key.bytes().all(|byte| byte.is_ascii_digit()))
        {
            return Err(
                source.fault(digits, format!("`{key}` is neither one or two digits nor `{OTHER}`"))
            );
        }
    }
    let other = by_digits
        .get(OTHER)
        .ok_or_else(|| source.fault(name, format!("`{name}` lacks `{OTHER}`")))?;
    Ok(std::array::from_fn(|number| {
        let keys = [format!("{number:02}"), (number % 10).to_string()];
        keys.iter().find_map(|key| by_digits.get(key.as_str())).unwrap_or(other).get_ref().clone()
    }))
}
