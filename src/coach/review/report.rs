use std::cmp::Reverse;

use super::HORIZON;
use crate::coach::analysis::corner_rank;
use crate::engine::{Direction, Grid};

/// The greatest length of [`Report::danger`].
pub const MOST_CHART_POINTS: usize = 200;
/// The greatest length of [`Report::turning_points`].
pub const MOST_TURNING_POINTS: usize = 5;
/// A move that gives up this much chance of survival is a mistake.
const MISTAKE: f32 = 0.05;
/// A mistake this large is to blame for a loss even if the position was poor already.
const BLUNDER: f32 = 0.2;
/// With this chance of survival on offer, earlier trouble is over.
const RECOVERED: f32 = 0.99;

/// What a review found.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The chart: the chance, from 0 to 1, of losing within [`HORIZON`] moves after the move
    /// played. Point `i` is the highest among the `moves_per_point` moves from cursor
    /// `i * moves_per_point` on. Empty if the game has no moves.
    pub danger: Vec<f32>,
    /// 1, unless the game is longer than [`MOST_CHART_POINTS`].
    pub moves_per_point: usize,
    /// The costliest mistakes, in the order of play. Empty if there was no mistake: no move gave
    /// up 5 points of the chance of survival.
    pub turning_points: Vec<TurningPoint>,
    /// Why the game ended.
    pub ending: Ending,
}

/// A move that was clearly riskier than another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// [`Game::seek`](crate::engine::Game::seek) to this to stand before the move.
    pub cursor: usize,
    /// The move's number as a player counts: the game's first move is 1.
    pub number: u64,
    /// The board before the move.
    pub grid: Grid,
    /// The move played.
    pub played: Direction,
    /// The safest move.
    pub better: Direction,
    /// The chance, from 0 to 1, of surviving [`HORIZON`] moves that begin with `played`.
    pub played_survival: f32,
    /// The same for `better`.
    pub better_survival: f32,
}

impl TurningPoint {
    fn given_up(&self) -> f32 {
        self.better_survival - self.played_survival
    }

    /// Whether a loss that follows is more likely than not this move's doing.
    fn is_to_blame(&self) -> bool {
        self.given_up() >= BLUNDER.min(1.0 - self.better_survival)
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// The game is won or still going.
    NotLost,
    /// The game never recovered from this mistake, which is also among the turning points.
    BadMove(TurningPoint),
    /// No mistake is to blame: shortly before the end the odds were good, and the tiles fell badly.
    BadLuck {
        /// The [number](TurningPoint::number) of the last move that left good odds.
        number: u64,
        /// The chance of survival after it, at least a half.
        survival: f32,
    },
    /// Neither: the board had filled up, and the odds were poor for the last [`HORIZON`] moves.
    NoWayOut,
}

/// A move played in a crowded position.
pub(super) struct Move {
    pub cursor: usize,
    pub number: u64,
    pub grid: Grid,
    pub played: Direction,
}

/// All that must be remembered of the moves so far.
pub(super) struct Findings {
    pub moves_done: usize,
    danger: Vec<f32>,
    moves_per_point: usize,
    /// In the order of play.
    mistakes: Vec<TurningPoint>,
    /// The worst mistake since the game was last out of trouble.
    culprit: Option<TurningPoint>,
    last_good_odds: Option<TurningPoint>,
    next_cursor: usize,
}

impl Findings {
    pub fn new(moves: usize) -> Self {
        let moves_per_point = moves.div_ceil(MOST_CHART_POINTS).max(1);
        Self {
            moves_done: 0,
            danger: vec![0.0; moves.div_ceil(moves_per_point)],
            moves_per_point,
            mistakes: Vec::new(),
            culprit: None,
            last_good_odds: None,
            next_cursor: 0,
        }
    }

    pub fn add(&mut self, &Move { cursor, number, grid, played }: &Move, chances: &[f32; 4]) {
        let chance = |direction: Direction| chances[direction as usize];
        // Of two equally safe moves, a person would take the one that keeps the corner.
        let merit = |direction| (chance(direction), Reverse(corner_rank(&grid, direction)));
        let safer = |best, other| if merit(other) > merit(best) { other } else { best };
        let better = Direction::ALL.into_iter().fold(played, safer);
        let (played_survival, better_survival) = (chance(played), chance(better));
        let point =
            TurningPoint { cursor, number, grid, played, better, played_survival, better_survival };

        let danger = &mut self.danger[cursor / self.moves_per_point];
        *danger = danger.max(1.0 - played_survival);

        let skipped_safe_moves = cursor > self.next_cursor;
        self.next_cursor = cursor + 1;
        if skipped_safe_moves || better_survival >= RECOVERED {
            self.culprit = None;
        }
        if played_survival >= 0.5 {
            self.last_good_odds = Some(point);
        }
        if point.given_up() >= MISTAKE {
            self.mistakes.push(point);
            drop_least(&mut self.mistakes, None);
            let is_worst = self.culprit.is_none_or(|worst| point.given_up() >= worst.given_up());
            if is_worst && point.is_to_blame() {
                self.culprit = Some(point);
            }
        }
    }

    pub fn report(&self, is_lost: bool) -> Report {
        let is_recent = |point: &TurningPoint| self.moves_done - point.cursor <= HORIZON.into();
        let ending = match (self.culprit, self.last_good_odds.filter(is_recent)) {
            _ if !is_lost => Ending::NotLost,
            (Some(culprit), _) => Ending::BadMove(culprit),
            (None, Some(good)) => {
                Ending::BadLuck { number: good.number, survival: good.played_survival }
            }
            (None, None) => Ending::NoWayOut,
        };
        let mut turning_points = self.mistakes.clone();
        if let Ending::BadMove(culprit) = ending
            && !turning_points.contains(&culprit)
        {
            let place = turning_points.partition_point(|point| point.cursor < culprit.cursor);
            turning_points.insert(place, culprit);
            drop_least(&mut turning_points, Some(culprit.cursor));
        }
        let Self { moves_per_point, .. } = *self;
        Report { danger: self.danger.clone(), moves_per_point, turning_points, ending }
    }
}

/// If there is one mistake too many, drops the smallest, but never the one at `kept_cursor`.
fn drop_least(mistakes: &mut Vec<TurningPoint>, kept_cursor: Option<usize>) {
    let candidates = (0..mistakes.len()).filter(|&at| Some(mistakes[at].cursor) != kept_cursor);
    let least = candidates.min_by_key(|&at| mistakes[at].given_up().to_bits());
    if let Some(least) = least.filter(|_| mistakes.len() > MOST_TURNING_POINTS) {
        mistakes.remove(least);
    }
}
