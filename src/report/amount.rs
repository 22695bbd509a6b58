//! An amount of shared DNA, as people type it.

use crate::kinship::{AmountWord, SharedDna};
use std::str::FromStr;

/// The non-breaking spaces, which may separate thousands. A plain space separates two numbers.
const THOUSANDS_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];
/// Ignored in an amount: punctuation, and the invisible direction marks that web pages put in.
const PUNCTUATION: &str = "\"'“”()|:;,.\u{200e}\u{200f}";

/// So many centimorgans. It is read from `212`, `212.5 cM`, `212,5`, `1,750` or `3.1%`, or from
/// what a test prints, such as `12.5% (880 cM)` or `880 cM across 25 segments`.
///
/// ```
/// let amount: kincode::report::Amount = "1,750 cM".parse()?;
/// assert_eq!(amount.centimorgans(), 1750.0);
/// # Ok::<(), kincode::report::AmountError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    centimorgans: f64,
    is_percentage: bool,
}

/// Why an amount has no answer.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AmountError {
    /// The text is no number.
    #[error("'{0}' is not an amount in centimorgans, such as 212 or 1,750, or a percentage")]
    NotANumber(String),
    /// The text is no number, and names no relative.
    #[error("'{0:.60}' is not an amount in centimorgans or percent, nor a relative: {1}")]
    NorARelative(String, String),
    /// The text holds several amounts.
    #[error("'{0}' is not one amount, such as 212 or 1,750")]
    NotOne(String),
    /// The full stop may separate thousands or start a fraction, as in `1.750`.
    #[error("'{0}' may mean {whole} cM or a fraction; write it with no thousands mark",
        whole = .0.replace(|letter: char| !letter.is_ascii_digit(), ""))]
    Ambiguous(String),
    /// The amount is above the table's highest figure, which is the second field.
    #[error(
        "no relationship in the table shares {0} cM; the most is {1} cM. More points to an \
             identical twin, the same person, or centimorgans that count both chromosome copies"
    )]
    TooMuch(f64, u32),
    /// No range in the table holds it.
    #[error("no relationship in the table has a range that holds {0} cM")]
    InNoRange(f64),
    /// The text names a relative for whom the table has no row.
    #[error("the table of shared DNA has no figures for '{0}'")]
    NoFigures(String),
    /// The table has no rows.
    #[error("data/shared-dna.toml has no amounts")]
    NoTable,
    /// The table does not say what a percentage comes to.
    #[error("data/shared-dna.toml has no `centimorgans-per-percent`; give the amount in cM")]
    NoPercentages,
}

impl FromStr for Amount {
    type Err = AmountError;

    fn from_str(text: &str) -> Result<Self, AmountError> {
        // An error message would mask a tab, so a space stands in for it.
        let shown = || text.replace('\t', " ");
        let not_a_number = || AmountError::NotANumber(shown());
        let lower_case = text.to_lowercase();
        let numbers = numbers(&tokens(&lower_case)).ok_or_else(not_a_number)?;
        let centimorgans = |number| ungrouped(number)?.parse().map_err(|_| not_a_number());
        let of_percent = |number: &str| {
            let percent = number.replacen(',', ".", 1).parse().map_err(|_| not_a_number())?;
            SharedDna::centimorgans_of(percent).ok_or(AmountError::NoPercentages)
        };
        match numbers[..] {
            [Number::Bare(number) | Number::Centimorgans(number)] => {
                Ok(Self { centimorgans: centimorgans(number)?, is_percentage: false })
            }
            [Number::Percent(number)] => {
                Ok(Self { centimorgans: of_percent(number)?, is_percentage: true })
            }
            // Where a DNA test gives both, the centimorgans are the more precise figure.
            [Number::Centimorgans(number), Number::Percent(percent)]
            | [Number::Percent(percent), Number::Centimorgans(number)] => {
                let centimorgans = centimorgans(number)?;
                match of_percent(percent) {
                    Ok(other) if !agree(centimorgans, other) => Err(AmountError::NotOne(shown())),
                    _ => Ok(Self { centimorgans, is_percentage: false }),
                }
            }
            [] => Err(not_a_number()),
            _ => Err(AmountError::NotOne(shown())),
        }
    }
}

/// Whether two figures in centimorgans may be the same amount. The margin is wide, because
/// companies count in different ways and round to a whole percent.
fn agree(one: f64, other: f64) -> bool {
    const ROUNDING: f64 = 75.0;
    one.max(other) <= 1.6 * one.min(other) + ROUNDING
}

/// A number as it was typed, by the unit after it.
#[derive(Clone, Copy)]
enum Number<'a> {
    Bare(&'a str),
    Centimorgans(&'a str),
    Percent(&'a str),
}

/// The numbers, words and signs of a text, without its spaces and punctuation.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = match number_length(rest) {
            0 if first.is_alphabetic() => {
                rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len())
            }
            0 => first.len_utf8(),
            length => length,
        };
        let (token, after) = rest.split_at(length);
        if !token.chars().all(|sign| sign.is_whitespace() || PUNCTUATION.contains(sign)) {
            tokens.push(token);
        }
        rest = after;
    }
    tokens
}

/// The length in bytes of the number that starts a text. A separator counts only if a digit follows.
fn number_length(text: &str) -> usize {
    let mut length = 0;
    for (at, sign) in text.char_indices() {
        let is_mark = matches!(sign, '.' | ',') || (at > 0 && THOUSANDS_SPACES.contains(&sign));
        if sign.is_ascii_digit() {
            length = at + 1;
        } else if !is_mark || at > length {
            break;
        }
    }
    length
}

/// The numbers that could be the amount, or `None` if a word is unknown or out of place.
fn numbers<'a>(mut tokens: &[&'a str]) -> Option<Vec<Number<'a>>> {
    let mut numbers = Vec::new();
    while let [token, rest @ ..] = tokens {
        let word_at = |at: usize| rest.get(at).and_then(|word| AmountWord::find(word));
        let is_number = number_length(token) > 0;
        let is_after_bare = matches!(numbers.last(), Some(Number::Bare(_)));
        let (number, length) = match word_at(0) {
            Some(AmountWord::Centimorgans) if is_number => (Some(Number::Centimorgans(token)), 2),
            Some(AmountWord::Percent) if is_number => (Some(Number::Percent(token)), 2),
            // A count of segments is skipped, except after a bare number: "3 120 segments" is unclear.
            Some(AmountWord::Segments) if is_number && !is_after_bare => (None, 2),
            Some(AmountWord::Segments) if is_number => (Some(Number::Bare(token)), 2),
            _ if is_number => (Some(Number::Bare(token)), 1),
            // "<1%" is no amount, but may stand beside one.
            _ if *token == "<" && word_at(1) == Some(AmountWord::Percent) => (None, 3),
            _ if AmountWord::find(token) == Some(AmountWord::Filler) => (None, 1),
            _ => return None,
        };
        numbers.extend(number);
        tokens = &tokens[length..];
    }
    Some(numbers)
}

/// The number with no mark for thousands, and with a full stop before any fraction.
fn ungrouped(number: &str) -> Result<String, AmountError> {
    let is_mark = |sign: char| !sign.is_ascii_digit();
    let Some((whole, rest)) = number.split_once(is_mark) else { return Ok(number.into()) };
    let mark = &number[whole.len()..number.len() - rest.len()];
    match mark {
        // The comma may be all that is left of an empty cell.
        "," if whole.is_empty() => Err(AmountError::NotANumber(number.into())),
        "." if whole.len() == 1 && is_grouped(whole, rest) && !rest.contains(',') => {
            Err(AmountError::Ambiguous(number.into()))
        }
        "." if !rest.contains(',') => Ok(number.into()),
        _ if whole.len() == 1 && is_grouped(whole, rest) && mark != "," => {
            Ok(format!("{whole}{}", rest.replacen(',', ".", 1)))
        }
        "," if is_grouped(whole, rest) => Ok(format!("{whole}{rest}")),
        "," => Ok(format!("{whole}.{rest}")),
        _ => Err(AmountError::NotOne(number.into())),
    }
}

/// Whether a mark between these two parts of a number could set off its thousands.
fn is_grouped(before: &str, after: &str) -> bool {
    before != "0" && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

impl Amount {
    /// The amount as a number.
    pub fn centimorgans(self) -> f64 {
        self.centimorgans
    }

    /// The versions of a row that this amount may be compared with. Most percentages count both
    /// copies of a chromosome and some count one, so a percentage is compared with both versions.
    fn counts(self, row: SharedDna) -> impl Iterator<Item = SharedDna> {
        row.by_both_copies().filter(|_| self.is_percentage).into_iter().chain([row])
    }

    /// The first version of a row whose range holds the amount.
    pub(super) fn fit(self, row: SharedDna) -> Option<SharedDna> {
        self.counts(row).find(|row| row.holds(self.centimorgans))
    }

    /// The relationships whose range holds the amount, the nearest average first.
    pub(super) fn fitting(self) -> Result<Vec<SharedDna>, AmountError> {
        let amount = self.centimorgans;
        let mut fitting: Vec<_> = SharedDna::all().filter_map(|row| self.fit(row)).collect();
        let distance = |row: &SharedDna| (f64::from(row.average) - amount).abs();
        fitting.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        match SharedDna::all().flat_map(|row| self.counts(row)).map(|row| row.high).max() {
            _ if !fitting.is_empty() => Ok(fitting),
            None => Err(AmountError::NoTable),
            Some(most) if amount > f64::from(most) => Err(AmountError::TooMuch(amount, most)),
            Some(_) => Err(AmountError::InNoRange(amount)),
        }
    }
}
