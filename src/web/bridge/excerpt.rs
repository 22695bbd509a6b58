//! The start of a result that may be too long to show, with a count of the whole.

use crate::codon::packed::role;
use crate::codon::{FIRST_RESIDUE, GeneticCode, LETTER_OF};
use crate::sequence::choice::CodeChoice;
use crate::sequence::record::strand::{Strand, Workspace};
use crate::sequence::record::{Record, short_id};
use crate::sequence::{Error, OrfSearch, Report};
use serde::Serialize;
use std::io::{self, Read, Write};
use ts_rs::TS;

/// How many bases are shown in six frames, and of how many records.
const MOST_BASES: usize = 1800;
const MOST_RECORDS: usize = 10;
/// How many rows a table has, and how many residues a protein.
pub const MOST_ROWS: usize = 200;
const MOST_RESIDUES: usize = 60;
/// How much of a text is shown.
const MOST_BYTES: usize = 20_000;

#[derive(Serialize, TS)]
pub struct Excerpt<T> {
    pub shown: Vec<T>,
    /// How many there are in all.
    pub count: u64,
}

/// Keeps the start of what is written to it.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TextStart {
    text: String,
    has_more: bool,
}

impl Write for TextStart {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let kept = bytes.len().min(MOST_BYTES.saturating_sub(self.text.len()));
        self.text += &String::from_utf8_lossy(&bytes[..kept]);
        self.has_more |= kept < bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The start of a record, with its six frames.
#[derive(Serialize, TS)]
pub struct SixFrames {
    id: String,
    /// How many bases the whole record has.
    length: usize,
    bases: String,
    frames: Vec<Track>,
}

/// One frame's codons over the bases that are shown, from left to right.
#[derive(Serialize, TS)]
struct Track {
    /// From 1 to 3, or from -1 to -3.
    frame: i8,
    /// The first base of the leftmost codon, from 0.
    offset: usize,
    codons: Vec<(char, Mark)>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Mark {
    None,
    Start,
    /// A start other than the usual one.
    Alternative,
    Stop,
}

#[derive(Serialize, TS)]
pub struct FrameRow {
    id: String,
    /// Its first and last base, counted from 1 and with the stop.
    first: usize,
    last: usize,
    reverse: bool,
    /// How many the whole protein has.
    residues: usize,
    protein: String,
}

pub fn six_frames(
    input: impl Read + Send,
    choice: CodeChoice,
) -> Result<(Excerpt<SixFrames>, Report), Error> {
    let mut shown = Vec::new();
    let mut room = MOST_BASES;
    let report = choice.for_each(input, |record, code| {
        if room > 0 && shown.len() < MOST_RECORDS {
            let length = record.bases.len().min(room);
            room -= length;
            shown.push(SixFrames::new(&record, length, code));
        }
        Ok(())
    })?;
    Ok((Excerpt { shown, count: report.records }, report))
}

impl SixFrames {
    fn new(record: &Record, shown: usize, code: &GeneticCode) -> Self {
        let letter = |at| char::from(LETTER_OF[usize::from(record.bases.base(at))]);
        let track = |frame: i8| {
            let strand =
                Strand::frame(record.bases, usize::from(frame.unsigned_abs() - 1), frame < 0);
            let codon = |from_left: usize| {
                let forward = record.bases.codon(strand.start + 3 * from_left);
                let codon = if strand.reverse { forward.opposite() } else { forward };
                let mark = match code.roles.get(codon) {
                    role::INITIATOR => Mark::Start,
                    role::START => Mark::Alternative,
                    role::STOP => Mark::Stop,
                    _ => Mark::None,
                };
                (code.residues.get(codon).into(), mark)
            };
            let count = strand.count.min(shown.saturating_sub(strand.start) / 3);
            Track { frame, offset: strand.start, codons: (0..count).map(codon).collect() }
        };
        Self {
            id: short_id(record.header),
            length: record.bases.len(),
            bases: (0..shown).map(letter).collect(),
            frames: [1, 2, 3, -1, -2, -3].map(track).into(),
        }
    }
}

pub fn reading_frames(
    input: impl Read + Send,
    min_length: usize,
    choice: CodeChoice,
) -> Result<(Excerpt<FrameRow>, Report), Error> {
    let mut excerpt = Excerpt { shown: Vec::new(), count: 0 };
    let mut search = OrfSearch { min_length, ..OrfSearch::default() };
    let mut workspace = Workspace::new();
    let report = choice.for_each(input, |record, code| {
        search.code = code;
        search.find(record.bases, &mut workspace, &mut |orfs| {
            excerpt.count += orfs.len() as u64;
            for orf in orfs.iter().take(MOST_ROWS - excerpt.shown.len()) {
                let range = orf.range();
                let strand = Strand::new(record.bases, range.clone(), 0, orf.reverse);
                let residues = strand.count - 1;
                let rest = (1..residues.min(MOST_RESIDUES))
                    .map(|at| search.code.residues.get(strand.codon(at)));
                excerpt.shown.push(FrameRow {
                    id: short_id(record.header),
                    first: range.start + 1,
                    last: range.end,
                    reverse: orf.reverse,
                    residues,
                    protein: [FIRST_RESIDUE].into_iter().chain(rest).map(char::from).collect(),
                });
            }
            Ok(())
        })
    })?;
    Ok((excerpt, report))
}
