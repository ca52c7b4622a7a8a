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
        let storage = self.store.storage();
        let game_key = key::game(&self.options.slot, self.saved.id());
        let pointer_key = self.slot().pointer_key(self.choice.track, self.saved.game().rules());
        // Reading is what brings a conflict to light.
        storage.get(&game_key);
        let overruled = storage.was_overruled(&game_key) | storage.was_overruled(&pointer_key);
        if !overruled || self.saved.is_untouched() {
            return false;
        }
        self.saved = SavedGame::new(self.next_id(), self.saved.game().clone(), self.saved.notes);
        self.saved.save(&self.store, &self.options.slot);
        true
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
