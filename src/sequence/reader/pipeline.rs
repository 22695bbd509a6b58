//! Passes batches of records from the thread that reads to the one that writes.
//!
//! Batches take turns, so reading, inflating and packing overlap with all other work.

use crate::sequence::outcome::{Error, Report};
use crate::sequence::record::Record;
use crate::sequence::record::bases::{Extent, Store};
use std::io;
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

/// A batch is passed on once it holds this many bytes.
const FULL: usize = 256 << 10;
/// The reader waits while the writer has this many bytes, so two chromosomes are never held at once.
const MOST_AWAY: usize = 4 << 20;

#[derive(Default)]
pub struct Batch {
    pub store: Store,
    pub headers: Vec<u8>,
    /// Each record's place in the headers and in the store.
    pub records: Vec<(Range<usize>, Extent)>,
}

impl Batch {
    pub fn is_full(&self) -> bool {
        self.size() >= FULL
    }

    fn size(&self) -> usize {
        self.store.size() + self.headers.len() + size_of_val(self.records.as_slice())
    }

    /// A batch is filled again, unless a large record has stretched it.
    fn emptied(mut self) -> Self {
        if self.size() >= MOST_AWAY {
            return Self::default();
        }
        self.store.clear();
        self.headers.clear();
        self.records.clear();
        self
    }

    fn write(&self, write: Write) -> Result<(), Error> {
        for (header, extent) in &self.records {
            let header = self.headers[header.clone()].trim_ascii_end();
            // A job that refuses a record wraps an `Error` of its own.
            write(Record { header, bases: &self.store.bases(extent) })
                .map_err(|cause| cause.downcast().unwrap_or_else(Error::Write))?;
        }
        Ok(())
    }
}

/// Takes a batch to the writer, and gives an empty one.
pub type Exchange<'a> = &'a mut dyn FnMut(Batch) -> Result<Batch, Error>;
type Read<'a> = &'a mut (dyn FnMut(Exchange) -> Result<Report, Error> + Send);
type Write<'a> = &'a mut dyn FnMut(Record) -> io::Result<()>;

/// Runs `read` once, and hands `write` each record that it passes on, in order. The two work at the
/// same time if a second thread can be had, and otherwise take turns.
pub fn run(read: Read, write: Write) -> Result<Report, Error> {
    on_two_threads(read, write).unwrap_or_else(|| in_turns(read, write))
}

pub fn in_turns(read: Read, write: Write) -> Result<Report, Error> {
    read(&mut |batch| batch.write(write).map(|()| batch.emptied()))
}

/// `None` if there is no second thread, and so nothing has been read.
fn on_two_threads(read: Read, write: Write) -> Option<Result<Report, Error>> {
    thread::scope(|scope| {
        let (filled, to_write) = mpsc::channel::<Batch>();
        let (written, to_fill) = mpsc::channel::<Batch>();
        let read_all = move || {
            // The size of the batches that have not come back.
            let mut away = 0;
            read(&mut |full| {
                away += full.size();
                filled.send(full).map_err(|_| writer_left())?;
                let mut spare = to_fill.try_recv().unwrap_or_default();
                away -= spare.size();
                while away >= MOST_AWAY {
                    spare = to_fill.recv().map_err(|_| writer_left())?;
                    away -= spare.size();
                }
                Ok(spare.emptied())
            })
        };
        let reader = thread::Builder::new().spawn_scoped(scope, read_all).ok()?;
        for batch in to_write {
            if let Err(error) = batch.write(write) {
                return Some(Err(error));
            }
            // The reader needs no more batches once it has finished.
            let _ = written.send(batch);
        }
        Some(reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// The error that ends the reader's thread. Nobody sees it: the writer has returned an error of its own.
fn writer_left() -> Error {
    Error::Write(io::ErrorKind::BrokenPipe.into())
}
