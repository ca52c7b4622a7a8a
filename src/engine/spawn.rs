//! Frozen: a change here would turn every saved game and shared link into another game.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use serde::{Deserialize, Serialize};

use super::{Cell, Grid, RuleSet, Rules, Seed};

/// What SplitMix64 adds to its state for each output.
const STATE_STEP: u64 = 0x9e37_79b9_7f4a_7c15;
const OPENING_TILES: u64 = 2;

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    /// Where it appeared.
    pub cell: Cell,
    /// 2 or 4.
    pub value: u64,
}

/// The board that a game opens with, from the generator's first two outputs.
pub(super) fn opening(rules: Rules, seed: &Seed) -> Grid {
    let four_odds = match rules.set() {
        RuleSet::Brisk => (0, 1),
        set => set.four_odds(),
    };
    let mut grid = Grid::empty(rules.size());
    for index in 0..OPENING_TILES {
        place(&mut grid, output(seed, index), four_odds);
    }
    grid
}

/// Adds the tile that follows a slide. A slide that moved always leaves an empty cell.
pub(super) fn after_move(grid: &mut Grid, set: RuleSet, seed: &Seed, earlier_moves: u64) -> Spawn {
    place(grid, output(seed, OPENING_TILES + earlier_moves), set.four_odds())
}

/// SplitMix64 can jump to any output, so the move count is all the state there is to rewind.
fn output(seed: &Seed, index: u64) -> u64 {
    let state = seed.generator_state().wrapping_add(index.wrapping_mul(STATE_STEP));
    SplitMix64::from_seed(state.to_le_bytes()).next_u64()
}

/// The high half of `random` picks among the empty cells in reading order, the low half the value.
#[inline]
fn place(grid: &mut Grid, random: u64, (fours, out_of): (u32, u32)) -> Spawn {
    let below = |limit: u64, half: u64| (half * limit) >> 32;

    let index = grid.nth_empty(below(grid.count_empty(), random >> 32));
    let is_four = below(out_of.into(), random & 0xffff_ffff) < fours.into();

    grid.exponents[index % 64] = 1 + u8::from(is_four);
    Spawn { cell: grid.cell(index), value: if is_four { 4 } else { 2 } }
}
