//! Taking over what other tabs and elements did, without losing a move of either side.

use std::mem;

use super::Saves;
use crate::app::library::ids_for;
use crate::app::storage::{Detail, Kind, SavedGame, key};

/// More copies of one game than a player will make.
const SPARE_IDS: usize = 16;

impl Saves {
    /// True if the game in progress has changed.
    pub fn follow(&mut self) -> bool {
        self.keep_games_left_unsaved();
        let pointed = self.slot().current(&self.current_pointer());
        let has_forked = self.keep_unsaved_progress();
        let id = self.current.id();
        // Of two games that went separate ways, the longer stays in progress.
        let fewest_moves = if has_forked { self.current.game().move_count() } else { 0 };
        let successor = pointed.filter(|pointed| *pointed != id).and_then(|id| self.load(id));
        match successor
            .filter(|game| self.may_follow(game) && game.game().move_count() >= fewest_moves)
        {
            Some(successor) => {
                self.current = successor;
                if has_forked {
                    self.current.details.set(Detail::Replaced, Some(id));
                    self.save();
                }
                true
            }
            None if has_forked => {
                self.save();
                false
            }
            None => self.current.catch_up(&self.store, &self.options.slot),
        }
    }

    /// Two tabs may hold two challenges or two days' games; neither should turn into the other.
    fn may_follow(&self, successor: &SavedGame) -> bool {
        let (theirs, ours) = (successor.game(), self.current.game());
        match self.current.notes.kind {
            Kind::Own => self.options.allow(theirs),
            Kind::Practice => {
                ids_for(self.current.id()).take(SPARE_IDS).any(|id| id == successor.id())
            }
            kind @ (Kind::Daily | Kind::Challenge) => {
                (successor.notes.kind, theirs.rules(), theirs.seed())
                    == (kind, ours.rules(), ours.seed())
            }
        }
    }

    /// If another page saved while this one couldn't, both games are kept: this one under a new id.
    fn keep_unsaved_progress(&mut self) -> bool {
        let (storage, slot) = (self.store.storage(), &self.options.slot);
        let overruled = storage.was_overruled(&key::game(slot, self.current.id()))
            | storage.was_overruled(&key::pointer(slot, &self.current_pointer()));
        if !overruled || self.current.is_untouched() {
            return false;
        }
        self.current = self.save_as_new(&self.current.clone());
        true
    }

    pub(super) fn watch_if_unsaved(&mut self, left: SavedGame) {
        let on_screen = self.current.id();
        self.left_unsaved.retain(|watched| watched.id() != on_screen);
        if !self.is_saving && left.id() != on_screen && !left.is_untouched() {
            self.left_unsaved.push(left);
        }
    }

    /// The same as [`Self::keep_unsaved_progress`], for the games that are off screen.
    fn keep_games_left_unsaved(&mut self) {
        for mut left in mem::take(&mut self.left_unsaved) {
            let (id, key) = (left.id(), key::game(&self.options.slot, left.id()));
            let is_listed = self.store.has(&key);
            if self.store.storage().was_overruled(&key) {
                left = self.save_as_new(&left);
                if self.current.details.get(Detail::Replaced) == Some(id) {
                    self.current.details.set(Detail::Replaced, Some(left.id()));
                }
            } else if !is_listed || self.is_saving {
                continue;
            }
            self.left_unsaved.push(left);
        }
    }

    fn save_as_new(&mut self, saved: &SavedGame) -> SavedGame {
        let mut copy = saved.copy_as(self.next_id());
        copy.save(&self.store, &self.options.slot);
        copy
    }
}
