//! What a game's losses add up to: its accuracy, key moves and costliest habit.

use super::AppraisedMove;
use crate::coach::judge::Reason;

/// The greatest length of [`Appraisal::key_moves`](super::Appraisal::key_moves).
pub const MOST_KEY_MOVES: usize = 5;
/// Mistakes within this many moves of each other belong to one episode.
const EPISODE: usize = 12;
/// No single move counts for more in the accuracy.
const COUNTED_LOSS: f32 = 1.0;
/// The mean loss of a game whose accuracy is 50.
const HALF_ACCURATE: f32 = 0.09;

/// A fault that a player repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// The fault.
    pub reason: Reason,
    /// How many moves have it as their reason: two or more.
    pub count: usize,
    /// The index of the costliest of them.
    pub example: usize,
}

pub(super) fn accuracy(moves: &[AppraisedMove]) -> Option<f32> {
    let choices = || moves.iter().filter(|it| it.had_choice);
    let lost: f32 = choices().map(|it| it.loss.min(COUNTED_LOSS)).sum();
    let count = Some(choices().count()).filter(|&count| count > 0)?;
    Some(100.0 / (1.0 + (lost / count as f32 / HALF_ACCURATE).powi(2)))
}

pub(super) fn key_moves(moves: &[AppraisedMove]) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < MOST_KEY_MOVES {
        let is_new = |index: usize| chosen.iter().all(|other| other.abs_diff(index) > EPISODE);
        let Some(index) = costliest(moves, |index, it| it.grade.is_mistake() && is_new(index))
        else {
            break;
        };
        chosen.insert(chosen.partition_point(|&other| other < index), index);
    }
    chosen
}

pub(super) fn habit(moves: &[AppraisedMove]) -> Option<Habit> {
    let with = |reason: Reason| moves.iter().filter(move |it| it.reason == Some(reason));
    let cost = |reason: Reason| with(reason).map(|it| it.loss).sum::<f32>();
    let repeated = Reason::ALL.into_iter().filter(|&reason| with(reason).count() >= 2);
    let reason = repeated.max_by(|&a, &b| cost(a).total_cmp(&cost(b)))?;
    let example = costliest(moves, |_, it| it.reason == Some(reason))?;
    Some(Habit { reason, count: with(reason).count(), example })
}

fn costliest(
    moves: &[AppraisedMove],
    is_candidate: impl Fn(usize, &AppraisedMove) -> bool,
) -> Option<usize> {
    let candidates = moves.iter().enumerate().filter(|&(index, it)| is_candidate(index, it));
    candidates.max_by(|a, b| a.1.loss.total_cmp(&b.1.loss)).map(|(index, _)| index)
}
