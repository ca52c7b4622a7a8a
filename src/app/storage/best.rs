//! The best score of each size and rule set.

use super::{Store, key};
use crate::engine::Rules;

/// Stores `score` if it beats the stored Best, and gives the Best that results.
pub fn raise(store: &Store, rules: Rules, score: u64) -> u64 {
    let key = key::best(rules);
    let best = store.read(&key, |text| text.parse().ok()).unwrap_or(0);
    if score > best {
        store.write(&key, &score.to_string());
    }
    best.max(score)
}
