//! The layout of the path rules.
//!
//! A trie leads from a path's shape, such as parent, sibling, child, to the few rules of that
//! shape. The path's sexes and ages are a set of [`Facts`]. A rule fits if the path has every fact
//! that the rule needs.

use super::path::{Age, Segment};
use super::table::{BySex, Sex, Span};

/// The most links of a rule's path. [`Facts`] has 16 bytes: one for each link, and one for the path
/// as a whole.
pub const LONGEST_RULE: usize = 15;

/// A node of the trie. The root is the first.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrieNode {
    /// The child node for each kin of the next link, or 0 if no rule continues that way.
    pub next: [u16; 4],
    pub rules: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct PathRule {
    pub needs: Facts,
    pub names: BySex,
}

/// The known sexes and ages of a path. Each fact has two bits, one for each value. An unknown fact
/// has neither bit set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Facts(pub u128);

/// Where each fact's pair lies in a link's byte.
pub const SEX: u32 = 0;
const AGE: u32 = 2;
const IS_HALF: u32 = 4;
const SHARED_PARENT: u32 = 6;

const FIRST_OF_EACH_PAIR: u128 = u128::MAX / 3;
const LOWEST_OF_EACH_BYTE: u128 = u128::MAX / 255;

impl Facts {
    /// The facts that a path states. A plain sibling states neither full nor half, so a rule for
    /// `B` fits both.
    pub fn stated_by(path: Segment) -> Self {
        let sex = |sex: Sex| [1u128, 2, 0][sex as usize];
        let age = |age: Age| [1u128, 2, 0][age as usize];
        let mut bits = sex(path.speaker) << SEX | age(path.age) << AGE;
        for (link, byte) in path.links.iter().zip(1..) {
            let half = link.half.map_or(0, |parent| 1 << IS_HALF | sex(parent) << SHARED_PARENT);
            bits |= (sex(link.sex) << SEX | age(link.age) << AGE | half) << (8 * byte);
        }
        Self(bits)
    }

    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Which of the links are half-siblings.
    pub fn half_siblings(self) -> u128 {
        self.0 & LOWEST_OF_EACH_BYTE << IS_HALF
    }

    pub fn contradicts(self, other: Self) -> bool {
        let opposites = (other.0 & FIRST_OF_EACH_PAIR) << 1 | (other.0 >> 1) & FIRST_OF_EACH_PAIR;
        self.0 & opposites != 0
    }

    /// Two copies of these facts, one with each value of the fact that `bit` belongs to.
    pub fn either_way(self, bit: u32) -> [Self; 2] {
        [bit & !1, bit | 1].map(|bit| Self(self.0 | 1 << bit))
    }

    pub fn sex_at(self, link: usize) -> Sex {
        match self.0 >> (8 * link as u32 + SEX) & 3 {
            1 => Sex::Male,
            2 => Sex::Female,
            _ => Sex::Unknown,
        }
    }
}
