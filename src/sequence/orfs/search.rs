//! Finds the open reading frames of one record.
//!
//! Long runs of N cut the record into segments. Each frame of a segment is scanned for stretches
//! with no stop, and only the few that are long enough are searched for starts. A reading frame is
//! given out as soon as no open stretch can hold an earlier one.

use super::scanner::Scanner;
use super::starts::{StartCodons, Starts};
use crate::codon::GeneticCode;
use crate::codon::packed::{ANY_BASE, role};
use crate::sequence::record::bases::Bases;
use crate::sequence::record::strand::{Strand, Workspace};
use crate::sequence::record::window::CHUNK;
use memchr::memchr2_iter;
use std::cmp::Reverse;
use std::io;
use std::ops::Range;

/// A longer run of N is a gap in the assembly, whose true length is unknown.
const LONGEST_N_RUN: usize = 30;

/// Which strands to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Strands {
    /// The one in the file.
    #[cfg_attr(feature = "cli", value(alias = "+"))]
    Plus,
    /// Its reverse complement.
    #[cfg_attr(feature = "cli", value(alias = "-"))]
    Minus,
    /// The two together.
    Both,
}

/// Which reading frames to find. Start from the default, and set what differs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OrfSearch {
    /// By default, the standard code.
    pub code: &'static GeneticCode,
    /// The fewest bases of a frame, without its stop; by default 300.
    pub min_length: usize,
    /// The codons that start a frame; by default the initiator alone.
    pub starts: Starts,
    /// If given, these start a frame in place of `starts`.
    pub start_codons: Option<StartCodons>,
    /// The strands to search; by default both.
    pub strands: Strands,
    /// Keep only each record's longest frame; the first, of several that long.
    pub longest: bool,
    /// Report every start, not only the first before each stop.
    pub nested: bool,
    /// Let frames cross the origin.
    pub circular: bool,
    /// Add frames that run off an end, or into a long run of N.
    pub partial: bool,
}

impl Default for OrfSearch {
    fn default() -> Self {
        Self {
            code: GeneticCode::standard(),
            min_length: 300,
            starts: Starts::Aug,
            start_codons: None,
            strands: Strands::Both,
            longest: false,
            nested: false,
            circular: false,
            partial: false,
        }
    }
}

/// An open reading frame. They sort by position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Orf {
    /// The lowest position on the forward strand, counted from 0.
    start: usize,
    /// With the stop. The limit on a record's size keeps it in range.
    codons: u32,
    pub reverse: bool,
    pub has_start: bool,
    pub has_stop: bool,
}

impl Orf {
    pub fn is_partial(&self) -> bool {
        !(self.has_start && self.has_stop)
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.start + 3 * self.codons as usize
    }
}

impl OrfSearch {
    /// Hands over the record's reading frames in order, a few at a time; those of a circle all at once.
    pub(crate) fn find(
        &self,
        record: &Bases,
        workspace: &mut Workspace,
        take: &mut dyn FnMut(&[Orf]) -> io::Result<()>,
    ) -> io::Result<()> {
        if record.len() < self.min_length {
            return Ok(());
        }
        let shortest = self.min_length.div_ceil(3).max(1);
        let segments = segments(record, self.circular);
        let circle = segments.is_none().then_some(record.len());
        let (orfs, longest) = (Vec::new(), None);
        let mut finder = Finder { search: self, workspace, take, shortest, circle, orfs, longest };
        // A circle is scanned twice round, so that each stop is met once with a full turn before it.
        let twice_round = 0..2 * record.len();
        for segment in segments.unwrap_or(vec![twice_round]) {
            finder.scan(record, segment)?;
        }
        finder.orfs.iter_mut().for_each(|orf| orf.start %= record.len());
        finder.give_out(usize::MAX)?;
        finder.longest.map_or(Ok(()), |orf| take(&[orf]))
    }

    pub(crate) fn is_stop_to_stop(&self) -> bool {
        self.starts == Starts::Any && self.start_codons.is_none()
    }
}

/// The stretches between the long runs of N; `None` for a circle that has no such run.
fn segments(record: &Bases, circular: bool) -> Option<Vec<Range<usize>>> {
    let length = record.len();
    let mut gaps = record.runs_of_n(LONGEST_N_RUN + 1);
    if circular {
        // A run at the record's start is the rest of the one at its end, and either may be short.
        let is_n = |&position: &usize| record.base(position) == ANY_BASE;
        let lead = match gaps.first() {
            Some(gap) if gap.start == 0 => gaps.remove(0).len(),
            _ => (0..length).take_while(is_n).count(),
        };
        let tail = match gaps.pop_if(|gap| gap.end == length) {
            Some(gap) => gap.len(),
            None => (lead..length).rev().take_while(is_n).count(),
        };
        if tail + lead > LONGEST_N_RUN {
            gaps.push(length - tail..length + lead);
        }
        let turn = gaps.first()?.start + length;
        gaps.push(turn..turn);
    } else {
        gaps.insert(0, 0..0);
        gaps.push(length..length);
    }
    Some(gaps.windows(2).map(|pair| pair[0].end..pair[1].start).collect())
}

struct Finder<'a> {
    search: &'a OrfSearch,
    workspace: &'a mut Workspace,
    take: &'a mut dyn FnMut(&[Orf]) -> io::Result<()>,
    /// The fewest codons of a frame, without its stop.
    shortest: usize,
    /// The record's length, if the one segment is twice round it.
    circle: Option<usize>,
    /// Found, and not yet given out.
    orfs: Vec<Orf>,
    /// The longest so far, if the search keeps no other.
    longest: Option<Orf>,
}

impl Finder<'_> {
    fn scan(&mut self, record: &Bases, segment: Range<usize>) -> io::Result<()> {
        let frames = [0, 1, 2].map(|offset| Strand::new(record, segment.clone(), offset, false));
        let mut scanners = frames.map(|_| [(); 2].map(|()| Scanner::new(self.shortest)));
        let mut given = None;
        for first in (0..frames[0].count).step_by(CHUNK) {
            for (frame, strands) in frames.iter().zip(&mut scanners) {
                let chunk = frame.codons(first..first + CHUNK);
                let stops = self.workspace.stops(self.search.code.roles, chunk);
                for (scanner, stops) in strands.iter_mut().zip(&stops) {
                    scanner.scan(self.workspace.level, first..first + chunk.count, stops);
                }
            }
            self.collect(frames, &mut scanners);

            let earliest_open = scanners.iter().flatten().map(|scanner| scanner.open).min();
            if !self.search.circular && earliest_open != given {
                given = earliest_open;
                // On the reverse strand, a reading frame includes the stop before its stretch.
                self.give_out(segment.start + 3 * given.unwrap_or(0).saturating_sub(1))?;
            }
        }
        for (frame, strands) in frames.iter().zip(&mut scanners) {
            strands.iter_mut().for_each(|scanner| scanner.close(frame.count));
        }
        self.collect(frames, &mut scanners);
        Ok(())
    }

    /// Hands over the reading frames that start before a position.
    fn give_out(&mut self, before: usize) -> io::Result<()> {
        self.orfs.sort_unstable();
        let ready = &self.orfs[..self.orfs.partition_point(|orf| orf.start < before)];
        if self.search.longest {
            let rivals = self.longest.iter().chain(ready);
            self.longest = rivals.copied().min_by_key(|orf| Reverse(orf.codons));
        } else if !ready.is_empty() {
            (self.take)(ready)?;
        }
        self.orfs.drain(..ready.len());
        Ok(())
    }

    /// Takes the stretches found so far, each in its own strand's direction.
    fn collect(&mut self, frames: [Strand; 3], scanners: &mut [[Scanner; 2]; 3]) {
        for (frame, [forward, reverse]) in frames.into_iter().zip(scanners) {
            let codons = frame.count;
            forward.closed.drain(..).for_each(|stretch| self.add(frame, stretch));
            reverse.closed.drain(..).for_each(|stretch| {
                self.add(frame.opposite(), codons - stretch.end..codons - stretch.start)
            });
        }
    }

    /// Adds the reading frames in a stretch of codons that holds no stop.
    fn add(&mut self, frame: Strand, mut stretch: Range<usize>) {
        if self.search.strands == if frame.reverse { Strands::Plus } else { Strands::Minus } {
            return;
        }
        let has_stop = stretch.end < frame.count;
        let end = stretch.end + usize::from(has_stop);
        if let Some(length) = self.circle {
            let stop = frame.codons(stretch.end..end);
            let in_second_turn =
                if frame.reverse { stop.start < length } else { stop.start + 3 > length };
            if !(has_stop && in_second_turn) {
                return;
            }
            stretch.start = stretch.start.max(end.saturating_sub(length / 3));
        }
        if stretch.len() < self.shortest || !(has_stop || self.search.partial) {
            return;
        }
        let orf = |first: usize, has_start| {
            let Strand { start, reverse, .. } = frame.codons(first..end);
            Orf { start, codons: (end - first) as u32, reverse, has_start, has_stop }
        };

        if self.search.is_stop_to_stop() {
            let follows_stop = stretch.start > 0 || self.circle.is_some();
            if follows_stop || self.search.partial {
                self.orfs.push(orf(stretch.start, follows_stop));
            }
            return;
        }

        let table =
            self.search.start_codons.as_ref().map_or(self.search.code.roles, |listed| &listed.0);
        let other_start =
            if self.search.starts == Starts::All { role::START } else { role::INITIATOR };
        let last_start = stretch.end - self.shortest;
        let mut starts_at_edge = false;
        // The first start is seldom far in, so look at a few codons at a time.
        'search: for from in (stretch.start..=last_start).step_by(64) {
            let roles = self.workspace.look_up(table, frame.codons(from..from + 64));
            let starts = memchr2_iter(role::INITIATOR, other_start, roles);
            for at in starts.take_while(|at| from + at <= last_start) {
                starts_at_edge |= from + at == 0;
                self.orfs.push(orf(from + at, true));
                if !self.search.nested {
                    break 'search;
                }
            }
        }
        if self.search.partial && self.circle.is_none() && stretch.start == 0 && !starts_at_edge {
            self.orfs.push(orf(0, false));
        }
    }
}
