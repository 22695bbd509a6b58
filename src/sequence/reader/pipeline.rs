//! Passes batches of records from the thread that reads to the one that writes.
//!
//! Batches take turns, so reading, inflating and packing overlap with all other work.

use crate::sequence::Error;
use crate::sequence::record::Record;
use crate::sequence::record::bases::{Extent, Store};
use std::io;
use std::ops::Range;
use std::sync::mpsc::{self, Receiver, Sender};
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
    fn size(&self) -> usize {
        self.store.size() + self.headers.len() + size_of_val(self.records.as_slice())
    }

    fn clear(&mut self) {
        self.store.clear();
        self.headers.clear();
        self.records.clear();
    }
}

/// Runs `read` on a second thread, and hands `write` each record that it adds, in order.
pub fn run<T: Send>(
    read: impl FnOnce(&mut Producer) -> Result<T, Error> + Send,
    mut write: impl FnMut(Record) -> io::Result<()>,
) -> Result<T, Error> {
    thread::scope(|scope| {
        let (filled, to_write) = mpsc::channel::<Batch>();
        let (written, to_fill) = mpsc::channel();
        let read_all = move || {
            let mut producer = Producer { batch: Batch::default(), away: 0, filled, to_fill };
            let result = read(&mut producer);
            // The whole records before a fault are written too.
            producer.filled.send(producer.batch).map_err(|_| writer_left()).and(result)
        };
        let reader = thread::Builder::new().spawn_scoped(scope, read_all).map_err(Error::Read)?;
        for batch in to_write {
            for (header, extent) in &batch.records {
                let header = batch.headers[header.clone()].trim_ascii_end();
                write(Record { header, bases: &batch.store.bases(extent) })
                    .map_err(Error::Write)?;
            }
            // The reader needs no more batches once it has finished.
            let _ = written.send(batch);
        }
        reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

/// The reader's end.
pub struct Producer {
    pub batch: Batch,
    /// The size of the batches that have not come back.
    away: usize,
    filled: Sender<Batch>,
    to_fill: Receiver<Batch>,
}

impl Producer {
    /// For use between records.
    pub fn pass_on_if_full(&mut self) -> Result<(), Error> {
        if self.batch.size() < FULL {
            return Ok(());
        }
        self.away += self.batch.size();
        self.filled.send(std::mem::take(&mut self.batch)).map_err(|_| writer_left())?;
        if let Ok(returned) = self.to_fill.try_recv() {
            self.take_back(returned);
        }
        while self.away >= MOST_AWAY {
            self.take_back(self.to_fill.recv().map_err(|_| writer_left())?);
        }
        Ok(())
    }

    /// A batch is filled again, unless a large record has stretched it.
    fn take_back(&mut self, mut batch: Batch) {
        self.away -= batch.size();
        if batch.size() < MOST_AWAY {
            batch.clear();
            self.batch = batch;
        }
    }
}

/// Ends the reader's thread. Nobody sees it: the writer has returned an error of its own.
fn writer_left() -> Error {
    Error::Write(io::ErrorKind::BrokenPipe.into())
}
