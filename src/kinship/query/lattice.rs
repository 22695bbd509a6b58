//! A query as a graph of letters. The text as typed runs from the first node to the last, and each
//! respelling, such as a word without its ending, is a detour beside it.
//!
//! ```text
//! ──m──o──m──s──      "moms" as typed
//!   │     └m──┘       without the plural
//!   └mother───┘       and with its synonym
//! ```

use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::spelling::{self, GAP};
use crate::kinship::lookup::vocabulary::Affix;
use std::ops::{BitOr, Range};

/// A node's index. The nodes of the typed text come first, in the text's order.
pub type NodeId = usize;

/// A folded letter. A run of digits counts as one letter.
#[derive(Clone, Copy, PartialEq)]
pub enum Letter {
    Plain(char),
    Number(u32),
}

/// The changes that respelling made to a word. The grammar checks and ranks a parse by them.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub affixes: u32,
    pub synonyms: u32,
    /// Whether a word was typed as several.
    pub is_split: bool,
    /// The grammatical forms that the word's affixes allow.
    pub agreement: Agreement,
    pub is_owned: bool,
    pub lacks_accents: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    pub letter: Letter,
    pub to: NodeId,
    pub marks: Marks,
    /// Whether an ending was taken off after this letter.
    pub had_ending: bool,
}

struct Node {
    /// The first edge is the typed letter, or on a detour the detour's next letter.
    edges: Vec<Edge>,
    /// For a node of the typed text, the node itself. For a node on a detour, the node where the
    /// detour starts.
    origin: NodeId,
    /// Whether one word may end here, and the next begin.
    is_boundary: bool,
}

pub struct Lattice {
    /// The query in NFC.
    text: String,
    /// The typed letters. Letter `n` leads from node `n` to node `n + 1`.
    pub letters: Vec<Letter>,
    /// The byte offset in `text` of each node of the typed text.
    offsets: Vec<usize>,
    nodes: Vec<Node>,
}

impl Lattice {
    pub fn new(query: &str) -> Self {
        let text = spelling::composed(query).into_owned();
        let (mut letters, mut offsets) = (Vec::new(), Vec::new());
        for (offset, typed) in text.char_indices() {
            spelling::fold_letter(typed, |letter| {
                push_letter(&mut letters, letter);
                offsets.resize(letters.len(), offset);
            });
        }
        offsets.push(text.len());
        let node = |at: usize| Node {
            edges: Vec::from_iter(letters.get(at).map(|&letter| Edge::plain(letter, at + 1))),
            origin: at,
            is_boundary: at == 0 || at == letters.len() || can_meet(letters[at - 1], letters[at]),
        };
        let nodes = (0..=letters.len()).map(node).collect();
        Self { text, letters, offsets, nodes }
    }

    pub fn end(&self) -> NodeId {
        self.letters.len()
    }

    pub fn edges(&self, node: NodeId) -> &[Edge] {
        &self.nodes[node].edges
    }

    pub fn is_boundary(&self, node: NodeId) -> bool {
        self.nodes[node].is_boundary
    }

    pub fn origin(&self, node: NodeId) -> NodeId {
        self.nodes[node].origin
    }

    /// What was typed between two nodes.
    pub fn typed(&self, nodes: Range<NodeId>) -> &str {
        let [start, end] = [nodes.start, nodes.end].map(|node| self.offsets[self.origin(node)]);
        &self.text[start..end.max(start)]
    }

    /// The first node from here whose letter is not to be skipped.
    pub fn skip(&self, mut node: NodeId, is_skipped: impl Fn(char) -> bool) -> NodeId {
        while let Some(&Edge { letter: Letter::Plain(letter), to, .. }) = self.edges(node).first()
            && is_skipped(letter)
        {
            node = to;
        }
        node
    }

    pub fn add_edge(&mut self, from: NodeId, edge: Edge) {
        self.nodes[from].edges.push(edge);
    }

    /// Adds another way between two nodes, which spells these letters. Its last edge has the marks.
    pub fn add_detour(
        &mut self,
        nodes: Range<NodeId>,
        letters: &[Letter],
        marks: Marks,
        had_ending: bool,
    ) {
        let Some(&letter) = letters.last() else { return };
        let mut from = nodes.start;
        for pair in letters.windows(2) {
            let to = self.nodes.len();
            let (origin, is_boundary) = (self.origin(from), can_meet(pair[0], pair[1]));
            self.nodes.push(Node { edges: Vec::new(), origin, is_boundary });
            self.add_edge(from, Edge::plain(pair[0], to));
            from = to;
        }
        self.add_edge(from, Edge { letter, to: nodes.end, marks, had_ending });
    }
}

impl Edge {
    fn plain(letter: Letter, to: NodeId) -> Self {
        Self { letter, to, marks: Marks::default(), had_ending: false }
    }
}

impl Marks {
    pub fn of_affix(&Affix { agreement, is_owned, .. }: &Affix) -> Self {
        Self { affixes: 1, agreement, is_owned, ..Self::default() }
    }
}

/// The marks of two stretches together: counts add up, and only the forms that both allow are left.
impl BitOr for Marks {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            affixes: self.affixes + other.affixes,
            synonyms: self.synonyms + other.synonyms,
            is_split: self.is_split || other.is_split,
            agreement: self.agreement & other.agreement,
            is_owned: self.is_owned || other.is_owned,
            lacks_accents: self.lacks_accents || other.lacks_accents,
        }
    }
}

/// Adds a folded letter. A digit extends a number just before it, and a second gap is dropped.
pub fn push_letter(letters: &mut Vec<Letter>, letter: char) {
    match (letters.last_mut(), letter.to_digit(10)) {
        (Some(Letter::Number(number)), Some(digit)) => {
            *number = number.saturating_mul(10).saturating_add(digit);
        }
        (_, Some(digit)) => letters.push(Letter::Number(digit)),
        (Some(Letter::Plain(GAP)), None) if letter == GAP => {}
        (_, None) => letters.push(Letter::Plain(letter)),
    }
}

/// Whether one word can end and the next begin between these two letters.
fn can_meet(last: Letter, first: Letter) -> bool {
    [last, first].into_iter().any(|letter| match letter {
        Letter::Plain(letter) => {
            letter == GAP
                || letter.is_ascii_punctuation()
                || is_sentence_mark(letter)
                || is_written_without_spaces(letter)
        }
        Letter::Number(_) => false,
    })
}

/// Whether a sign, such as a question mark or a quote, may stand around a question and between its
/// words.
pub fn is_sentence_mark(letter: char) -> bool {
    letter == GAP || "?¿!¡.;؟？！。।…\"“”„«»「」".contains(letter)
}

/// Thai and its neighbours, and the scripts of East Asia.
pub fn is_written_without_spaces(letter: char) -> bool {
    matches!(letter, '\u{e00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{2e80}'..)
}

/// The rest of the letters, if they start with this text.
pub fn after<'l>(letters: &'l [Letter], text: &str) -> Option<&'l [Letter]> {
    text.chars().try_fold(letters, |rest, letter| rest.strip_prefix(&[Letter::Plain(letter)]))
}
