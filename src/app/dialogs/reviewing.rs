//! A review, from its first question to the coach to its report.

use super::Request;
use crate::app::CoachFailure;
use crate::coach::review::{Report, Review};
use crate::engine::Game;

pub struct Reviewing {
    pub game: Game,
    review: Review,
    /// Tells its answers from those of a review that was cancelled.
    ticket: u32,
    failure: Option<CoachFailure>,
}

/// How far a review has come.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    NoMoves,
    Working { done: usize, total: usize },
    Failed(CoachFailure),
    Done(Report),
}

impl Reviewing {
    pub(super) fn new(game: Game, ticket: u32) -> Self {
        Self { review: Review::new(&game), game, ticket, failure: None }
    }

    pub fn stage(&self) -> Stage {
        match (self.failure, self.review.progress()) {
            (_, (_, 0)) => Stage::NoMoves,
            (Some(failure), _) => Stage::Failed(failure),
            (None, (done, total)) if done < total => Stage::Working { done, total },
            (None, _) => Stage::Done(self.review.report()),
        }
    }

    /// The next question, if one is left.
    pub(super) fn ask(&mut self) -> Option<Request> {
        self.failure = None;
        self.review.batch().map(|batch| Request::Assess(self.ticket, batch.clone()))
    }

    pub(super) fn hear(
        &mut self,
        ticket: u32,
        answer: Result<&[f32], CoachFailure>,
    ) -> Option<Request> {
        if ticket != self.ticket {
            return None;
        }
        let absorb = |chances| self.review.absorb(chances).map_err(|_| CoachFailure::Unsupported);
        self.failure = answer.and_then(absorb).err();
        if self.failure.is_some() { None } else { self.ask() }
    }

    /// The record of the game as it stood at `cursor`.
    pub(super) fn record_at(&self, cursor: usize) -> String {
        let mut game = self.game.clone();
        game.seek(cursor);
        game.to_record()
    }
}
