//! What the games of one size and rule set add up to: those in the list, as they stand there, and
//! the results of those whose moves are gone.

use std::collections::BTreeSet;

use crate::app::storage::results::{self, Outcome};
use crate::app::storage::{Detail, Entry, MILESTONES, Store, best};
use crate::engine::Rules;

/// A chart of few results goes on towards the target, and then to smaller tiles.
const FEWEST_BARS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    pub rules: Rules,
    pub best: u64,
    /// One for each finished game, in the order of play. The unlisted ones come first.
    pub outcomes: Vec<Outcome>,
    /// How many of the outcomes have no game in the list.
    pub unlisted: usize,
    /// The accuracy of each reviewed game in tenths of a percent, in the order of play.
    pub accuracies: Vec<u64>,
    /// For each of [`MILESTONES`], the fewest tenths of a second.
    pub fastest: [Option<u64>; 3],
}

impl Statistics {
    /// `rules` must have the usual target.
    pub fn new(store: &Store, entries: &[Entry], rules: Rules) -> Self {
        let mut listed = Vec::from_iter(
            entries.iter().filter(|game| game.is_comparable() && game.rules() == rules),
        );
        listed.sort_by_key(|entry| entry.notes().played_at);
        let mut outcomes = unlisted_outcomes(store, entries, rules);
        let unlisted = outcomes.len();
        outcomes.extend(listed.iter().filter_map(|entry| entry.outcome()));
        let fastest =
            |(_, milestone)| listed.iter().filter_map(|game| game.unaided_time(milestone)).min();
        Self {
            rules,
            best: best::raise(store, rules, 0),
            outcomes,
            unlisted,
            accuracies: listed
                .iter()
                .filter_map(|game| game.details.get(Detail::Accuracy))
                .collect(),
            fastest: MILESTONES.map(fastest),
        }
    }

    pub fn wins(&self) -> usize {
        // The first release also stored a win at a host's lower target as a win.
        self.outcomes.iter().filter(|outcome| outcome.highest_tile >= self.rules.target()).count()
    }

    /// Rounded. `None` without a game.
    pub fn mean_score(&self) -> Option<u64> {
        let games = self.outcomes.len() as u128;
        let total: u128 = self.outcomes.iter().map(|outcome| u128::from(outcome.score)).sum();
        (total + games / 2).checked_div(games).map(|mean| mean as u64)
    }

    /// Each tile's exponent and the games in which it was the highest, with no gap between tiles.
    pub fn highest_tiles(&self) -> Vec<(u8, u64)> {
        let exponents = || self.outcomes.iter().map(|outcome| outcome.highest_tile.ilog2() as u8);
        let count = |exponent| exponents().filter(|&other| other == exponent).count() as u64;
        let target = self.rules.target().ilog2() as u8;
        let span = exponents().min().zip(exponents().max()).map(|(lowest, highest)| {
            let highest = highest.max((lowest + FEWEST_BARS - 1).min(target));
            lowest.min(highest.saturating_sub(FEWEST_BARS) + 1)..=highest
        });
        span.into_iter().flatten().map(|exponent| (exponent, count(exponent))).collect()
    }
}

fn unlisted_outcomes(store: &Store, entries: &[Entry], rules: Rules) -> Vec<Outcome> {
    let listed = BTreeSet::from_iter(entries.iter().map(|entry| entry.id));
    let mut outcomes = results::read(store, rules);
    outcomes.retain(|outcome| !listed.contains(&outcome.game_id));
    outcomes
}
