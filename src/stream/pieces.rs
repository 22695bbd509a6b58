//! Reads text in pieces of whole lines. Only a line that outgrows the buffer is cut.

use std::io::{self, ErrorKind, Read};

const BUFFER: usize = 128 << 10;

pub struct Pieces<R> {
    text: R,
    buffer: Vec<u8>,
    /// Where the last piece ends in the buffer, and where the text that has been read does.
    given: usize,
    filled: usize,
    has_ended: bool,
}

impl<R: Read> Pieces<R> {
    pub fn new(text: R) -> Self {
        Self { text, buffer: vec![0; BUFFER], given: 0, filled: 0, has_ended: false }
    }

    /// Waits for a line end and no longer.
    pub fn read(&mut self) -> io::Result<Option<&[u8]>> {
        self.buffer.copy_within(self.given..self.filled, 0);
        self.filled -= self.given;
        self.given = loop {
            if self.has_ended {
                break self.filled;
            }
            if self.filled == BUFFER {
                // The last character may be incomplete, so it waits for the next piece.
                let starts_a_character = |&at: &usize| self.buffer[at] & 0xc0 != 0x80;
                break (BUFFER - 4..BUFFER).rfind(starts_a_character).unwrap_or(BUFFER);
            }
            let start = self.filled;
            match self.text.read(&mut self.buffer[start..]) {
                Ok(0) => self.has_ended = true,
                Ok(count) => self.filled += count,
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(cause),
            }
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', &self.buffer[start..self.filled]) {
                break start + end + 1;
            }
        };
        Ok((self.given > 0).then(|| &self.buffer[..self.given]))
    }
}
