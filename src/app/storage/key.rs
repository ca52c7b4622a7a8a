//! The names of the stored items.
//!
//! Writes that storage refused are retried in the order of their keys, so an item's name must sort
//! after those it refers to: `chunk`, then `game`, then `slot`.

use crate::engine::Rules;
use crate::engine::codec::decimal;

pub const PREFIX: &str = "game2048:";

fn join(parts: &[&str]) -> String {
    let mut key = String::from("game2048");
    for part in parts {
        key.push(':');
        key.push_str(part);
    }
    key
}

/// A size and rule set, such as `4-classic`.
pub fn variant(rules: Rules) -> String {
    [&decimal(rules.size() as u64), "-", rules.set().name()].concat()
}

pub fn settings() -> String {
    join(&["settings"])
}

pub fn best(rules: Rules) -> String {
    join(&["best", &variant(rules)])
}

pub fn results(rules: Rules) -> String {
    join(&["results", &variant(rules)])
}

pub fn choice(slot: &str) -> String {
    join(&["choice", slot])
}

/// Names the game in progress on a track. With an empty `track`: the prefix of them all.
pub fn pointer(slot: &str, track: &str) -> String {
    join(&["slot", slot, track])
}

pub fn games(slot: &str) -> String {
    join(&["game", slot, ""])
}

pub fn game(slot: &str, id: u64) -> String {
    games(slot) + &decimal(id)
}

pub fn chunks(slot: &str, id: u64) -> String {
    join(&["chunk", slot, &decimal(id), ""])
}

/// Where a damaged item's text is kept. The checksum keeps an earlier accident's text too.
pub fn aside(damaged_key: &str, checksum: &str) -> String {
    join(&["aside", damaged_key.strip_prefix(PREFIX).unwrap_or(damaged_key), checksum])
}

/// A host's name for a save slot, without the characters that separate keys and backup lines.
pub fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for character in name.chars() {
        if character <= ' ' || matches!(character, ':' | '%') {
            escaped += &["%", &decimal(u32::from(character).into()), ";"].concat();
        } else {
            escaped.push(character);
        }
    }
    escaped
}
