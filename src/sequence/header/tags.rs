//! What a FASTA header says of a coding sequence, as in NCBI's `[frame=2] [partial=5']`.

use super::finders;
use super::location::Location;
use super::pairs::{is_code_key, pairs};
use crate::codon::genetic::{EXCUSING, NOT_EXCUSING, residue_called};

#[derive(Default)]
pub struct Tags<'h> {
    /// The gene's bases before its first whole codon. The record may lack them.
    pub phase: usize,
    pub location: Option<Location>,
    /// Whether any tag names a genetic code.
    pub has_code: bool,
    pub is_start_cut_off: bool,
    pub is_end_cut_off: bool,
    pub is_pseudo: bool,
    /// The text of an `[exception=]` which says that the bases do not spell the protein.
    pub excuse: Option<&'h [u8]>,
    pub exceptions: Vec<Exception<'h>>,
    /// The text of each tag that cannot be read.
    pub unreadable: Vec<&'h [u8]>,
}

/// One `(pos:7..9,aa:Sec)` of a `transl_except`.
pub struct Exception<'h> {
    pub text: &'h [u8],
    /// The codon's first and last base, counted from 1.
    pub first: usize,
    pub last: usize,
    pub residue: u8,
}

impl<'h> Tags<'h> {
    pub fn read(header: &'h [u8]) -> Self {
        let mut tags = Self::default();
        pairs(header).for_each(|pair| tags.add(pair.tag, pair.key, pair.value));
        if let Some([start, end]) = finders::cut_off_ends(header) {
            tags.cut_off(start, end);
        }
        tags
    }

    fn cut_off(&mut self, start: bool, end: bool) {
        self.is_start_cut_off |= start;
        self.is_end_cut_off |= end;
    }

    fn add(&mut self, tag: &'h [u8], key: &[u8], value: &'h [u8]) {
        match (key, value) {
            (b"frame" | b"codon_start", &[digit @ b'1'..=b'3']) => {
                self.phase = usize::from(digit - b'1')
            }
            (b"partial", _) if value.contains(&b'5') || value.contains(&b'3') => {
                self.cut_off(value.contains(&b'5'), value.contains(&b'3'));
            }
            // The tag may also name an organelle, so other values are no fault.
            (b"location", _) => {
                if let Some(location) = Location::parse(value) {
                    self.cut_off(location.is_start_cut_off, location.is_end_cut_off);
                    self.location = Some(location);
                }
            }
            _ if is_code_key(key) => self.has_code = true,
            (b"exception", _) => {
                let reasons = String::from_utf8_lossy(value).to_lowercase();
                let has_any = |listed: &[&str]| listed.iter().any(|own| reasons.contains(own));
                if has_any(EXCUSING) && !has_any(NOT_EXCUSING) {
                    self.excuse = Some(value);
                }
            }
            (b"pseudogene", _) => self.is_pseudo = true,
            (b"pseudo", _) if value.eq_ignore_ascii_case(b"true") => self.is_pseudo = true,
            (b"pseudo", _) if value.eq_ignore_ascii_case(b"false") => {}
            (b"transl_except", _) => self.add_exceptions(tag, value),
            (b"frame" | b"codon_start" | b"partial" | b"pseudo", _) => self.unreadable.push(tag),
            _ if key.iter().any(u8::is_ascii_uppercase) => {
                self.add(tag, &key.to_ascii_lowercase(), value);
            }
            _ => {}
        }
    }

    fn add_exceptions(&mut self, tag: &'h [u8], value: &'h [u8]) {
        let mut starts = memchr::memmem::find_iter(value, b"pos:").peekable();
        if starts.peek().is_none() {
            self.unreadable.push(tag);
        }
        while let Some(start) = starts.next() {
            let part = &value[start..*starts.peek().unwrap_or(&value.len())];
            let text = &part[..=part.iter().rposition(u8::is_ascii_alphanumeric).unwrap_or(0)];
            match Exception::parse(text) {
                Some(exception) => self.exceptions.push(exception),
                None => self.unreadable.push(text),
            }
        }
    }
}

impl<'h> Exception<'h> {
    fn parse(text: &'h [u8]) -> Option<Self> {
        let (range, acid) = str::from_utf8(text).ok()?.strip_prefix("pos:")?.split_once(',')?;
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let residue = residue_called(acid.trim().strip_prefix("aa:")?.trim())?;
        Some(Self {
            text,
            first: first.trim().parse().ok()?,
            last: last.trim().parse().ok()?,
            residue,
        })
    }
}
