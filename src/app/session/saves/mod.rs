//! The game in progress, and how it is kept in step with storage and the library.

mod following;
mod switching;

use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use crate::app::contract::{Refusal, Reply};
use crate::app::library::{Library, note_day};
use crate::app::storage::{
    Change, Choice, Detail, Details, Notes, SavedGame, Slot, Standing, Storage, Store, Track, key,
};
use crate::app::{Clock, Options};
use crate::engine::{Game, Rules, Seed};

pub(super) struct Saves {
    pub store: Store,
    /// What only this tab sees, and keeps over a reload.
    tab: Store,
    pub options: Options,
    pub clock: Clock,
    /// The game in progress, also while a replay or a stage covers it.
    pub current: SavedGame,
    pub is_saving: bool,
    /// Whether the dialogs are to be told that the library needs them.
    pub needs_tidying: bool,
    choice: Choice,
    remembered: Option<(u64, Choice)>,
    /// Games that were left while saving was off, in case another tab overrules their writes.
    left_unsaved: Vec<SavedGame>,
    entropy: SplitMix64,
}

impl Saves {
    /// Holds a placeholder until a game is opened.
    pub fn new(
        storage: Rc<dyn Storage>,
        tab: Rc<dyn Storage>,
        options: Options,
        entropy: u64,
        clock: Clock,
    ) -> Self {
        Self {
            store: Store::new(storage),
            tab: Store::new(tab),
            options,
            clock,
            current: placeholder(),
            is_saving: true,
            needs_tidying: false,
            choice: Choice::default(),
            remembered: None,
            left_unsaved: Vec::new(),
            entropy: SplitMix64::from_seed(entropy.to_le_bytes()),
        }
    }

    pub fn library(&self) -> Library<'_> {
        Library(&self.store)
    }

    fn slot(&self) -> Slot<'_> {
        Slot { store: &self.store, name: &self.options.slot }
    }

    pub fn track(&self) -> Track {
        self.choice.track
    }

    /// The size and rule set that the player chose, without the host's attributes.
    pub fn chosen_rules(&self) -> Rules {
        self.choice.rules
    }

    pub fn own_rules(&self) -> Rules {
        self.options.rules(self.choice.rules)
    }

    pub fn daily_rules(&self) -> Rules {
        self.options.rules(Rules::default())
    }

    fn pointer(&self, track: Track, rules: Rules) -> String {
        match track {
            Track::Own => track.pointer(rules) + &self.options.pin(rules),
            Track::Daily | Track::Shared => track.pointer(rules),
        }
    }

    fn current_pointer(&self) -> String {
        self.pointer(self.choice.track, self.current.game().rules())
    }

    pub fn save(&mut self) {
        self.current.save(&self.store, &self.options.slot);
        self.slot().point(&self.current_pointer(), self.current.id());
    }

    /// The game that "Restore previous game" would bring back.
    pub fn previous(&self) -> Option<u64> {
        let is_kept = |id: &u64| {
            self.store.has(&key::past_game(*id))
                || self.store.has(&key::game(&self.options.slot, *id))
        };
        self.current.details.get(Detail::Replaced).filter(is_kept)
    }

    /// Notes what this tab shows, so that no other tab decides what it shows after a reload.
    pub fn remember(&mut self) {
        let (id, choice) = (self.current.id(), self.choice);
        if self.remembered.replace((id, choice)) != Some((id, choice)) {
            self.tab.write(&key::showing(&self.options.slot), &format!("{id} {}", choice.encode()));
        }
    }

    fn recall(&self) -> Option<(u64, Choice)> {
        self.tab.read(&key::showing(&self.options.slot), |payload| {
            let (id, choice) = payload.split_once(' ')?;
            Some((id.parse().ok()?, Choice::parse(choice)?))
        })
    }

    /// Makes the present choice the one that a new tab starts with. Practice is this tab's affair.
    pub fn settle(&self) {
        let track = if self.choice.track == Track::Shared { Track::Own } else { self.choice.track };
        self.slot().choose(Choice { track, ..self.choice });
    }

    /// Notes whether the day of the game in progress is done, if that is a daily game.
    pub fn note_day(&self) {
        let entry = self.current.to_entry();
        if let Some(date) = entry.date().filter(|&date| date >= self.clock.today()) {
            let is_done = entry.attempt() > 1 || entry.standing() != Standing::Unfinished;
            note_day(&self.store, entry.rules(), date, is_done);
        }
    }

    /// True if that deleted the game on screen, whose place the player's own game or a new one takes.
    pub fn force(&mut self, changes: &[Change]) -> bool {
        let (storage, own) =
            (self.store.storage(), key::game(&self.options.slot, self.current.id()));
        let mut is_deleted = false;
        for Change { key, text } in changes {
            match text {
                Some(text) => _ = storage.set(key, text),
                None => storage.remove_now(key),
            }
            is_deleted |= text.is_none() && *key == own;
        }
        self.store.retry();
        if is_deleted {
            self.current = placeholder();
            self.open_own_game();
        }
        is_deleted
    }

    /// Makes all of the changes, or none. If saving is off already, they last as long as the page.
    pub fn commit(&self, changes: &[Change]) -> Reply {
        let storage = self.store.storage();
        let is_working = storage.flush();
        let mut earlier = Vec::new();
        for Change { key, text } in changes {
            earlier.push((key, storage.get(key)));
            match text {
                Some(text) if is_working && storage.set_now(key, text) => {}
                Some(_) if is_working => {
                    for (key, text) in earlier.into_iter().rev() {
                        text.map_or_else(
                            || storage.remove(key),
                            |text| _ = storage.set(key, &text),
                        );
                    }
                    return Err(Refusal::NoRoom);
                }
                Some(text) => _ = storage.set(key, text),
                None => storage.remove(key),
            }
        }
        Ok(())
    }

    fn next_id(&mut self) -> u64 {
        SavedGame::draw_id(&mut self.entropy)
    }

    fn random_seed(&mut self) -> Seed {
        Seed::from_entropy(self.next_id())
    }
}

fn placeholder() -> SavedGame {
    let game = Game::new(Rules::default(), Seed::from_entropy(0));
    SavedGame::new(0, game, Notes::default(), Details::default())
}
