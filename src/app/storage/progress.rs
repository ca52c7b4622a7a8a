//! What the player has learnt: named counters that only ever rise, so two devices' simply merge.

use std::collections::BTreeMap;

use super::{Store, key};

/// A name is any text without white space or `=`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(pub BTreeMap<String, u64>);

impl Progress {
    pub fn read(store: &Store) -> Self {
        store.read(key::PROGRESS, Self::parse).unwrap_or_default()
    }

    pub fn write(&self, store: &Store) {
        store.write(key::PROGRESS, &self.encode());
    }

    pub fn get(&self, name: &str) -> u64 {
        self.0.get(name).copied().unwrap_or(0)
    }

    pub fn raise(&mut self, name: &str, value: u64) {
        self.0.insert(name.into(), value.max(self.get(name)));
    }

    pub fn encode(&self) -> String {
        Vec::from_iter(self.0.iter().map(|(name, value)| format!("{name}={value}"))).join(" ")
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let counter = |pair: &str| {
            let (name, value) = pair.split_once('=')?;
            Some((name.to_owned(), value.parse().ok()?))
        };
        payload.split_whitespace().map(counter).collect::<Option<_>>().map(Self)
    }
}
