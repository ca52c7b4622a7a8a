//! The judge's verdict on one board, from the asking to the answer.

use super::graded::GradedMove;
use crate::app::CoachFailure;
use crate::coach::Effort;
use crate::coach::exchange::{Answer, Question};
use crate::coach::judge::Verdict;
use crate::dialogs::{Context, News, Task};
use crate::engine::{Direction, Grid, Rules};

#[derive(Clone, Copy)]
pub struct Opinion {
    pub grid: Grid,
    pub failure: Option<CoachFailure>,
    rules: Rules,
    verdict: Option<Verdict>,
}

impl Opinion {
    pub fn new(grid: Grid, rules: Rules) -> Self {
        Self { grid, rules, verdict: None, failure: None }
    }

    pub fn is_known(&self) -> bool {
        self.verdict.is_some()
    }

    /// Does nothing once the verdict is known.
    pub fn ask(&mut self, cx: &mut Context) {
        self.failure = None;
        if self.verdict.is_none() {
            let Self { grid, rules, .. } = *self;
            cx.start(Task::Ask(Question::Judge { grid, rules, effort: Effort::Strong }));
        }
    }

    pub fn hear(&mut self, news: &News) {
        match *news {
            News::Answer(Ok(Answer::Verdict(verdict))) => self.verdict = Some(verdict),
            News::Answer(Err(failure)) if self.verdict.is_none() => self.failure = Some(failure),
            _ => {}
        }
    }

    /// `None` while the verdict is awaited, or if the move is blocked.
    pub fn of(&self, direction: Direction) -> Option<GradedMove> {
        GradedMove::new(self.grid, direction, &self.verdict?)
    }

    pub fn best(&self) -> Option<Direction> {
        self.verdict?.best
    }
}
