//! Keeping the session and storage in step.

use std::mem;

use super::Session;
use crate::app::storage::results::{self, Outcome};
use crate::app::storage::{SavedGame, Settings, Slot, Track, best, key};
use crate::app::{Animation, HostEvent, Notice};

impl Session {
    pub(super) fn slot(&self) -> Slot<'_> {
        Slot { store: &self.store, name: &self.options.slot }
    }

    pub(super) fn save(&mut self) {
        self.saved.notes.saved_at = self.now;
        self.saved.save(&self.store, &self.options.slot);
        self.slot().point(self.choice.track, self.saved.game().rules(), self.saved.id());
    }

    /// Takes over what other tabs and elements did to the game in progress.
    pub(super) fn follow_storage(&mut self) {
        self.keep_games_left_unsaved();
        let current = self.slot().current(self.choice.track, self.saved.game().rules());
        let has_forked = self.keep_unsaved_progress();
        let id = self.saved.id();
        // Of two games that went separate ways, the longer stays in progress.
        let fewest_moves = if has_forked { self.saved.game().move_count() } else { 0 };
        let successor = current.filter(|current| *current != id).and_then(|id| self.load_game(id));
        match successor
            .filter(|saved| self.may_follow(saved) && saved.game().move_count() >= fewest_moves)
        {
            Some(saved) => (self.saved, self.previous) = (saved, has_forked.then_some(id)),
            None if has_forked => return self.save(),
            None if self.saved.catch_up(&self.store, &self.options.slot) => {}
            None => return,
        }
        self.autoplay = None;
        if self.replay.is_none() {
            self.show(Animation::Cut);
            self.emit(HostEvent::Change);
        }
    }

    /// Two tabs may hold two challenges or two days' games; neither should turn into the other.
    fn may_follow(&self, successor: &SavedGame) -> bool {
        let (theirs, ours) = (successor.game(), self.saved.game());
        match self.choice.track {
            Track::Own => self.options.allow(theirs),
            _ => (theirs.rules(), theirs.seed()) == (ours.rules(), ours.seed()),
        }
    }

    /// If another page saved while this one couldn't, both games are kept: this one under a new id.
    fn keep_unsaved_progress(&mut self) -> bool {
        let pointer_key = self.slot().pointer_key(self.choice.track, self.saved.game().rules());
        let overruled = self.was_overruled(&key::game(&self.options.slot, self.saved.id()))
            | self.was_overruled(&pointer_key);
        if !overruled || self.saved.is_untouched() {
            return false;
        }
        self.saved = self.save_as_new(&self.saved.clone());
        true
    }

    pub(super) fn watch_if_unsaved(&mut self, left: SavedGame) {
        let on_screen = self.saved.id();
        self.left_unsaved.retain(|watched| watched.id() != on_screen);
        if self.said_saving_is_off && left.id() != on_screen && !left.is_untouched() {
            self.left_unsaved.push(left);
        }
    }

    /// The same as [`Self::keep_unsaved_progress`], for the games that are off screen.
    fn keep_games_left_unsaved(&mut self) {
        for mut left in mem::take(&mut self.left_unsaved) {
            let (id, key) = (left.id(), key::game(&self.options.slot, left.id()));
            let is_listed = self.store.storage().get(&key).is_some();
            if self.was_overruled(&key) {
                left = self.save_as_new(&left);
                self.previous =
                    self.previous.map(|offered| if offered == id { left.id() } else { offered });
            } else if !is_listed || !self.said_saving_is_off {
                continue;
            }
            self.left_unsaved.push(left);
        }
    }

    fn was_overruled(&self, key: &str) -> bool {
        self.store.storage().was_overruled(key)
    }

    fn save_as_new(&mut self, saved: &SavedGame) -> SavedGame {
        let mut copy = SavedGame::new(self.next_id(), saved.game().clone(), saved.notes);
        copy.save(&self.store, &self.options.slot);
        copy
    }

    pub(super) fn update_best(&mut self) {
        let counts = self.replay.is_none() && self.saved.notes.ranked;
        let score = if counts { self.game().score() } else { 0 };
        // The Best on screen goes in too: storage may have lost it, or never taken it.
        self.best = best::raise(&self.store, self.game().rules(), score.max(self.best));
    }

    pub(super) fn record_outcome(&self, saved: &SavedGame) {
        let game = saved.game();
        let outcome = Outcome {
            game_id: saved.id(),
            score: game.score(),
            highest_tile: game.grid().highest(),
            won: game.reached_target(),
        };
        // A link may set any target, and a win at 8 says nothing beside wins at 2048.
        if saved.notes.ranked && game.rules() == self.options.rules(game.rules()) {
            results::record(&self.store, game.rules(), outcome);
        }
    }

    pub(super) fn read_settings(&mut self) {
        if let Some(settings) = Settings::read(&self.store) {
            self.settings = settings;
        }
    }

    pub(super) fn change_setting(&mut self, name: &str, value: &str) {
        self.read_settings();
        if self.settings.set(name, value).is_some() {
            self.settings.write(&self.store);
        }
    }

    pub(super) fn report_troubles(&mut self) {
        let troubles = self.store.take_troubles();
        if let Some(saving) = troubles.saving {
            let was_off = mem::replace(&mut self.said_saving_is_off, !saving);
            if saving {
                self.notice = self.notice.filter(|notice| *notice != Notice::SavingOff);
            } else if !was_off {
                self.notice = Some(Notice::SavingOff);
            }
        }
        if troubles.newer && !mem::replace(&mut self.said_data_is_newer, true) {
            self.notice = Some(Notice::NewerData);
        }
        if troubles.damaged {
            self.notice = Some(Notice::Damaged);
        }
    }
}
