//! The namings that the build made from `data/kinship/`.

use super::lookup::lexicon::{Lexicon, Term};
use super::lookup::origins::Origins;
use super::lookup::path::KinPath;
use super::lookup::sentence::Sentence;
use super::lookup::table::{Generations, Sex};
use super::lookup::vocabulary::Vocabulary;
use crate::key::key;
use std::borrow::Cow;
use std::sync::OnceLock;

#[allow(unused_imports, reason = "which of them occur depends on the data")]
mod generated {
    use super::super::lookup::inflection::{Inflection, Middle::*, Rewrite, WordShape};
    use super::super::lookup::lexicon::Parts;
    use super::super::lookup::path_rules::{Facts, PathRule, TrieNode};
    use super::super::lookup::table::{Count, Grid, Name::*, Piece::*, Span};
    use super::{Lexicon, Naming, OnceLock, unpack};
    include!(concat!(env!("OUT_DIR"), "/namings.rs"));
}

/// The names of relatives in one language or convention: one file in `data/kinship/`.
#[derive(Debug)]
pub struct Naming {
    id: &'static str,
    description: &'static str,
    english_name: &'static str,
    is_for_trees: bool,
    pub(crate) lexicon: &'static Lexicon<'static>,
    #[cfg(not(feature = "web"))]
    packed: &'static [u8],
    /// Unpacks the tables on first use, so the judge never waits for that. As a function pointer,
    /// the code is linked only with the stock namings, which the JavaScript package lacks.
    unpack: fn(&Self) -> Unpacked,
    unpacked: OnceLock<Unpacked>,
}

/// The tables that the build writes as bytes.
type Unpacked = (Vocabulary, Origins);

#[cfg(not(feature = "web"))]
fn unpack(naming: &Naming) -> Unpacked {
    postcard::from_bytes(naming.packed).expect("the build packed these same types")
}

/// The page compiles the tables again. It carries the files and the compiler anyway, and is smaller
/// without the packed bytes.
#[cfg(feature = "web")]
fn unpack(naming: &Naming) -> Unpacked {
    let tables = crate::compiler::stock_tables(naming.id).expect("the build compiled this file");
    (tables.vocabulary, tables.origins)
}

impl Naming {
    /// Every naming, in order of id.
    pub fn all() -> &'static [Self] {
        &generated::NAMINGS
    }

    /// The naming with this id or alias, in any letter case and with `_` for `-`.
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().get(*generated::BY_KEY.get(key(id).as_str())?)
    }

    /// The naming that comes nearest to a language tag or a locale: `pt_BR.UTF-8` finds `pt`, and
    /// `zh` finds `zh-Hans`. A language's own name serves too, as does its English one or that name's
    /// first words: `Chinese`. A list such as `de,fr` finds none.
    pub fn nearest(tag: &str) -> Option<&'static Self> {
        Self::all().get(nearest_index(tag)?)
    }

    /// The file's name without `.toml`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The file's `description`.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// The language's name in English, if the file gives it.
    pub fn english_name(&self) -> Option<&'static str> {
        Some(self.english_name).filter(|name| !name.is_empty())
    }

    pub(super) fn vocabulary(&self) -> &Vocabulary {
        &self.unpacked.get_or_init(|| (self.unpack)(self)).0
    }

    pub(crate) fn origins(&self) -> &Origins {
        &self.unpacked.get_or_init(|| (self.unpack)(self)).1
    }

    /// What B is to A by blood, where nothing is known of the people between, in constant time.
    pub fn name(&self, generations: Generations, sex: Sex) -> Cow<'static, str> {
        self.lexicon.blood_name(generations, sex)
    }

    /// What B is to A at the end of this path. A fact that the path leaves open is never guessed.
    pub fn name_of(&self, path: &KinPath) -> Cow<'static, str> {
        self.lexicon.name_of(path)
    }

    /// One text for B at the end of any of these paths, such as "father or stepfather".
    pub fn name_of_any(&self, paths: &[KinPath]) -> Cow<'static, str> {
        self.any_of(paths.iter().map(|path| self.name_of(path)))
    }

    /// Joins names with the naming's word for "or".
    pub(super) fn any_of(
        &self,
        names: impl Iterator<Item = Cow<'static, str>>,
    ) -> Cow<'static, str> {
        self.lexicon.join(names.map(|name| Term::new(name, Sex::Unknown)).collect()).text
    }

    /// How many possibilities a name offers: two for "aunt or uncle".
    pub(crate) fn count_names(&self, name: &str) -> usize {
        self.lexicon.count_names(name)
    }

    /// The path in the plainest words, such as "grandparent's sibling's grandchild".
    pub fn spell_out(&self, path: &KinPath) -> Cow<'static, str> {
        self.lexicon.spell_out(path.segment()).text
    }

    /// The number of generations, up and down, that a chart needs to show every name. `None` if the
    /// names never end, as with numbered cousins.
    pub fn extent(&self) -> Option<u32> {
        self.lexicon.extent()
    }

    /// A sentence with no blanks, which even a naming that is not for trees may have.
    pub(crate) fn fixed_sentence(&self, sentence: Sentence) -> Cow<'static, str> {
        self.lexicon.sentence(sentence, Sex::Unknown, &[])
    }

    /// This naming with the forms and sentences for family trees. `None` unless its file declares
    /// `family-trees`.
    pub fn for_trees(&'static self) -> Option<TreeNaming> {
        self.is_for_trees.then_some(TreeNaming(self))
    }
}

/// The index of [`Naming::nearest`] among all namings. The search reads only their titles (the id,
/// the description and the English name), so the JavaScript package links none of their tables.
fn nearest_index(tag: &str) -> Option<usize> {
    // Only a real tag is shortened, as `pt-BR` is to `pt`. "no such" is not Norwegian, and "de,fr"
    // is not German.
    let is_in_tag = |letter: char| letter.is_alphanumeric() || "-_.@".contains(letter);
    let is_tag = tag.trim().chars().all(is_in_tag);
    // A list such as "zh,yue" must not find the alias `zh-yue`, which has the same key.
    let is_list = tag.contains(|letter: char| letter.is_ascii_punctuation() && !is_in_tag(letter));
    let tag = Some(key(tag)).filter(|tag| !tag.is_empty())?;
    let shorter = std::iter::successors(Some(tag.as_str()), |tag| {
        tag.rsplit_once('-').filter(|_| is_tag).map(|(start, _)| start)
    });
    let language = shorter.clone().last()?;
    let starts_with = |title: &str, words: &str| key(title).starts_with(&format!("{words}-"));
    let titles = || generated::TITLES.iter();
    shorter
        .filter(|_| !is_list)
        .find_map(|tag| generated::BY_KEY.get(tag).copied())
        .or_else(|| titles().position(|[id, ..]| starts_with(id, language)))
        .or_else(|| titles().position(|titles| titles.map(key).contains(&tag)))
        .or_else(|| titles().position(|[.., english_name]| starts_with(english_name, &tag)))
}

#[cfg(feature = "web")]
impl Naming {
    /// The ids of [`Self::all`], without their tables.
    pub(crate) fn ids() -> impl Iterator<Item = &'static str> {
        generated::TITLES.iter().map(|&[id, ..]| id)
    }

    /// The id of [`Self::nearest`], without its tables.
    pub(crate) fn nearest_id(tag: &str) -> Option<&'static str> {
        Self::ids().nth(nearest_index(tag)?)
    }

    /// Leaks a naming that was compiled in the page. It always serves trees, with signs for the
    /// forms that it lacks.
    pub(crate) fn lasting(
        id: String,
        description: String,
        lexicon: Lexicon<'static>,
        unpacked: Unpacked,
    ) -> &'static Self {
        Box::leak(Box::new(Self {
            id: id.leak(),
            description: description.leak(),
            english_name: "",
            is_for_trees: true,
            lexicon: Box::leak(Box::new(lexicon)),
            unpack: |_| Unpacked::default(),
            unpacked: unpacked.into(),
        }))
    }
}

/// A naming that also has half, adoptive and marriage forms, and sentences to put them in.
#[derive(Clone, Copy, Debug)]
pub struct TreeNaming(&'static Naming);

impl std::ops::Deref for TreeNaming {
    type Target = Naming;

    fn deref(&self) -> &Naming {
        self.0
    }
}

impl TreeNaming {
    /// The naming itself, which outlives this handle.
    pub fn naming(self) -> &'static Naming {
        self.0
    }

    /// The sentence with its blanks filled, in the order that [`Sentence`] lists them.
    pub fn sentence(self, sentence: Sentence, blanks: &[&str]) -> String {
        self.sentence_about(Sex::Unknown, sentence, blanks)
    }

    /// A sentence about someone of this sex, which decides an article or an ending.
    pub fn sentence_about(self, sex: Sex, sentence: Sentence, blanks: &[&str]) -> String {
        self.lexicon.sentence(sentence, sex, blanks).into()
    }

    /// A number with this naming's decimal mark in place of its full stop.
    pub(crate) fn decimal(self, number: &str) -> String {
        number.replace('.', &self.sentence(Sentence::DecimalMark, &[]))
    }

    /// Whether a path rule may reach as far as a chain of so many steps.
    pub(crate) fn reads_chain_of(self, steps: u32) -> bool {
        steps as usize <= 2 * self.lexicon.reach
    }
}
