//! The layout of a naming's word table: all that may be typed in a phrase, and what each word can be.

use super::agreement::Agreement;
use super::form::Form;
use super::qualifier::Qualifier;
use super::table::{Sex, Span};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;

/// A naming's word table. Its spans point into the lexicon's text.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Vocabulary {
    /// Sorted by key, so that a query can be matched letter by letter without knowing where a word
    /// ends. A word with several roles is listed once for each.
    pub words: Vec<Word>,
    /// The words whose role is [`Role::Synonym`], sorted likewise.
    pub synonyms: Vec<Word>,
    /// Synonyms such as GM, which are also the letters of a path, and what they stand for.
    pub shorthand: Vec<(String, Span)>,
    pub prefixes: Vec<Affix>,
    pub suffixes: Vec<Affix>,
    /// The affixes that change both ends of a word.
    pub circumfixes: Vec<Affix>,
    /// The ways to join two parts with no word between them.
    pub bare_joints: Vec<Joint>,
    /// The joints that are written onto their owner, as "'s" is. A word may end where such a joint
    /// starts.
    pub attached_joints: Vec<String>,
    /// Folded phrases that look like kinship and mean something else. Thai ลูกน้อง reads as
    /// "younger sibling's child", and means a subordinate.
    pub refused: Vec<String>,
    /// The ways to ask. The first is a plain phrase, with any question words around it.
    pub wordings: Vec<Wording>,
    /// The grammatical forms of an affix for which the file declares none.
    pub undeclared_affix: Agreement,
    /// Whether a name of several words may have an ending on one that is not its last.
    pub has_inner_endings: bool,
    /// Whether alternatives within a chain are printed in brackets.
    pub has_brackets: bool,
    /// The letters of another alphabet, longest first, each with the naming's own: "lj" and "љ".
    pub transliteration: Vec<(String, String)>,
}

impl Vocabulary {
    /// A text in the naming's own alphabet.
    pub fn transliterate<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.transliteration.is_empty() {
            return text.into();
        }
        let pairs = self.transliteration.iter();
        let lower: String = text.to_lowercase().nfc().collect();
        pairs.fold(lower, |text, (typed, own)| text.replace(typed, own)).into()
    }
}

/// One way to word a question, such as "what is {b} to {a}".
#[derive(Debug, Deserialize, Serialize)]
pub struct Wording {
    pub slots: Vec<Slot>,
    pub formula: Formula,
}

impl Wording {
    /// Whether two blanks may have no word between them, as in Turkish "{b} {a} nesi olur".
    pub fn has_adjacent_blanks(&self) -> bool {
        let mut between_words = self.slots.split(|slot| slot.needed_cue().is_some());
        between_words.any(|slots| slots.iter().filter_map(Slot::blank).count() > 1)
    }
}

/// How the blanks of a question combine into one path. In the formula `a c -b`, `steps` is "a c"
/// and `theirs` is `b`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Formula {
    /// The blank for the relative whose viewpoint the question takes. `None` means the asker's.
    pub seen_from: Option<char>,
    /// Blanks and letters, with spaces between them.
    pub steps: String,
    /// The blank in which a second person describes the same relative.
    pub theirs: Option<char>,
    /// Whether the question asks what the asker is to the relative.
    pub is_reversed: bool,
}

impl Formula {
    /// Whether the blank stands anywhere in the formula. A wording may have others too.
    pub fn uses(&self, blank: char) -> bool {
        [self.seen_from, self.theirs].contains(&Some(blank))
            || self.steps.split(' ').any(|step| step.parse() == Ok(blank))
    }
}

/// One piece of a wording. An attached piece may be written onto the piece before it.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub enum Slot {
    /// Any of the words that have this [`Role::Cue`].
    Choice { cue: u16, is_optional: bool, is_attached: bool },
    /// A blank for a relative. The head of the chain that fills it must allow one of the forms in
    /// `needs`.
    Relative { blank: char, needs: Agreement, is_attached: bool },
    /// Any number of [`Role::Opening`] words, or of [`Role::Closing`] words.
    QuestionWords { is_before: bool },
}

impl Slot {
    pub fn blank(&self) -> Option<char> {
        if let Self::Relative { blank, .. } = *self { Some(blank) } else { None }
    }

    /// The cue of a choice that is not optional.
    pub fn needed_cue(&self) -> Option<u16> {
        if let Self::Choice { cue, is_optional: false, .. } = *self { Some(cue) } else { None }
    }
}

/// A word's [key](super::spelling::key), its spelling in the naming, and its role.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Word(pub Span, pub Span, pub Role);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Role {
    /// A name, with the letters of its path.
    Path(Span),
    /// A name that means this path only after an owner. Japanese 嫁 is a wife in "son's 嫁".
    OwnedPath(Span),
    /// The name in a cell of a form's table, by its generations up and down.
    Cell(Form, u32, u32, Sex),
    /// The name in a cell on the table's edge. The numbers in the typed name give its generations.
    EdgeCell(Form, u32, u32, Sex),
    /// Another spelling of this folded text, which may be only part of a word.
    Synonym(Span),
    Qualifier(Qualifier, Placement),
    FormWord(FormWord),
    Filler,
    /// Stands between two possibilities.
    Or,
    Joint(Joint),
    /// A word of a question, before the phrase.
    Opening,
    /// A word of a question, after the phrase.
    Closing,
    /// A word of a question that gives the sex of the relative who is asked about.
    Pronoun(Sex),
    /// A fixed word of a wording. The number identifies the [`Slot::Choice`] that accepts it.
    Cue(u16),
    /// Not a role of its own: the grammatical forms that the file declares for this spelling.
    Declared(Agreement),
    /// A word such as "godmother", which names no relative.
    NotFamily,
}

/// Where a qualifier stands beside its name.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Placement {
    pub is_before: bool,
    /// Whether the two may be written as one word.
    pub is_attached: bool,
}

/// What a form puts beside a blood name, such as "half" or "in-law".
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct FormWord {
    pub form: Form,
    pub is_before: bool,
    /// Whether the naming prints the word on that side. A remark in brackets may be typed on either
    /// side.
    pub is_usual: bool,
    /// The index of the name that prints the word. The word belongs in the cells that hold this
    /// index.
    pub name: u16,
    /// Whether another form uses the same word. The word then counts only in the cells where it
    /// belongs.
    pub is_ambiguous: bool,
    /// Whether the word is printed once before or after "aunt or uncle", and applies to both.
    pub covers_alternatives: bool,
}

/// What stands between two parts: a word such as "of", or in a bare joint a space or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Joint {
    pub is_owner_first: bool,
    /// Whether the joint may be written onto the word before it.
    pub attaches_left: bool,
    pub attaches_right: bool,
    /// Whether the word is really a filler, which serves as the joint because the file lists none.
    pub is_filler: bool,
    pub needs: Needs,
}

/// The forms that a joint asks of its two sides: Russian "сестра папы" has a genitive owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Needs {
    pub owner: Agreement,
    pub name: Agreement,
}

/// The indices of a word's two ends in an [`Affix`].
pub const START: usize = 0;
pub const END: usize = 1;

/// A change at the ends of a word: "ies" is typed where the plain word has "y". The texts are folded.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Affix {
    pub typed: [String; 2],
    pub plain: [String; 2],
    pub agreement: Agreement,
    /// Whether the affix marks a name that has an owner, as the -ı of Turkish "kızı" does.
    pub is_owned: bool,
}
