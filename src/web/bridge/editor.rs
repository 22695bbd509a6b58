//! The requests of the page's editor: to open a naming's file, and to check a draft or some corrections.

use super::corrections::{Correction, Corrections};
use super::drafts::{Compiled, LARGEST_DRAFT, NamingDraft, check_size};
use super::languages::Direction;
use super::refusal::{Refusal, Remark};
use super::session::{Call, NamingChoice};
use crate::compiler::source::Source;
use crate::compiler::{STOCK, naming};
use crate::kinship::{Generations, KinPath, Sex};
use crate::report::formats::screen;
use serde::{Deserialize, Serialize};
use std::io::Read;
use ts_rs::TS;

/// How many lines, besides comments, tell a naming from another file.
const FIRST_LINES: usize = 5;
const CHART_GENERATIONS: u32 = 6;

/// The text of a stock naming, or else of the attached file.
#[derive(Deserialize, TS)]
pub struct OpenDraft {
    name: String,
    stock: bool,
}

#[derive(Serialize, TS)]
pub struct OpenedDraft {
    draft: NamingDraft,
    /// The list of corrections, if the file was saved from such a list.
    corrections: Option<Corrections>,
}

/// Whether one of a naming's keys is among the first few. A naming with a fault must still open.
fn is_naming(text: &str) -> bool {
    let is_known = |line: &str| {
        let key = line.trim_start_matches('[').split(['=', '.', ']']).next().unwrap_or_default();
        // In TOML a text has quotes, so `description = my aunt` is somebody's note.
        let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
        let is_prose = value.starts_with(char::is_alphabetic)
            && !["true", "false"].iter().any(|flag| value.starts_with(flag));
        line.contains(['=', ']']) && !is_prose && naming::is_key(key.trim())
    };
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    // Keys under another program's heading do not count.
    lines
        .take(FIRST_LINES)
        .take_while(|line| !line.starts_with('[') || is_known(line))
        .any(is_known)
}

pub fn open_draft(request: OpenDraft, call: Call) -> Result<OpenedDraft, Refusal> {
    let mut draft = NamingDraft { name: request.name, text: String::new() };
    let source = if request.stock {
        naming::find(&draft.name, &STOCK).cloned().ok_or_else(|| Refusal::no_such("naming"))?
    } else {
        let mut bytes = Vec::new();
        check_size(call.file.take(LARGEST_DRAFT as u64 + 1).read_to_end(&mut bytes)?)?;
        Source::decode(&draft.path(), &bytes).map_err(|fault| draft.refusal(fault))?
    };
    // A text box has no other line ends.
    draft.text = source.text.replace("\r\n", "\n");
    if !is_naming(&draft.text) {
        return Err(Refusal::NotANaming);
    }
    Ok(OpenedDraft { corrections: Corrections::restore(&draft.text), draft })
}

#[derive(Serialize, TS)]
pub struct Checked {
    /// The draft that was checked.
    draft: NamingDraft,
    direction: Direction,
    warnings: Vec<Remark>,
    /// A row for each `up`, with a cell for each `down`.
    chart: Vec<Vec<RuledCell>>,
}

#[derive(Serialize, TS)]
struct RuledCell {
    names: Vec<String>,
    rule: Option<Remark>,
}

pub fn check_draft(draft: NamingDraft, _: Call) -> Result<Checked, Refusal> {
    let Compiled { tables, warnings, paths, .. } = draft.compile(&STOCK)?;
    let (lexicon, origins) = (tables.lexicon(), &tables.origins);
    let cell = |generations| {
        let name = |sex| lexicon.blood_name(generations, sex).into_owned();
        let mut names = [Sex::Male, Sex::Female].map(name).to_vec();
        names.dedup();
        // A word for only some of a cell's relatives, such as a father's brother, shows too.
        for path in paths.iter().filter(|path| path.segment().generations() == generations) {
            let name = lexicon.name_of(path);
            if !names.iter().any(|known| known.contains(&*name)) {
                names.push(format!("{path:#}: {name}"));
            }
        }
        let entries = lexicon.entries_of_blood_name(generations, Sex::Male);
        let rule = origins.lines_of(entries).first().map(|line| draft.remark(&line.cited));
        RuledCell { names, rule }
    };
    let counts = || 0..=CHART_GENERATIONS;
    let row = |up| counts().map(|down| cell(Generations { up, down })).collect();
    let father = lexicon.blood_name(Generations { up: 1, down: 0 }, Sex::Male);
    Ok(Checked {
        chart: counts().map(row).collect(),
        direction: Direction::new(screen::has_right_to_left(&father)),
        warnings: warnings.iter().map(|warning| draft.remark(warning)).collect(),
        draft,
    })
}

#[derive(Deserialize, TS)]
pub struct CheckCorrections {
    corrections: Corrections,
    /// How many at the list's end are new.
    added: usize,
}

#[derive(Serialize, TS)]
pub struct Corrected {
    file: NamingDraft,
    /// For each correction, whom it is about in the stock words.
    relatives: Vec<String>,
}

/// It is refused unless each new correction does what it says. Older ones can always be saved.
pub fn check_corrections(request: CheckCorrections, call: Call) -> Result<Corrected, Refusal> {
    let CheckCorrections { corrections, added } = request;
    let (stock, file, paths) = (corrections.stock()?, corrections.draft()?, corrections.paths()?);
    let choice = NamingChoice::Corrected(corrections.clone());
    let holds = |(path, Correction { word, is_printed, .. }): &(KinPath, &Correction)| {
        let Ok(corrected) = call.session.naming(&choice) else { return false };
        if *is_printed {
            corrected.name_of(path) == *word
        } else {
            corrected.read(word).is_ok_and(|paths| paths.contains(path))
        }
    };
    if !paths.iter().rev().take(added).all(holds) {
        return Err(Refusal::NotCorrected);
    }
    // A word for a mother's brother does not replace "uncle" everywhere.
    let relative = |(path, _): &(KinPath, _)| match (stock.name_of(path), stock.spell_out(path)) {
        (name, spelt) if name == spelt => name.into(),
        (name, spelt) => format!("{name} ({spelt})"),
    };
    let relatives = paths.iter().map(relative).collect();
    Ok(Corrected { file, relatives })
}
