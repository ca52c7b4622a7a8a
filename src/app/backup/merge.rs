//! Adding a backup to what is stored, without losing a move of either.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Backup, Scores, slot_names, slot_of};
use crate::app::library::{BUDGET, Library, ids_for, keep_scores, stored_size, worth};
use crate::app::storage::{
    Detail, Entry, Home, Progress, Settings, Slot, Store, best, key, results,
};

/// The characters that a past game takes beside its payload: its key and its envelope.
const OVERHEAD: usize = 42;
/// The most characters that a game's result takes, if the game is left out.
const RESULT_SIZE: usize = 20;

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// The games that were added or carried further.
    pub games: u64,
    /// The games that the budget had no room for. Their results count all the same.
    pub left_out: u64,
    /// Whether the importing slot had no game of its own, and should show what the backup's showed.
    pub shows_choice: bool,
}

impl Backup {
    /// `slot` is the one that imports. No local game is dropped for an imported one.
    pub fn merge_into(mut self, slot: Slot) -> Merged {
        let store = slot.store;
        let in_slots = Library(store).in_slots();
        self.address_to(slot.name, &slot_names(&in_slots));
        let mut local = Vec::from_iter(
            in_slots
                .into_iter()
                .filter(|game| !game.is_untouched())
                .filter_map(|game| game.made_whole(store)),
        );
        let played_slots = slot_names(&local);
        local.append(&mut Library(store).archived());

        if let Some(settings) =
            self.settings.filter(|_| Settings::read(store).is_none() || local.is_empty())
        {
            settings.write(store);
        }
        merge_progress(store, &self.progress);
        self.scores.iter().for_each(|scores| merge_scores(store, scores));
        self.slots.retain(|(name, _)| !played_slots.contains(name));
        for (name, choice) in &self.slots {
            Slot { store, name }.choose(*choice);
        }
        let shows_choice = self.slots.iter().any(|(name, _)| name == slot.name);
        Merged { shows_choice, ..merge_games(store, local, self.games) }
    }

    /// A backup from another site may have no game in progress for the importing slot. That then
    /// gets a copy of the last played slot that nothing here has shown.
    fn address_to(&mut self, slot: &str, local_slots: &[String]) {
        if self.games.iter().any(|game| slot_of(game) == Some(slot)) {
            return;
        }
        let is_unknown = |name: &str| !local_slots.iter().any(|local| local == name);
        let unknown = self.games.iter().filter(|game| slot_of(game).is_some_and(is_unknown));
        let Some(source) = unknown.max_by_key(|game| game.notes().played_at).and_then(slot_of)
        else {
            return;
        };
        let copy = |game: &Entry| match &game.home {
            Home::Slot { name, track } if name == source => Some(Entry {
                home: Home::Slot { name: slot.into(), track: track.clone() },
                ..game.clone()
            }),
            _ => None,
        };
        let mut copies = Vec::from_iter(self.games.iter().filter_map(copy));
        let choice = self.slots.iter().find(|(name, _)| name == source).map(|(_, choice)| *choice);
        self.slots.extend(choice.map(|choice| (slot.into(), choice)));
        self.games.append(&mut copies);
    }
}

fn merge_progress(store: &Store, imported: &Progress) {
    let mut progress = Progress::read(store);
    imported.0.iter().for_each(|(name, value)| progress.raise(name, *value));
    if progress != Progress::default() {
        progress.write(store);
    }
}

fn merge_scores(store: &Store, scores: &Scores) {
    best::raise(store, scores.rules, scores.best);
    results::update(store, scores.rules, &|outcomes| {
        let mut places = BTreeMap::from_iter(outcomes.iter().map(|known| known.game_id).zip(0..));
        for &outcome in &scores.outcomes {
            let place = *places.entry(outcome.game_id).or_insert(outcomes.len());
            match outcomes.get_mut(place) {
                Some(known) if known.score < outcome.score => *known = outcome,
                Some(_) => {}
                None => outcomes.push(outcome),
            }
        }
    });
}

fn merge_games(store: &Store, local: Vec<Entry>, imported: Vec<Entry>) -> Merged {
    let mut by_seed: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    for game in &local {
        by_seed.entry(game.header.start.seed().as_str()).or_default().push(game);
    }
    let is_new = |game: &Entry| {
        let alike = by_seed.get(game.header.start.seed().as_str()).into_iter().flatten();
        !alike.into_iter().any(|known| known.holds(game) && known.attempt() == game.attempt())
    };
    let new = Vec::from_iter(imported.into_iter().filter(is_new));
    let (mut all, local_count) = (local.clone(), local.len());
    all.extend(new);

    let worth = worth(&all);
    let mut order = Vec::from_iter(local_count..all.len());
    order.sort_by_key(|&index| Reverse(worth[index].unwrap_or(u64::MAX)));
    let mut room = BUDGET.saturating_sub(stored_size(store) + order.len() * RESULT_SIZE);
    let local = BTreeMap::from_iter(local.iter().rev().map(|game| (game.id, game)));
    let (mut added, mut left_out) = (BTreeSet::new(), Vec::new());
    for index in order {
        let size = all[index].encode().len() + OVERHEAD - RESULT_SIZE;
        if size <= room || worth[index].is_none() {
            room = room.saturating_sub(size);
            added.insert(add(store, &all[index], &local));
        } else {
            left_out.push(&all[index]);
        }
    }
    let merged =
        Merged { games: added.len() as u64, left_out: left_out.len() as u64, ..Merged::default() };
    keep_scores(store, left_out);
    merged
}

/// Stores a game, and gives its id: its own, unless a local game that went another way has that.
fn add(store: &Store, game: &Entry, local: &BTreeMap<u64, &Entry>) -> u64 {
    let mut game = game.clone();
    let is_newer = |id| slot_of(&game).is_some_and(|slot| store.is_newer(&key::game(slot, id)));
    let is_free =
        |&id: &u64| !is_newer(id) && local.get(&id).is_none_or(|known| game.carries_on(known));
    game.id = ids_for(game.id).find(is_free).unwrap_or(game.id);
    let earlier = local.get(&game.id);
    if let Some(earlier) = earlier {
        let (notes, earlier) = (&mut game.header.notes, earlier.notes());
        (notes.undos, notes.hints) =
            (notes.undos.max(earlier.undos), notes.hints.max(earlier.hints));
        notes.ranked = earlier.ranked;
    }
    let home = earlier.map(|earlier| &earlier.home).filter(|home| **home != Home::Archive);
    match home.cloned().unwrap_or(game.home.clone()) {
        Home::Slot { name, track: Some(track) }
            if make_way(Slot { store, name: &name }, &track, game.id) =>
        {
            save_in(Slot { store, name: &name }, &game);
            Slot { store, name: &name }.point(&track, game.id);
        }
        Home::Slot { name, track: None } if home.is_some() => {
            save_in(Slot { store, name: &name }, &game)
        }
        _ => {
            game.details.set(Detail::Replaced, None);
            Library(store).archive(game.clone());
        }
    }
    game.id
}

fn save_in(slot: Slot, entry: &Entry) {
    slot.put(entry);
    if Library(slot.store).past_game(entry.id).is_some_and(|past| entry.holds(&past)) {
        slot.store.storage().remove(&key::past_game(entry.id));
    }
}

/// Clears a track for the game `id`, unless somebody has played in another game there.
fn make_way(slot: Slot, track: &str, id: u64) -> bool {
    let Some(current) = slot.current(track).filter(|&current| current != id) else { return true };
    let is_free = !slot.store.is_newer(&key::game(slot.name, current))
        && Entry::in_slot(slot.store, slot.name, current).is_none_or(|game| game.is_untouched());
    if is_free {
        slot.delete(current);
    }
    is_free
}
