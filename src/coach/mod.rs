//! Finds good moves and reviews finished games. It sees tiles and the odds of a 4, never a seed.
//!
//! Effort is counted in positions searched, not in time, so the same question always gets the same
//! answer.
//!
//! ```
//! use game2048::coach::{Coach, Effort};
//! use game2048::engine::{Game, Rules, Seed};
//!
//! let mut coach = Coach::new();
//! let mut game = Game::new(Rules::default(), Seed::new("an example")?);
//! while let Some(best) = coach.analyse(game.grid(), game.rules().set(), Effort::Fast).best {
//!     if game.play(best).is_none() {
//!         break;
//!     }
//! }
//! assert!(game.reached_target());
//! # Ok::<(), game2048::engine::ArgumentError>(())
//! ```
#![warn(missing_docs)]

mod analysis;
mod answers;
pub mod appraisal;
mod bitboard;
mod board;
pub mod exchange;
pub mod judge;
mod learned;
mod lines;
mod memo;
mod patterns;
pub mod review;
mod search;
mod survival;
mod weights;

/// What examples/tune_coach shares with the evaluation. It may change in any release.
#[doc(hidden)]
pub mod tuning {
    pub use super::bitboard::{Bitboard, ROWS, exponents};
    pub use super::board::{Board, bits};
    pub use super::patterns::*;
    pub use super::weights::*;
}

pub use analysis::{Analysis, Effort};
pub use survival::{BLOCKED, HORIZON};

use crate::engine::{Grid, RuleSet, Rules};
use bitboard::Bitboard;
use board::Board;
use judge::{Scale, Verdict};
use learned::Learned;
use lines::Lines;
use memo::Memo;
use search::Evaluation;

/// The searcher and its working memory. Make one and keep it.
pub struct Coach {
    learned: Learned,
    memo: Memo,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new()
    }
}

impl Coach {
    /// Builds the tables that the searches use.
    pub fn new() -> Self {
        Self { learned: Learned::new(), memo: Memo::new() }
    }

    /// The move to play, and the value of each.
    pub fn analyse(&mut self, grid: &Grid, set: RuleSet, effort: Effort) -> Analysis {
        let costs = match Bitboard::standing_for(grid) {
            Some(board) => search::costs(&self.learned, &mut self.memo, board, set, effort),
            None => search::costs(&Lines::new(grid), &mut self.memo, *grid, set, effort),
        };
        Analysis::from_costs(grid, costs)
    }

    /// Grades every legal move. Its best is that of [`analyse`](Self::analyse), unless a move makes
    /// the rules' target.
    pub fn judge(&mut self, grid: &Grid, rules: Rules, effort: Effort) -> Verdict {
        let analysis = self.analyse(grid, rules.set(), effort);
        Verdict::new(grid, rules, &analysis, self.scale(grid, rules.set()))
    }

    fn scale(&self, grid: &Grid, _set: RuleSet) -> Scale {
        let weight = if grid.size() == 4 { 1.0 } else { 2.0 };
        Scale { weight, slack: 0.02, ideal: 0.0 }
    }

    /// The cost of a board's best slide, without a search.
    fn glance(&self, root: &Grid, grid: &Grid, _set: RuleSet) -> f32 {
        fn lowest<E: Evaluation>(evaluation: &E, board: E::Board) -> f32 {
            board.slides().iter().flatten().map(|slid| evaluation.cost(slid)).fold(1.0, f32::min)
        }
        match Bitboard::standing_for(grid) {
            Some(board) => lowest(&self.learned, board),
            None => lowest(&Lines::new(root), *grid),
        }
    }

    /// For each of [`Direction::ALL`](crate::engine::Direction::ALL), the chance of still having a
    /// move after [`HORIZON`] moves, that one first and the safest ones after it; or [`BLOCKED`].
    pub fn survival(&mut self, grid: &Grid, set: RuleSet) -> [f32; 4] {
        if let Some(board) = Bitboard::<4>::standing_for(grid) {
            survival::chances(&mut self.memo, board, set)
        } else if let Some(board) = Bitboard::<3>::standing_for(grid) {
            survival::chances(&mut self.memo, board, set)
        } else {
            survival::chances(&mut self.memo, *grid, set)
        }
    }

    /// Answers a [`review::Batch`]: the [`survival`](Self::survival) of each position in turn.
    pub fn assess(&mut self, batch: &review::Batch) -> Result<Vec<f32>, review::BatchError> {
        Ok(batch.grids()?.iter().flat_map(|grid| self.survival(grid, batch.set)).collect())
    }
}
