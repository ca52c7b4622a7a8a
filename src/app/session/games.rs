//! Which game is in progress: starting, restoring and switching.

use super::Session;
use crate::app::storage::{Header, Kind, Notes, SavedGame, Track};
use crate::app::{Animation, Announcement, HostEvent, Options};
use crate::engine::codec::parse_decimal;
use crate::engine::{Game, RuleSet, Rules, Seed};

impl Session {
    /// Shows what the slot last showed.
    pub(super) fn open_slot(&mut self) {
        self.choice = self.slot().choice();
        let beside = Some(self.choice.track).filter(|track| *track != Track::Own);
        match beside.and_then(|track| self.stored_game(track, self.choice.rules)) {
            Some(saved) if self.options.allow(saved.game()) => self.switch(saved),
            _ => self.open_own_game(),
        }
    }

    fn open_own_game(&mut self) {
        let rules = self.chosen_rules();
        match self.stored_game(Track::Own, rules) {
            Some(saved) if self.options.allow(saved.game()) => self.switch(saved),
            _ => {
                let seed = self.next_own_seed();
                // A page with another seed or target may have used the slot since the last visit.
                let is_pinned = self.options.seed.is_some() || self.options.target.is_some();
                let matches = |game: &Game| game.rules() == rules && self.options.allow(game);
                let earlier = if is_pinned { self.latest_game(Kind::Own, &matches) } else { None };
                self.take_up_or_start(earlier, Kind::Own, Game::new(rules, seed));
            }
        }
    }

    pub(super) fn configure(&mut self, options: Options) {
        let old = std::mem::replace(&mut self.options, options);
        self.report_attribute_errors(&old);
        let replay = self.replay.clone().filter(|_| old.record == self.options.record);
        if !old.describe_same_game(&self.options) {
            self.open_own_game();
            if old.target != self.options.target && self.game().rules() != self.chosen_rules() {
                self.new_game();
            }
            self.emit(HostEvent::Change);
        }
        match self.options.record.clone() {
            Some(record) if old.record != self.options.record => {
                self.open_record_attribute(&record)
            }
            Some(_) => self.replay = replay,
            None if old.record.is_some() && self.replay.is_some() => self.back(),
            None => {}
        }
    }

    pub(super) fn report_attribute_errors(&mut self, old: &Options) {
        let mut errors = self.options.errors.clone();
        errors.retain(|error| !old.errors.contains(error));
        if (old.target, old.size) != (self.options.target, self.options.size)
            && let Err(error) = self.options.checked_rules(self.choice.rules)
        {
            errors.push(error.message());
        }
        for error in errors {
            self.emit(HostEvent::Error(error));
        }
    }

    pub(super) fn choose(&mut self, name: &str, value: &str) {
        let (mut set, mut size) = (self.choice.rules.set(), self.choice.rules.size());
        match name {
            "size" => size = parse_decimal(value.as_bytes()).unwrap_or(0) as usize,
            "rules" => set = RuleSet::from_name(value).unwrap_or(set),
            _ => return self.change_setting(name, value),
        }
        if let Ok(rules) = Rules::new(set, size) {
            self.choice.rules = rules;
            self.open_own_game();
            self.settle();
        }
    }

    /// In a daily game or a challenge the seed is the point, so a new game is another try at it.
    pub(super) fn new_game(&mut self) {
        let current = self.saved.game();
        let game = match self.choice.track {
            Track::Own => Game::new(self.chosen_rules(), self.next_own_seed()),
            _ => Game::new(current.rules(), current.seed().clone()),
        };
        // A second stray key must not push the real game out of reach.
        let offered = self.previous;
        self.start(self.saved.notes.kind, game);
        self.previous = self.previous.or(offered);
        self.announce(Announcement::NewGame);
        self.emit(HostEvent::Restart);
    }

    pub(super) fn restore_previous(&mut self) {
        let previous = self.previous.take();
        if let Some(saved) = previous.and_then(|id| self.load_game(id)) {
            self.take_up(saved);
            self.previous = None;
            self.settle();
        }
    }

    pub(super) fn resume_game(&mut self, id: u64) {
        let Some(saved) = self.load_game(id) else { return };
        if !self.options.allow(saved.game()) {
            return self.watch(saved.game().clone());
        }
        self.take_up(saved);
        self.choose_variant_on_screen();
    }

    pub(super) fn load(&mut self, game: Game) {
        self.start(Kind::Own, game);
        self.choose_variant_on_screen();
    }

    fn choose_variant_on_screen(&mut self) {
        let rules = self.saved.game().rules();
        if self.choice.track == Track::Own {
            self.choice.rules = Rules::new(rules.set(), rules.size()).unwrap_or(rules);
        }
        self.settle();
    }

    pub(super) fn practise(&mut self, mut game: Game) {
        game.clear_redo();
        self.start(Kind::Practice, game);
        self.previous = None;
        self.settle();
    }

    pub(super) fn open_daily(&mut self, date: Seed) {
        self.open_seeded(Kind::Daily, Game::new(self.options.rules(Rules::default()), date));
        self.settle();
    }

    /// Not remembered as the slot's choice: without the link, the visitor is back in their own game.
    pub(super) fn open_challenge(&mut self, game: Game) {
        self.open_seeded(Kind::Challenge, game);
        self.emit(HostEvent::Change);
    }

    fn open_seeded(&mut self, kind: Kind, fresh: Game) {
        let is_same = |game: &Game| (game.rules(), game.seed()) == (fresh.rules(), fresh.seed());
        match self.stored_game(kind.track(), fresh.rules()) {
            Some(saved) if saved.notes.kind == kind && is_same(saved.game()) => self.switch(saved),
            _ => self.take_up_or_start(self.latest_game(kind, &is_same), kind, fresh),
        }
    }

    fn take_up_or_start(&mut self, earlier: Option<SavedGame>, kind: Kind, fresh: Game) {
        match earlier {
            Some(saved) => self.take_up(saved),
            None => self.start(kind, fresh),
        }
        // What it replaced is another game than the one asked for, and no accident to take back.
        self.previous = None;
    }

    pub(super) fn back(&mut self) {
        if self.choice.track != Track::Own {
            self.open_own_game();
            self.settle();
        } else if self.replay.is_some() {
            self.switch(self.saved.clone());
            self.emit(HostEvent::Change);
        }
    }

    /// Remembers the choice, and tells the host.
    fn settle(&mut self) {
        self.slot().choose(self.choice);
        self.emit(HostEvent::Change);
    }

    fn start(&mut self, kind: Kind, game: Game) {
        let ranked = kind != Kind::Practice && game.moves().is_empty() && game.has_dealt_start();
        let id = self.next_id();
        self.take_up(SavedGame::new(id, game, Notes { kind, ranked, ..Notes::default() }));
    }

    /// Makes a game its track's game in progress. The one that was becomes a past game.
    fn take_up(&mut self, saved: SavedGame) {
        let (track, rules) = (saved.notes.kind.track(), saved.game().rules());
        let replaced = self.stored_game(track, rules).filter(|old| old.id() != saved.id());
        self.switch(saved);
        self.save();
        match replaced {
            Some(old) if old.is_untouched() => self.slot().delete(old.id()),
            Some(old) => self.retire(old),
            None => {}
        }
    }

    fn retire(&mut self, mut old: SavedGame) {
        // Past games go in the order in which they were left, so that this one stays the longest.
        old.notes.saved_at = self.now;
        old.save(&self.store, &self.options.slot);
        // It may have gone on after its win, or its tab may have been killed as it ended.
        if old.game().reached_target() || old.game().grid().is_stuck() {
            self.record_outcome(&old);
        }
        self.previous = Some(old.id());
        self.slot().prune();
    }

    /// Puts a game on screen, and stores nothing.
    pub(super) fn switch(&mut self, saved: SavedGame) {
        self.choice.track = saved.notes.kind.track();
        let left = std::mem::replace(&mut self.saved, saved);
        self.watch_if_unsaved(left);
        (self.replay, self.autoplay, self.previous) = (None, None, None);
        (self.closed, self.best) = (false, 0);
        self.show(Animation::Deal);
        self.announce(Announcement::Shown);
    }

    fn stored_game(&self, track: Track, rules: Rules) -> Option<SavedGame> {
        self.load_game(self.slot().current(track, rules)?)
    }

    /// `is_wanted` sees each game of this kind as it started.
    fn latest_game(&self, kind: Kind, is_wanted: &dyn Fn(&Game) -> bool) -> Option<SavedGame> {
        let mut games = self.slot().games();
        games.retain(|(_, Header { notes, start, .. })| notes.kind == kind && is_wanted(start));
        self.load_game(games.iter().max_by_key(|(_, header)| header.notes.saved_at)?.0)
    }

    pub(super) fn load_game(&self, id: u64) -> Option<SavedGame> {
        // A session opens with a placeholder, which no id may lead to.
        if id == self.saved.id() && self.saved.has_header() {
            return Some(self.saved.clone());
        }
        SavedGame::load(&self.store, &self.options.slot, id)
    }

    fn next_own_seed(&mut self) -> Seed {
        let random = Seed::from_entropy(self.next_id());
        self.options.seed.clone().unwrap_or(random)
    }

    pub(super) fn next_id(&mut self) -> u64 {
        SavedGame::draw_id(&mut self.entropy)
    }
}
