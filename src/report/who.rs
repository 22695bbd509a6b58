//! What a relative is called, with no tree.

use super::diagram::{layout::Layout, picture};
use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, screen, sheet};
use crate::kinship::{
    self, Bond, Generations, KinPath, Naming, Phrase, PhrasePart, QueryError, Rank, Sentence,
    SharedDna,
};
use serde::Serialize;
use std::borrow::Cow;
use std::collections::HashSet;
use std::io::{self, Write};
use std::iter;

/// A query of more characters is not tried in every naming.
const LONGEST_FOREIGN_QUERY: usize = 300;
/// The most links that may be added to a query.
const MOST_ADDED_LINKS: usize = 1000;
/// Up to this many readings, a reading with several names gets a row for each name.
const MOST_SPLIT: usize = 12;
/// A path of more links than this gets no picture.
const LONGEST_PICTURE: usize = 20;

/// What a phrase, a name or letters can mean, in a naming's words.
#[derive(Clone, Debug)]
pub struct Who {
    query: String,
    /// Each path that the query can mean, with how likely it is.
    readings: Vec<kinship::Reading>,
    /// How the query was read.
    pub(crate) phrase: Phrase,
    /// Whether the headline has only the readings with the least doubt.
    is_by_nearest_link: bool,
    /// The naming that the query was typed in.
    from: &'static Naming,
    pub(super) naming: &'static Naming,
}

/// A row below the headline: one name, and the relative whom it is for.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct Gloss {
    #[serde(skip)]
    path: KinPath,
    pub name: Cow<'static, str>,
    /// The path described in the query's language, if the answer is in another.
    pub asked: Option<Cow<'static, str>>,
    /// The path described in the answer's language, if that differs from the name.
    pub spelt: Option<Cow<'static, str>>,
}

/// One meaning of a query.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<'a> {
    /// The links from A to B.
    pub path: &'a KinPath,
    /// What B is called.
    pub name: Cow<'static, str>,
    naming: &'static Naming,
    may_be_twin: bool,
}

impl Reading<'_> {
    /// The path link by link, as in "mother's brother", unless that is the name itself.
    pub fn spelt_out(&self) -> Option<Cow<'static, str>> {
        Some(self.naming.spell_out(self.path)).filter(|spelt| *spelt != self.name)
    }

    /// Its cell in the [`Chart`](super::Chart), for a blood relative.
    pub fn generations(&self) -> Option<Generations> {
        let path = self.path.segment();
        let is_by_birth = path.links.iter().all(|link| link.bond == Bond::Usual);
        (path.is_by_descent() && is_by_birth).then(|| path.generations())
    }

    /// What such relatives usually share, if the table has them.
    pub fn shared_dna(&self) -> Option<SharedDna> {
        if self.may_be_twin {
            return None;
        }
        let is_half = self.path.segment().is_half();
        let lines = if self.path.double { 2.0 } else { 1.0 };
        Some(SharedDna::of(self.generations()?, is_half)?.scaled(lines))
    }

    /// The reading of another path between the same two people.
    pub(crate) fn along<'p>(&self, path: &'p KinPath) -> Reading<'p> {
        Reading { path, name: self.naming.name_of(path), ..*self }
    }

    /// The people on the way as SVG, unless they are too many to take in.
    pub fn picture(&self) -> Option<String> {
        self.picture_from(None)
    }

    /// The picture, with A labelled by a word such as "I".
    pub(crate) fn picture_from(&self, a: Option<&str>) -> Option<String> {
        if !(1..=LONGEST_PICTURE).contains(&self.path.links.len()) {
            return None;
        }
        let layouts = vec![Layout::of_path(self.path, self.naming, a)];
        let panel = picture::Panel { title: self.name.to_string(), layouts };
        Some(picture::draw(&[panel], self.naming, false))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS), ts(rename = "Reading"))]
pub struct Row {
    path: String,
    name: Cow<'static, str>,
}

impl Who {
    /// The headings of a sheet.
    pub const COLUMNS: &[&str] = &["path", "name"];

    /// Reads a query in the words of `from`, to answer it in those of `naming`.
    pub fn new(
        query: &str,
        from: &'static Naming,
        naming: &'static Naming,
    ) -> Result<Self, QueryError> {
        Self::with_links(query, &[], from, naming)
    }

    /// Reads a query as letters, even if they spell a name.
    pub fn of_letters(query: &str, naming: &'static Naming) -> Result<Self, QueryError> {
        let phrase = Phrase::of_paths(query, vec![KinPath::of_query(query)?]);
        Self::of_phrases(query, vec![phrase], naming, naming)
    }

    /// Reads a query, and adds links to its end. With links, the query may be blank.
    pub(crate) fn with_links(
        query: &str,
        links: &[KinPath],
        from: &'static Naming,
        naming: &'static Naming,
    ) -> Result<Self, QueryError> {
        if links.len() > MOST_ADDED_LINKS {
            return Err(QueryError::TooLong);
        }
        let mut phrases = match from.phrases(query) {
            Err(QueryError::Empty) if !links.is_empty() => vec![Phrase::default()],
            phrases => phrases?,
        };
        // In "my aunt is her mother", added links would start at the aunt, and not at the person
        // asked about.
        if !links.is_empty() && phrases.iter().any(|phrase| !phrase.theirs.is_empty()) {
            return Err(QueryError::ThirdPerson);
        }
        for phrase in &mut phrases {
            let part =
                |link: &KinPath| PhrasePart::new(from.name_of(link).into(), vec![link.clone()]);
            phrase.parts.extend(links.iter().map(part));
        }
        Self::of_phrases(query, phrases, from, naming)
    }

    fn of_phrases(
        query: &str,
        mut phrases: Vec<Phrase>,
        from: &'static Naming,
        naming: &'static Naming,
    ) -> Result<Self, QueryError> {
        let mut readings = kinship::Reading::all_of(&phrases)?;
        readings.sort_by_key(|reading| reading.doubt.takes_spouse);
        let phrase = phrases.swap_remove(0);
        let is_by_nearest_link = !phrase.theirs.is_empty();
        Ok(Self { query: query.into(), readings, phrase, is_by_nearest_link, from, naming })
    }

    fn with_readings(&self, mut readings: Vec<kinship::Reading>) -> Self {
        readings.sort_by_key(|reading| reading.doubt.takes_spouse);
        Self { query: String::new(), readings, phrase: self.phrase.clone(), ..*self }
    }

    /// What this relative is to the other. Both are described from one person.
    pub fn to(&self, other: &Self) -> Result<Self, QueryError> {
        self.check_two_sides(other)?;
        Ok(self.with_readings(kinship::Reading::seen_from(&other.readings, &self.readings)?))
    }

    /// What another person is to A, if A's relative is also that person's relative `theirs`.
    pub fn is_their(&self, theirs: &Self) -> Result<Self, QueryError> {
        self.check_two_sides(theirs)?;
        let readings = kinship::Reading::sharing(&self.readings, &theirs.readings)?;
        Ok(Self { is_by_nearest_link: true, ..self.with_readings(readings) })
    }

    fn check_two_sides(&self, other: &Self) -> Result<(), QueryError> {
        let is_plain = |who: &Self| !who.phrase.is_reversed && who.phrase.seen_from.is_empty();
        if is_plain(self) && is_plain(other) { Ok(()) } else { Err(QueryError::ThirdPerson) }
    }

    /// What A is to B.
    pub(crate) fn other_way_round(&self) -> Result<Self, QueryError> {
        let readings = kinship::Reading::finish(kinship::Reading::reversed(&self.readings))?;
        Ok(self.with_readings(readings))
    }

    /// A naming in whose words a short query makes sense. `likeliest` is tried first.
    pub fn naming_that_knows(query: &str, likeliest: &'static Naming) -> Option<&'static Naming> {
        let mut namings = iter::once(likeliest).chain(Naming::all());
        // Other namings may read the shorthand GM as letters.
        let with_shorthand = namings.find(|naming| naming.shorthand(query).is_some());
        with_shorthand.or_else(|| Self::namings_that_know(query, likeliest).next())
    }

    /// Every naming in whose words a short query makes sense, with `likeliest` first.
    pub fn namings_that_know(
        query: &str,
        likeliest: &'static Naming,
    ) -> impl Iterator<Item = &'static Naming> {
        let is_short = query.chars().count() <= LONGEST_FOREIGN_QUERY;
        let others = Naming::all().iter().filter(|other| other.id() != likeliest.id());
        iter::once(likeliest)
            .chain(others)
            .filter(move |naming| is_short && naming.read(query).is_ok())
    }

    /// The answer in one text: what a speaker means, and not all that the words allow.
    pub fn headline(&self) -> Cow<'static, str> {
        kinship::Reading::headline(&self.meant(), &self.phrase.parts, self.naming)
    }

    /// The readings that a speaker may have in mind, the likeliest first.
    fn meant(&self) -> Vec<&kinship::Reading> {
        let mut meant = kinship::Reading::meant(&self.readings);
        if self.is_by_nearest_link {
            let least = meant.first().map(|reading| reading.doubt);
            meant.retain(|reading| Some(reading.doubt) == least);
        }
        meant
    }

    /// What the query can mean: nearest first, and a word's blood relatives before their spouses.
    pub fn paths(&self) -> impl ExactSizeIterator<Item = &KinPath> {
        self.readings.iter().map(|reading| &reading.path)
    }

    /// Each path with its name. A path is left out if a more general path includes it.
    pub fn readings(&self) -> impl Iterator<Item = Reading<'_>> {
        kinship::Reading::widest(&self.readings).map(|kinship::Reading { path, .. }| Reading {
            path,
            name: self.naming.name_of(path),
            naming: self.naming,
            may_be_twin: self.phrase.parts.iter().any(|part| part.rank == Some(Rank::MaybeTwin)),
        })
    }

    /// The readings, starting with those that the headline names.
    pub(crate) fn likeliest_first(&self) -> Vec<Reading<'_>> {
        let meant = self.meant();
        let mut readings: Vec<_> = self.readings().collect();
        readings.sort_by_key(|reading| {
            meant.iter().position(|known| known.path == *reading.path).unwrap_or(usize::MAX)
        });
        readings
    }

    /// What a query that is letters stands for as shorthand in a naming's words: GM for grandmother.
    pub fn shorthand(query: &str, from: &Naming) -> Option<&'static str> {
        from.shorthand(query)
    }

    /// The path, if the query is letters of which some cancel out: `BBM` comes to `M`.
    pub fn shortened(&self) -> Option<KinPath> {
        let path = self.query.parse::<KinPath>().ok()?;
        (path.is_shorter_than(&self.query) && self.paths().any(|own| *own == path)).then_some(path)
    }

    /// Writes what stands above the [lines](Self::line) that answer a list of queries.
    pub fn write_header(style: Style, out: &mut dyn Write) -> io::Result<()> {
        style.write_header(Self::COLUMNS, out)
    }

    /// The answer as one line, with no line feed. Text has the headline; other formats have every path.
    pub fn line(&self, style: Style) -> io::Result<String> {
        match style.format {
            Format::Text => Ok(self.headline().into()),
            Format::Json => Ok(serde_json::to_string(&Vec::from_iter(self.rows()))?),
            _ => {
                let letters: Vec<_> = self.rows().map(|row| row.path).collect();
                let paths: Vec<_> = self.paths().cloned().collect();
                sheet::lines(style, [[&*letters.join(" "), &self.naming.name_of_any(&paths)]])
            }
        }
    }

    /// Paths that differ only in an age that their letters do not show make one row.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        let mut seen = HashSet::new();
        let row = |path: &KinPath| Row { path: path.to_string(), name: self.naming.name_of(path) };
        self.paths().map(row).filter(move |row| seen.insert(row.clone()))
    }

    /// The rows that say which name is for which relative. There are none if the headline says it all.
    pub(crate) fn glosses(&self) -> Vec<Gloss> {
        let mut paths = Vec::from_iter(self.readings().map(|reading| reading.path.clone()));
        if paths.len() <= MOST_SPLIT {
            // Someone who translates one word, such as "uncle", wants every word that it may become.
            let is_look_up = self.is_translated() && self.from.is_one_name(&self.query);
            paths = paths.iter().flat_map(|path| path.cases(self.naming, is_look_up)).collect();
        }
        let has_choice = paths.len() > 1;
        let gloss = |path: KinPath| {
            let name = self.naming.name_of(&path);
            let is_news = |words: &Cow<str>| !words.is_empty() && *words != name;
            let is_asked = has_choice && self.is_translated();
            let asked =
                is_asked.then(|| self.from.lexicon.describe(path.segment())).filter(is_news);
            // A row that was split from a reading is described in one language only, to keep it short.
            let is_spelt = asked.is_none() || self.paths().any(|own| *own == path);
            let spelt =
                is_spelt.then(|| self.naming.lexicon.describe(path.segment())).filter(is_news);
            Gloss { asked: asked.filter(|asked| Some(asked) != spelt.as_ref()), spelt, name, path }
        };
        let is_wanted = |gloss: &Gloss| {
            has_choice
                || gloss.name != self.headline()
                || (gloss.spelt.is_some() && self.needs_path(&gloss.path))
        };
        paths.into_iter().map(gloss).filter(is_wanted).collect()
    }

    fn is_translated(&self) -> bool {
        !std::ptr::eq(self.from, self.naming)
    }

    /// Whether to spell the path out below the headline. That helps if the headline only repeats
    /// the query, or loses detail: 外婆 is a mother's mother, and "grandmother" does not say so.
    /// Letters, or a chain in the answer's own language, have spelt the path already.
    fn needs_path(&self, path: &KinPath) -> bool {
        let is_foreign_chain = self.is_translated() && self.phrase.parts.len() > 1;
        self.headline().to_lowercase() == self.query.trim().to_lowercase()
            || ((is_foreign_chain || self.from.is_one_name(&self.query))
                && path.says_more_than_name(self.naming))
    }

    /// In a question about two relatives, what the asker calls A and B.
    pub(crate) fn two_relatives(&self) -> Option<[Cow<'static, str>; 2]> {
        let name = |parts: &[PhrasePart]| {
            let alone = Phrase { parts: parts.into(), ..Phrase::default() };
            Some(Self::of_phrases("", vec![alone], self.from, self.naming).ok()?.headline())
        };
        let other = Some(&self.phrase.seen_from).filter(|parts| !parts.is_empty())?;
        Some([name(other)?, name(&self.phrase.parts)?])
    }

    /// The answer as a sentence, with these names for A and B.
    pub(crate) fn sentence(&self, [a, b]: &[Cow<str>; 2]) -> Option<String> {
        let sex = self.meant().first()?.path.segment().sex();
        let words = [&**a, b, &self.headline()];
        Some(self.naming.for_trees()?.sentence_about(sex, Sentence::Related, &words))
    }

    /// For two relatives of different generations, a sentence that says which is what to the other.
    fn who_to_whom(&self) -> Option<String> {
        let Generations { up, down } = self.meant().first()?.path.segment().generations();
        self.sentence(&self.two_relatives().filter(|_| up != down)?)
    }

    /// The headline, and a row for each gloss.
    fn write_text(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let answer = self.headline();
        writeln!(out, "{}", screen::fill(&answer, width))?;
        if let Some(sentence) = self.who_to_whom() {
            writeln!(out, "  {}", screen::fill(&sentence, width.saturating_sub(2)))?;
        }
        let glosses = self.glosses();
        let has_other_names = glosses.iter().any(|gloss| gloss.name != answer);
        let has_asked = glosses.iter().any(|gloss| gloss.asked.is_some());
        let mut table = Table::new(4 + usize::from(has_asked));
        for Gloss { path, name, asked, spelt } in glosses {
            let mut cells = vec![Cow::from(""), cut_short(&path.to_string()).into()];
            cells.extend(has_other_names.then_some(name));
            cells.extend(has_asked.then(|| asked.unwrap_or_default()));
            cells.extend(spelt);
            table.row(cells);
        }
        table.write(width, out)
    }
}

impl Answer for Who {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Text => self.write_text(style.width, out),
            Format::Json => json::write(out, self.rows()),
            _ => {
                let rows = self.rows().map(|Row { path, name }| [path.into(), name]);
                sheet::write(style, Self::COLUMNS, rows, out)
            }
        }
    }
}

/// A path's letters, as far as text shows them.
pub(super) fn cut_short(letters: &str) -> String {
    const MOST: usize = 40;
    if letters.len() > MOST { format!("{letters:.MOST$}…") } else { letters.into() }
}
