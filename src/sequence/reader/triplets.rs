//! Tells the hyphens of `AUG-GUG-CAU` from an alignment's gaps.

use crate::codon::packed::GAP_LETTER;

/// A record that has had one hyphen, a space or a line end after every three letters, so far.
#[derive(Clone, Copy, Default)]
pub struct Triplets {
    /// How many whole triplets it has had.
    count: usize,
    /// The letters since the last hyphen, space or line end that followed a triplet.
    letters: usize,
    may_take_hyphen: bool,
    has_hyphen: bool,
    follows_space: bool,
    /// Whether the codon in hand may start with a gap, as the last of `ATG GCC -AA` does.
    may_start_with_gap: bool,
}

impl Triplets {
    /// `None` if the text breaks the pattern.
    pub fn followed_by(mut self, text: &[u8]) -> Option<Self> {
        for &byte in text {
            if byte == GAP_LETTER {
                if !self.may_take_hyphen {
                    return None;
                }
                self = Self { letters: 0, may_take_hyphen: false, has_hyphen: true, ..self };
                self.may_start_with_gap = self.follows_space;
            } else if byte.is_ascii_alphabetic() {
                if self.letters == 3 {
                    return None;
                }
                self.letters += 1;
                self.may_take_hyphen = self.letters == 3;
                self.may_start_with_gap &= self.letters < 3;
                self.count += usize::from(self.letters == 3);
            } else {
                self.letters %= 3;
                self.may_start_with_gap = false;
            }
            self.follows_space = byte.is_ascii_whitespace();
        }
        Some(self)
    }

    pub fn start_line(&mut self) {
        self.letters %= 3;
    }

    /// Whether it has hyphens, and they are separators.
    pub fn are_hyphenated(self) -> bool {
        self.has_hyphen && self.count >= 2 && !self.may_start_with_gap
    }
}
