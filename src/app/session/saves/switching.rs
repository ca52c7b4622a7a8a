//! Which game is in progress: opening, starting, restoring and leaving games.

use super::Saves;
use crate::app::library::{BUDGET, stored_size};
use crate::app::rival::restarted;
use crate::app::storage::{
    Choice, Detail, Details, Entry, Home, Kind, Notes, SavedGame, Track, best, key,
};
use crate::app::{Date, Original, Rival};
use crate::engine::{Game, Position, Rules, Seed};

impl Saves {
    /// Shows what this tab last showed, or else what the slot did.
    pub fn open(&mut self, original: &Original) {
        if !self.store.has(key::ARCHIVE_BEGUN) {
            self.store.write(key::ARCHIVE_BEGUN, "");
            self.needs_tidying = !self.store.storage().keys(key::GAMES).is_empty();
        }
        self.adopt(original);
        match self.recall() {
            Some((id, choice)) => self.show(choice, Some(id)),
            None => self.show_stored_choice(),
        }
    }

    pub fn show_stored_choice(&mut self) {
        let choice = self.slot().choice();
        self.show(choice, self.slot().current(&choice.track.pointer(choice.rules)));
    }

    fn show(&mut self, choice: Choice, id: Option<u64>) {
        self.choice = choice;
        match id.filter(|_| choice.track != Track::Own).and_then(|id| self.load(id)) {
            Some(saved) if self.options.allow(saved.game()) => self.switch(saved),
            _ => self.open_own_game(),
        }
    }

    /// Takes over the original game's Best and game in progress, once.
    fn adopt(&mut self, original: &Original) {
        let Some((best, game)) = original.checked(self.random_seed()) else { return };
        let rules = Rules::default();
        let is_plain_page = self.daily_rules() == rules && self.options.pin(rules).is_empty();
        if !is_plain_page || self.store.has(key::ORIGINAL_ADOPTED) {
            return;
        }
        best::raise(&self.store, rules, best);
        if let Some(game) = game {
            let notes = Notes { ranked: true, played_at: self.clock.unix_ms, ..Notes::default() };
            let saved = SavedGame::new(self.next_id(), game, notes, Details::default());
            if self.in_progress(Track::Own, rules).is_none_or(|own| own.is_untouched()) {
                self.take_up(saved);
            } else if !self.library().archive(saved.to_entry()) {
                return;
            }
        }
        self.store.write(key::ORIGINAL_ADOPTED, "");
    }

    pub fn open_own_game(&mut self) {
        let rules = self.own_rules();
        match self.in_progress(Track::Own, rules) {
            Some(saved) if self.options.allow(saved.game()) => self.switch(saved),
            Some(_) => self.start_own_game(),
            None => match self.earlier_pinned_game(rules) {
                Some(saved) => self.take_up(saved),
                None => self.start_own_game(),
            },
        }
    }

    fn start_own_game(&mut self) {
        let game = self.next_own_game();
        let saved = self.begin(Kind::Own, game);
        self.take_up(saved);
    }

    /// The first release gave a page with a seed or a target no pointer of its own, and kept no time.
    fn earlier_pinned_game(&self, rules: Rules) -> Option<SavedGame> {
        if self.options.pin(rules).is_empty() {
            return None;
        }
        let plain = Track::Own.pointer(rules);
        let (on_show, mut games) = (self.slot().current(&plain), self.library().copies());
        games.retain(|game| {
            !matches!(&game.home, Home::Slot { name, .. } if *name != self.options.slot)
                && (game.notes().kind, game.rules()) == (Kind::Own, rules)
                && self.options.allow(&game.header.start)
                && !game.details.has(Detail::Time)
        });
        let latest =
            games.iter().max_by_key(|game| (on_show == Some(game.id), game.notes().played_at))?;
        if on_show == Some(latest.id) {
            self.store.storage().remove(&key::pointer(&self.options.slot, &plain));
        }
        self.load(latest.id)
    }

    fn next_own_game(&mut self) -> Game {
        let (rules, random) = (self.own_rules(), self.random_seed());
        let seed = self.options.seed.clone().unwrap_or(random);
        match self.options.position {
            Some(grid) => {
                Game::starting_at(rules, seed, Position { grid, score: 0, move_count: 0 })
            }
            None => Game::new(rules, seed),
        }
    }

    pub fn choose(&mut self, rules: Rules) {
        self.choice.rules = rules;
        self.open_own_game();
    }

    /// In a daily game or a challenge the tiles are the point, so a new game is another attempt.
    pub fn new_game(&mut self) {
        let kind = self.current.notes.kind;
        let saved = match kind {
            Kind::Own | Kind::Practice => {
                let game = self.next_own_game();
                self.begin(Kind::Own, game)
            }
            Kind::Daily | Kind::Challenge => {
                let mut saved = self.next_attempt(kind, restarted(self.current.game()));
                if let Some(rival) = Rival::read(&self.current.details) {
                    rival.write(&mut saved.details);
                }
                saved
            }
        };
        self.replace_with(saved);
        self.note_day();
    }

    /// Where the game in progress began for this player, if that was no opening.
    pub fn set_up_position(&self) -> Option<Position> {
        let (saved, game) = (&self.current, self.current.game());
        match saved.notes.kind {
            Kind::Practice => {
                let inherited = saved.details.get(Detail::Inherited).unwrap_or(0);
                let mut game = game.clone();
                game.seek(inherited.saturating_sub(game.start().move_count) as usize);
                Some(*game.position())
            }
            Kind::Own => {
                Some(*game.start()).filter(|start| start.score == 0 && !game.has_dealt_start())
            }
            Kind::Daily | Kind::Challenge => None,
        }
    }

    /// Starts from a position again, with other tiles to come unless the host fixes them.
    pub fn start_again_from(&mut self, position: Position) {
        let (kind, random) = (self.current.notes.kind, self.random_seed());
        let seed = self.options.seed.clone().unwrap_or(random);
        let saved =
            self.begin(kind, Game::starting_at(self.current.game().rules(), seed, position));
        self.replace_with(saved);
    }

    /// Takes up a game, and offers the way back to the one that it replaces.
    fn replace_with(&mut self, mut saved: SavedGame) {
        let old = self.in_progress(saved.notes.kind.track(), saved.game().rules());
        if let Some(old) = old.filter(|old| old.id() != saved.id()) {
            // A few stray keys must not push the real game out of reach.
            let offered = old.details.get(Detail::Replaced).filter(|&id| id != saved.id());
            let offered = offered.and_then(|id| self.load(id));
            let offered = offered
                .filter(|game| old.is_untouched() || game.game().score() >= old.game().score());
            let left = (!old.is_untouched()).then_some(old.id());
            saved.details.set(Detail::Replaced, offered.map(|game| game.id()).or(left));
        }
        self.take_up(saved);
    }

    /// False if there is nothing to restore.
    pub fn restore_previous(&mut self) -> bool {
        let Some(mut saved) = self.previous().and_then(|id| self.load(id)) else { return false };
        self.current.details.set(Detail::Replaced, None);
        saved.details.set(Detail::Replaced, None);
        self.take_up(saved);
        true
    }

    pub fn resume(&mut self, saved: SavedGame) {
        self.replace_with(saved);
        if self.choice.track == Track::Own {
            let rules = self.current.game().rules();
            self.choice.rules = Rules::new(rules.set(), rules.size()).unwrap_or(rules);
        }
    }

    pub fn load_from_host(&mut self, game: Game) {
        let saved = self.begin(Kind::Own, game);
        self.resume(saved);
    }

    pub fn practise(&mut self, mut game: Game) {
        game.clear_redo();
        let saved = self.begin(Kind::Practice, game);
        self.take_up(saved);
    }

    pub fn open_daily(&mut self, date: Date) {
        let Ok(seed) = Seed::new(&date.to_string()) else { unreachable!("a date is short") };
        self.open_seeded(Kind::Daily, Game::new(self.daily_rules(), seed));
    }

    pub fn open_challenge(&mut self, game: Game, rival: Option<Rival>) {
        self.open_seeded(Kind::Challenge, game);
        if let Some(rival) = rival {
            rival.write(&mut self.current.details);
            self.save();
        }
    }

    /// Goes back to the attempt in progress, or to one that can go on, or to the first.
    fn open_seeded(&mut self, kind: Kind, fresh: Game) {
        let is_same =
            |saved: &SavedGame| saved.notes.kind == kind && saved.to_entry().starts_like(&fresh);
        if let Some(saved) = self.in_progress(kind.track(), fresh.rules()).filter(is_same) {
            return self.switch(saved);
        }
        let attempts = self.attempts(kind, &fresh);
        let chosen = attempts.iter().min_by_key(|game| (game.is_stuck(), game.attempt()));
        let saved = chosen.and_then(|game| self.load(game.id));
        let saved = saved.unwrap_or_else(|| self.next_attempt(kind, fresh));
        self.take_up(saved);
    }

    fn attempts(&self, kind: Kind, game: &Game) -> Vec<Entry> {
        let mut games = self.library().copies();
        games.retain(|entry| entry.notes().kind == kind && entry.starts_like(game));
        games
    }

    fn next_attempt(&mut self, kind: Kind, game: Game) -> SavedGame {
        let last = self.attempts(kind, &game).iter().map(Entry::attempt).max().unwrap_or(0);
        let date = Date::parse(game.seed().as_str()).filter(|_| kind == Kind::Daily);
        let mut saved = self.begin(kind, game);
        saved.details.set(Detail::Attempt, Some(last + 1));
        saved.details.set(Detail::Late, date.filter(|&date| date < self.clock.today()).map(|_| 1));
        saved
    }

    /// A game that isn't stored yet.
    fn begin(&mut self, kind: Kind, game: Game) -> SavedGame {
        let ranked = kind != Kind::Practice && game.moves().is_empty() && game.has_dealt_start();
        let best = best::raise(&self.store, game.rules(), 0);
        let notes = Notes { kind, ranked, played_at: self.clock.unix_ms, ..Notes::default() };
        let mut saved = SavedGame::new(self.next_id(), game, notes, Details::default());
        saved.details.set(Detail::Time, Some(0));
        saved.details.set(Detail::BestBefore, Some(best).filter(|&best| ranked && best > 0));
        saved.details.set(Detail::Inherited, Some(saved.last_move()).filter(|&moves| moves > 0));
        saved
    }

    /// Makes a game its track's game in progress. The one that was becomes a past game.
    fn take_up(&mut self, saved: SavedGame) {
        let pointer = self.pointer(saved.notes.kind.track(), saved.game().rules());
        let replaced = self.slot().current(&pointer).filter(|&old| old != saved.id());
        if replaced == Some(self.current.id()) && self.current.is_stored() {
            // Storage may have lost it.
            self.current.save(&self.store, &self.options.slot);
        }
        let replaced = replaced.and_then(|id| self.load(id));
        self.switch(saved);
        self.save();
        if let Some(replaced) = replaced {
            self.library().retire(self.slot(), replaced.to_entry());
            self.needs_tidying |= stored_size(&self.store) > BUDGET;
        }
    }

    /// Makes a game the one on screen, and stores nothing.
    fn switch(&mut self, saved: SavedGame) {
        self.choice.track = saved.notes.kind.track();
        let left = std::mem::replace(&mut self.current, saved);
        self.watch_if_unsaved(left);
    }

    fn in_progress(&self, track: Track, rules: Rules) -> Option<SavedGame> {
        self.load(self.slot().current(&self.pointer(track, rules))?)
    }

    pub fn load(&self, id: u64) -> Option<SavedGame> {
        // No id may lead to the placeholder.
        if id == self.current.id() && self.current.is_stored() {
            return Some(self.current.clone());
        }
        self.library().load(&self.options.slot, id)
    }
}
