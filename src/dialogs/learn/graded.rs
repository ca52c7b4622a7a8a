//! One move on one board, with the judge's opinion of it.

use super::words;
use crate::coach::judge::{Grade, Merit, Reason, Verdict};
use crate::engine::{Cell, Direction, Grid, Spawn, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GradedMove {
    pub before: Grid,
    pub direction: Direction,
    pub grade: Grade,
    pub reason: Option<Reason>,
    pub merit: Option<Merit>,
    /// A fault of another move that this one is free of. It is then told instead of the merit.
    pub avoids: Option<Reason>,
    /// The tiles that its explanation concerns, on the board before.
    pub cells: u64,
}

impl GradedMove {
    /// `None` if the move is blocked.
    pub fn new(before: Grid, direction: Direction, verdict: &Verdict) -> Option<Self> {
        let it = verdict.of(direction)?;
        let (grade, reason, merit, cells) = (it.grade, it.reason, it.merit, it.cells);
        Some(Self { before, direction, grade, reason, merit, avoids: None, cells })
    }

    /// The judge's own choice, explained by what it does that a poor move doesn't. Every reason is
    /// false of that choice, but only some have an opposite worth telling.
    pub fn instead_of(self, poor: &Self) -> Self {
        let is_telling = |reason: &Reason| {
            words::opposite(*reason, &Self { cells: poor.cells, ..self }).is_some()
        };
        match poor.reason.filter(is_telling).filter(|_| self.merit != Some(Merit::Wins)) {
            Some(reason) => Self { avoids: Some(reason), cells: poor.cells, ..self },
            None => self,
        }
    }

    /// The board after the slide, before any new tile.
    pub fn slid(&self) -> Grid {
        self.before.slide(self.direction).grid
    }

    /// Where the slide takes the tiles concerned.
    pub fn cells_after(&self) -> u64 {
        // A turn's motions don't depend on its new tile.
        let spawn = Spawn { cell: self.before.cell(0), value: 2 };
        let turn = Turn { direction: self.direction, before: self.before, gained: 0, spawn };
        follow(self.cells, &turn)
    }
}

/// A cell's bit in a set of cells.
pub fn bit(grid: &Grid, cell: Cell) -> u64 {
    1 << (cell.row * grid.size() + cell.col)
}

pub fn cells_in(grid: &Grid, cells: u64) -> impl Iterator<Item = Cell> {
    let indexes = (0..grid.exponents().len()).filter(move |index| cells >> index & 1 == 1);
    indexes.map(|index| grid.cell(index))
}

/// Where a turn takes the tiles on these cells.
pub fn follow(cells: u64, turn: &Turn) -> u64 {
    let motions = turn.motions().into_iter();
    let concerned = motions.filter(|motion| cells & bit(&turn.before, motion.from) != 0);
    concerned.fold(0, |cells, motion| cells | bit(&turn.before, motion.to))
}
