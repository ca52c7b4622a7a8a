//! Everything stored, as one file. docs/backup.md describes the format and the merge.

mod file;
mod first_format;
mod merge;

pub use file::{BackupError, MAX_BACKUP_BYTES, Reading};
pub use merge::Merged;

use super::library::Library;
use super::storage::results::{self, Outcome};
use super::storage::{Choice, Entry, Home, Progress, Settings, Slot, Store, best};
use crate::engine::{RuleSet, Rules, SIZES};

/// A backup that is valid throughout.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    settings: Option<Settings>,
    progress: Progress,
    scores: Vec<Scores>,
    /// Each slot's name, and what it shows.
    slots: Vec<(String, Choice)>,
    /// Whole entries. Those in progress have their slot and track as their home.
    games: Vec<Entry>,
}

/// The Best of one size and rule set, and the results of its games that are gone.
#[derive(Clone, Debug)]
struct Scores {
    rules: Rules,
    best: u64,
    outcomes: Vec<Outcome>,
}

impl Backup {
    /// Reads all that is stored, in every slot.
    pub fn collect(store: &Store) -> Self {
        let variants = SIZES.flat_map(|size| RuleSet::ALL.map(|set| Rules::new(set, size)));
        let scores = variants.flatten().map(|rules| Scores {
            rules,
            best: best::raise(store, rules, 0),
            outcomes: results::read(store, rules),
        });
        let mut games = Library(store).in_slots();
        games.retain(|game| !game.is_untouched());
        let mut games = Vec::from_iter(games.into_iter().filter_map(|game| game.made_whole(store)));
        games.append(&mut Library(store).archived());
        games.sort_by_key(|game| game.id);
        let choice = |name: String| (name.clone(), Slot { store, name: &name }.choice());
        Self {
            settings: Settings::read(store),
            progress: Progress::read(store),
            scores: scores
                .filter(|scores| scores.best > 0 || !scores.outcomes.is_empty())
                .collect(),
            slots: slot_names(&Library(store).in_slots()).into_iter().map(choice).collect(),
            games,
        }
    }

    pub fn game_count(&self) -> usize {
        let mut ids = Vec::from_iter(self.games.iter().map(|game| game.id));
        ids.dedup();
        ids.len()
    }
}

/// The slot that holds a game.
fn slot_of(game: &Entry) -> Option<&str> {
    match &game.home {
        Home::Slot { name, .. } => Some(name),
        Home::Archive => None,
    }
}

fn slot_names(games: &[Entry]) -> Vec<String> {
    let mut names = Vec::from_iter(games.iter().filter_map(slot_of).map(String::from));
    names.sort();
    names.dedup();
    names
}
