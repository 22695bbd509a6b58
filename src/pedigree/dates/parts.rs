//! Tells the year, the month and the day apart in one date, or in one end of a range.

use super::calendar::Calendar;
use super::tokens::Token::{self, Month, Number};
use crate::pedigree::words::DateWord;

/// The last year that began in March in England and its colonies.
const LAST_OLD_STYLE_YEAR: i32 = 1751;

#[derive(Clone, Copy)]
pub struct DateParts {
    /// The year to show. 1 BC is -1.
    pub year: i32,
    /// The first and the last year that may be meant.
    pub years: [i32; 2],
    pub month: Option<i32>,
    /// There is none without a month.
    pub day: Option<i32>,
    /// Whether any other number or a month stands beside the year.
    pub has_more: bool,
    /// Whether each number and each month has found its place.
    pub is_understood: bool,
}

impl DateParts {
    pub fn read(tokens: &[Token], bc: bool) -> Option<Self> {
        let at = year_position(tokens, bc)?;
        let written = tokens[at].number().filter(|&year| year != 0)?;
        let year = if bc { -written.abs() } else { written };
        let figures = |tokens: &[Token]| {
            let is_figure = |token: &Token| matches!(token, Number { .. } | Month(..));
            tokens.iter().copied().filter(is_figure).collect::<Vec<_>>()
        };
        let (before, after) = (figures(&tokens[..at]), figures(&tokens[at + 1..]));
        let has_more = !before.is_empty() || !after.is_empty();
        let mut parts =
            Self { has_more, year, years: [year; 2], month: None, day: None, is_understood: true };

        let last_year = after.first().and_then(|&second| second_year(year, second));
        match (&before[..], &after[..], last_year) {
            (_, [], _) => parts.take_day(&before, tokens),
            (_, &[second], Some(last_year)) => {
                parts.take_day(&before, tokens);
                parts.take_second_year(last_year, tokens[at], second);
            }
            ([], &[Month(_, month) | Number { value: month @ 0..=12, .. }], _) => {
                parts.set(month, 0);
            }
            (
                [],
                &[
                    Month(_, month) | Number { value: month @ 0..=12, .. },
                    Number { value: day @ 0..=31, .. },
                ],
                _,
            ) => parts.set(month, day),
            _ => parts.is_understood = false,
        }
        if tokens.contains(&Token::Decade) {
            parts.years[1] += 9;
        }
        Some(parts)
    }

    /// Programs write 0 for a month or a day that is not known.
    fn set(&mut self, month: i32, day: i32) {
        self.month = Some(month).filter(|&month| month != 0);
        self.day = Some(day).filter(|&day| month != 0 && day != 0);
    }

    /// Takes the numbers and months that stand before the year.
    fn take_day(&mut self, figures: &[Token], all: &[Token]) {
        let is_range = all.contains(&Token::Keyword(DateWord::Until));
        match *figures {
            [] | [Number { value: 0..=12, .. }] => {}
            [Month(_, month)] => self.set(month, 0),
            [Number { value: day @ 0..=31, .. }, Month(_, month)]
            | [Month(_, month), Number { value: day @ 0..=31, .. }] => self.set(month, day),
            [Number { value: first @ 0..=31, next, .. }, Number { value: second @ 0..=31, .. }] => {
                match (first, second) {
                    (_, ..=12) if next == Some('.') || first > 12 || first == second => {
                        self.set(second, first);
                    }
                    (..=12, 13..) => self.set(first, second),
                    (13.., 13..) => self.is_understood = false,
                    // In 03/04/1961, nothing says which is the month.
                    _ => {}
                }
            }
            // "BET 3 AND 9 MAY 1850" is in May, and "BET 3 MAY AND 9 JUN 1850" in that year.
            [Number { value: 1..=31, .. }, Number { value: 1..=31, .. }, Month(_, month)]
                if is_range =>
            {
                self.set(month, 0);
            }
            [Month(..), Month(..)]
            | [Number { value: 1..=31, .. }, Month(..), Number { value: 1..=31, .. }, Month(..)] => {
            }
            _ => self.is_understood = false,
        }
    }

    /// Where the new year began in March, 15 FEB 1749/50 is in our 1750. Otherwise either year may be meant.
    fn take_second_year(&mut self, last_year: i32, first: Token, second: Token) {
        let is_dual = last_year == self.year + 1
            && matches!(first, Number { next: Some('/'), .. })
            && self.year <= LAST_OLD_STYLE_YEAR;
        let is_short = matches!(second, Number { digits: ..4, .. });
        self.years[1] = last_year;
        match self.month {
            Some(1..=3) if is_dual => (self.year, self.years[0]) = (last_year, last_year),
            None if is_dual && is_short => self.year = last_year,
            _ => {}
        }
    }
}

/// The later year that a number after a year stands for, whole or by its last digits: `1850-1855`,
/// `1850-55`, `1721/2`, `1699/700`. Another number up to 12 is a month.
fn second_year(year: i32, second: Token) -> Option<i32> {
    let Number { value, digits, .. } = second else { return None };
    let scale = 10_i32.pow(digits as u32);
    if value == (year + 1) % scale {
        return Some(year + 1);
    }
    let whole = year - year % scale + value;
    (value > 12 && year > 0 && whole >= year).then_some(whole)
}

/// The first number that can only be a year. Failing that, a short one where GEDCOM puts the year:
/// 12/03/61 has none, since it could be a year without its century.
fn year_position(tokens: &[Token], bc: bool) -> Option<usize> {
    let is_year =
        |token: &Token| matches!(token, Number { digits: 3.., .. } | Number { value: ..0, .. });
    if let Some(at) = tokens.iter().position(is_year) {
        return Some(at);
    }
    let is_number = |token: &Token| matches!(token, Number { .. });
    let last = tokens.iter().rposition(is_number)?;
    let is_month = |token: &Token| matches!(token, Month(..) | Token::Word);
    let has_day = tokens[..last].iter().any(is_number);
    let is_year = match tokens[..=last] {
        _ if tokens[last..].iter().any(is_month) => false,
        _ if bc => true,
        // "June 15" is a birthday, but the French Republic had only such years.
        [.., Month(calendar, _), Number { value, .. }] => {
            has_day || value > 31 || calendar == Some(Calendar::French)
        }
        _ => !has_day && !tokens.iter().any(is_month),
    };
    is_year.then_some(last)
}
