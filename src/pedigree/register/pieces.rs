//! Short texts of each record, kept as bytes in one buffer. Few are ever looked at, so none is
//! decoded or parsed until then.

use super::text::Charset;

/// Texts of several kinds `K` for each record, by the record's number.
pub struct Pieces<K> {
    pub charset: Charset,
    kinds: Vec<K>,
    /// Each piece's text, and then a line feed.
    bytes: Vec<u8>,
    /// Where each record's pieces start, and where the last closed record's end.
    starts: Vec<Position>,
}

/// A place between two pieces.
#[derive(Clone, Copy, Default)]
pub struct Position {
    piece: u32,
    byte: u32,
}

impl<K: Copy + PartialEq> Default for Pieces<K> {
    fn default() -> Self {
        Self::new(Charset::default())
    }
}

impl<K: Copy + PartialEq> Pieces<K> {
    pub fn new(charset: Charset) -> Self {
        Self { charset, kinds: Vec::new(), bytes: Vec::new(), starts: vec![Position::default()] }
    }

    /// Adds to the open record. The text may be empty.
    #[inline]
    pub fn add(&mut self, kind: K, text: &[u8]) {
        self.kinds.push(kind);
        self.bytes.extend_from_slice(text);
        self.bytes.push(b'\n');
    }

    pub fn continue_last(&mut self, text: &[u8]) {
        self.bytes.pop();
        self.bytes.extend_from_slice(text);
        self.bytes.push(b'\n');
    }

    pub fn close(&mut self) {
        self.starts.push(self.end());
    }

    /// The bytes of all records together.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn end(&self) -> Position {
        Position { piece: self.kinds.len() as u32, byte: self.bytes.len() as u32 }
    }

    /// Forgets what was added since [`Self::end`] gave this position.
    pub fn truncate(&mut self, end: Position) {
        self.kinds.truncate(end.piece as usize);
        self.bytes.truncate(end.byte as usize);
    }

    /// The kind and the text of each piece of a closed record.
    #[inline]
    pub fn of(&self, record: u32) -> impl Iterator<Item = (K, &[u8])> + Clone {
        let (start, end) = (self.starts[record as usize], self.starts[record as usize + 1]);
        let kinds = &self.kinds[start.piece as usize..end.piece as usize];
        kinds.iter().copied().zip(self.bytes[start.byte as usize..].split(|&byte| byte == b'\n'))
    }

    /// The texts of one kind in a closed record.
    pub fn texts(&self, record: u32, wanted: K) -> impl Iterator<Item = &[u8]> {
        self.of(record).filter(move |&(kind, _)| kind == wanted).map(|(_, text)| text)
    }
}
