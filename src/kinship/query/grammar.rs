//! Parses a chain: parts with joints between them. One grammar serves every naming.
//!
//! ```text
//! chain = part (joint part)*
//! part  = name ("or" name)*       where fillers and qualifiers may stand around each name
//! ```
//!
//! Each letter is used once, and no qualifier crosses a joint. Each place in the query is parsed
//! once, and only the best of interchangeable parses is kept. So the work grows with the query's
//! length, and not with its number of parses.

use super::part::{Meaning, ParsedPart, Traits};
use super::ranking::{Cost, Ranked};
use super::tokens::{Place, Scanner, Token};
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::path::{Kin, Link};
use crate::kinship::lookup::spelling;
use crate::kinship::lookup::table::Generations;
use crate::kinship::lookup::vocabulary::{Joint, Role};
use crate::kinship::naming::Naming;
use hashbrown::HashMap;
use std::rc::Rc;

/// A query is refused if one stretch of it has more equally good parses than this.
const MOST_TIES: usize = 64;

pub struct Parser<'a> {
    pub scanner: Scanner<'a>,
    pub chain_ends: ChainEnds,
    pub known_parts: HashMap<Place, Rc<[ParsedPart]>>,
    known_chains: HashMap<Place, Rc<[Chain]>>,
}

/// Where a chain may end. Fewer places mean less work, and most queries need only `AtClosing`.
#[derive(Clone, Copy, PartialEq)]
pub enum ChainEnds {
    /// Where only question words follow.
    AtClosing,
    /// Also before a word of some wording, such as "to".
    AtCue,
    Anywhere,
}

/// Some parts that follow each other in the query.
#[derive(Clone)]
pub struct Chain {
    /// In order from A to B. "'s" binds more tightly than "of", so "son of my father's sister" has
    /// father, sister, son.
    pub parts: Vec<Rc<Meaning>>,
    /// The index of the part that was typed first.
    first_typed: usize,
    pub cost: Cost,
    pub outline: Outline,
}

/// The properties of a chain that decide whether another part may be put before it.
#[derive(Clone, Copy, PartialEq)]
pub struct Outline {
    first: Traits,
    /// The grammatical forms of the head, the part that owns no other: "sister" in "my father's
    /// sister".
    pub head: Agreement,
    /// Whether the chain's bare joints have the owner first. They must all agree. `None` if it has
    /// no bare joint.
    bare_order: Option<bool>,
    /// Whether no part may be put before this chain. "A's B or C's D" is two chains, and must not
    /// be read as A's (B or C)'s D.
    is_closed: bool,
    pub end: Place,
}

impl<'a> Parser<'a> {
    pub fn new(naming: &'a Naming, query: &str) -> Result<Self, QueryError> {
        let mut scanner = Scanner::new(naming, query);
        scanner.respell()?;
        Ok(Self {
            scanner,
            chain_ends: ChainEnds::AtClosing,
            known_parts: HashMap::new(),
            known_chains: HashMap::new(),
        })
    }

    pub fn chains(&mut self, start: Place) -> Result<Rc<[Chain]>, QueryError> {
        if let Some(known) = self.known_chains.get(&start) {
            return Ok(known.clone());
        }
        let mut chains = Vec::new();
        for part in self.parts(start)?.iter() {
            if self.may_end(part.end)? {
                Chain::of_last_part(part).insert_if_best(&mut chains);
            }
            self.join_by_words(part, &mut chains)?;
            for &joint in &self.scanner.vocabulary.bare_joints {
                self.join_bare(part, joint, &mut chains)?;
            }
            let ties = |last: &Chain| {
                chains.iter().filter(|chain| chain.outline.end == last.outline.end).count()
            };
            if chains.last().map_or(0, ties) > MOST_TIES {
                return Err(QueryError::TooIntricate);
            }
        }
        let chains = Rc::<[Chain]>::from(chains);
        self.known_chains.insert(start, chains.clone());
        Ok(chains)
    }

    fn may_end(&mut self, place: Place) -> Result<bool, QueryError> {
        let is_cue = |token: &Token| matches!(token.role, Role::Cue(_));
        for frame in self.scanner.frames(place, false)? {
            let has_cue = self.chain_ends == ChainEnds::AtCue
                && self.scanner.tokens(frame.end)?.iter().any(is_cue);
            if has_cue || frame.end.node == self.scanner.lattice.end() {
                return Ok(true);
            }
        }
        Ok(self.chain_ends == ChainEnds::Anywhere)
    }

    /// The chain that `part`, a joint and `rest` make, if they may stand together. `cost` is the joint's.
    fn join(&mut self, part: &ParsedPart, joint: Joint, rest: &Chain, cost: Cost) -> Option<Chain> {
        // Two names with a comma between them are a list or an apposition, and never a chain: "mein
        // Onkel, der Bruder meiner Mutter".
        let between = self.scanner.lattice.typed(part.meaning.nodes.end..rest.first().nodes.start);
        if between.contains(spelling::is_pause) || !self.meets_needs(part, joint, rest) {
            return None;
        }
        rest.after(part, joint.is_owner_first, cost)
    }

    /// Whether both sides of a joint can have the forms that it asks for.
    fn meets_needs(&mut self, part: &ParsedPart, joint: Joint, rest: &Chain) -> bool {
        let Joint { is_owner_first, needs, .. } = joint;
        let (own, next) = (part.traits.agreement, rest.outline.first);
        let (owner, name, meaning) = if is_owner_first {
            // In Turkish "anne babası", the ending of the second name shows who the owner is.
            (if next.is_owned { Agreement::ANY } else { own }, next.agreement, rest.first())
        } else {
            (rest.outline.head, own, &*part.meaning)
        };
        let fits_name = meaning.paths.is_empty()
            || meaning
                .paths
                .iter()
                .any(|path| needs.name.allows(name & Agreement::of_sex(path.segment().sex())));
        let fits = fits_name && needs.owner.allows(owner);
        if !fits {
            let nodes = part.meaning.nodes.start..rest.first().nodes.end;
            self.scanner.note_clash(Reason::Case, nodes);
        }
        fits
    }

    fn join_by_words(
        &mut self,
        part: &ParsedPart,
        chains: &mut Vec<Chain>,
    ) -> Result<(), QueryError> {
        for token in self.scanner.tokens(part.end)?.iter() {
            let Role::Joint(joint) = token.role else { continue };
            // The "s" of "sisters" takes no ending of its own.
            if (joint.attaches_left && token.marks.affixes > 0)
                || !(joint.attaches_left || part.end.is_open)
            {
                continue;
            }
            let cost = Cost::of_marks(token.marks)
                + Cost::of_accents(token.marks)
                + if joint.is_filler { Cost::PENALTY } else { Cost::NONE };
            for rest in self.chains(self.scanner.place(token.end, joint.attaches_right))?.iter() {
                self.scanner.spend(1 + chains.len())?;
                if let Some(chain) = self.join(part, joint, rest, cost) {
                    chain.insert_if_best(chains);
                }
            }
        }
        Ok(())
    }

    fn join_bare(
        &mut self,
        part: &ParsedPart,
        joint: Joint,
        chains: &mut Vec<Chain>,
    ) -> Result<(), QueryError> {
        let has_gap = part.end.node != part.end.after;
        if !has_gap && !joint.attaches_left {
            return Ok(());
        }
        let is_usual = joint.is_owner_first == self.scanner.lexicon.parts.owner_first;
        for rest in self.chains(Place { is_open: true, ..part.end })?.iter() {
            self.scanner.spend(1 + chains.len())?;
            // One character beside another name makes a compound with it, as in 表姑妈.
            let is_compound =
                !has_gap && (part.traits.is_one_letter || rest.outline.first.is_one_letter);
            let has_order = rest.outline.bare_order.is_none_or(|order| {
                order == joint.is_owner_first && (is_usual || is_surely_owner(part, rest))
            });
            let is_list = joint.needs.owner == Agreement::ANY && self.is_list(part, rest);
            if is_compound || !has_order || is_list {
                continue;
            }
            let cost = Cost::BARE_JOINT + if is_usual { Cost::NONE } else { Cost::UNUSUAL_ORDER };
            if let Some(mut chain) = self.join(part, joint, rest, cost) {
                chain.outline.bare_order = Some(joint.is_owner_first);
                chain.insert_if_best(chains);
            }
        }
        Ok(())
    }

    /// Whether two names without their usual joint are a list. They are if both are relatives of
    /// one generation beyond the household: 姑姑舅舅 means an aunt and an uncle.
    fn is_list(&self, part: &ParsedPart, rest: &Chain) -> bool {
        let level = |meaning: &Meaning| {
            let path = meaning.paths.first().filter(|path| path.links.len() > 1)?;
            let Generations { up, down } = path.segment().generations();
            Some(i64::from(up) - i64::from(down))
        };
        let lexicon = self.scanner.lexicon;
        !lexicon.text(lexicon.parts.between[0]).trim().is_empty()
            && rest.first().owned.is_empty()
            && level(&part.meaning).is_some_and(|own| level(rest.first()) == Some(own))
    }
}

/// Whether `part` is surely the first owner. When the order is not the printed one, two owners may
/// stand either way round: "мамы сестры сын" and "сестры мамы сын" are the same cousin. Only a
/// parent before some other relative is safe to read.
fn is_surely_owner(part: &ParsedPart, rest: &Chain) -> bool {
    let is_parent = |meaning: &Meaning| {
        meaning.paths.iter().all(|path| matches!(path.links[..], [Link { kin: Kin::Parent, .. }]))
    };
    is_parent(&part.meaning) && !is_parent(rest.first())
}

impl Chain {
    fn of_last_part(part: &ParsedPart) -> Self {
        let outline = Outline {
            first: part.traits,
            head: part.traits.agreement,
            bare_order: None,
            is_closed: false,
            end: part.end,
        };
        Self { parts: vec![part.meaning.clone()], first_typed: 0, cost: part.cost, outline }
    }

    /// The chain with another part before it. `cost` is that of the joint.
    fn after(&self, part: &ParsedPart, is_owner_first: bool, cost: Cost) -> Option<Self> {
        let is_barred = |traits: Traits| traits.bars_joint[usize::from(is_owner_first)];
        if self.outline.is_closed || is_barred(part.traits) || is_barred(self.outline.first) {
            return None;
        }
        let outline = Outline {
            first: part.traits,
            head: if is_owner_first { self.outline.head } else { part.traits.agreement },
            is_closed: part.traits.has_loose_or,
            ..self.outline
        };
        let first_typed = if is_owner_first { self.first_typed } else { self.parts.len() };
        let mut parts = self.parts.clone();
        parts.insert(first_typed, part.meaning.clone());
        Some(Self { parts, first_typed, cost: part.cost + cost + self.cost, outline })
    }

    /// The part that was typed first.
    pub fn first(&self) -> &Meaning {
        &self.parts[self.first_typed]
    }

    /// Whether the part that was typed first owns another.
    pub fn starts_with_owner(&self) -> bool {
        self.first_typed + 1 < self.parts.len()
    }
}

impl Ranked for Chain {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn is_interchangeable(&self, other: &Self) -> bool {
        self.outline == other.outline
    }

    fn merge_tie(&mut self, tied: Self) -> Option<Self> {
        ((&self.parts, self.first_typed) != (&tied.parts, tied.first_typed)).then_some(tied)
    }
}
