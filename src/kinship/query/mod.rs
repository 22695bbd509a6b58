//! The reverse lookup: from letters, a name or a phrase of names to the paths that it can mean.
//!
//! ```text
//! text ── lattice, respelling ──> letters ── tokens ──> words ── run, part, alternatives ──> parts
//!      ── grammar ──> chains ── question ──> phrases ── phrase ──> paths
//! ```

mod alternatives;
mod grammar;
mod idioms;
mod lattice;
mod modifiers;
mod names;
mod part;
mod patterns;
mod phrase;
mod question;
mod ranking;
mod refusal;
mod respelling;
mod run;
mod tokens;

use super::error::{LONGEST_QUERY, QueryError};
use super::lookup::letters::LettersError;
use super::lookup::path::KinPath;
use super::naming::Naming;
use super::paths::Reading;
use grammar::Parser;
pub use phrase::Phrase;

impl Naming {
    /// Each path that a query can mean, nearest first. The query is letters, one of this naming's
    /// names, a phrase of them, or a question about one. Capitals that spell a name are that name;
    /// to take them as letters, parse a [`KinPath`].
    ///
    /// ```
    /// use kincode::kinship::Naming;
    ///
    /// let naming = Naming::find("en").ok_or("no such naming")?;
    /// let cousin = naming.name_of(&"MBS".parse()?);
    /// let letters: Vec<_> = naming.read(&cousin)?.iter().map(ToString::to_string).collect();
    /// println!("{cousin}: {letters:?}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read(&self, query: &str) -> Result<Vec<KinPath>, QueryError> {
        let readings = Reading::all_of(&self.phrases(query)?)?;
        Ok(readings.into_iter().map(|reading| reading.path).collect())
    }

    /// The ways to read a query that the ranking cannot tell apart. There is at least one.
    pub(crate) fn phrases(&self, query: &str) -> Result<Vec<Phrase>, QueryError> {
        let query = checked(query)?;
        if let Some(phrases) = self.word_in_capitals(query) {
            return Ok(phrases);
        }
        let not_letters = match query.parse::<KinPath>() {
            // Someone who types GP or GGS means "grand" by the G, and not "sibling".
            Ok(path) if query.starts_with('G') && path.is_shorter_than(query) => {
                return Err(QueryError::Letters(LettersError::cancelling(query, &path)));
            }
            Ok(path) => return Ok(vec![Phrase::of_paths(query, vec![path])]),
            Err(error) => error,
        };
        let mut parser = Parser::new(self, query)?;
        let phrases = parser.phrases()?;
        if !phrases.is_empty() {
            return Ok(phrases);
        }
        Err(match parser.scanner.refusal()? {
            _ if looks_like_letters(query) => QueryError::Letters(not_letters),
            QueryError::UnknownWord { word, .. } => {
                // Letters that cancel out, as ZZZ does, were hardly meant.
                let letters = Some(query.to_ascii_uppercase()).filter(|capitals| {
                    capitals.parse().is_ok_and(|path: KinPath| !path.is_shorter_than(capitals))
                        || self.word_in_capitals(capitals).is_some()
                });
                let nearest = refusal::nearest(self, &word)
                    .map(|near| self.whole_name(query, &word, &near).unwrap_or(near));
                QueryError::UnknownWord { word, nearest: letters.or(nearest) }
            }
            other => other,
        })
    }

    /// Reads a query as a word although it is also valid letters: Turkish DEDE, or the shorthand
    /// GM. `None` for any other query.
    pub(crate) fn word_in_capitals(&self, query: &str) -> Option<Vec<Phrase>> {
        let query = checked(query).ok().filter(|query| query.parse::<KinPath>().is_ok())?;
        let word = match self.shorthand(query) {
            Some(meaning) => match meaning.split_whitespace().map(str::parse).collect() {
                Ok(paths) => return Some(vec![Phrase::of_paths(query, paths)]),
                Err(_) => meaning,
            },
            None if query.bytes().all(|letter| letter.is_ascii_uppercase()) => query,
            None => return None,
        };
        let phrases = Parser::new(self, word).ok()?.phrases().ok()?;
        // MES would be "me" with a plural ending. Nobody has several selves, so it stays letters.
        let is_self = phrase::is_asker(&phrases.first()?.parts);
        let has_stem =
            || (1..query.len()).any(|end| self.word_in_capitals(&query[..end]).is_some());
        (!(is_self && has_stem())).then_some(phrases)
    }

    /// The whole name to suggest when one of its words is misspelt: "1st cousin" for "1st cuosin".
    fn whole_name(&self, query: &str, word: &str, nearest: &str) -> Option<String> {
        let mended = query.to_lowercase().replacen(word, nearest, 1);
        let mut parser = Parser::new(self, &mended).ok()?;
        let parts = parser.phrases().ok()?.into_iter().next()?.parts;
        let is_longer =
            |typed: &String| typed.split_whitespace().count() > 1 && typed.contains(nearest);
        parts.into_iter().map(|part| part.typed).find(is_longer)
    }

    /// What a query such as GM stands for as shorthand, though it is also the letters of a path.
    pub(crate) fn shorthand(&self, query: &str) -> Option<&'static str> {
        let mut listed = self.vocabulary().shorthand.iter();
        listed.find(|(typed, _)| typed == query.trim()).map(|&(_, span)| self.lexicon.text(span))
    }

    /// Whether a query is a single name, and neither letters nor a phrase.
    pub(crate) fn is_one_name(&self, query: &str) -> bool {
        let are_letters =
            query.trim().parse::<KinPath>().is_ok() && self.word_in_capitals(query).is_none();
        !are_letters
            && self
                .phrases(query)
                .is_ok_and(|phrases| phrases[0].parts.len() == 1 && phrases[0].theirs.is_empty())
    }
}

impl KinPath {
    /// Parses a query as letters, even if they also spell a word.
    pub(crate) fn of_query(query: &str) -> Result<Self, QueryError> {
        checked(query)?.parse().map_err(QueryError::Letters)
    }
}

/// Trims the query, and refuses one that is empty or too long.
fn checked(query: &str) -> Result<&str, QueryError> {
    let query = query.trim();
    if query.chars().nth(LONGEST_QUERY).is_some() {
        return Err(QueryError::TooLong);
    }
    if query.chars().all(lattice::is_sentence_mark) {
        return Err(QueryError::Empty);
    }
    Ok(query)
}

/// Whether a query was probably meant as letters: all characters but one are path letters, and a
/// capital or a `+` follows the first.
fn looks_like_letters(query: &str) -> bool {
    let others = query.chars().filter(|&letter| !"FMPBZGSDCHWEmfey+".contains(letter)).count();
    let has_capital = query.len() == 1
        || query.chars().skip(1).any(|letter| letter.is_ascii_uppercase() || letter == '+');
    has_capital && others <= 1 && !query.contains(char::is_whitespace)
}
