//! An import that doesn't fit is taken back: its refused writes would hold up every later save.

use super::{Backup, BackupError, Merged};
use crate::app::storage::{Storage, Store, key};

impl Backup {
    /// [`merge_into`](Self::merge_into), unless that fills a storage which was working.
    pub fn merge_if_it_fits(&self, store: &Store, now: u64) -> Result<Merged, BackupError> {
        let storage = store.storage();
        let before = items(storage);
        let is_saving = || items(storage).first().is_some_and(|(key, text)| storage.set(key, text));
        let was_saving = is_saving();
        let merged = self.merge_into(store, now);
        if merged.is_kept || !was_saving || is_saving() {
            return Ok(merged);
        }
        restore(storage, &before);
        Err(BackupError::NoRoom)
    }
}

/// In key order.
fn items(storage: &dyn Storage) -> Vec<(String, String)> {
    let mut keys = storage.keys(key::PREFIX);
    keys.sort_unstable();
    keys.into_iter().filter_map(|key| storage.get(&key).map(|text| (key, text))).collect()
}

fn restore(storage: &dyn Storage, before: &[(String, String)]) {
    for (key, text) in items(storage) {
        match before.binary_search_by(|(known, _)| known.cmp(&key)) {
            Ok(index) if before[index].1 != text => _ = storage.set(&key, &before[index].1),
            Ok(_) => {}
            Err(_) => storage.remove(&key),
        }
    }
    // Last, because these need the room that the others have freed.
    for (key, text) in before.iter().filter(|(key, _)| storage.get(key).is_none()) {
        storage.set(key, text);
    }
}
