//! Where was a game lost, going by short-term survival alone?
//!
//! The game's own reviews are [appraisals](super::appraisal), which see much further. This module
//! stays for the programs that use it, and for [`Batch`].
//!
//! A [`Review`] walks through a game and hands out its crowded positions in small [`Batch`]es.
//! Whoever has a [`Coach`](super::Coach) answers them, in another thread or wasm module if need
//! be: this module links none of the search. Between batches the caller may show
//! [`progress`](Review::progress), or cancel by dropping the review.
//!
//! Every figure is a chance of survival: that of still having a move after the next
//! [`HORIZON`] moves, if all but the first are the safest there are.
//!
//! ```
//! use game2048::coach::Coach;
//! use game2048::coach::review::{Ending, Review};
//! use game2048::engine::{Direction, Game, Rules, Seed};
//!
//! let mut game = Game::new(Rules::default(), Seed::new("an example")?);
//! while Direction::ALL.into_iter().any(|direction| game.play(direction).is_some()) {}
//!
//! let mut coach = Coach::new();
//! let mut review = Review::new(&game);
//! while let Some(batch) = review.batch() {
//!     // In JavaScript: await coach.assess(cells, { size, rules })
//!     let answers = coach.assess(batch)?;
//!     review.absorb(&answers)?;
//! }
//!
//! let report = review.report();
//! assert_ne!(report.ending, Ending::NotLost);
//! for point in &report.turning_points {
//!     game.seek(point.cursor); // "Try again from here"
//!     assert_eq!(game.grid(), &point.grid);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod report;

pub use batch::{Batch, BatchError};
pub use report::{Ending, MOST_CHART_POINTS, MOST_TURNING_POINTS, Report, TurningPoint};

pub use super::HORIZON;
use super::survival::ROOM;
use crate::engine::{Direction, Game, Grid, Status};
use report::{Findings, Move};

const BATCH_POSITIONS: usize = 16;
/// Keeps the search for crowded positions from stalling the caller in a long, easy game.
const BATCH_MOVES: usize = 4096;

/// A review in progress. Beside its copy of the game, its memory doesn't grow with the game.
pub struct Review {
    game: Game,
    end: usize,
    is_lost: bool,
    batch: Batch,
    asked: Vec<Move>,
    findings: Findings,
}

impl Review {
    /// Begins a review of the moves before the game's [`cursor`](Game::cursor). To include undone
    /// moves, as for a replay, [`seek`](Game::seek) to the end first.
    pub fn new(game: &Game) -> Self {
        let (rules, end) = (game.rules(), game.cursor());
        let mut review = Self {
            game: game.clone(),
            end,
            is_lost: game.status() == Status::Lost,
            batch: Batch { size: rules.size(), set: rules.set(), cells: Vec::new() },
            asked: Vec::new(),
            findings: Findings::new(end),
        };
        review.game.seek(0);
        review.fill_batch();
        review
    }

    /// The positions to assess next, the same until their answers are absorbed, or `None` once
    /// the review is complete. A batch may hold no position; its answer is then empty too.
    pub fn batch(&self) -> Option<&Batch> {
        (self.findings.moves_done < self.end).then_some(&self.batch)
    }

    /// Takes the coach's answers to the current [`batch`](Self::batch) and prepares the next.
    /// Answers that can't belong to it are refused, and change nothing.
    pub fn absorb(&mut self, answers: &[f32]) -> Result<(), BatchError> {
        let (answers, rest) = answers.as_chunks::<4>();
        let fits = |(asked, chances): (&Move, &[f32; 4])| {
            let is_chance = |way: Direction| (0.0..=1.0).contains(&chances[way as usize]);
            Direction::ALL.into_iter().all(|way| is_chance(way) == asked.grid.can_move(way))
        };
        let is_whole = rest.is_empty() && answers.len() == self.asked.len();
        if !is_whole || !self.asked.iter().zip(answers).all(fits) {
            return Err(BatchError::Answers);
        }
        for (asked, chances) in self.asked.iter().zip(answers) {
            self.findings.add(asked, chances);
        }
        self.findings.moves_done = self.game.cursor();
        self.fill_batch();
        Ok(())
    }

    /// The moves reviewed so far, and the moves in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.findings.moves_done, self.end)
    }

    /// The result. Until [`batch`](Self::batch) is `None` it covers only the moves reviewed so far,
    /// and its ending is [`Ending::NotLost`].
    pub fn report(&self) -> Report {
        self.findings.report(self.is_lost && self.batch().is_none())
    }

    fn fill_batch(&mut self) {
        self.asked.clear();
        self.batch.cells.clear();
        let stop = self.end.min(self.game.cursor() + BATCH_MOVES);
        while self.game.cursor() < stop && self.asked.len() < BATCH_POSITIONS {
            let (cursor, number) = (self.game.cursor(), self.game.move_count() + 1);
            let turn = self.game.redo().expect("a game can redo the moves that it played");
            if is_crowded(&turn.before) {
                self.batch.cells.extend_from_slice(turn.before.exponents());
                self.asked.push(Move { cursor, number, grid: turn.before, played: turn.direction });
            }
        }
    }
}

/// Elsewhere every move leaves enough room to count as safe.
fn is_crowded(grid: &Grid) -> bool {
    grid.exponents().iter().filter(|&&tile| tile == 0).count() < ROOM as usize
}
