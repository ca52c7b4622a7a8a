//! How much room the games may take, and which give way when it is used up.

use super::Library;
use crate::app::storage::{Detail, Entry, MILESTONES, Store, key, results};
use crate::engine::Rules;

/// The most characters that all items take, keys included. An origin gets 5 MiB, which at two bytes
/// a character is 2.6 million, and half of that is the host site's.
pub const BUDGET: usize = 1_250_000;
/// Making this much more room than is needed spares the player a notice after every game.
const SLACK: usize = 25_000;
const BEST_KEPT: usize = 10;

/// The characters that the game's items take now.
pub fn stored_size(store: &Store) -> usize {
    let storage = store.storage();
    let size = |key: &String| key.len() + storage.get(key).map_or(0, |text| text.len());
    storage.keys(key::PREFIX).iter().map(size).sum()
}

/// How much each game is worth keeping, or `None` if it is never dropped. Games that don't count for
/// Best are worth least, and then the shortest.
pub fn worth(entries: &[Entry]) -> Vec<Option<u64>> {
    let value = |entry: &Entry| {
        let is_daily_result = entry.date().is_some() && entry.attempt() == 1;
        let value = u64::from(entry.notes().ranked) << 62 | entry.own_moves();
        (!entry.is_in_progress() && !is_daily_result).then_some(value)
    };
    let mut worth = Vec::from_iter(entries.iter().map(value));
    let mut keep_first = |count: usize, place: &dyn Fn(&Entry) -> Option<u64>| {
        let mut kept: Vec<Rules> = Vec::new();
        for index in in_order(&|index| place(&entries[index]), entries.len()) {
            let rules = entries[index].rules();
            let is_alike =
                |other: &&Rules| (other.size(), other.set()) == (rules.size(), rules.set());
            if kept.iter().filter(is_alike).count() < count {
                kept.push(rules);
                worth[index] = None;
            }
        }
    };
    keep_first(BEST_KEPT, &|entry| entry.notes().ranked.then_some(u64::MAX - entry.score()));
    for (_, milestone) in MILESTONES {
        keep_first(1, &|entry| entry.unaided_time(milestone));
    }
    worth
}

/// The indexes below `count` that have a place, by that place.
fn in_order(place: &dyn Fn(usize) -> Option<u64>, count: usize) -> impl Iterator<Item = usize> {
    let mut placed = Vec::from_iter((0..count).filter_map(|index| Some((place(index)?, index))));
    placed.sort_unstable();
    placed.into_iter().map(|(_, index)| index)
}

/// Lets games that aren't kept go on counting in the statistics.
pub fn keep_scores(store: &Store, mut gone: Vec<&Entry>) {
    gone.retain(|entry| entry.outcome().is_some());
    while let Some(rules) = gone.first().map(|entry| entry.rules()) {
        let alike = Vec::from_iter(gone.extract_if(.., |entry| entry.rules() == rules));
        results::update(store, rules, &|outcomes| {
            outcomes.retain(|known| alike.iter().all(|entry| entry.id != known.game_id));
            outcomes.extend(alike.iter().filter_map(|entry| entry.outcome()));
        });
    }
}

impl Library<'_> {
    /// Past the budget, drops the least valuable games, and gives their number.
    pub fn trim(self) -> u64 {
        let size = stored_size(self.0);
        if size <= BUDGET {
            return 0;
        }
        let entries = self.entries();
        let worth = worth(&entries);
        let in_slots = self.in_slots();
        let restorable =
            Vec::from_iter(in_slots.iter().filter_map(|game| game.details.get(Detail::Replaced)));
        let (mut excess, mut dropped) = (size + SLACK - BUDGET, Vec::new());
        for entry in in_order(&|index| worth[index], entries.len()).map(|index| &entries[index]) {
            if excess > 0 && !restorable.contains(&entry.id) {
                excess = excess.saturating_sub(entry.encode().len());
                self.free(entry);
                dropped.push(entry);
            }
        }
        let count = dropped.len() as u64;
        keep_scores(self.0, dropped);
        count
    }
}
