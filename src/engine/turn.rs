use super::grid::tile_value;
use super::{Cell, Direction, Grid, Spawn};

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let before = &self.before;
        let mut motions: Vec<Motion> = Vec::new();
        self.trace(|from, to, merged| {
            if let Some(partner) = motions.last_mut() {
                partner.merged |= merged;
            }
            let value = tile_value(before.exponents[from]);
            motions.push(Motion { from: before.cell(from), to: before.cell(to), value, merged });
        });
        motions
    }

    /// The same, with nothing to allocate or divide. `visit` gets each tile's index in
    /// [`Grid::exponents`] before and after, and whether it merged with the tile before it.
    pub fn trace(&self, mut visit: impl FnMut(usize, usize, bool)) {
        let mut taken = usize::MAX;
        self.before.slide_and_report(self.before.size(), self.direction, |from, to| {
            visit(from, to, to == taken);
            taken = to;
        });
    }
}
