//! Every game on the site: those in progress in each slot, and the archive of past games.
//!
//! The archive has keys of its own, because a tab of the first release deletes all but 20 of the
//! games that it finds in a slot.

mod budget;
mod copies;
mod days;
mod statistics;

pub use budget::{BUDGET, keep_scores, stored_size, worth};
pub use copies::ids_for;
pub use days::{Day, days, is_day_done, note_day, streaks};
pub use statistics::Statistics;

use super::storage::{Entry, Home, SavedGame, Slot, Store, key, results};

#[derive(Clone, Copy)]
pub struct Library<'a>(pub &'a Store);

impl Library<'_> {
    /// Each game that somebody has played in, once, in no order.
    pub fn entries(self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for entry in self.in_slots().into_iter().filter(|entry| !entry.is_untouched()) {
            // Two slots may each hold a copy.
            match entries.iter_mut().find(|known| known.id == entry.id) {
                Some(known) if known.own_moves() < entry.own_moves() => *known = entry,
                Some(_) => {}
                None => entries.push(entry),
            }
        }
        let mut archived = self.archived();
        archived.retain(|past| entries.iter().all(|entry| entry.id != past.id));
        entries.append(&mut archived);
        entries
    }

    /// Each stored copy of a game that somebody has played in, without saying which are in progress.
    pub fn copies(self) -> Vec<Entry> {
        let mut copies = self.slots_games();
        copies.retain(|entry| !entry.is_untouched());
        copies.append(&mut self.archived());
        copies
    }

    /// The games of every slot, untouched ones included.
    pub fn in_slots(self) -> Vec<Entry> {
        let (mut games, pointers) = (self.slots_games(), self.0.storage().keys(key::POINTERS));
        for Entry { id, home, .. } in &mut games {
            if let Home::Slot { name, track } = home {
                *track = Slot { store: self.0, name }.track_of(*id, &pointers).map(String::from);
            }
        }
        games
    }

    fn slots_games(self) -> Vec<Entry> {
        let read = |key: &String| {
            let (name, id) = key::slot_and_rest(key)?;
            Entry::in_slot(self.0, name, id.parse().ok()?)
        };
        self.0.storage().keys(key::GAMES).iter().filter_map(read).collect()
    }

    pub fn archived(self) -> Vec<Entry> {
        let read = |key: &String| self.past_game(key.strip_prefix(key::PAST_GAMES)?.parse().ok()?);
        self.0.storage().keys(key::PAST_GAMES).iter().filter_map(read).collect()
    }

    pub fn past_game(self, id: u64) -> Option<Entry> {
        self.0.read(&key::past_game(id), |payload| Entry::parse(id, payload))
    }

    /// One game, looked for in `slot` first.
    pub fn find(self, slot: &str, id: u64) -> Option<Entry> {
        let mut found = self.in_slots();
        found.retain(|entry| entry.id == id);
        let is_here =
            |entry: &Entry| matches!(&entry.home, Home::Slot { name, .. } if name == slot);
        let place = found.iter().position(is_here).unwrap_or(0);
        found.into_iter().nth(place).or_else(|| self.past_game(id))
    }

    /// A game that can be played in `slot`. One that another slot holds is copied.
    pub fn load(self, slot: &str, id: u64) -> Option<SavedGame> {
        let elsewhere = |key: &String| {
            let (name, _) = key::slot_and_rest(key).filter(|(_, rest)| rest.parse() == Ok(id))?;
            Some(SavedGame::load(self.0, name, id)?.copy_as(id))
        };
        SavedGame::load(self.0, slot, id)
            .or_else(|| self.0.storage().keys(key::GAMES).iter().find_map(elsewhere))
    }

    /// Moves a whole game from a slot to the archive, unless it is in progress there. While storage
    /// is full it stays where it is.
    pub fn retire(self, slot: Slot, game: Entry) {
        let (id, pointers) = (game.id, self.0.storage().keys(key::POINTERS));
        let may_leave = slot.track_of(id, &pointers).is_none() && !slot.keys_of(id).is_empty();
        if may_leave && (game.is_untouched() || self.archive(game)) {
            slot.delete(id);
        }
    }

    /// Retires the games that a full storage or a tab of the first release left in the slots.
    pub fn sweep(self) {
        for entry in self.in_slots() {
            if let Home::Slot { name, track: None } = entry.home.clone()
                && let Some(whole) = entry.made_whole(self.0)
            {
                self.retire(Slot { store: self.0, name: &name }, whole);
            }
        }
        self.settle_copies();
        // A tab of the first release deletes a game without its details.
        for details in self.0.storage().keys(key::DETAILS) {
            let game =
                format!("{}{}", key::GAMES, details.strip_prefix(key::DETAILS).unwrap_or_default());
            if !self.0.has(&game) && !self.0.is_newer(&details) {
                self.0.storage().remove(&details);
            }
        }
    }

    /// Adds a whole entry to the archive, and loses no move of one that has its id. False if
    /// storage refuses it.
    pub fn archive(self, entry: Entry) -> bool {
        for id in ids_for(entry.id) {
            let key = key::past_game(id);
            match self.past_game(id) {
                Some(known) if entry.holds(&known) => {}
                Some(known) if known.holds(&entry) => return true,
                _ if self.0.has(&key) => continue,
                _ => {}
            }
            return self.0.write_now(&key, &entry.encode());
        }
        false
    }

    /// Stores changed details of a game where it is.
    pub fn write_details(self, entry: &Entry) {
        match &entry.home {
            Home::Archive => self.0.write(&key::past_game(entry.id), &entry.encode()),
            Home::Slot { name, .. } => {
                self.0.write(&key::details(name, entry.id), &entry.details.encode());
            }
        }
    }

    /// Removes a game, and its part in the statistics.
    pub fn delete(self, entry: &Entry) {
        self.free(entry);
        results::update(self.0, entry.rules(), &|all| all.retain(|one| one.game_id != entry.id));
    }

    fn free(self, entry: &Entry) {
        let mut keys = match &entry.home {
            Home::Archive => Vec::new(),
            Home::Slot { name, .. } => Slot { store: self.0, name }.keys_of(entry.id),
        };
        keys.push(key::past_game(entry.id));
        keys.iter().for_each(|key| self.0.storage().remove(key));
    }
}
