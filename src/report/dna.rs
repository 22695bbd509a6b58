//! Which relationships could share an amount of DNA.

use super::amount::{Amount, AmountError};
use super::formats::table::Table;
use super::formats::{Answer, Format, Style, json, screen, sheet};
use super::who::{Reading, Who};
use crate::kinship::{Generations, Sentence, SharedDna, TreeNaming};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, Write};

const BAR_WIDTH: usize = 20;
/// A narrower screen would break the bars, so it gets none.
const ROOM_FOR_BARS: usize = 64;
/// A relationship is among the likeliest if its average is within this share of the amount, or is
/// at most this share further from the amount than the nearest average is.
const NEAR: f64 = 0.25;

/// The relationships whose usual range holds an amount.
#[derive(Clone, Debug)]
pub struct Dna {
    /// `None` if a relationship was asked for by name.
    amount: Option<Amount>,
    fitting: Vec<(Cow<'static, str>, SharedDna)>,
    /// The other meanings of a relative's name: people who share no DNA, or whom the table lacks.
    others: Vec<Row>,
    naming: TreeNaming,
}

/// The relationships that have one name and the same figures.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(ts_rs::TS))]
pub(crate) struct Candidate {
    name: String,
    /// The generations of each, as in `↑4 ↓2`.
    arrows: Vec<String>,
    likeliest: bool,
    average: u32,
    low: u32,
    high: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct Row {
    name: Cow<'static, str>,
    up: Option<u32>,
    down: Option<u32>,
    half: bool,
    average: Option<u32>,
    low: Option<u32>,
    high: Option<u32>,
    credit: &'static str,
}

impl Dna {
    /// The headings of a sheet. Only a list of amounts has the last.
    pub const COLUMNS: &[&str] =
        &["name", "up", "down", "half", "average", "low", "high", "amount"];

    /// It fails if no relationship shares that much.
    pub fn new(amount: Amount, naming: TreeNaming) -> Result<Self, AmountError> {
        let named = amount.fitting()?.into_iter().map(|row| (naming.name_of(&row.path()), row));
        Ok(Self { amount: Some(amount), fitting: named.collect(), others: Vec::new(), naming })
    }

    /// Reads an amount, or a relative in the naming's words, whose rows are then the answer.
    pub fn read(text: &str, naming: TreeNaming) -> Result<Self, AmountError> {
        let no_amount = match text.parse() {
            Ok(amount) => return Self::new(amount, naming),
            // A sheet's "NaN" is a missing amount, and no grandmother.
            Err(error) if text.trim().parse::<f64>().is_ok() => return Err(error),
            Err(error) => error,
        };
        let words = naming.naming();
        let who = Who::new(text, words, words).map_err(|cause| match no_amount {
            AmountError::NotANumber(_) if text.contains(char::is_alphabetic) => {
                AmountError::NorARelative(text.into(), cause.to_string())
            }
            error => error,
        })?;
        let (mut fitting, mut others) = (Vec::new(), Vec::new());
        for reading in who.likeliest_first() {
            let Some(dna) = reading.shared_dna() else {
                others.push(Row::without_figures(&reading));
                others.dedup();
                continue;
            };
            // An estimate, as for double cousins, has no row in the table, so it keeps the reading's name.
            let name = if dna.is_estimate { reading.name } else { naming.name_of(&dna.path()) };
            if fitting.iter().all(|(_, known)| *known != dna) {
                fitting.push((name, dna));
            }
        }
        if fitting.is_empty() {
            return Err(AmountError::NoFigures(text.into()));
        }
        Ok(Self { amount: None, fitting, others, naming })
    }

    /// Each relationship's name and figures, the nearest average first.
    pub fn fitting(&self) -> impl Iterator<Item = (Cow<'static, str>, SharedDna)> {
        self.fitting.iter().cloned()
    }

    /// Writes what stands above the [lines](Self::line) that answer a list of amounts.
    pub fn write_header(style: Style, out: &mut dyn Write) -> io::Result<()> {
        style.write_header(Self::COLUMNS, out)
    }

    /// The answer as an entry in a list, with no final line feed. Text and JSON take one line. A
    /// sheet has a row for each relationship, with the amount in a last column.
    pub fn line(&self, style: Style) -> io::Result<String> {
        match style.format {
            Format::Text => Ok(self.names()),
            Format::Json => Ok(serde_json::to_string(&Vec::from_iter(self.rows()))?),
            _ => {
                let amount = sheet::cell(self.amount.map(Amount::centimorgans));
                let cells = |row: Row| row.cells().into_iter().chain([amount.clone()]);
                sheet::lines(style, self.rows().map(cells))
            }
        }
    }

    /// The rows that a reader is shown. If one name has several sets of figures, each is spelt out.
    pub(crate) fn candidates(&self) -> Vec<Candidate> {
        let amount = self.amount.map_or(0.0, Amount::centimorgans);
        let distance = |dna: &SharedDna| (f64::from(dna.average) - amount).abs();
        let nearest = self.fitting.first().map_or(0.0, |(_, dna)| distance(dna));
        let reach = (nearest * (1.0 + NEAR)).max(NEAR * amount);
        // An amount that even the most distant relatives may share makes no relationship less likely.
        let most_distant = SharedDna::all().min_by_key(|dna| dna.average);
        let is_small = most_distant.is_some_and(|dna| amount <= f64::from(dna.high));
        let figures = |dna: &SharedDna| (dna.average, dna.low, dna.high);
        let mut candidates: Vec<Candidate> = Vec::new();
        for (plain, dna) in self.fitting() {
            let is_shared = self
                .fitting()
                .any(|(name, other)| name == plain && figures(&other) != figures(&dna));
            let name = match self.naming.spell_out(&dna.path()) {
                spelt if is_shared && spelt != plain => format!("{plain} ({spelt})"),
                _ => plain.into(),
            };
            let arrows = vec![format!("↑{} ↓{}", dna.generations.up, dna.generations.down)];
            let likeliest = is_small || distance(&dna) <= reach;
            let (average, low, high) = figures(&dna);
            let is_same = |known: &&mut Candidate| {
                known.name == name && (known.average, known.low, known.high) == (average, low, high)
            };
            match candidates.iter_mut().find(is_same) {
                Some(known) => known.arrows.extend(arrows),
                None => candidates.push(Candidate { name, arrows, likeliest, average, low, high }),
            }
        }
        candidates
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.fitting()
            .map(|(name, SharedDna { generations, half, average, low, high, .. })| {
                let Generations { up, down } = generations;
                let [up, down, average, low, high] = [up, down, average, low, high].map(Some);
                Row { name, up, down, half, average, low, high, credit: SharedDna::CREDIT }
            })
            .chain(self.others.iter().cloned())
    }

    /// The answer as one line of text: the likeliest relationships, and then the others.
    fn names(&self) -> String {
        let candidates = self.candidates();
        if self.amount.is_none() {
            let figures = |Candidate { name, average, low, high, .. }: &Candidate| {
                format!("{name}: {average} cM ({low}–{high})")
            };
            let others =
                self.others.iter().map(|row| format!("{}: {} cM", row.name, row.shown_average()));
            return Vec::from_iter(candidates.iter().map(figures).chain(others)).join("; ");
        }
        let [likeliest, others] = [true, false].map(|is_likeliest| {
            let chosen = candidates.iter().filter(|candidate| candidate.likeliest == is_likeliest);
            chosen.map(|candidate| &*candidate.name).collect::<Vec<_>>().join("; ")
        });
        if others.is_empty() {
            return likeliest;
        }
        format!("{likeliest} | {} {others}", self.naming.sentence(Sentence::LessLikely, &[]))
    }

    fn write_text(&self, width: usize, out: &mut dyn Write) -> io::Result<()> {
        let say = |sentence| self.naming.sentence(sentence, &[]);
        let amount = self.amount.map(Amount::centimorgans);
        let scale = self.fitting.iter().map(|(_, row)| row.high).max().unwrap_or(1);
        let mut table = Table::new(if width < ROOM_FOR_BARS { 4 } else { 5 });
        table.row([
            say(Sentence::RelationshipHeading),
            String::new(),
            say(Sentence::AverageHeading),
            say(Sentence::RangeHeading),
            amount.map_or("cM".into(), |amount| {
                format!("┃ {} cM", self.naming.decimal(&amount.to_string()))
            }),
        ]);
        let mut is_past_likeliest = false;
        for row in self.candidates() {
            if !row.likeliest && !is_past_likeliest {
                table.row([""]);
                table.row([say(Sentence::LessLikely)]);
                is_past_likeliest = true;
            }
            let range = format!("{}–{}", row.low, row.high);
            let bar = amount.map(|amount| bar(&row, amount, scale)).unwrap_or_default();
            table.row([row.name, row.arrows.join(", "), row.average.to_string(), range, bar]);
        }
        for row in &self.others {
            table.row([row.name.to_string(), String::new(), row.shown_average()]);
        }
        table.write(width, out)?;
        writeln!(out)?;
        if amount.is_some() {
            writeln!(out, "{}", screen::fill(&say(Sentence::DnaCaveat), width))?;
        } else if self.fitting.iter().any(|(_, dna)| dna.is_estimate) {
            writeln!(out, "{}", screen::fill(&say(Sentence::EstimatedDna), width))?;
        }
        writeln!(out, "{}", screen::fill(SharedDna::CREDIT, width))
    }
}

/// The sentences on what two relatives share, and the credit for the figures. `may_be_more` says
/// that some lines between the two were not counted.
pub(crate) fn sentences(dna: SharedDna, may_be_more: bool, naming: TreeNaming) -> Vec<String> {
    let [average, low, high] = [dna.average, dna.low, dna.high].map(|amount| amount.to_string());
    let usual = naming.sentence(Sentence::SharedDna, &[&average, &low, &high]);
    let estimate = dna.is_estimate.then(|| naming.sentence(Sentence::EstimatedDna, &[]));
    let more = may_be_more.then(|| naming.sentence(Sentence::MoreDna, &[]));
    [Some(usual), estimate, more, Some(SharedDna::CREDIT.into())].into_iter().flatten().collect()
}

impl Answer for Dna {
    fn write(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        match style.format {
            Format::Text => self.write_text(style.width, out),
            Format::Json => json::write(out, self.rows()),
            _ => sheet::write(style, &Self::COLUMNS[..7], self.rows().map(Row::cells), out),
        }
    }
}

impl Row {
    /// The row of a relative whom the table lacks. One who is not related by blood shares 0 cM.
    fn without_figures(reading: &Reading) -> Self {
        let name = match reading.spelt_out() {
            Some(spelt) => format!("{} ({spelt})", reading.name).into(),
            None => reading.name.clone(),
        };
        let blood = reading.generations();
        let (up, down) = blood.map(|blood| (blood.up, blood.down)).unzip();
        let half = blood.is_some() && reading.path.segment().is_half();
        let [average, low, high] = [blood.is_none().then_some(0); 3];
        Self { name, up, down, half, average, low, high, credit: SharedDna::CREDIT }
    }

    fn shown_average(&self) -> String {
        self.average.map_or("?".into(), |average| average.to_string())
    }

    fn cells(self) -> [String; 7] {
        let [up, down, average, low, high] =
            [self.up, self.down, self.average, self.low, self.high].map(sheet::cell);
        [self.name.into(), up, down, self.half.to_string(), average, low, high]
    }
}

/// Draws a row's range and average, and the amount, on a bar that runs from 0 to `scale`.
fn bar(row: &Candidate, amount: f64, scale: u32) -> String {
    let position =
        |value: f64| (value / f64::from(scale.max(1)) * (BAR_WIDTH - 1) as f64).round() as usize;
    let mut bar = ['·'; BAR_WIDTH];
    bar[position(row.low.into())..=position(row.high.into())].fill('━');
    bar[position(row.average.into())] = '●';
    bar[position(amount)] = '┃';
    String::from_iter(bar)
}
