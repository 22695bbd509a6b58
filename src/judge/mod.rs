//! The two judge problems: a line of input, a line of output.
//!
//! A codon is looked up by [`Class::of`], and a Kinfolk query by [`Generations::between`] and
//! [`Naming::name`](crate::kinship::Naming::name). Only past the first 10,000 lines does `bulk` take
//! over those that are tidy.
//!
//! ```
//! use kincode::judge::{Problem, answer};
//! use kincode::kinship::Naming;
//!
//! let naming = Naming::find("kinfolk").ok_or("no such naming")?;
//! let mut output = Vec::new();
//! answer(Problem::Either(naming), "1 5 M\n0 8 F\n-1 -1 M\n".as_bytes(), &mut output, |_| {})?;
//! assert_eq!(String::from_utf8(output)?.lines().count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bulk;
mod codon_batch;
mod each_line;
mod kinfolk_answers;
mod kinfolk_batch;
pub(crate) mod query;
#[cfg(test)]
mod tests;

pub use each_line::{Error, answer_each_line, map_lines};
pub use query::Problem;

use crate::codon::Class;
use crate::kinship::Generations;
use crate::stream::buffer::Buffer;
use crate::stream::lines::Batch;
use bulk::Bulk;
use each_line::{lines_of, read_error};
use query::Query;
use std::io::{Read, Write};
use std::ops::ControlFlow;

/// The first lines take the plain way, parsed and looked up one by one, which for this many takes
/// about a millisecond. Later lines are bulk input.
const PLAIN_LINES: u64 = 10_000;

/// Answers every query of the input, which is UTF-8, or UTF-16 with a byte-order mark.
///
/// Answers are written and flushed before each wait for input, and before an error is returned.
///
/// `respelt` hears of the first codon, if any, that is in no class only because it is written as
/// DNA or in lower case.
pub fn answer(
    problem: Problem,
    input: impl Read,
    mut output: impl Write,
    respelt: impl FnOnce(&str),
) -> Result<(), Error> {
    Judge::new(problem, &mut output, respelt, PLAIN_LINES).run(input)
}

/// Like [`answer`], but each answer is followed by the lines that `remark` gives for its query.
pub fn answer_with_remarks(
    problem: Problem,
    input: impl Read,
    mut output: impl Write,
    respelt: impl FnOnce(&str),
    remark: fn(Problem, &str) -> String,
) -> Result<(), Error> {
    Judge { remark: Some(remark), ..Judge::new(problem, &mut output, respelt, u64::MAX) }.run(input)
}

struct Judge<'a, F> {
    problem: Problem,
    answers: Buffer<'a>,
    respelt: Option<F>,
    remark: Option<fn(Problem, &str) -> String>,
    /// The number of the last line that must take the plain way.
    plain_lines: u64,
    /// How many queries have been answered the plain way.
    looked_up: u64,
    /// Set up only if the input turns out to need it.
    bulk: Option<Box<Bulk>>,
}

impl<'a, F: FnOnce(&str)> Judge<'a, F> {
    fn new(problem: Problem, output: &'a mut dyn Write, respelt: F, plain_lines: u64) -> Self {
        let (answers, respelt) = (Buffer::new(output), Some(respelt));
        Self { problem, answers, respelt, remark: None, plain_lines, looked_up: 0, bulk: None }
    }

    fn run(&mut self, input: impl Read) -> Result<(), Error> {
        let mut lines = lines_of(input);
        while let Some(batch) = lines.read().map_err(read_error)? {
            let flow = self.answer_batch(batch);
            self.answers.flush().map_err(Error::Write)?;
            if flow?.is_break() {
                break;
            }
        }
        // The codon problem's one line may be the empty string.
        if self.looked_up == 0 && !matches!(self.problem, Problem::Kinfolk(_)) {
            self.answer_codon("");
        }
        self.answers.flush().map_err(Error::Write)
    }

    /// The shortcuts never refuse a line: at an untidy one they stop, and it takes the plain way.
    fn answer_batch(&mut self, mut batch: Batch) -> Result<ControlFlow<()>, Error> {
        loop {
            self.answers.write_if_full().map_err(Error::Write)?;
            if batch.number > self.plain_lines && self.looked_up > 0 {
                let bulk = self.bulk.get_or_insert_with(|| Box::new(Bulk::new()));
                if bulk.answer(self.problem, &mut batch, &mut self.answers) {
                    continue;
                }
            }
            let Some(line) = batch.first() else { return Ok(ControlFlow::Continue(())) };
            let refuse = |cause| Error::Line { number: batch.number, cause };
            if self.answer_line(line).map_err(refuse)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            batch.skip(1);
        }
    }

    fn answer_line(&mut self, line: &[u8]) -> Result<ControlFlow<()>, String> {
        let line = query::text(line)?;
        if line.is_empty() {
            return Ok(ControlFlow::Continue(()));
        }
        if let Problem::Either(naming) = self.problem {
            self.problem =
                if query::is_codon(line) { Problem::Codons } else { Problem::Kinfolk(naming) };
        }
        match self.problem {
            Problem::Kinfolk(naming) => match Query::parse(line)? {
                Query::Pair(a, b, sex) => {
                    self.looked_up += 1;
                    self.answers.add_line([&*naming.name(Generations::between(a, b), sex)]);
                    self.add_remark(line);
                }
                Query::Blank => {}
                Query::End => return Ok(ControlFlow::Break(())),
            },
            _ => self.answer_codon(line),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn answer_codon(&mut self, codon: &str) {
        let class = match self.problem {
            Problem::CodonsIn(code) => code.class(codon),
            _ => {
                if let Some(respelt) = self.respelt.take_if(|_| Class::lists_only_as_rna(codon)) {
                    respelt(codon);
                }
                Class::of(codon)
            }
        };
        if let Some(bulk) = &mut self.bulk {
            bulk.codons.learn(codon, class);
        }
        self.looked_up += 1;
        self.answers.add_line(class.around_codon.iter().flat_map(|&text| [codon, text]).skip(1));
        self.add_remark(codon);
    }

    fn add_remark(&mut self, query: &str) {
        if let Some(remark) = self.remark {
            remark(self.problem, query).lines().for_each(|line| self.answers.add_line([line]));
        }
    }
}
