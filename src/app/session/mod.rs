//! One element's state. Its behaviour is split by subject over this folder's files.

mod coaching;
mod games;
mod play;
mod saving;
mod watching;

use std::mem;
use std::rc::Rc;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::storage::{Choice, Kind, Notes, SavedGame, Settings, Storage, Store, Theme};
use super::{Animation, Announcement, Effect, Event, HostEvent, Notice, Options, Pace, Replay};
use crate::engine::{Direction, Game, Rules, Seed, Status};

/// What kind of game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Own,
    Daily,
    Challenge,
    Practice,
    Replay,
}

impl Mode {
    pub fn name(self) -> &'static str {
        ["own", "daily", "challenge", "practice", "replay"][self as usize]
    }
}

/// All that one `<game-2048>` decides.
pub struct Session {
    store: Store,
    options: Options,
    settings: Settings,
    choice: Choice,
    /// The game in progress, also while a replay covers it.
    saved: SavedGame,
    /// Games that were left while saving was off, in case another tab overrules their writes.
    left_unsaved: Vec<SavedGame>,
    best: u64,
    replay: Option<Replay>,
    closed: bool,
    banner_cancelled: bool,
    /// The game that "Restore previous game" would bring back.
    previous: Option<u64>,
    notice: Option<Notice>,
    said_saving_is_off: bool,
    said_data_is_newer: bool,
    hint: Option<Direction>,
    autoplay: Option<Pace>,
    /// Counts changes of position, so that a late answer from the coach can be told.
    ticket: u32,
    entropy: SplitMix64,
    now: u64,
    effects: Vec<Effect>,
}

impl Session {
    /// Opens the saved game, or a new one. `now` is in milliseconds since 1970.
    pub fn open(
        storage: Rc<dyn Storage>,
        options: Options,
        entropy: u64,
        now: u64,
    ) -> (Self, Vec<Effect>) {
        let placeholder = Game::new(Rules::default(), Seed::from_entropy(entropy));
        let mut session = Self {
            store: Store::new(storage),
            options,
            settings: Settings::default(),
            choice: Choice::default(),
            saved: SavedGame::new(0, placeholder, Notes::default()),
            left_unsaved: Vec::new(),
            best: 0,
            replay: None,
            closed: false,
            banner_cancelled: false,
            previous: None,
            notice: None,
            said_saving_is_off: false,
            said_data_is_newer: false,
            hint: None,
            autoplay: None,
            ticket: 0,
            entropy: SplitMix64::from_seed(entropy.to_le_bytes()),
            now,
            effects: Vec::new(),
        };
        session.read_settings();
        session.open_slot();
        session.report_attribute_errors(&Options::default());
        if let Some(record) = session.options.record.clone() {
            session.open_record_attribute(&record);
        }
        // Nothing has changed yet, as far as the host or the player can know.
        session.effects.retain(|effect| matches!(effect, Effect::Emit(HostEvent::Error(_))));
        let effects = session.finish();
        (session, effects)
    }

    /// The one way in: changes the state, saves it, and says what the page must do.
    pub fn handle(&mut self, event: Event, now: u64) -> Vec<Effect> {
        self.now = now;
        // Storage events come late or not at all, so look before acting on what may be stale.
        if !matches!(event, Event::Activity) {
            self.follow_storage();
        }
        match event {
            Event::Command(command, source) => self.command(command, source),
            Event::Activity => self.interrupt_autoplay(),
            Event::Configure(options) => self.configure(options),
            Event::Refresh => self.read_settings(),
            Event::Choose(name, value) => self.choose(name, value),
            Event::Daily(date) => self.open_daily(date),
            Event::ResumeGame(id) => self.resume_game(id),
            Event::OpenLink(text) => self.open_link(text),
            Event::Practise(game) => self.practise(game),
            Event::Load(game) => self.load(game),
            Event::Seek(cursor) => self.seek_replay(cursor),
            Event::Autoplay(pace) => self.set_autoplay(pace),
            Event::Wake if self.replay.is_some() => self.advance_playback(),
            Event::Wake => self.continue_autoplay(),
            Event::Answer(ticket, best) => self.hear_answer(ticket, best),
            Event::Failed(notice, cause) => {
                self.autoplay = None;
                self.fail(notice, cause);
            }
        }
        self.finish()
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.update_best();
        self.report_troubles();
        mem::take(&mut self.effects)
    }

    fn emit(&mut self, event: HostEvent) {
        self.effects.push(Effect::Emit(event));
    }

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(Effect::Announce(announcement));
    }

    fn fail(&mut self, notice: Notice, cause: &str) {
        self.notice = Some(notice);
        self.emit(HostEvent::Error(cause.into()));
    }

    /// Every change of the position on screen passes through here.
    fn show(&mut self, animation: Animation) {
        self.ticket = self.ticket.wrapping_add(1);
        self.hint = None;
        self.banner_cancelled = false;
        self.effects.push(Effect::Animate(animation));
    }

    /// The game on screen.
    pub fn game(&self) -> &Game {
        self.replay.as_ref().map_or(self.saved.game(), Replay::game)
    }

    /// The game in progress.
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The record of the game on screen.
    pub fn to_record(&self) -> String {
        self.replay.as_ref().map_or_else(|| self.game().to_record(), Replay::to_record)
    }

    pub fn best(&self) -> u64 {
        self.best
    }

    pub fn mode(&self) -> Mode {
        match self.saved.notes.kind {
            _ if self.replay.is_some() => Mode::Replay,
            Kind::Own => Mode::Own,
            Kind::Daily => Mode::Daily,
            Kind::Challenge => Mode::Challenge,
            Kind::Practice => Mode::Practice,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The rules of the player's own next game.
    pub fn chosen_rules(&self) -> Rules {
        self.options.rules(self.choice.rules)
    }

    pub fn theme(&self) -> Theme {
        self.options.theme.unwrap_or(self.settings.theme)
    }

    /// The language that the host or else the player asked for.
    pub fn language(&self) -> Option<&str> {
        let chosen = Some(self.settings.language.as_str()).filter(|tag| *tag != "auto");
        self.options.language.as_deref().or(chosen)
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The end to ask about, unless the player has cancelled the question.
    pub fn banner(&self) -> Option<Status> {
        let is_shown = self.replay.is_none() && !self.closed && !self.banner_cancelled;
        Some(self.game().status()).filter(|status| is_shown && *status != Status::Playing)
    }

    pub fn offers_previous_game(&self) -> bool {
        self.previous.is_some() && self.replay.is_none()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notice
    }

    /// The ticket that an answer from the coach must carry to be heard.
    pub fn ticket(&self) -> u32 {
        self.ticket
    }

    pub fn hint(&self) -> Option<Direction> {
        self.hint
    }

    pub fn autoplay(&self) -> Option<Pace> {
        self.autoplay
    }
}
