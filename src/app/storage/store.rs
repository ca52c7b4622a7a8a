use std::cell::Cell;
use std::rc::Rc;

use super::{Format, Item, key};
use crate::engine::codec::checksum;

/// Text under keys, as in `localStorage`. A storage that can't be read looks empty.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if the text won't outlive the page.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    fn keys(&self, prefix: &str) -> Vec<String>;

    /// Like `set`, but a write that is refused is never tried again.
    fn set_now(&self, key: &str, text: &str) -> bool {
        self.set(key, text)
    }

    /// Like `remove`, but it doesn't wait for refused writes: it may make the room that they need.
    fn remove_now(&self, key: &str) {
        self.remove(key);
    }

    /// Tries the refused writes again. True if none is left.
    fn flush(&self) -> bool {
        true
    }

    /// True, once, if an unsaved write to this key was given up because another page wrote there.
    fn was_overruled(&self, _key: &str) -> bool {
        false
    }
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
        match Format::of(key).open(&self.storage.get(key)?) {
            Item::Whole(payload) => return Some(payload),
            Item::Damaged => self.set_aside(key),
            Item::Newer => self.report(Troubles { newer: true, ..self.troubles.get() }),
        }
        None
    }

    /// Whether a later release wrote this item.
    pub fn is_newer(&self, key: &str) -> bool {
        self.storage.get(key).is_some_and(|text| Format::of(key).is_newer(&text))
    }

    pub fn has(&self, key: &str) -> bool {
        self.storage.get(key).is_some()
    }

    /// Stores an item, unless a later release wrote the one that is there.
    pub fn write(&self, key: &str, payload: &str) {
        if self.is_newer(key) {
            return self.report(Troubles { newer: true, ..self.troubles.get() });
        }
        let saving = Some(self.storage.set(key, &Format::of(key).seal(payload)));
        self.report(Troubles { saving, ..self.troubles.get() });
    }

    /// Stores an item at once, or else never. True if it is stored.
    pub fn write_now(&self, key: &str, payload: &str) -> bool {
        !self.is_newer(key) && self.storage.set_now(key, &Format::of(key).seal(payload))
    }

    /// Tries the refused writes again, as room may have been made.
    pub fn retry(&self) {
        self.report(Troubles { saving: Some(self.storage.flush()), ..self.troubles.get() });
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
