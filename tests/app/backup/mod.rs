mod file;
mod merge;

use game2048::app::backup::{Backup, Merged};
use game2048::app::storage::Memory;

use crate::tab::store;

const IMPORT_TIME: u64 = 1_900_000_000_000;

pub fn export(memory: &Memory) -> String {
    Backup::collect(&store(memory)).spell()
}

pub fn import(memory: &Memory, file: &str) -> Merged {
    Backup::parse(file.as_bytes()).unwrap().merge_into(&store(memory), IMPORT_TIME)
}
