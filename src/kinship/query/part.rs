//! Parses one part of a phrase: a name with its fillers and qualifiers.

use super::lattice::NodeId;
use super::modifiers::Modifiers;
use super::names;
use super::ranking::{Cost, Ranked};
use super::run::Run;
use super::tokens::{Place, Scanner, Token};
use crate::kinship::error::{QueryError, Reason};
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::lexicon::Parts;
use crate::kinship::lookup::path::KinPath;
use crate::kinship::lookup::qualifier::Rank;
use crate::kinship::lookup::table::{Generations, Sex};
use crate::kinship::lookup::vocabulary::Role;
use crate::kinship::paths::MOST_LINKS;
use std::ops::Range;
use std::rc::Rc;

/// Copying so many links counts as one step of work.
const LINKS_IN_A_STEP: usize = 20;

#[derive(Clone)]
pub struct ParsedPart {
    pub meaning: Rc<Meaning>,
    pub end: Place,
    pub cost: Cost,
    pub traits: Traits,
    /// The modifiers before the part's first name and after its last. An alternative may share
    /// them.
    pub before: Modifiers,
    pub after: Modifiers,
    /// The generations and the sex of the part's first name, before any modifier is applied.
    pub bare: (Generations, Sex),
}

/// What a part means. Two meanings are equal if their paths are, wherever in the query they stand.
#[derive(Clone, Default)]
pub struct Meaning {
    pub paths: Vec<KinPath>,
    /// What the part means after an owner, if that differs: Japanese 嫁 is then a wife.
    pub owned: Vec<KinPath>,
    /// The paths by marriage that were typed outright, and so are not ranked as unlikely: "mother or stepmother".
    pub named_in_laws: Vec<KinPath>,
    pub rank: Option<Rank>,
    /// Where the name and its qualifiers stand.
    pub nodes: Range<NodeId>,
    /// Whether alternatives may share part of a name, as in "ex-wife or husband". That is refused.
    pub is_unclear: bool,
    /// Where each name stands, without its qualifiers.
    pub names: Vec<Range<NodeId>>,
}

/// The properties of a part that decide where in a chain it may stand.
#[derive(Clone, Copy, PartialEq)]
pub struct Traits {
    /// The cases and numbers that all of its words can be.
    pub agreement: Agreement,
    pub has_affix: bool,
    /// Whether the part has the ending of something that is owned, as Turkish "kızı" has.
    pub is_owned: bool,
    /// Whether the part is one character, as half of a Chinese compound is.
    pub is_one_letter: bool,
    /// Whether the part has an "or" outside brackets, in a naming that would print brackets.
    pub has_loose_or: bool,
    /// Whether the part refuses a joint that has the owner second (index 0), or first (index 1).
    /// Alternatives that are whole phrases share no joint: "my son or my brother".
    pub bars_joint: [bool; 2],
}

impl Scanner<'_> {
    /// The parts that start here and have a single name, with no "or".
    pub fn single_parts(&mut self, start: Place) -> Result<Vec<ParsedPart>, QueryError> {
        let mut parts = Vec::new();
        for before in self.runs_beside_name(start, true)? {
            for name in self.tokens(before.end)?.iter().filter(|_| before.end.is_open) {
                let paths = names::paths(self.lexicon, name.role)?;
                if !paths.is_empty() {
                    for after in self.runs_beside_name(self.place(name.end, false), false)? {
                        let part = self.part(&before, name, paths.clone(), &after)?;
                        part.map(|part| part.insert_if_best(&mut parts));
                    }
                }
            }
        }
        Ok(parts)
    }

    /// Makes a part of a name and the runs around it. `None` if a qualifier does not fit the name,
    /// or the words do not agree.
    fn part(
        &mut self,
        before: &Run,
        name: &Token,
        mut paths: Vec<KinPath>,
        after: &Run,
    ) -> Result<Option<ParsedPart>, QueryError> {
        let modifiers = Modifiers::around(&before.modifiers, &after.modifiers);
        self.spend_on(&paths, &modifiers)?;
        let bare = (paths[0].segment().generations(), paths[0].segment().sex());
        let lexicon = self.lexicon;
        let mut cost = before.cost + Cost::WORD + Cost::of_marks(name.marks) + after.cost;
        paths = modifiers.apply(lexicon, paths, |word, paths| {
            if !paths.iter().any(|path| names::belongs(lexicon, word, path)) {
                cost = cost + Cost::UNPRINTED_FORM;
            }
        });
        let start = before.nodes.as_ref().map_or(before.end.node, |nodes| nodes.start);
        let nodes = start..after.nodes.as_ref().map_or(name.end, |nodes| nodes.end);
        let Some(sex) = paths.first().map(|path| path.segment().sex()) else {
            self.note_clash(Reason::Qualifier, nodes);
            return Ok(None);
        };

        let marks = before.marks | name.marks | after.marks;
        cost = cost + Cost::of_accents(marks);
        let tokens = self.tokens(before.end)?;
        let own =
            self.forms_of(name, &tokens, self.undeclared_forms(before.end, name, &tokens, sex));
        let agreement = before.agreement & own & after.agreement & Agreement::of_sex(sex);
        if agreement == Agreement::NONE {
            self.note_clash(Reason::Disagreement, nodes);
            return Ok(None);
        }
        let Parts { owner_first, owner_inflection, .. } = lexicon.parts;
        let spelling = lexicon.text(name.spelling);
        let beside_owner = if owner_first { before } else { after };
        let is_phrase = owner_inflection.is_some()
            && spelling.contains(' ')
            && paths.iter().all(|path| path.links.len() > 2);
        if is_phrase && !beside_owner.modifiers.qualifiers.is_empty() {
            cost = cost + Cost::QUALIFIED_PHRASE;
        }
        let traits = Traits {
            agreement: agreement.in_either_gender(),
            has_affix: marks.affixes > 0,
            is_owned: marks.is_owned,
            is_one_letter: self.lattice.typed(nodes.clone()).chars().count() == 1,
            has_loose_or: false,
            bars_joint: [false; 2],
        };
        let ranks = modifiers.qualifiers.iter().filter_map(|qualifier| qualifier.rank_on(&paths));
        let rank = ranks.max().max(rank_of_name(name, &tokens));
        let name_nodes = before.end.node..name.end;
        let mut meaning = Meaning { rank, nodes, names: vec![name_nodes], ..Meaning::default() };
        match name.role {
            Role::OwnedPath(_) => meaning.owned = paths,
            _ => meaning.paths = paths,
        }
        Ok(Some(ParsedPart {
            meaning: meaning.into(),
            end: after.end,
            cost,
            traits,
            before: before.modifiers.clone(),
            after: after.modifiers.clone(),
            bare,
        }))
    }

    /// Charges the work limit for the links that these paths will have, before they are built.
    pub fn spend_on(&mut self, paths: &[KinPath], modifiers: &Modifiers) -> Result<(), QueryError> {
        if modifiers.greats > MOST_LINKS {
            return Err(QueryError::TooWide);
        }
        let links: usize = paths.iter().map(|path| path.links.len() + modifiers.greats).sum();
        self.spend(1 + links / LINKS_IN_A_STEP)
    }

    /// The grammatical forms of a name for which the file declares none. A name without an affix is
    /// not a genitive, with two exceptions: its genitive is spelt the same, or no joint of the
    /// naming asks for a genitive.
    fn undeclared_forms(
        &self,
        start: Place,
        name: &Token,
        tokens: &[Token],
        sex: Sex,
    ) -> Agreement {
        // A word that is listed just as it was typed is singular: "Cousine" is no plural of
        // "Cousin".
        let is_listed =
            tokens.iter().any(|token| token.end == name.end && token.marks.affixes == 0);
        let number = if is_listed { Agreement::SINGULAR } else { Agreement::ANY };
        if name.marks.affixes > 0 {
            let as_owned = if name.marks.is_owned { Agreement::PLAIN } else { Agreement::NONE };
            return number & (self.vocabulary.undeclared_affix | as_owned);
        }
        let Parts { owner_first, owner_inflection, name_inflection, .. } = self.lexicon.parts;
        let stays = |word| self.lexicon.inflect(owner_inflection, word, sex) == word;
        let mut joints = self.vocabulary.bare_joints.iter();
        // Where the name after an owner takes an ending, as in Turkish, that ending must be there.
        let may_be_owner = !joints.any(|joint| joint.needs.owner.is_only_genitive())
            || (!(owner_first && name_inflection.is_some())
                && stays(self.lexicon.text(name.spelling))
                && (name.marks.synonyms == 0 || stays(self.lattice.typed(start.node..name.end))));
        number & if may_be_owner { Agreement::ANY } else { !Agreement::GENITIVE }
    }
}

/// The rank of a name that is a qualifier too, such as "twin". `tokens` start where the name does.
fn rank_of_name(name: &Token, tokens: &[Token]) -> Option<Rank> {
    let rank = |token: &Token| match token.role {
        Role::Qualifier(qualifier, _) if token.end == name.end => qualifier.rank(),
        _ => None,
    };
    tokens.iter().filter_map(rank).max()
}

pub fn add_new(paths: &mut Vec<KinPath>, more: Vec<KinPath>) {
    for path in more {
        if !paths.contains(&path) {
            paths.push(path);
        }
    }
}

impl PartialEq for Meaning {
    fn eq(&self, other: &Self) -> bool {
        (&self.paths, &self.owned) == (&other.paths, &other.owned)
    }
}

/// With this, an `Rc` of a meaning equals its own clone without a look at the paths.
impl Eq for Meaning {}

impl Ranked for ParsedPart {
    fn cost(&self) -> Cost {
        self.cost
    }

    fn is_interchangeable(&self, other: &Self) -> bool {
        (self.end, self.traits) == (other.end, other.traits)
    }

    /// A word of several meanings has them all.
    fn merge_tie(&mut self, tied: Self) -> Option<Self> {
        let (own, other) = (Rc::make_mut(&mut self.meaning), Rc::unwrap_or_clone(tied.meaning));
        add_new(&mut own.paths, other.paths);
        add_new(&mut own.owned, other.owned);
        add_new(&mut own.named_in_laws, other.named_in_laws);
        own.rank = own.rank.min(other.rank);
        own.is_unclear &= other.is_unclear;
        None
    }
}
