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
mod bitboard;
mod board;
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

use crate::engine::{Grid, RuleSet};
use bitboard::Bitboard;
use learned::Learned;
use lines::Lines;
use memo::Memo;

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
