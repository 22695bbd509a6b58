//! What a date proves. Only this decides who is elder and who is dead; a best guess is only shown.

use std::time::SystemTime;

/// Days are only ever compared, so every month counts as this long.
const MONTH: i32 = 31;
pub(super) const YEAR: i32 = 12 * MONTH;
/// The dates of one person, or of two near relatives, are at most this many years apart.
pub const AGREEING_YEARS: u32 = 150;

/// A day on a scale that serves only to compare days.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub(super) i32);

impl Day {
    pub const FIRST: Self = Self(i32::MIN);
    pub const LAST: Self = Self(i32::MAX);

    pub(super) fn new(year: i32, month: i32, day: i32) -> Self {
        Self(year * YEAR + (month - 1) * MONTH + day - 1)
    }

    /// The day of this time, to within a few days.
    pub fn of(time: SystemTime) -> Self {
        const SECONDS_A_YEAR: f64 = 365.2425 * 86_400.0;
        let seconds = match time.duration_since(SystemTime::UNIX_EPOCH) {
            Ok(since) => since.as_secs_f64(),
            Err(before) => -before.duration().as_secs_f64(),
        };
        Self(((1970.0 + seconds / SECONDS_A_YEAR) * f64::from(YEAR)) as i32)
    }

    pub fn end_of_year(self) -> Self {
        Self(self.0.saturating_add(YEAR - 1 - self.0.rem_euclid(YEAR)))
    }

    pub fn years_after(self, years: i32) -> Self {
        self.years_before(-years)
    }

    pub fn years_before(self, years: i32) -> Self {
        if self == Self::FIRST || self == Self::LAST {
            self
        } else {
            Self(self.0.saturating_sub(years * YEAR))
        }
    }
}

/// A date that is possible, and of which every word, number and sign was understood.
#[derive(Clone, Copy)]
pub struct Evidence {
    pub year: i32,
    /// The first day that the date may mean.
    pub first: Day,
    /// The last day that the date may mean.
    pub last: Day,
    /// Whether the year [may stand for a recent one](may_hide_recent_year). It then counts only
    /// beside a date that agrees with it.
    pub is_doubtful: bool,
}

impl Evidence {
    /// Whether every day that this date may mean is earlier than every day of the other.
    pub fn is_before(self, other: Self) -> bool {
        let is_sure = !self.is_doubtful && !other.is_doubtful;
        self.last < other.first && (is_sure || self.year.abs_diff(other.year) <= AGREEING_YEARS)
    }
}

/// Whether a year that names no calendar may be a recent year, written in another way.
pub(super) fn may_hide_recent_year(year: i32) -> bool {
    match year {
        // "BC" may be British Columbia, and a minus sign may be a dash.
        -2100..-1900 => true,
        // It has lost digits, as in `98` and `199`, or counts from an era of Taiwan or Japan.
        1..210 => true,
        // A Hebrew year may be written without its thousands.
        650..800 => true,
        // 1991 may lose its first digit. The Islamic, Persian, Bengali, Burmese and Malayalam
        // calendars all have their recent years here.
        900..1500 => true,
        // The Thai and Hebrew calendars are ahead of ours.
        2200.. => true,
        _ => false,
    }
}
