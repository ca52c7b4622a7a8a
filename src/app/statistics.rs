//! What the finished games of one size and rule set add up to.

use super::storage::{Store, best, results};
use crate::engine::Rules;

/// A chart of few results goes on towards the target, and then to smaller tiles.
const FEWEST_BARS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub rules: Rules,
    pub games: u64,
    pub wins: u64,
    pub best: u64,
    /// Rounded. `None` without a game.
    pub mean_score: Option<u64>,
    /// Each tile's exponent and the games in which it was the highest, with no gap between tiles.
    pub highest_tiles: Vec<(u8, u64)>,
}

impl Statistics {
    pub fn read(store: &Store, rules: Rules) -> Self {
        let outcomes = results::read(store, rules);
        let games = outcomes.len() as u128;
        let total: u128 = outcomes.iter().map(|outcome| u128::from(outcome.score)).sum();
        let exponents = || outcomes.iter().map(|outcome| outcome.highest_tile.ilog2() as u8);
        let count = |exponent| exponents().filter(|&other| other == exponent).count() as u64;
        let span = exponents().min().zip(exponents().max()).map(|(lowest, highest)| {
            let highest = highest.max((lowest + FEWEST_BARS - 1).min(rules.target().ilog2() as u8));
            lowest.min(highest.saturating_sub(FEWEST_BARS) + 1)..=highest
        });
        Self {
            rules,
            games: games as u64,
            wins: outcomes.iter().filter(|outcome| outcome.won).count() as u64,
            best: best::raise(store, rules, 0),
            mean_score: (total + games / 2).checked_div(games).map(|mean| mean as u64),
            highest_tiles: span
                .into_iter()
                .flatten()
                .map(|exponent| (exponent, count(exponent)))
                .collect(),
        }
    }
}
