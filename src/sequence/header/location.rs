//! Measures a GenBank location, such as `complement(join(<1..6,107..112))`.

/// "Start" and "end" are the gene's own, so `complement(<1..9)` is cut off at its end.
#[derive(Clone, Copy)]
pub struct Location {
    pub length: usize,
    pub is_start_cut_off: bool,
    pub is_end_cut_off: bool,
    pub is_spliced: bool,
}

/// Real locations nest three deep at most.
const DEEPEST: usize = 8;

impl Location {
    pub fn parse(text: &[u8]) -> Option<Self> {
        let (location, rest) = Self::take(str::from_utf8(text).ok()?, DEEPEST)?;
        rest.is_empty().then_some(location)
    }

    /// The location that starts a text, and what follows it.
    fn take(text: &str, depth: usize) -> Option<(Self, &str)> {
        let (word, rest) = text.split_at(text.find(['(', ',', ')']).unwrap_or(text.len()));
        let Some(inside) = rest.strip_prefix('(') else {
            return Some((Self::range(word.trim())?, rest));
        };
        let depth = depth.checked_sub(1)?;
        let (mut whole, mut rest) = Self::take(inside, depth)?;
        while let Some(more) = rest.strip_prefix(',') {
            let (next, after) = Self::take(more, depth)?;
            whole.length = whole.length.checked_add(next.length)?;
            whole.is_end_cut_off = next.is_end_cut_off;
            whole.is_spliced = true;
            rest = after;
        }
        match word.trim() {
            "complement" => std::mem::swap(&mut whole.is_start_cut_off, &mut whole.is_end_cut_off),
            "join" | "order" => {}
            _ => return None,
        }
        Some((whole, rest.strip_prefix(')')?))
    }

    /// `<1..>9` or a lone base, perhaps after another sequence's accession and a colon.
    fn range(text: &str) -> Option<Self> {
        let text = text.rsplit_once(':').map_or(text, |(_, range)| range);
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let number = |end: &str| end.trim_start_matches(['<', '>']).parse::<usize>().ok();
        Some(Self {
            length: number(last)?.checked_sub(number(first)?)?.checked_add(1)?,
            is_start_cut_off: first.starts_with('<'),
            is_end_cut_off: last.starts_with('>'),
            is_spliced: false,
        })
    }
}
