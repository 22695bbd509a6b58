//! Finds the words of a table that start at a node of the lattice.
//!
//! The table is sorted, so each letter narrows the stretch of it that still fits. Words that overlap
//! are all found, and the grammar chooses among them.

use super::lattice::{Edge, Lattice, Letter, Marks, NodeId, is_sentence_mark};
use super::names;
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::lexicon::Lexicon;
use crate::kinship::lookup::spelling::{self, GAP, NUMBER};
use crate::kinship::lookup::table::Span;
use crate::kinship::lookup::vocabulary::{Role, Vocabulary, Word};
use crate::kinship::naming::Naming;
use hashbrown::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// The most letters and words that are tried for one query. A usual one takes a few hundred.
const MOST_STEPS: usize = 500_000;

/// A word of a table, found in the query.
pub struct Token {
    pub role: Role,
    pub spelling: Span,
    pub end: NodeId,
    pub marks: Marks,
    /// Whether an ending was taken off its last word.
    pub had_ending: bool,
    pub first_number: Option<u32>,
}

/// Where the next word may start.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub node: NodeId,
    /// Whether any word may start here. If not, the place is inside a typed word, and only an
    /// attached word such as "'s" may follow.
    pub is_open: bool,
    /// Where the word before ended.
    pub after: NodeId,
}

pub struct Scanner<'a> {
    pub lexicon: &'a Lexicon<'a>,
    pub vocabulary: &'a Vocabulary,
    pub lattice: Lattice,
    /// How far the query makes sense: the start of the last typed word that a lookup reached. A
    /// refusal looks for an unknown word from here.
    pub furthest: NodeId,
    /// The longest stretch that broke a rule. It explains the refusal if no parse is found.
    pub clash: Option<(Reason, Range<NodeId>)>,
    /// For each node, its words and the `furthest` that their lookup reached.
    known_tokens: HashMap<NodeId, (Rc<[Token]>, NodeId)>,
    steps_left: usize,
    /// The letters of the walk so far, without gaps.
    walked: String,
    numbers: Vec<u32>,
}

/// How far a walk through the lattice and the table has come.
#[derive(Clone, Copy)]
struct Walk<'a> {
    /// The words whose keys start with the letters walked so far.
    words: &'a [Word],
    /// How many bytes of a key have been matched.
    depth: usize,
    marks: Marks,
    /// A bit for each depth at which a gap was typed.
    gaps: u128,
    /// A bit for each depth at which an ending was taken off.
    endings: u128,
}

impl<'a> Scanner<'a> {
    pub fn new(naming: &'a Naming, query: &str) -> Self {
        Self {
            lexicon: naming.lexicon,
            vocabulary: naming.vocabulary(),
            lattice: Lattice::new(&naming.vocabulary().transliterate(query)),
            furthest: 0,
            clash: None,
            known_tokens: HashMap::new(),
            steps_left: MOST_STEPS,
            walked: String::new(),
            numbers: Vec::new(),
        }
    }

    /// The place after a word that ends at this node. The next may be written onto it if `attaches`.
    pub fn place(&self, after: NodeId, attaches: bool) -> Place {
        let node = self.lattice.skip(after, |letter| letter == GAP);
        Place { node, is_open: attaches || self.lattice.is_boundary(after), after }
    }

    /// The words that start at a place. Each is looked up once.
    pub fn tokens(
        &mut self,
        Place { node, is_open, .. }: Place,
    ) -> Result<Rc<[Token]>, QueryError> {
        if is_open {
            self.furthest = self.furthest.max(self.lattice.origin(node));
        }
        if let Some((known, reach)) = self.known_tokens.get(&node) {
            self.furthest = self.furthest.max(*reach);
            return Ok(known.clone());
        }
        let furthest = std::mem::take(&mut self.furthest);
        let edges = 0..self.lattice.edges(node).len();
        let tokens = Rc::<[_]>::from(self.find(&self.vocabulary.words, node, edges)?);
        self.known_tokens.insert(node, (tokens.clone(), self.furthest));
        self.furthest = self.furthest.max(furthest);
        Ok(tokens)
    }

    /// The same place, after any question marks and quotes.
    pub fn past_marks(&self, place: Place) -> Place {
        Place { node: self.lattice.skip(place.node, is_sentence_mark), ..place }
    }

    /// The grammatical forms of a word. They are those that the file declares for the word as
    /// typed, or else those of its affixes, or else `otherwise`. `tokens` are all the words that
    /// start where this word does.
    pub fn forms_of(&self, word: &Token, tokens: &[Token], otherwise: Agreement) -> Agreement {
        let end = self.lattice.origin(word.end);
        let declared = |is_whole: bool| {
            let forms = tokens.iter().filter_map(|token| {
                let Role::Declared(forms) = token.role else { return None };
                let is_as_typed = token.marks.affixes + token.marks.synonyms == 0;
                let fits = if is_whole { token.end == end } else { token.end < end };
                (is_as_typed && fits && self.lattice.is_boundary(token.end)).then_some(forms)
            });
            forms.reduce(|one, other| one | other)
        };
        let by_affixes = Some(word.marks.agreement).filter(|&forms| forms != Agreement::ANY);
        let whole = declared(true).or(by_affixes).unwrap_or(otherwise);
        // The first word of a longer name agrees too: Russian "старший брата" is no elder brother.
        whole & declared(false).unwrap_or_default()
    }

    pub fn note_clash(&mut self, reason: Reason, nodes: Range<NodeId>) {
        let nodes = self.lattice.origin(nodes.start)..self.lattice.origin(nodes.end);
        if self.clash.as_ref().is_none_or(|(_, known)| known.len() < nodes.len()) {
            self.clash = Some((reason, nodes));
        }
    }

    pub fn refuse(&self, reason: Reason, nodes: Range<NodeId>) -> QueryError {
        QueryError::Clash { reason, words: self.lattice.typed(nodes).trim().into() }
    }

    /// Counts steps of work, and refuses the query once they pass [`MOST_STEPS`].
    pub fn spend(&mut self, steps: usize) -> Result<(), QueryError> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(QueryError::TooIntricate)?;
        Ok(())
    }

    /// The words that start with one of these edges of a node.
    pub fn find(
        &mut self,
        words: &'a [Word],
        start: NodeId,
        edges: Range<usize>,
    ) -> Result<Vec<Token>, QueryError> {
        let mut found = Vec::new();
        let walk = Walk { words, depth: 0, marks: Marks::default(), gaps: 0, endings: 0 };
        for at in edges {
            self.follow(self.lattice.edges(start)[at], walk, &mut found)?;
        }
        Ok(found)
    }

    fn follow(
        &mut self,
        edge: Edge,
        mut walk: Walk<'a>,
        found: &mut Vec<Token>,
    ) -> Result<(), QueryError> {
        self.spend(1)?;
        let before = (self.walked.len(), self.numbers.len());
        match edge.letter {
            Letter::Plain(GAP) => {
                walk.gaps |= bit(walk.depth);
                self.furthest = self.furthest.max(self.lattice.origin(edge.to));
            }
            // A typed `#` matches nothing, because in a key that sign stands for a number.
            Letter::Plain(NUMBER) => return Ok(()),
            Letter::Plain(letter) => {
                spelling::unaccent(letter, |plain| self.narrow(&mut walk, plain));
                self.walked.push(letter);
            }
            Letter::Number(number) => {
                self.narrow(&mut walk, NUMBER);
                self.walked += &number.to_string();
                self.numbers.push(number);
            }
        }
        if !walk.words.is_empty() {
            walk.marks = walk.marks | edge.marks;
            if edge.letter != Letter::Plain(GAP) {
                self.collect(edge, walk, found);
            }
            if edge.had_ending {
                walk.endings |= bit(walk.depth);
            }
            if !edge.had_ending || self.vocabulary.has_inner_endings {
                for at in 0..self.lattice.edges(edge.to).len() {
                    self.follow(self.lattice.edges(edge.to)[at], walk, found)?;
                }
            }
        }
        self.walked.truncate(before.0);
        self.numbers.truncate(before.1);
        Ok(())
    }

    fn narrow(&self, walk: &mut Walk, letter: char) {
        let text = self.lexicon.text.as_bytes();
        for byte in letter.encode_utf8(&mut [0; 4]).bytes() {
            let next = |Word(key, ..): &Word| text[key.range()].get(walk.depth).copied();
            let rest = &walk.words[walk.words.partition_point(|word| next(word) < Some(byte))..];
            walk.words = &rest[..rest.partition_point(|word| next(word) == Some(byte))];
            walk.depth += 1;
        }
    }

    /// Adds the words that end with this edge. Their keys already match, so only accents, gaps and
    /// numbers are left to check.
    fn collect(&self, edge: Edge, walk: Walk, found: &mut Vec<Token>) {
        // The keys that have been walked to their end sort first.
        let is_complete = |Word(key, ..): &&Word| key.range().len() == walk.depth;
        for &Word(_, spelling, role) in walk.words.iter().take_while(is_complete) {
            let own = self.lexicon.text(spelling);
            let own_gaps = if walk.gaps | walk.endings == 0 { 0 } else { gaps_of(own) };
            let is_split = walk.gaps & !own_gaps != 0;
            // "Enkels Tochter" is not "Enkeltochter", nor is "mamma pappa" a "morfar".
            if walk.endings & !own_gaps != 0 || (is_split && walk.marks.synonyms > 1) {
                continue;
            }
            let mut add = |role, spelt: &str| {
                if let Some(lacks_accents) = self.compare(spelt) {
                    let marks = walk.marks | Marks { is_split, lacks_accents, ..Marks::default() };
                    let Edge { to: end, had_ending, .. } = edge;
                    let first_number = self.numbers.first().copied();
                    found.push(Token { role, spelling, end, marks, had_ending, first_number });
                }
            };
            match names::numbered(self.lexicon, role, &self.numbers) {
                Some(names) => names.iter().for_each(|(role, spelt)| add(*role, spelt)),
                None => add(role, own),
            }
        }
    }

    /// Compares the walked letters with a spelling. `Some(true)` means that they only lack accents,
    /// `Some(false)` that they are equal, and `None` that they differ.
    fn compare(&self, spelling: &str) -> Option<bool> {
        let mut own = match self.numbers.first() {
            None if self.walked.is_ascii() && spelling.is_ascii() => return Some(false),
            None => spelling::fold(spelling),
            Some(number) => spelling::fold(&spelling.replace(NUMBER, &number.to_string())),
        };
        own.retain(|letter| letter != GAP);
        spelling::lacks_only_accents(&self.walked, &own).then(|| self.walked != own)
    }
}

/// The bit for a depth. It wraps at 128 bytes, which no real name reaches.
fn bit(depth: usize) -> u128 {
    1 << (depth % 128)
}

/// A bit for each depth in a spelling's key at which it has a gap.
fn gaps_of(spelling: &str) -> u128 {
    let (mut gaps, mut depth) = (0, 0);
    for word in spelling::fold(spelling).split(GAP) {
        depth += spelling::key(word).len();
        gaps |= bit(depth);
    }
    gaps
}
