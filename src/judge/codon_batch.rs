//! A shortcut for codon lines as programs write them: one short word of visible ASCII.
//!
//! An answer is three copies of a fixed size, so no branch depends on the word's length or class.

use crate::codon::Class;
use crate::simd;
use crate::stream::buffer::Buffer;
use crate::stream::lines::Batch;
use fearless_simd::{dispatch, prelude::*, u8x16};
use std::hint::select_unpredictable;

/// The word and its line end must fit in this many bytes.
const WINDOW: usize = 16;
/// The most bytes of a sentence on either side of the word.
const SIDE: usize = 64;
const LONGEST_ANSWER: usize = SIDE + WINDOW + SIDE;

/// Text on one side of the word, in a block of a fixed size.
struct HalfSentence {
    block: [u8; SIDE],
    length: u8,
}

impl HalfSentence {
    fn new(text: &str) -> Option<Self> {
        let mut block = [0; SIDE];
        block.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(Self { block, length: text.len() as u8 })
    }

    /// Returns where the text ends in `out`.
    #[inline(always)]
    fn copy_to(&self, out: &mut [u8], at: usize) -> usize {
        out[at..at + SIDE].copy_from_slice(&self.block);
        at + usize::from(self.length)
    }
}

pub struct Shortcut {
    /// By class. A sentence that is long, or that does not hold its codon once, has none.
    sentences: Vec<Option<[HalfSentence; 2]>>,
    /// For any three ASCII letters, one more than the number of their class, or 0 until it is learnt.
    classes: Vec<u8>,
}

impl Shortcut {
    pub fn new() -> Self {
        let sides = |class: &Class| match class.around_codon {
            [before, after] => {
                Some([HalfSentence::new(before)?, HalfSentence::new(&format!("{after}\n"))?])
            }
            _ => None,
        };
        Self { sentences: Class::all().iter().map(sides).collect(), classes: vec![0; 1 << 21] }
    }

    /// Notes what the plain way has found, so that the shortcut can answer that codon from now on.
    pub fn learn(&mut self, codon: &str, class: &Class) {
        if codon.len() == 3 && codon.is_ascii() {
            self.classes[index(codon.as_bytes())] = u8::try_from(class.number + 1).unwrap_or(0);
        }
    }

    /// Answers the first lines of the batch, and returns how many.
    pub fn answer(&self, batch: Batch, answers: &mut Buffer) -> usize {
        let invalid = Class::invalid().number;
        let out = answers.room(batch.bounds.len() * LONGEST_ANSWER);
        let mut written = 0;
        let mut lines = 0;
        dispatch!(simd::level(), simd => {
            for bounds in batch.bounds.windows(2) {
                let line = &batch.text[bounds[0] as usize..][..WINDOW];
                let Some(length) = word_length(simd, line) else { break };
                let by_letters = usize::from(self.classes[index(line)]).wrapping_sub(1);
                let class = select_unpredictable(length == 3, by_letters, invalid);
                let Some(Some([before, after])) = self.sentences.get(class) else { break };

                written = before.copy_to(out, written);
                out[written..written + WINDOW].copy_from_slice(line);
                written = after.copy_to(out, written + length);
                lines += 1;
            }
        });
        answers.keep(written);
        lines
    }
}

/// The first three letters as one number, of seven bits each.
#[inline(always)]
fn index(letters: &[u8]) -> usize {
    letters[..3].iter().fold(0, |index, &letter| index << 7 | usize::from(letter & 0x7f))
}

/// The length of the visible ASCII at the start of the window, if that is all of its line.
#[inline(always)]
fn word_length<S: Simd>(simd: S, window: &[u8]) -> Option<usize> {
    let invisible = (u8x16::from_slice(simd, window) - b'!').simd_gt(b'~' - b'!');
    let length = (invisible.to_bitmask() as u16).trailing_zeros() as usize;
    (length > 0 && matches!(window.get(length), Some(b'\n' | b'\r'))).then_some(length)
}
