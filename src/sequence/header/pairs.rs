//! Finds the `key=value` pairs of a header.

/// The keys that name a genetic code.
pub const OF_GENE: &str = "transl_table";
pub const OF_NUCLEUS: &str = "gcode";
pub const OF_MITOCHONDRION: &str = "mgcode";
pub const OF_PLASTID: &str = "pgcode";

pub struct Pair<'h> {
    pub tag: &'h [u8],
    pub key: &'h [u8],
    pub value: &'h [u8],
}

/// Every header is searched, so only the text around each `=` is looked at.
pub fn pairs(header: &[u8]) -> impl Iterator<Item = Pair<'_>> {
    let mut searched = 0;
    memchr::memchr_iter(b'=', header).filter_map(move |sign| {
        let (before, after) = (&header[searched..sign], &header[sign + 1..]);
        searched = sign;
        let (key, length) = match memchr::memrchr2(b'[', b']', before) {
            Some(at) if before[at] == b'[' => {
                (&before[at + 1..], memchr::memchr2(b']', b'[', after))
            }
            _ => {
                let word = before.rsplit(is_outside_word).next()?;
                if !word.eq_ignore_ascii_case(b"codon_start") && !is_code_key(word) {
                    return None;
                }
                (word, end_of_bare_value(after))
            }
        };
        let text = &after[..length.unwrap_or(after.len())];
        let value = match text.trim_ascii() {
            [b'"', quoted @ .., b'"'] | [b'\'', quoted @ .., b'\''] => quoted.trim_ascii(),
            plain => plain,
        };
        Some(Pair {
            tag: &header[sign - key.len()..=sign + text.len()],
            key: key.trim_ascii(),
            value,
        })
    })
}

/// Without brackets, a value is the next word or quotation.
fn end_of_bare_value(text: &[u8]) -> Option<usize> {
    let value = text.trim_ascii_start();
    let length = match value {
        [quote @ (b'"' | b'\''), rest @ ..] => memchr::memchr(*quote, rest)? + 2,
        _ => value.iter().position(is_outside_word)?,
    };
    Some(text.len() - value.len() + length)
}

fn is_outside_word(letter: &u8) -> bool {
    !letter.is_ascii_alphanumeric() && *letter != b'_'
}

pub fn is_code_key(key: &[u8]) -> bool {
    is_among(key, &[OF_GENE, OF_NUCLEUS, OF_MITOCHONDRION, OF_PLASTID])
}

pub fn is_among(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|own| word.eq_ignore_ascii_case(own.as_bytes()))
}
