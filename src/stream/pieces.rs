//! Reads text in pieces of whole lines, which end in LF, CRLF or CR. Only a very long line is cut.

use std::io::{self, ErrorKind, Read};

pub const READ_SIZE: usize = 128 << 10;
/// Zeros after the text, so that a whole vector can be loaded anywhere in it.
const PADDING: usize = 65;

pub struct Pieces<R> {
    input: R,
    buffer: Vec<u8>,
    longest: usize,
    /// Where the last piece ends in the buffer, and where the text that has been read does.
    given: usize,
    filled: usize,
    has_ended: bool,
}

pub struct Piece<'a> {
    pub text: &'a [u8],
    /// The same text, and then at least 65 bytes that end no line.
    pub padded: &'a [u8],
}

impl<R: Read> Pieces<R> {
    /// A line of more than `longest` bytes is cut.
    pub fn new(input: R, longest: usize) -> Self {
        Self { input, buffer: Vec::new(), longest, given: 0, filled: 0, has_ended: false }
    }

    /// Waits for a line end and no longer. The last line gets an end, if it lacks one.
    pub fn read(&mut self) -> io::Result<Option<Piece<'_>>> {
        self.buffer.copy_within(self.given..self.filled, 0);
        self.filled -= self.given;
        self.given = loop {
            let start = self.filled;
            if self.has_ended {
                return Ok(None);
            }
            if start > self.longest {
                // The last character may be incomplete, so it waits for the next piece.
                let starts_a_character = |&at: &usize| self.buffer[at] & 0xc0 != 0x80;
                break (start - 4..start).rfind(starts_a_character).unwrap_or(start);
            }
            self.refill()?;
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', &self.buffer[start..self.filled]) {
                break start + end + 1;
            }
        };
        self.buffer[self.filled..][..PADDING].fill(0);
        Ok(Some(Piece { text: &self.buffer[..self.given], padded: &self.buffer }))
    }

    fn refill(&mut self) -> io::Result<()> {
        // Filling up to a multiple of the size makes the reads vary. Reads of one fixed size can
        // stay out of line with the file's pages, which copies slowly.
        let most = (self.filled + 1).next_multiple_of(READ_SIZE).min(self.longest + 1);
        if self.buffer.len() < most + PADDING {
            self.buffer.resize(most + PADDING, 0);
        }
        match self.input.read(&mut self.buffer[self.filled..most]) {
            Ok(0) => {
                self.has_ended = true;
                self.buffer[self.filled] = b'\n';
                self.filled += usize::from(self.filled > 0);
            }
            Ok(count) => self.filled += count,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}
