//! The common ancestor in a full binary tree that is numbered level by level from 0.

use super::lookup::table::Generations;

impl Generations {
    /// The generations between two positions of the Kinfolk problem's tree, in constant time.
    pub fn between(a: u64, b: u64) -> Self {
        let ((depth_a, turns_a), (depth_b, turns_b)) = (route(a), route(b));
        let ancestor = (turns_a ^ turns_b).leading_zeros().min(depth_a).min(depth_b);
        Self { up: depth_a - ancestor, down: depth_b - ancestor }
    }

    /// [`Self::between`] for positions from 0 to ten million, in a way that vector instructions can follow.
    #[inline(always)]
    pub(crate) fn between_small(a: i32, b: i32) -> Self {
        // As a float, `position + 1` has the depth for its exponent and the turns for its fraction.
        const FRACTION_BITS: i32 = 23;
        let bits = |number: i32| (number as f32).to_bits() as i32;
        let exponent = |bits: i32| (bits >> FRACTION_BITS) - 127;
        let (a, b) = (bits(a + 1), bits(b + 1));
        let other_turns = (a ^ b) & ((1 << FRACTION_BITS) - 1);
        let same_turns = FRACTION_BITS - 1 - exponent(bits(other_turns));
        let ancestor = same_turns.min(exponent(a)).min(exponent(b));
        Self { up: (exponent(a) - ancestor) as u32, down: (exponent(b) - ancestor) as u32 }
    }
}

/// A position's depth, and the turns that lead to it from the root, highest bit first.
///
/// In binary, `position + 1` is a 1 followed by those turns. For `u64::MAX` the sum overflows to 0.
/// That still spells its 64 left turns, so only its depth needs the clamp.
fn route(position: u64) -> (u32, u64) {
    let number = position.wrapping_add(1);
    let zeros = number.leading_zeros();
    (63u32.wrapping_sub(zeros).min(64), number.wrapping_shl(zeros) << 1)
}
