use std::cell::Cell;
use std::rc::Rc;

use super::key;
use crate::engine::codec::{checksum, parse_decimal};

const VERSION: u64 = 1;

/// Text under keys, as in `localStorage`. A storage that can't be read looks empty.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the text won't outlive the page.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// True, once, if an unsaved write to this key was given up because another page wrote there.
    fn was_overruled(&self, _key: &str) -> bool {
        false
    }
}

/// Stored text, by what its envelope `v<version>:<checksum>:<payload>` says.
#[derive(Debug, PartialEq, Eq)]
pub enum Item<'a> {
    Whole(&'a str),
    Damaged,
    Newer,
}

impl<'a> Item<'a> {
    pub fn open(text: &'a str) -> Self {
        match version(text) {
            Some((VERSION, rest)) => match rest.split_once(':') {
                Some((stated, payload)) if stated == checksum(payload.as_bytes()) => {
                    Self::Whole(payload)
                }
                _ => Self::Damaged,
            },
            Some((version, _)) if version > VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }

    pub fn seal(payload: &str) -> String {
        ["v1:", &checksum(payload.as_bytes()), ":", payload].concat()
    }
}

fn version(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.strip_prefix('v')?.split_once(':')?;
    Some((parse_decimal(digits.as_bytes())?, rest))
}

/// What a [`Store`] met that the player should hear of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    pub damaged: bool,
    pub newer: bool,
    /// How the last write went, if there was one.
    pub saving: Option<bool>,
}

/// Versioned, checked items in a [`Storage`].
pub struct Store {
    storage: Rc<dyn Storage>,
    troubles: Cell<Troubles>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, troubles: Cell::default() }
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// The item, if it is there and whole. One that isn't, or that `parse` refuses, is set aside.
    pub fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let parsed = parse(&self.payload(key)?);
        if parsed.is_none() {
            self.set_aside(key);
        }
        parsed
    }

    pub fn payload(&self, key: &str) -> Option<String> {
        match Item::open(&self.storage.get(key)?) {
            Item::Whole(payload) => return Some(payload.into()),
            Item::Damaged => self.set_aside(key),
            Item::Newer => self.report(Troubles { newer: true, ..self.troubles.get() }),
        }
        None
    }

    /// Whether a later release wrote this item.
    pub fn is_newer(&self, key: &str) -> bool {
        let text = self.storage.get(key).unwrap_or_default();
        version(&text).is_some_and(|(version, _)| version > VERSION)
    }

    /// Stores an item, unless a later release wrote the one that is there.
    pub fn write(&self, key: &str, payload: &str) {
        if self.is_newer(key) {
            return self.report(Troubles { newer: true, ..self.troubles.get() });
        }
        let saving = Some(self.storage.set(key, &Item::seal(payload)));
        self.report(Troubles { saving, ..self.troubles.get() });
    }

    /// Moves an item's text out of the way, where it can still be recovered.
    pub fn set_aside(&self, key: &str) {
        if let Some(text) = self.storage.get(key) {
            self.storage.set(&key::aside(key, &checksum(text.as_bytes())), &text);
            self.storage.remove(key);
        }
        self.report(Troubles { damaged: true, ..self.troubles.get() });
    }

    /// The troubles since the last call.
    pub fn take_troubles(&self) -> Troubles {
        self.troubles.take()
    }

    fn report(&self, troubles: Troubles) {
        self.troubles.set(troubles);
    }
}
