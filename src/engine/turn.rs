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
        let mut motions = Vec::new();
        self.for_each_motion(|motion| motions.push(motion));
        motions
    }

    /// The same motions, without a list to allocate.
    pub fn for_each_motion(&self, mut visit: impl FnMut(Motion)) {
        let before = &self.before;
        // Held back until the next tile shows whether the two merge.
        let mut waiting: Option<(usize, usize, bool)> = None;
        let mut release = |(from, to, merged): (usize, usize, bool)| {
            let value = tile_value(before.exponents[from]);
            visit(Motion { from: before.cell(from), to: before.cell(to), value, merged });
        };
        before.slide_and_report(before.size(), self.direction, |from, to| {
            let merges = waiting.is_some_and(|(_, taken, _)| taken == to);
            if let Some((from, to, merged)) = waiting.replace((from, to, merges)) {
                release((from, to, merged || merges));
            }
        });
        waiting.into_iter().for_each(release);
    }
}
