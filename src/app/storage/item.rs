//! The envelope of every stored item, `v<version>:<checksum>:<payload>`, and each kind's version.

use super::key;
use crate::engine::codec::checksum;

/// Turns a payload of one version into one of the next. `None` if it is damaged.
pub type Migration = fn(&str) -> Option<String>;

/// The history of one kind of item: the first migration leads from version 1 to 2, and so on.
#[derive(Clone, Copy)]
pub struct Format(pub &'static [Migration]);

/// To change what a kind of item holds, add a migration to its row.
const FORMATS: &[(&str, Format)] = &[
    ("best", Format(&[])),
    ("choice", Format(&[])),
    ("chunk", Format(&[])),
    ("days", Format(&[])),
    ("details", Format(&[])),
    ("done", Format(&[])),
    ("game", Format(&[])),
    ("past", Format(&[])),
    ("preferences", Format(&[])),
    ("progress", Format(&[])),
    ("results", Format(&[])),
    ("settings", Format(&[])),
    ("showing", Format(&[])),
    ("slot", Format(&[])),
];

/// What some stored text turns out to be.
#[derive(Debug, PartialEq, Eq)]
pub enum Item {
    /// Its payload, brought up to the current version.
    Whole(String),
    Damaged,
    Newer,
}

impl Format {
    pub fn of(key: &str) -> Self {
        let row = FORMATS.iter().find(|(kind, _)| *kind == key::kind(key));
        row.map_or(Self(&[]), |(_, format)| *format)
    }

    pub fn open(self, text: &str) -> Item {
        if self.is_newer(text) {
            return Item::Newer;
        }
        self.migrated(text).map_or(Item::Damaged, Item::Whole)
    }

    pub fn seal(self, payload: &str) -> String {
        format!("v{}:{}:{payload}", self.version(), checksum(payload.as_bytes()))
    }

    /// Whether a later release wrote this text.
    pub fn is_newer(self, text: &str) -> bool {
        split_version(text).is_some_and(|(version, _)| version > self.version())
    }

    fn version(self) -> u64 {
        self.0.len() as u64 + 1
    }

    fn migrated(self, text: &str) -> Option<String> {
        let (version, rest) = split_version(text)?;
        let (stated, payload) = rest.split_once(':')?;
        let due = self.0.get(version.checked_sub(1)? as usize..)?;
        let payload = (stated == checksum(payload.as_bytes())).then(|| payload.to_owned())?;
        due.iter().try_fold(payload, |payload, migrate| migrate(&payload))
    }
}

fn split_version(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.strip_prefix('v')?.split_once(':')?;
    Some((digits.parse().ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_older_item_passes_through_each_later_migration_and_a_newer_one_is_left() {
        const MIGRATIONS: &[Migration] =
            &[|old| Some(format!("{old} two")), |old| Some(format!("{old} three"))];
        let [first, second, third] = [0, 1, 2].map(|count| Format(&MIGRATIONS[..count]));
        assert_eq!(third.open(&first.seal("one")), Item::Whole("one two three".into()));
        assert_eq!(third.open(&second.seal("one")), Item::Whole("one three".into()));
        assert_eq!(third.open(&third.seal("one")), Item::Whole("one".into()));
        assert_eq!(second.open(&third.seal("one")), Item::Newer);
        assert_eq!(third.open(&first.seal("one").replace("v1", "v0")), Item::Damaged);
    }
}
