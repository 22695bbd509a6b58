//! Phrases, typed or tapped.

use super::chart::{Sharing, Spot};
use super::refusal::Refusal;
use super::session::{Call, NamingChoice};
use crate::kinship::{
    self, Generations, KinPath, Naming, Phrase, PhrasePart, QueryError, Reason, Sex, TreeNaming,
};
use crate::report::who::Gloss;
use crate::report::{self, dna};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use ts_rs::TS;

/// The links that a phrase can be built from.
const STEPS: [&str; 8] = ["F", "M", "B", "Z", "S", "D", "H", "W"];
const MOST_READINGS: usize = 12;
const MOST_GLOSSES: usize = 32;

#[derive(Serialize, TS)]
pub struct Step {
    letter: &'static str,
    name: String,
}

pub fn steps(naming: NamingChoice, call: Call) -> Result<Vec<Step>, Refusal> {
    let naming = call.session.naming(&naming)?;
    let paths = STEPS.into_iter().filter_map(|letter| Some((letter, letter.parse().ok()?)));
    let named =
        |(letter, path): (_, KinPath)| (letter, naming.name_of(&path), path.segment().sex());
    let steps = Vec::from_iter(paths.map(named));
    // Where one word serves several steps, a sign tells them apart, or else the letter.
    let step = |&(letter, ref name, sex): &(&'static str, Cow<str>, Sex)| {
        let alike = Vec::from_iter(steps.iter().filter(|(_, other, _)| other == name));
        let name = match alike[..] {
            [_] => name.to_string(),
            [(.., one), (.., other)] if one != other => {
                format!("{name} {}", if sex == Sex::Male { '♂' } else { '♀' })
            }
            _ => format!("{name} ({letter})"),
        };
        Step { letter, name }
    };
    Ok(steps.iter().map(step).collect())
}

/// One person, as a visitor has described them.
#[derive(Deserialize, TS)]
struct Described {
    typed: String,
    /// Letters that go on from where the typed phrase ends.
    steps: Vec<String>,
}

/// What a second description is of.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum Viewpoint {
    /// Another relative of the visitor's.
    To,
    /// The same relative, from someone else's side.
    IsTheir,
}

#[derive(Deserialize, TS)]
pub struct AskWho {
    person: Described,
    /// With the naming in whose words it was typed.
    other: Option<(Viewpoint, Described, NamingChoice)>,
    from: NamingChoice,
    naming: NamingChoice,
    /// The page's language, which is tried first where `from` does not know the words.
    language: String,
    /// What a picture calls the visitor.
    me: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Who {
    trail: Trail,
    other_trail: Option<Trail>,
    headline: String,
    other_way_round: String,
    /// Whether the headline is what the visitor is. Pictures and cells still start at the visitor.
    is_about_me: bool,
    between: Option<Between>,
    /// Which word is for whom, where the readings alone do not tell.
    glosses: Vec<Gloss>,
    /// The likeliest first.
    readings: Vec<Reading>,
    count: usize,
}

/// What is added to the answer when the question is about two relatives.
#[derive(Serialize, TS)]
struct Between {
    /// The relative at whom the pictures and the chart's cells start.
    start: String,
    /// Which of them is what to the other.
    sentence: Option<String>,
}

/// How a phrase was read.
#[derive(Serialize, TS)]
struct Trail {
    from: &'static str,
    /// One for each person who is described. Tapped steps are left out.
    chains: Vec<Vec<TrailPart>>,
}

#[derive(Serialize, TS)]
#[ts(rename = "Part")]
struct TrailPart {
    typed: String,
    /// What it was taken for, if that is another word.
    name: Option<String>,
}

#[derive(Serialize, TS)]
struct Reading {
    name: String,
    spelt: Option<String>,
    /// Its path, if a rule can be written for it.
    letters: Option<String>,
    spot: Option<Spot>,
    dna: Vec<String>,
    picture: Option<String>,
}

pub fn who(request: AskWho, call: Call) -> Result<Who, Refusal> {
    let naming = call.session.naming(&request.naming)?;
    let from = call.session.naming(&request.from)?;
    let likeliest = Naming::find(&request.language).unwrap_or(naming.naming());
    let (own, trail) = request.person.read(from, likeliest, naming)?;
    let (who, two, other_trail) = match &request.other {
        None => (own.clone(), own.two_relatives(), None),
        Some((viewpoint, described, from)) => {
            let from = call.session.naming(from)?;
            let (other, trail) = described.read(from, likeliest, naming)?;
            match viewpoint {
                Viewpoint::To => {
                    (own.to(&other)?, Some([other.headline(), own.headline()]), Some(trail))
                }
                Viewpoint::IsTheir => (own.is_their(&other)?, None, Some(trail)),
            }
        }
    };
    let is_about_me = who.phrase.is_reversed;
    let between =
        two.map(|two| Between { start: two[0].to_string(), sentence: who.sentence(&two) });
    let start = between.as_ref().map_or(&request.me, |between| &between.start);
    let shown = who.likeliest_first().into_iter().take(MOST_READINGS);
    let count = who.readings().count();
    let mut glosses = who.glosses();
    // The list of readings has these very rows.
    if count > 1 && glosses.len() == count && glosses.iter().all(|gloss| gloss.asked.is_none()) {
        glosses.clear();
    }
    glosses.truncate(MOST_GLOSSES);
    Ok(Who {
        glosses,
        trail,
        other_trail,
        headline: who.headline().into(),
        other_way_round: who.other_way_round()?.headline().into(),
        is_about_me,
        readings: shown.map(|reading| Reading::new(&reading, naming, start, is_about_me)).collect(),
        between,
        count,
    })
}

impl Described {
    /// In the words of `from`, or else of any naming that knows them.
    fn read(
        &self,
        from: TreeNaming,
        likeliest: &'static Naming,
        naming: TreeNaming,
    ) -> Result<(report::Who, Trail), Refusal> {
        let steps = self.steps.iter().map(|step| step.parse());
        let steps: Vec<KinPath> = steps.collect::<Result<_, _>>().map_err(Refusal::other)?;
        let (query, mut from) = (self.typed.as_str(), from.naming());
        // Capitals are letters only if they are no word in the page's language either, nor shorthand.
        if from.word_in_capitals(query).is_none() {
            let known_in = report::Who::naming_that_knows(query, likeliest);
            from = known_in.filter(|other| other.word_in_capitals(query).is_some()).unwrap_or(from);
        }
        let ask = |from| report::Who::with_links(query, &steps, from, naming.naming());
        let who = ask(from).or_else(|error| {
            // A godmother stays one, whatever the word means elsewhere.
            let is_known = matches!(error, QueryError::Clash { reason: Reason::NotFamily, .. });
            from = report::Who::naming_that_knows(query, likeliest)
                .filter(|_| !is_known)
                .ok_or(error)?;
            ask(from)
        })?;
        let part = |PhrasePart { typed, paths, .. }: &PhrasePart| {
            let name = Some(from.name_of_any(paths).into_owned());
            TrailPart {
                typed: typed.clone(),
                name: name.filter(|name| name.to_lowercase() != typed.to_lowercase()),
            }
        };
        let Phrase { parts, theirs, seen_from, .. } = &who.phrase;
        let mut chains = vec![&parts[..parts.len() - steps.len()]];
        chains.extend([&theirs[..], seen_from].into_iter().filter(|chain| !chain.is_empty()));
        let chains = chains.iter().map(|chain| chain.iter().map(part).collect()).collect();
        Ok((who, Trail { from: from.id(), chains }))
    }
}

impl Reading {
    fn new(reading: &report::Reading, naming: TreeNaming, start: &str, is_about_me: bool) -> Self {
        let back = kinship::reversed(reading.path);
        let drawn = reading.along(if is_about_me { &back } else { reading.path });
        let shared = reading.shared_dna();
        let sharing = match reading.path {
            path if path.double => Sharing::Double,
            path if path.segment().is_half() => Sharing::Half,
            _ => Sharing::Full,
        };
        let average = shared.map(|row| row.average);
        let spot = |Generations { up, down }| Spot { up, down, sharing, average };
        Self {
            name: reading.name.to_string(),
            spelt: Some(naming.lexicon.describe(reading.path.segment()).into_owned())
                .filter(|spelt| !spelt.is_empty() && *spelt != reading.name),
            letters: super::corrections::letters_of(reading.path, &naming),
            spot: drawn.generations().map(spot),
            dna: shared.map(|row| dna::sentences(row, false, naming)).unwrap_or_default(),
            picture: drawn.picture_from(Some(start)),
        }
    }
}
