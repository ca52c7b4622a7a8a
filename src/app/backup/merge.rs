//! Adding a backup to what is stored, without losing a move of either.

use std::cmp::Reverse;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::{Backup, GameCopy, Scores, SlotCopy, slot_names};
use crate::app::storage::results::{self, Outcome};
use crate::app::storage::{Listed, Notes, SavedGame, Settings, Slot, Store, Track, best, key};
use crate::engine::Game;

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The games that were added or carried further.
    pub games: u64,
    /// The slots that had no game of their own, and now show what the backup's showed.
    pub adopted_slots: Vec<String>,
    /// False if storage refused any of it.
    pub is_kept: bool,
}

impl Backup {
    /// A backup from another site may have no games for `slot`. Then that also gets a copy of each
    /// slot that nothing here has shown, the last played first, so that every game is within reach.
    pub fn address_to(&mut self, slot: Slot) {
        if self.slots.iter().any(|copy| copy.name == slot.name && !copy.games.is_empty()) {
            return;
        }
        let local = slot_names(slot.store);
        let unknown = self.slots.iter().filter(|copy| !local.contains(&copy.name));
        let mut copies =
            Vec::from_iter(unknown.map(|copy| SlotCopy { name: slot.name.into(), ..copy.clone() }));
        copies.sort_unstable_by_key(|copy| {
            Reverse(copy.games.iter().map(|game| game.notes.saved_at).max())
        });
        self.slots.append(&mut copies);
    }

    /// `now` is in milliseconds since 1970.
    pub fn merge_into(&self, store: &Store, now: u64) -> Merged {
        let mut merged = Merged::default();
        let is_unplayed = |name: &String| Slot { store, name }.listing().is_empty();
        if let Some(settings) = &self.settings
            && (Settings::read(store).is_none() || slot_names(store).iter().all(is_unplayed))
        {
            settings.write(store);
        }
        for scores in &self.scores {
            merge_scores(store, scores);
        }
        let mut stored_ids = Vec::new();
        for copy in &self.slots {
            stored_ids.extend(merge_slot(Slot { store, name: &copy.name }, copy, now, &mut merged));
        }
        // A game that went into two slots is one game.
        stored_ids.sort_unstable();
        stored_ids.dedup();
        merged.games = stored_ids.len() as u64;
        // Refused writes queue up, so the last one speaks for them all.
        let troubles = store.take_troubles();
        Merged { is_kept: troubles.saving != Some(false) && !troubles.newer, ..merged }
    }
}

fn merge_scores(store: &Store, scores: &Scores) {
    best::raise(store, scores.rules, scores.best);
    if scores.outcomes.is_empty() {
        return;
    }
    let mut all = results::read(store, scores.rules);
    all.extend(&scores.outcomes);
    // Sorted, so that merging takes no search for each of many thousand games.
    all.sort_unstable_by_key(|outcome| outcome.game_id);
    let mut outcomes: Vec<Outcome> = Vec::new();
    for outcome in all {
        match outcomes.last() {
            Some(last) if last.game_id == outcome.game_id => results::merge(&mut outcomes, outcome),
            _ => outcomes.push(outcome),
        }
    }
    store.write(&key::results(scores.rules), &results::spell(&outcomes));
}

/// Gives the ids of the games that it added or carried further.
fn merge_slot(slot: Slot, copy: &SlotCopy, now: u64, merged: &mut Merged) -> Vec<u64> {
    let local = slot.listing();
    let mut stored_ids = Vec::new();
    for game in copy.games.iter().filter(|game| !is_known(slot, &local, &game.game)) {
        store_game(slot, game, now);
        stored_ids.push(game.id);
    }
    // Written either way, so that a repeated import also learns whether storage keeps anything.
    slot.choose(if local.is_empty() { copy.choice } else { slot.choice() });
    if local.is_empty() {
        merged.adopted_slots.push(copy.name.clone());
    }
    stored_ids
}

fn start_alike(one: &Game, other: &Game) -> bool {
    (one.rules(), one.seed(), one.start()) == (other.rules(), other.seed(), other.start())
}

/// Whether a local game already holds every move of this one.
fn is_known(slot: Slot, local: &[Listed], game: &Game) -> bool {
    let alike = local.iter().filter(|listed| start_alike(&listed.header.start, game));
    alike
        .filter_map(|listed| SavedGame::load(slot.store, slot.name, listed.id))
        .any(|saved| saved.game().moves().starts_with(game.moves()))
}

fn store_game(slot: Slot, copy: &GameCopy, now: u64) {
    let (id, mut notes) = find_place(slot, copy);
    let rules = copy.game.rules();
    let track = notes.kind.track();
    let is_current = copy.is_current && make_way(slot, track, copy, id);
    if is_current != copy.is_current {
        // As for any game that is left in the middle: it stays among the past games the longest.
        notes.saved_at = now;
    }
    SavedGame::new(id, copy.game.clone(), notes).save(slot.store, slot.name);
    if is_current {
        slot.point(track, rules, id);
    }
}

/// The id to store a game under: its own, unless a local game that went another way has that.
fn find_place(slot: Slot, copy: &GameCopy) -> (u64, Notes) {
    // The same on every device, so that a later backup finds the copy that an earlier one left.
    let mut spare_ids = SplitMix64::from_seed(copy.id.to_le_bytes());
    let mut id = copy.id;
    while slot.store.storage().get(&key::game(slot.name, id)).is_some() {
        let local = SavedGame::load(slot.store, slot.name, id);
        if let Some(Notes { ranked, undos, hints, .. }) =
            local.filter(|local| carries_on(copy, local)).map(|local| local.notes)
        {
            let (undos, hints) = (undos.max(copy.notes.undos), hints.max(copy.notes.hints));
            return (id, Notes { ranked, undos, hints, ..copy.notes });
        }
        id = SavedGame::draw_id(&mut spare_ids);
    }
    (id, copy.notes)
}

/// Whether the copy is the local game played further, and counts for Best if that does.
fn carries_on(copy: &GameCopy, local: &SavedGame) -> bool {
    let played = &copy.game.moves()[..copy.game.cursor()];
    start_alike(&copy.game, local.game())
        && played.starts_with(local.game().moves())
        && (copy.notes.ranked || !local.notes.ranked)
}

/// Clears a track for the game `id`, unless somebody has moved in another game there.
fn make_way(slot: Slot, track: Track, copy: &GameCopy, id: u64) -> bool {
    let current = slot.current(track, copy.game.rules()).filter(|&current| current != id);
    let Some(current) = current else { return true };
    let saved = SavedGame::load(slot.store, slot.name, current);
    let is_free = saved.is_none_or(|saved| saved.is_untouched());
    if is_free {
        slot.delete(current);
    }
    is_free
}
