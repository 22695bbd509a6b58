//! Output that is not yet written. Unlike `BufWriter`, it lends out room to write in.

use std::io::{self, Write};

/// Enough to be worth a write, and little enough to stay in the processor's cache.
const WRITE_SIZE: usize = 64 << 10;

pub struct Buffer<'a> {
    output: &'a mut dyn Write,
    /// It never shrinks, so that room in it need not be cleared again.
    bytes: Vec<u8>,
    used: usize,
}

impl<'a> Buffer<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self { output, bytes: Vec::new(), used: 0 }
    }

    pub fn add_line<'s>(&mut self, segments: impl IntoIterator<Item = &'s str>) {
        for text in segments.into_iter().chain(["\n"]) {
            self.add([text.as_bytes()]);
        }
    }

    #[inline(always)]
    pub fn add<const N: usize>(&mut self, parts: [&[u8]; N]) {
        let size = parts.iter().map(|part| part.len()).sum();
        let mut room = self.room(size);
        for part in parts {
            let (here, rest) = room.split_at_mut(part.len());
            here.copy_from_slice(part);
            room = rest;
        }
        self.keep(size);
    }

    /// Space after the text so far, to write in and then [`Self::keep`].
    #[inline]
    pub fn room(&mut self, size: usize) -> &mut [u8] {
        let end = self.used + size;
        if self.bytes.len() < end {
            self.bytes.resize(end, 0);
        }
        &mut self.bytes[self.used..end]
    }

    pub fn keep(&mut self, size: usize) {
        self.used += size;
    }

    #[inline]
    pub fn write_if_full(&mut self) -> io::Result<()> {
        if self.used >= WRITE_SIZE { self.write() } else { Ok(()) }
    }

    fn write(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.output.write_all(&self.bytes[..used])
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.write()?;
        self.output.flush()
    }
}
