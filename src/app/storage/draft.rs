//! Changes that are worked out over a storage without touching it, for its owner to make.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Storage;

/// Stored text that can be read, but not written.
pub trait Items {
    fn item(&self, key: &str) -> Option<String>;
    fn item_keys(&self, prefix: &str) -> Vec<String>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub key: String,
    /// `None` removes the item.
    pub text: Option<String>,
}

/// A [`Storage`] that keeps its writes to itself.
pub struct Draft {
    base: Rc<dyn Items>,
    written: RefCell<BTreeMap<String, Option<String>>>,
}

impl Draft {
    pub fn new(base: Rc<dyn Items>) -> Self {
        Self { base, written: RefCell::default() }
    }

    /// In the order in which it is safe to make them: by key, and removals last.
    pub fn changes(&self) -> Vec<Change> {
        let written = self.written.borrow();
        let differing = written.iter().filter(|(key, text)| self.base.item(key) != **text);
        let changes = differing.map(|(key, text)| Change { key: key.clone(), text: text.clone() });
        let (mut writes, mut removals): (Vec<_>, Vec<_>) =
            changes.partition(|change| change.text.is_some());
        writes.append(&mut removals);
        writes
    }
}

impl Storage for Draft {
    fn get(&self, key: &str) -> Option<String> {
        self.written.borrow().get(key).cloned().unwrap_or_else(|| self.base.item(key))
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.written.borrow_mut().insert(key.into(), Some(text.into()));
        true
    }

    fn remove(&self, key: &str) {
        self.written.borrow_mut().insert(key.into(), None);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let written = self.written.borrow();
        let mut keys = self.base.item_keys(prefix);
        keys.retain(|key| !written.contains_key(key));
        let added = written.iter().filter(|(key, text)| key.starts_with(prefix) && text.is_some());
        keys.extend(added.map(|(key, _)| key.clone()));
        keys
    }
}
