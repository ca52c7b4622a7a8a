use serde::{Deserialize, Serialize};

use super::grid::tile_value;
use super::{Cell, Direction, Grid, Spawn, Step};

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The way the tiles slid.
    pub direction: Direction,
    /// The board before the move.
    pub before: Grid,
    /// The sum of the tiles that merges made.
    pub gained: u64,
    /// The tile that followed the slide.
    pub spawn: Spawn,
}

/// Where one tile went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// Its cell before the move.
    pub from: Cell,
    /// Its cell after the move; the same cell if it stayed.
    pub to: Cell,
    /// Its value before any merge.
    pub value: u64,
    /// True for both tiles of a merging pair.
    pub merged: bool,
}

impl Turn {
    /// One motion for each tile that was on the board, line by line, from the wall inwards.
    ///
    /// They come from the slide itself, on request, so that bulk play doesn't pay for them.
    pub fn motions(&self) -> Vec<Motion> {
        let mut motions: Vec<Motion> = Vec::new();
        let mut grid = self.before;
        self.before.slide_onto(&mut grid, self.direction, |Step { from, to, exponent, merges }| {
            if exponent == 0 {
                return;
            }
            if let Some(partner) = motions.last_mut() {
                partner.merged |= merges;
            }
            let (from, to) = (self.before.cell(from), self.before.cell(to));
            motions.push(Motion { from, to, value: tile_value(exponent), merged: merges });
        });
        motions
    }
}
