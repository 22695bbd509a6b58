//! How much DNA relatives share, from `data/shared-dna.toml`.

use super::lookup::form::Form;
use super::lookup::path::KinPath;
use super::lookup::table::{Generations, Sex};

include!(concat!(env!("OUT_DIR"), "/shared-dna.rs"));

/// The centimorgans that two people share by one blood relationship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SharedDna {
    /// From A up to the common ancestor, and down to B.
    pub generations: Generations,
    /// Whether the line shares just one parent at its top.
    pub half: bool,
    /// The mean.
    pub average: u32,
    /// The least that is usual.
    pub low: u32,
    /// The most that is usual.
    pub high: u32,
    /// Whether the table's figures have been scaled up for further lines of relationship.
    pub is_estimate: bool,
}

impl SharedDna {
    /// Whose the figures are, and their licence, which asks that this be shown wherever they are.
    pub const CREDIT: &str = CREDIT;

    /// Every relationship of the table, in both directions.
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().flat_map(|&(row, _)| {
            let Generations { up, down } = row.generations;
            let mirrored = Self { generations: Generations { up: down, down: up }, ..row };
            [row].into_iter().chain((up != down).then_some(mirrored))
        })
    }

    /// The table's amounts for a relationship, if it has them.
    pub fn of(generations: Generations, half: bool) -> Option<Self> {
        Some(Self { generations, ..row_of(generations, half)?.0 })
    }

    /// The figures as a percentage counts them, with both copies of a chromosome. `None` unless the
    /// table gives percentages for this relationship, as it does for full siblings.
    pub(crate) fn by_both_copies(self) -> Option<Self> {
        let percents = row_of(self.generations, self.half)?.1?;
        let factor = PER_PERCENT?;
        let [low, average, high] =
            percents.map(|percent| (f64::from(percent) * factor).round() as u32);
        Some(Self { average, low, high, ..self })
    }

    /// The figures for two people who are `factor` times as closely related as this relationship
    /// alone makes them. No figure passes the highest in its column of the table. A parent and a
    /// child already share all that can be counted, so their figures are not scaled.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        // A single line has the factor 1, give or take a rounding error.
        if factor.is_nan() || factor < 1.0 + 1e-9 || self.generations.links() == 1 {
            return self;
        }
        let scale = |figure: fn(&Self) -> u32| {
            let most = ROWS.iter().map(|(row, _)| figure(row)).max().unwrap_or(0);
            ((f64::from(figure(&self)) * factor).round() as u32).min(most)
        };
        let (average, low, high) =
            (scale(|row| row.average), scale(|row| row.low), scale(|row| row.high));
        Self { average, low, high, is_estimate: true, ..self }
    }

    /// Converts a percentage of the genome to centimorgans, to one decimal. `None` if the table
    /// gives no factor.
    pub fn centimorgans_of(percent: f64) -> Option<f64> {
        PER_PERCENT.map(|factor| (percent * factor * 10.0).round() / 10.0)
    }

    /// Whether the usual range holds this many centimorgans.
    pub fn holds(self, centimorgans: f64) -> bool {
        (f64::from(self.low)..=f64::from(self.high)).contains(&centimorgans)
    }

    /// The relationship as a path, for a naming to name.
    pub fn path(self) -> KinPath {
        let form = if self.half { Form::Half } else { Form::Blood };
        let path = KinPath::all_of(form, self.generations, Sex::Unknown).pop();
        path.unwrap_or_else(|| KinPath::new(Sex::Unknown, Vec::new()))
    }
}

/// The meaning of a word or a sign beside a number, such as "cM" or "%".
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "an edited data file may list no word of some kind")]
pub enum AmountWord {
    Centimorgans,
    Percent,
    Segments,
    Filler,
}

impl AmountWord {
    /// Looks up a word that is already in lower case.
    pub fn find(word: &str) -> Option<Self> {
        match word {
            "cm" => Some(Self::Centimorgans),
            "%" | "％" => Some(Self::Percent),
            _ => WORDS.iter().find(|&&(known, _)| known == word).map(|&(_, role)| role),
        }
    }
}

/// The figures in centimorgans, and any percentages. The table has a few dozen rows.
fn row_of(
    Generations { up, down }: Generations,
    half: bool,
) -> Option<(SharedDna, Option<[u8; 3]>)> {
    let generations = Generations { up: up.max(down), down: up.min(down) };
    ROWS.iter().copied().find(|(row, _)| (row.generations, row.half) == (generations, half))
}
