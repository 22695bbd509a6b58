//! Decodes a file as it declares itself, or as the caller says. Nothing is guessed.

use super::entry::{Entry, Tag};
use crate::key::key;
use crate::pedigree::Error;
use crate::pedigree::register::text::Charset;
use crate::pedigree::words::{DOS_CODE_PAGES, ENCODINGS};
use crate::stream::archives;
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252, X_USER_DEFINED};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{Cursor, Read};

/// How far into the file its header is looked for.
const HEADER_SIZE: u64 = 64 << 10;

/// A character set that a tree may be in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    /// What the whole file is decoded from.
    stream: &'static encoding_rs::Encoding,
    pub(super) charset: Charset,
}

impl Encoding {
    /// The encoding with this label: one that browsers know, `ansel`, a DOS code page such as
    /// `cp850`, or a name that `data/gedcom.toml` lists.
    pub fn find(label: &str) -> Option<Self> {
        let label = ENCODINGS.get(&key(label)).copied().unwrap_or(label);
        if label.eq_ignore_ascii_case("ansel") {
            // It passes each byte on as a private letter, for the ANSEL table to read.
            return Some(Self { stream: X_USER_DEFINED, charset: Charset::Ansel });
        }
        let mut dos_labels = DOS_CODE_PAGES.iter().map(|(known, _)| known);
        if let Some(page) = dos_labels.position(|known| known.eq_ignore_ascii_case(label)) {
            return Some(Self { stream: UTF_8, charset: Charset::Dos(page) });
        }
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self::standard)
    }

    /// Whether some bytes of what [`open`] gave look as if the file is in another encoding.
    pub(crate) fn garbles(self, bytes: &[u8]) -> bool {
        let is_unicode = self.stream.output_encoding() == UTF_8 && self.charset == Charset::Unicode;
        if bytes.is_ascii() || is_unicode {
            return false;
        }
        // Text in another encoding is hardly ever valid UTF-8 by chance.
        let is_utf8 = match self.charset {
            Charset::Dos(_) => str::from_utf8(bytes).is_ok(),
            _ => str::from_utf8(&self.stream.encode(&String::from_utf8_lossy(bytes)).0).is_ok(),
        };
        let letters: Vec<_> = self.charset.decode(bytes).chars().collect();
        let is_sign = |letter: char| {
            !letter.is_ascii() && !letter.is_alphabetic() && !"’‘´·–—".contains(letter)
        };
        let has_sign_in_word = letters.windows(3).any(|three| {
            three[0].is_ascii_alphabetic() && is_sign(three[1]) && three[2].is_alphabetic()
        });
        // Cyrillic or Greek, read as a Western encoding.
        let is_all_accents =
            letters.windows(5).any(|five| five.iter().all(|letter| ('À'..='ÿ').contains(letter)));
        is_utf8 || has_sign_in_word || is_all_accents
    }

    fn standard(stream: &'static encoding_rs::Encoding) -> Self {
        Self { stream, charset: Charset::Unicode }
    }
}

/// The file as UTF-8, which may hold stray bytes, or as bytes that the charset will decode.
pub fn open(
    mut input: impl Read,
    chosen: Option<Encoding>,
) -> Result<(impl Read, Encoding), Error> {
    let mut start = Vec::new();
    input.by_ref().take(HEADER_SIZE).read_to_end(&mut start)?;
    // A tar file holds its tree as plain text, and would be read with stray bytes in it.
    if let Some(format) = archives::format_of(&start) {
        let nesting =
            if start.starts_with(archives::ZIP_MARK) { " inside another packing" } else { "" };
        return Err(Error::Invalid(format!(
            "this is {format}{nesting}, which cannot be read here; unpack it, and open the .ged file in it"
        )));
    }
    let by_first_bytes = match start[..] {
        [b'0', 0, ..] => Some(UTF_16LE),
        [0, b'0', ..] => Some(UTF_16BE),
        _ => encoding_rs::Encoding::for_bom(&start).map(|(encoding, _)| encoding),
    };
    // Any other encoding has ASCII's letters, which are all that the header needs.
    let (text, ..) = by_first_bytes.unwrap_or(WINDOWS_1252).decode(&start);
    let header = header(&text)?;

    let encoding = match (by_first_bytes, chosen) {
        (Some(encoding), _) => Encoding::standard(encoding),
        (None, Some(chosen)) => chosen,
        (None, None) => declared(&header)?,
    };
    // A header that reads as ASCII is not UTF-16: an editor has saved the file again.
    let is_wide = |encoding| encoding == UTF_16LE || encoding == UTF_16BE;
    let is_saved_again = is_wide(encoding.stream) && !by_first_bytes.is_some_and(is_wide);
    let encoding = if is_saved_again { Encoding::standard(UTF_8) } else { encoding };
    let text = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding.stream).filter(|&stream| stream != UTF_8))
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(start).chain(input));
    Ok((text, encoding))
}

pub const NOT_GEDCOM: &str = "not a GEDCOM file: it does not start with the line `0 HEAD`, nor with the `[` of people as JSON";

/// The lines under `0 HEAD`.
fn header(text: &str) -> Result<Vec<Entry<'_>>, Error> {
    let mut lines = text.split(['\n', '\r']).filter_map(|line| Entry::parse(line.as_bytes()));
    match lines.find(|line| (line.level, line.tag) == (0, Tag::Head)) {
        Some(_) => Ok(lines.take_while(|line| line.level > 0).collect()),
        None => Err(Error::Invalid(NOT_GEDCOM.into())),
    }
}

fn declared(header: &[Entry]) -> Result<Encoding, Error> {
    let mut lines = header.iter().skip_while(|line| (line.level, line.tag) != (1, Tag::Char));
    let name = String::from_utf8_lossy(lines.next().map_or(b"", Entry::value));
    let version = lines.take_while(|line| line.level > 1).find(|line| line.tag == Tag::Version);
    // UTF-8 has no code pages, whatever a program leaves under it.
    if name.is_empty() || encoding_rs::Encoding::for_label(name.as_bytes()) == Some(UTF_8) {
        return Ok(Encoding::standard(UTF_8));
    }
    let code_page = version.and_then(|line| code_page(&String::from_utf8_lossy(line.value())));
    code_page
        .or_else(|| Encoding::find(&name))
        .ok_or_else(|| Error::UnknownEncoding(format!("{name:.40}")))
}

/// The code page in a text such as `1250`, `CP850` or `MS Windows code page 1251`.
fn code_page(version: &str) -> Option<Encoding> {
    let mut numbers = version.split(|letter: char| !letter.is_ascii_digit());
    numbers.find_map(|number| Encoding::find(&format!("cp{number}")))
}
