//! Everything stored, as one file. docs/backup.md describes the format and the merge.

mod file;
mod merge;
mod room;

pub use file::{BackupError, MAX_BACKUP_BYTES};
pub use merge::Merged;

use super::storage::results::{self, Outcome};
use super::storage::{Choice, Listed, Notes, SavedGame, Settings, Slot, Store, best, key};
use crate::engine::{Game, RuleSet, Rules, SIZES};

/// A backup that is valid throughout: each of its games has been replayed.
#[derive(Clone, Debug, Default)]
pub struct Backup {
    settings: Option<Settings>,
    scores: Vec<Scores>,
    slots: Vec<SlotCopy>,
}

/// The Best and the results of one size and rule set.
#[derive(Clone, Debug)]
struct Scores {
    rules: Rules,
    best: u64,
    outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug)]
struct SlotCopy {
    name: String,
    choice: Choice,
    games: Vec<GameCopy>,
}

#[derive(Clone, Debug)]
struct GameCopy {
    id: u64,
    /// False for a past game.
    is_current: bool,
    notes: Notes,
    game: Game,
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
        let slots =
            slot_names(store).into_iter().map(|name| copy_slot(Slot { store, name: &name }));
        Self {
            settings: Settings::read(store),
            scores: scores
                .filter(|scores| scores.best > 0 || !scores.outcomes.is_empty())
                .collect(),
            slots: slots.collect(),
        }
    }

    pub fn game_count(&self) -> usize {
        self.slots.iter().map(|slot| slot.games.len()).sum()
    }
}

/// The slots that hold a game.
fn slot_names(store: &Store) -> Vec<String> {
    let slot_of = |item: &String| {
        let name = item.split(':').nth(2)?;
        item.starts_with(&key::games(name)).then(|| name.to_owned())
    };
    let mut names: Vec<_> = store.storage().keys(key::PREFIX).iter().filter_map(slot_of).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn copy_slot(slot: Slot) -> SlotCopy {
    let copy = |Listed { id, is_current, .. }| {
        let saved = SavedGame::load(slot.store, slot.name, id)?;
        Some(GameCopy { id, is_current, notes: saved.notes, game: saved.game().clone() })
    };
    let games = slot.listing().into_iter().filter_map(copy).collect();
    SlotCopy { name: slot.name.into(), choice: slot.choice(), games }
}
