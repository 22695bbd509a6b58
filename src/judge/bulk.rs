//! Shortcuts for bulk input: they answer tidy lines many at a time, as the plain way would.

use super::kinfolk_answers::BATCH;
use super::query::Problem;
use super::{codon_batch, kinfolk_batch};
use crate::stream::buffer::Buffer;
use crate::stream::lines::Batch;

/// The fewest lines that a shortcut is offered.
const SMALLEST_BATCH: usize = 4;

pub struct Bulk {
    /// It grows while lines are tidy, since work on the lines after an untidy one is wasted.
    batch_size: usize,
    pub codons: codon_batch::Shortcut,
    kinfolk: kinfolk_batch::Shortcut,
}

impl Bulk {
    pub fn new() -> Self {
        Self {
            batch_size: SMALLEST_BATCH,
            codons: codon_batch::Shortcut::new(),
            kinfolk: kinfolk_batch::Shortcut::new(),
        }
    }

    /// Answers some of the batch's first lines and skips them. `false` means that the next line
    /// must take the plain way.
    pub fn answer(&mut self, problem: Problem, batch: &mut Batch, answers: &mut Buffer) -> bool {
        let offered = batch.take(self.batch_size);
        let count = match problem {
            Problem::Kinfolk(naming) => self.kinfolk.answer(offered, naming, answers),
            _ => self.codons.answer(offered, answers),
        };
        batch.skip(count);
        let took_all = count == self.batch_size;
        if took_all {
            self.batch_size = BATCH.min(2 * count);
        } else if batch.first().is_some() {
            self.batch_size = SMALLEST_BATCH;
        }
        took_all
    }
}
