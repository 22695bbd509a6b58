//! `kincode dna`: which relationships could share an amount of DNA.

use crate::cli::formats::table::Table;
use crate::cli::formats::{Format, json, screen};
use crate::cli::judge::namings;
use crate::cli::report::Usage;
use anyhow::{Result, anyhow};
use clap::Args;
use kincode::kinship::{Generations, Sentence, SharedDna, TreeNaming};
use serde::Serialize;
use std::borrow::Cow;
use std::io::{self, Write};

const BAR_WIDTH: usize = 20;
/// A narrower screen would break the bars, so it gets none.
const ROOM_FOR_BARS: usize = 64;

/// List the relationships that could share an amount of DNA
///
/// The nearest average comes first. In each bar, ━ is the usual range, ● the average, and ┃ the amount.
#[derive(Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  kincode dna 212
  kincode dna 1,750 cM --naming de"
)]
pub struct Dna {
    /// In centimorgans, as the test gives it
    #[arg(required = true)]
    amount: Vec<String>,
    /// Whose words to use; `kincode namings` lists them
    #[arg(long, value_name = "NAME", default_value = namings::TREES, value_parser = namings::find_for_trees)]
    naming: TreeNaming,
    /// How to write the answer
    #[arg(long, ignore_case = true, default_value = "text")]
    format: Format,
}

#[derive(Serialize)]
struct Row {
    name: Cow<'static, str>,
    up: u32,
    down: u32,
    half: bool,
    average: u32,
    low: u32,
    high: u32,
}

/// Reads `212`, `212.5 cM`, `212,5` or `1,750`, if some relationship shares that much.
pub fn amount(text: &str) -> Result<f64, Usage> {
    let lower_case = text.trim().to_lowercase();
    let words: Vec<_> =
        lower_case.strip_suffix("cm").unwrap_or(&lower_case).split_whitespace().collect();
    let number = match words[..] {
        [number] => number.to_owned(),
        [thousands, rest] if thousands.len() == 1 && is_grouped(thousands, rest) => {
            format!("{thousands}{rest}")
        }
        _ => return Err(Usage(format!("'{text}' is not one amount, such as 212 or 1,750"))),
    };
    let decimal = match (number.split_once(','), number.split_once('.')) {
        (None, Some((whole, rest))) if whole.len() == 1 && is_grouped(whole, rest) => {
            return Err(Usage(format!(
                "'{text}' may mean {whole}{rest} cM or a fraction; write it with no thousands mark"
            )));
        }
        (Some((whole, rest)), _) if is_grouped(whole, rest) => number.replacen(',', "", 1),
        _ => number.replacen(',', ".", 1),
    };
    let is_decimal = decimal.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let amount = decimal.parse().ok().filter(|_| is_decimal);
    amount.ok_or_else(|| {
        Usage(format!("'{text}' is not an amount in centimorgans, such as 212 or 1,750"))
    })
}

/// Whether a mark between these two parts of a number could set off its thousands.
fn is_grouped(before: &str, after: &str) -> bool {
    before != "0" && after.bytes().take_while(u8::is_ascii_digit).count() == 3
}

/// The relationships whose range holds the amount, the nearest average first.
pub fn fitting(amount: f64) -> Result<Vec<SharedDna>> {
    let mut fitting: Vec<_> = SharedDna::all().filter(|row| row.holds(amount)).collect();
    let distance = |row: &SharedDna| (f64::from(row.average) - amount).abs();
    fitting.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
    match SharedDna::all().map(|row| row.high).max() {
        _ if !fitting.is_empty() => Ok(fitting),
        None => Err(anyhow!("data/shared-dna.toml has no amounts")),
        Some(most) if amount > f64::from(most) => Err(anyhow!(
            "no relationship in the table shares {amount} cM; the most is {most} cM. \
             More points to an identical twin, the same person, or a count of both chromosome copies"
        )),
        Some(_) => Err(anyhow!("no relationship in the table has a range that holds {amount} cM")),
    }
}

impl Dna {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let amount = amount(&self.amount.join(" "))?;
        let rows = fitting(amount)?.into_iter().map(|row| {
            let SharedDna {
                generations: Generations { up, down }, half, average, low, high, ..
            } = row;
            Row { name: self.naming.name_of(&row.path()), up, down, half, average, low, high }
        });
        match self.format {
            Format::Text => write_text(&Vec::from_iter(rows), amount, self.naming, out)?,
            Format::Json => json::write(out, rows)?,
            Format::Sheet(sheet) => {
                let cells = rows.map(|Row { name, up, down, half, average, low, high }| {
                    [
                        name.into(),
                        up.to_string(),
                        down.to_string(),
                        half.to_string(),
                        average.to_string(),
                        low.to_string(),
                        high.to_string(),
                    ]
                });
                sheet.write(
                    out,
                    ["name", "up", "down", "half", "average", "low", "high"],
                    cells,
                )?;
            }
        }
        Ok(())
    }
}

fn write_text(
    rows: &[Row],
    amount: f64,
    naming: TreeNaming,
    out: &mut impl Write,
) -> io::Result<()> {
    let say = |sentence| naming.sentence(sentence, &[]);
    let scale = rows.iter().map(|row| row.high).max().unwrap_or(1);
    let mut table = Table::new(if screen::columns() < ROOM_FOR_BARS { 4 } else { 5 });
    table.row([
        say(Sentence::RelationshipHeading),
        String::new(),
        say(Sentence::AverageHeading),
        say(Sentence::RangeHeading),
        format!("┃ {amount} cM"),
    ]);
    for row in rows {
        let Row { name, up, down, average, low, high, .. } = row;
        table.row([
            name.to_string(),
            format!("↑{up} ↓{down}"),
            average.to_string(),
            format!("{low}–{high}"),
            bar(row, amount, scale),
        ]);
    }
    table.write(out)?;
    writeln!(out, "\n{}", screen::fill(&say(Sentence::DnaCaveat)))
}

/// All bars run from nothing to `scale`.
fn bar(row: &Row, amount: f64, scale: u32) -> String {
    let position =
        |value: f64| (value / f64::from(scale.max(1)) * (BAR_WIDTH - 1) as f64).round() as usize;
    let mut bar = ['·'; BAR_WIDTH];
    bar[position(row.low.into())..=position(row.high.into())].fill('━');
    bar[position(row.average.into())] = '●';
    bar[position(amount)] = '┃';
    String::from_iter(bar)
}
