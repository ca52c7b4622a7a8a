//! Finds empty cells eight at a time, as the bytes of a word, with no branch to mispredict.

use super::Grid;

/// Multiplying by this turns a word's bytes into their running totals.
const ONES: u64 = 0x0101_0101_0101_0101;

impl Grid {
    pub(super) fn count_empty(&self) -> u64 {
        let mut count = self.exponents().len() as u64;
        for &cells in self.words() {
            count -= taken(cells).wrapping_mul(ONES) >> 56;
        }
        count
    }

    /// The index of the empty cell that has `n` empty cells before it.
    pub(super) fn nth_empty(&self, n: u64) -> usize {
        let (mut index, mut earlier) = (0, 0);
        for &cells in self.words() {
            let empty_so_far = (ONES - taken(cells) + earlier).wrapping_mul(ONES);
            // A byte keeps its top bit if its total is at most n: that cell comes before ours.
            let comes_before = (((128 + n) * ONES - empty_so_far) >> 7) & ONES;
            index += comes_before.wrapping_mul(ONES) >> 56;
            earlier = empty_so_far >> 56;
        }
        index as usize
    }

    fn words(&self) -> &[[u8; 8]] {
        &self.exponents.as_chunks().0[..self.exponents().len().div_ceil(8)]
    }
}

/// A byte of 1 for each tile: adding 127 sets the top bit of any exponent but 0.
fn taken(cells: [u8; 8]) -> u64 {
    ((u64::from_le_bytes(cells) + 127 * ONES) >> 7) & ONES
}
