//! A turn as numbers in wasm memory, from which www/board.js builds the object.

use game2048::engine::{Direction, Game, Spawn, Step};

const MAX_TILES: usize = 64;
const MERGED: u32 = 1 << 12;

#[repr(C)]
pub struct PackedTurn {
    gained_low: u32,
    gained_high: u32,
    spawn_row: usize,
    spawn_col: usize,
    spawn_value: u32,
    size: usize,
    motion_count: usize,
    /// From the top bit down: the exponent, [`MERGED`], and six bits each for the two cells.
    motions: [u32; MAX_TILES],
}

impl PackedTurn {
    pub fn new() -> Self {
        Self {
            gained_low: 0,
            gained_high: 0,
            spawn_row: 0,
            spawn_col: 0,
            spawn_value: 0,
            size: 0,
            motion_count: 0,
            motions: [0; MAX_TILES],
        }
    }

    /// Makes a move and holds its turn. `None` if nothing moved.
    pub fn play(&mut self, game: &mut Game, direction: Direction) -> Option<&Self> {
        let mut count: usize = 0;
        let turn = game.play_and_report(direction, |Step { from, to, exponent, merges }| {
            let merged = MERGED * u32::from(merges);
            let cells = (from << 6 | to) as u32;
            self.motions[count.wrapping_sub(1) % MAX_TILES] |= merged;
            self.motions[count % MAX_TILES] = u32::from(exponent) << 13 | merged | cells;
            // The next step overwrites an empty cell's.
            count += usize::from(exponent != 0);
        })?;
        let Spawn { cell, value } = turn.spawn;
        (self.gained_low, self.gained_high) = (turn.gained as u32, (turn.gained >> 32) as u32);
        (self.spawn_row, self.spawn_col, self.spawn_value) = (cell.row, cell.col, value as u32);
        (self.size, self.motion_count) = (game.grid().size(), count);
        Some(self)
    }
}
