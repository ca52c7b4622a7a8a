//! The names of the stored items.
//!
//! Writes that storage refused are retried in the order of their keys, so an item's name must sort
//! after those it refers to: `chunk` and `details`, then `game`, then `slot`.

use crate::engine::Rules;

pub const PREFIX: &str = "game2048:";
pub const SETTINGS: &str = "game2048:settings";
pub const PREFERENCES: &str = "game2048:preferences";
pub const PROGRESS: &str = "game2048:progress";
/// These two mark a job that is done only once.
pub const ARCHIVE_BEGUN: &str = "game2048:done:archive";
pub const ORIGINAL_ADOPTED: &str = "game2048:done:original";

/// What the keys of one kind start with, in every slot.
pub const GAMES: &str = "game2048:game:";
pub const DETAILS: &str = "game2048:details:";
pub const POINTERS: &str = "game2048:slot:";
pub const PAST_GAMES: &str = "game2048:past:";

/// Such as `best`.
pub fn kind(key: &str) -> &str {
    key.split(':').nth(1).unwrap_or_default()
}

/// The slot that a game, its details or a pointer belongs to, and the rest of its key.
pub fn slot_and_rest(key: &str) -> Option<(&str, &str)> {
    key.splitn(3, ':').nth(2)?.split_once(':')
}

/// A size and rule set, such as `4-classic`.
pub fn variant(rules: Rules) -> String {
    format!("{}-{}", rules.size(), rules.set().name())
}

pub fn best(rules: Rules) -> String {
    format!("{PREFIX}best:{}", variant(rules))
}

pub fn results(rules: Rules) -> String {
    format!("{PREFIX}results:{}", variant(rules))
}

pub fn days(rules: Rules) -> String {
    format!("{PREFIX}days:{}", variant(rules))
}

pub fn choice(slot: &str) -> String {
    format!("{PREFIX}choice:{slot}")
}

/// In the tab's own storage.
pub fn showing(slot: &str) -> String {
    format!("{PREFIX}showing:{slot}")
}

/// Names the game in progress on a track.
pub fn pointer(slot: &str, track: &str) -> String {
    format!("{POINTERS}{slot}:{track}")
}

pub fn game(slot: &str, id: u64) -> String {
    format!("{GAMES}{slot}:{id}")
}

pub fn details(slot: &str, id: u64) -> String {
    format!("{DETAILS}{slot}:{id}")
}

pub fn chunks(slot: &str, id: u64) -> String {
    format!("{PREFIX}chunk:{slot}:{id}:")
}

pub fn past_game(id: u64) -> String {
    format!("{PAST_GAMES}{id}")
}

/// Where a damaged item's text is kept. The checksum keeps an earlier accident's text too.
pub fn aside(damaged_key: &str, checksum: &str) -> String {
    format!("{PREFIX}aside:{}:{checksum}", damaged_key.strip_prefix(PREFIX).unwrap_or(damaged_key))
}

/// A host's name for a save slot, without the characters that separate keys and backup lines.
pub fn escape(name: &str) -> String {
    let mut escaped = String::new();
    for character in name.chars() {
        if character <= ' ' || matches!(character, ':' | '%') {
            escaped += &format!("%{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
