//! A DATE, as the specification has it or as people type it.

use super::calendar::Calendar;
use super::evidence::{Day, Evidence, YEAR, may_hide_recent_year};
use super::parts::DateParts;
use super::tokens::{Token, tokens};
use crate::pedigree::words::DateWord;

/// How far from the truth a date that is "about" is taken to be.
const ABOUT_YEARS: i32 = 2;
/// The most that a Gregorian date is ahead of the Julian one.
const JULIAN_LAG: i32 = 14;

/// The best guess at a date. It may be shown, and may hide a person. Only its
/// [evidence](Self::evidence) may prove anything.
#[derive(Clone, Copy)]
pub struct Date {
    /// The year to show. 1 BC is -1.
    pub year: i32,
    pub precision: Precision,
    /// Whether the year may stand for a recent one, as 1370 does in Iran.
    pub is_doubtful: bool,
    /// The first and the last day that the date seems to mean. They prove nothing.
    pub first: Day,
    pub last: Day,
    /// Whether all of its text was understood, and names a day that exists.
    is_understood: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    Exact,
    About,
    Before,
    After,
}

impl Date {
    pub fn parse(text: &str) -> Option<Self> {
        let tokens = tokens(text);
        if has(&tokens, DateWord::OtherCalendar) {
            return None;
        }
        let (first, second) = split_range(&tokens);
        let mut date = Self::single(first, has(&tokens, DateWord::Bc), calendar_of(first))?;
        if second.is_empty() {
            date.qualify(first);
        } else {
            date.extend(first, second);
        }
        if has(&tokens, DateWord::Julian) {
            date.last = Day(date.last.0.saturating_add(JULIAN_LAG));
        }
        if tokens.contains(&Token::Word) {
            date = date.roughly();
        }
        date.is_understood &= !tokens.contains(&Token::Word) && !tokens.contains(&Token::Doubt);
        Some(date)
    }

    /// What the date proves, if anything.
    pub fn evidence(self) -> Option<Evidence> {
        let Self { year, first, last, is_doubtful, .. } = self;
        self.is_understood.then_some(Evidence { year, first, last, is_doubtful })
    }

    /// The last day that the date seems to mean, or for "after 1850" the first.
    pub fn stated_day(self) -> Day {
        if self.last == Day::LAST { self.first } else { self.last }
    }

    /// The date of a christening or a burial, as it stands in for the event before it.
    pub fn roughly(mut self) -> Self {
        if self.precision == Precision::Exact {
            self.precision = Precision::About;
        }
        self
    }

    /// Heeds "about", "before" and "after" around a date that is no range.
    fn qualify(&mut self, tokens: &[Token]) {
        if has(tokens, DateWord::About) {
            self.precision = Precision::About;
            self.first = self.first.years_before(ABOUT_YEARS);
            self.last = self.last.years_after(ABOUT_YEARS);
        }
        if has(tokens, DateWord::Before) {
            self.precision = Precision::Before;
            self.first = Day::FIRST;
        }
        if has(tokens, DateWord::After) {
            self.precision = Precision::After;
            self.last = Day::LAST;
        }
    }

    /// Widens this date, the near end of a range, to the whole range. `far` starts with the word between the ends.
    fn extend(&mut self, near: &[Token], far: &[Token]) {
        // A far end that names no calendar is in the near end's, unless it would then be centuries off.
        let own = Self::single(far, has(far, DateWord::Bc), calendar_of(far));
        let inherited = calendar_of(near)
            .and_then(|calendar| Self::single(far, false, calendar_of(far).or(Some(calendar))));
        let ends = [own, inherited].into_iter().flatten();
        let Some(end) = ends.min_by_key(|end| end.year.abs_diff(self.year)) else {
            self.is_understood = false;
            return self.qualify(near);
        };
        self.precision = Precision::About;
        self.first = self.first.min(end.first);
        self.last = self.last.max(end.last);
        self.is_understood &= end.is_understood;
        self.is_doubtful |= end.is_doubtful;

        // "After 1850 and before 1860" is closed, but "after 1850 or 1851" is not.
        let is_closed = has(near, DateWord::After) && has(far, DateWord::Before);
        if has(near, DateWord::Before) || (has(&far[1..], DateWord::Before) && !is_closed) {
            self.first = Day::FIRST;
        }
        if has(far, DateWord::After) || (has(near, DateWord::After) && !is_closed) {
            self.last = Day::LAST;
        }
        if has(near, DateWord::After) {
            self.precision = Precision::After;
        } else if has(near, DateWord::Before) {
            self.precision = Precision::Before;
        }
    }

    /// Reads a single date, or one end of a range.
    fn single(tokens: &[Token], bc: bool, calendar: Option<Calendar>) -> Option<Self> {
        let parts = DateParts::read(tokens, bc)?;
        let Some(calendar) = calendar else { return Some(Self::gregorian(parts)) };
        // Some programs put another calendar's name on a Gregorian date.
        if !calendar.is_likely(parts.year) && (1600..2200).contains(&parts.year) {
            return Some(Self { is_understood: false, ..Self::gregorian(parts) });
        }
        // In "HEBREW 3 JAN 5700", nothing says which of the two calendars is meant.
        let is_foreign =
            |token: &Token| matches!(token, Token::Month(own, _) if *own != Some(calendar));
        let is_clear = calendar.is_likely(parts.year) && !tokens.iter().any(is_foreign);
        (is_clear && parts.year > 0).then(|| Self::converted(calendar, parts))
    }

    fn gregorian(parts: DateParts) -> Self {
        const LONGEST_MONTHS: [i32; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        let DateParts { year, month, day, years: [first_year, last_year], has_more, is_understood } =
            parts;
        let longest = month.and_then(|month| LONGEST_MONTHS.get(month as usize - 1));
        let exists = day.zip(longest).is_none_or(|(day, &longest)| day <= longest);
        // Few days before Christ are known, so in "12 MAR 91 BC" the last word may be a place.
        let is_doubtful =
            (year < 0 && has_more) || parts.years.into_iter().any(may_hide_recent_year);
        Self {
            year,
            precision: if last_year - first_year > 1 { Precision::About } else { Precision::Exact },
            is_doubtful,
            first: Day::new(first_year, month.unwrap_or(1), day.unwrap_or(1)),
            last: Day::new(last_year, month.unwrap_or(12), day.unwrap_or(31)),
            is_understood: is_understood && exists,
        }
    }

    /// A year or a month of another calendar may straddle two of ours; the one with more of it is shown.
    fn converted(calendar: Calendar, parts: DateParts) -> Self {
        let [first_year, last_year] = parts.years;
        let [first, last] = match (parts.month, parts.day) {
            (Some(month), day) => [
                calendar.gregorian(first_year, month, day.unwrap_or(1) - 1),
                calendar.gregorian(last_year, month, day.unwrap_or(30) - 1),
            ],
            (None, _) => {
                [calendar.gregorian(first_year, 1, 0), calendar.gregorian(last_year + 1, 1, -1)]
            }
        };
        let precision = if first[0] == last[0] { Precision::Exact } else { Precision::About };
        // Our scale has no year 0.
        let [first, last] = [first, last]
            .map(|[year, month, day]| Day::new(year - i32::from(year <= 0), month, day));
        let year = first.0.midpoint(last.0).div_euclid(YEAR);
        Self {
            year: if year == 0 { 1 } else { year },
            precision,
            // Only the French Republic had years so short that they may have lost digits.
            is_doubtful: first_year < 300 && calendar != Calendar::French,
            first,
            last,
            is_understood: parts.is_understood,
        }
    }
}

fn has(tokens: &[Token], word: DateWord) -> bool {
    tokens.contains(&Token::Keyword(word))
}

/// The calendar that a keyword or a month gives, unless it is the Gregorian or the Julian one.
fn calendar_of(tokens: &[Token]) -> Option<Calendar> {
    tokens.iter().find_map(|token| match *token {
        Token::Keyword(DateWord::Hebrew) => Some(Calendar::Hebrew),
        Token::Keyword(DateWord::French) => Some(Calendar::French),
        Token::Keyword(DateWord::Hijri) => Some(Calendar::Hijri),
        Token::Keyword(DateWord::Jalali) => Some(Calendar::Jalali),
        Token::Month(calendar, _) => calendar,
        _ => None,
    })
}

/// The tokens before the word between the two ends of a range, and those from it on.
fn split_range(tokens: &[Token]) -> (&[Token], &[Token]) {
    let is_number = |token: &Token| matches!(token, Token::Number { .. });
    let start = tokens.iter().position(is_number).unwrap_or(tokens.len());
    let ends_it =
        |token: &Token| matches!(token, Token::Keyword(DateWord::Until | DateWord::Before));
    match tokens[start..].iter().position(ends_it) {
        // Some languages put "before" after the year.
        Some(at) if !tokens[start + at..].iter().any(is_number) => (tokens, &[]),
        // In "BET 3 AND 9 MAY 1850" the first end has no year, and the second says nearly all.
        Some(at) if is_day_of_range(tokens, start + at) => (tokens, &[]),
        Some(at) => tokens.split_at(start + at),
        None => (tokens, &[]),
    }
}

fn is_day_of_range(tokens: &[Token], split: usize) -> bool {
    let (first, second) = tokens.split_at(split);
    let has_month = |part: &[Token]| part.iter().any(|token| matches!(token, Token::Month(..)));
    let has_year = second.iter().any(|token| matches!(token, Token::Number { digits: 4, .. }));
    let is_dated_later = has_month(second) || (has_year && first.len() == 1);
    let is_day = matches!(first, [.., Token::Number { value: 1..=31, .. }]);
    DateParts::read(first, false).is_none() || (is_dated_later && is_day && first.len() <= 2)
}
