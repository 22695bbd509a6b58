//! Parses names with "or" between them, which are one part of a phrase.

use super::grammar::Parser;
use super::modifiers::Modifiers;
use super::part::{Meaning, ParsedPart, Traits, add_new};
use super::ranking::{Cost, Ranked};
use super::tokens::{Place, Token};
use crate::kinship::error::QueryError;
use crate::kinship::lookup::agreement::Agreement;
use crate::kinship::lookup::lexicon::Lexicon;
use crate::kinship::lookup::path::{Bond, KinPath};
use crate::kinship::lookup::spelling::{self, GAP};
use crate::kinship::lookup::table::Sex;
use crate::kinship::lookup::vocabulary::Role;
use std::rc::Rc;

impl Parser<'_> {
    /// The parts that start at a place. Each place is parsed once.
    pub fn parts(&mut self, start: Place) -> Result<Rc<[ParsedPart]>, QueryError> {
        if let Some(known) = self.known_parts.get(&start) {
            return Ok(known.clone());
        }
        let mut parts = self.scanner.single_parts(start)?;
        for first in parts.clone() {
            self.add_alternatives(start, &first, &mut parts)?;
        }
        let parts = Rc::<[ParsedPart]>::from(parts);
        self.known_parts.insert(start, parts.clone());
        Ok(parts)
    }

    /// Adds each part that is `first`, an "or" and a further part: "aunt or uncle". Each name may
    /// repeat its joint: "del tío o de la tía".
    fn add_alternatives(
        &mut self,
        start: Place,
        first: &ParsedPart,
        parts: &mut Vec<ParsedPart>,
    ) -> Result<(), QueryError> {
        for before_or in self.with_or_without_joint(first.end)? {
            let tokens = self.scanner.tokens(before_or)?;
            // Greek η is an article, and not ή without its accent.
            let is_another_word = |or: &Token| {
                let is_exact = |other: &Token| other.end == or.end && !other.marks.lacks_accents;
                or.marks.affixes > 0 || (or.marks.lacks_accents && tokens.iter().any(is_exact))
            };
            let ors =
                tokens.iter().filter(|token| token.role == Role::Or && !is_another_word(token));
            for or in ors.filter(|_| before_or.is_open) {
                let typed_before = self.scanner.lattice.typed(0..or.end);
                let is_in_brackets = typed_before.matches(['(', '（']).count()
                    > typed_before.matches([')', '）']).count();
                for after_or in self.with_or_without_joint(self.scanner.place(or.end, false))? {
                    for rest in self.parts(after_or)?.iter() {
                        self.scanner.spend(parts.len() + rest.meaning.paths.len())?;
                        self.scanner.spend_on(&first.meaning.paths, &rest.after)?;
                        self.scanner.spend_on(&rest.meaning.paths, &first.before)?;
                        let fillers = [(start, first), (after_or, rest)].map(|(start, part)| {
                            let nodes = start.node..part.meaning.nodes.start;
                            self.scanner.lattice.typed(nodes).trim().to_lowercase()
                        });
                        let mut both = self.either(first, rest, &fillers);
                        both.cost = both.cost + Cost::of_marks(or.marks);
                        both.traits.has_loose_or =
                            !is_in_brackets && self.scanner.vocabulary.has_brackets;
                        both.insert_if_best(parts);
                    }
                }
            }
        }
        Ok(())
    }

    fn with_or_without_joint(&mut self, start: Place) -> Result<Vec<Place>, QueryError> {
        let mut places = vec![start];
        for token in self.scanner.tokens(start)?.iter().filter(|_| start.is_open) {
            if matches!(token.role, Role::Joint(joint) if !joint.attaches_left && !joint.is_filler)
            {
                places.push(self.scanner.place(token.end, false));
            }
        }
        Ok(places)
    }

    /// Merges two alternatives into one part. A qualifier beside a male and female pair applies to
    /// both names: "great aunt or uncle". So does a form's word that the naming prints once for any
    /// alternatives. `fillers` has the words, such as "my", that were typed before each name.
    fn either(&self, first: &ParsedPart, rest: &ParsedPart, fillers: &[String; 2]) -> ParsedPart {
        let is_pair = first.bare.0 == rest.bare.0 && first.bare.1 != rest.bare.1;
        let sharing = |own: &ParsedPart, outer: &Modifiers| {
            let has_forms = !own.before.forms.is_empty() || !own.after.forms.is_empty();
            let shared = if is_pair && own.before.is_empty() && own.after.is_empty() {
                outer.clone()
            } else {
                let forms =
                    outer.forms.iter().filter(|word| word.covers_alternatives && !has_forms);
                Modifiers { forms: forms.copied().collect(), ..Modifiers::default() }
            };
            let paths = shared.apply(self.scanner.lexicon, own.meaning.paths.clone(), |_, _| ());
            if paths.is_empty() { own.meaning.paths.clone() } else { paths }
        };
        let halves = [sharing(first, &rest.after), sharing(rest, &first.before)];
        let has_own_filler = !fillers[1].is_empty();
        let second_text = self.scanner.lattice.typed(rest.meaning.nodes.clone());
        let is_unclear = rest.meaning.is_unclear
            || (!has_own_filler
                && may_share_part_of_a_word(self.scanner.lexicon, &halves, second_text));
        let may_share_joint = [is_pair || fillers[0] == fillers[1], first.traits.has_affix];
        let (mut paths, mut named_in_laws) = (Vec::new(), rest.meaning.named_in_laws.clone());
        for named in halves {
            if !named.iter().any(|path| path.segment().is_by_descent()) {
                named_in_laws.extend_from_slice(&named);
            }
            add_new(&mut paths, named);
        }
        let rank = first.meaning.rank.max(rest.meaning.rank);
        let nodes = first.meaning.nodes.start..rest.meaning.nodes.end;
        let names = [&first.meaning.names[..], &rest.meaning.names].concat();
        let traits = Traits {
            // An ending on the last name applies to both: Swedish "mor eller fars" means "mors
            // eller fars".
            agreement: if rest.traits.has_affix || rest.traits.agreement.allows(Agreement::GENITIVE)
            {
                rest.traits.agreement
            } else {
                first.traits.agreement
            },
            has_affix: first.traits.has_affix || rest.traits.has_affix,
            bars_joint: [0, 1].map(|order| {
                rest.traits.bars_joint[order] || (has_own_filler && !may_share_joint[order])
            }),
            ..first.traits
        };
        let meaning =
            Meaning { paths, owned: Vec::new(), named_in_laws, rank, nodes, is_unclear, names };
        ParsedPart {
            meaning: meaning.into(),
            end: rest.end,
            cost: first.cost + Cost::WORD + rest.cost,
            traits,
            before: first.before.clone(),
            after: rest.after.clone(),
            bare: first.bare,
        }
    }
}

/// Whether two alternatives seem to share part of a name, as in "ex-wife or husband", "Großvater
/// oder -mutter" and "brother or sister-in-law". The sign of that is a man and a woman who are
/// related in different ways.
fn may_share_part_of_a_word(
    lexicon: &Lexicon,
    [first, second]: &[Vec<KinPath>; 2],
    second_text: &str,
) -> bool {
    let has_several_words = spelling::fold(second_text).contains(GAP);
    let way = |path: &KinPath| {
        let path = path.segment();
        (path.generations(), path.is_by_descent(), path.is_half(), path.has_bond(Bond::Divorced))
    };
    // "Ex-wife" contains "wife", the counterpart of "husband". "Brother" does not contain "father",
    // the counterpart of "mother".
    let holds_counterpart = |one: &KinPath, other: &KinPath| {
        let mut counterpart = other.clone();
        counterpart.set_sex(one.segment().sex());
        let [long, short] = [one, &counterpart].map(|path| spelling::fold(&lexicon.name_of(path)));
        long.contains(&short)
    };
    let is_unlike = |one: &KinPath, other: &KinPath| {
        let sexes = [one, other].map(|path| path.segment().sex());
        sexes[0] != sexes[1]
            && !sexes.contains(&Sex::Unknown)
            && way(one) != way(other)
            && (has_several_words || holds_counterpart(one, other))
    };
    first.iter().all(|one| second.iter().all(|other| is_unlike(one, other)))
        && !first.is_empty()
        && !second.is_empty()
}
