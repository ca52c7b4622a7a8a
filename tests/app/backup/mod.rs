mod file;
mod merge;

use game2048::app::backup::{Backup, Merged};
use game2048::app::storage::Slot;

use crate::tab::*;

pub fn export(memory: &Memory) -> String {
    Backup::collect(&store(memory)).encode()
}

pub fn import(memory: &Memory, file: &str) -> Merged {
    Backup::parse(file).unwrap().merge_into(Slot { store: &store(memory), name: SLOT })
}
