//! All that one `<game-2048>` decides.
//!
//! Each part keeps its own state: [`Saves`] the games, [`Screen`] what lies over them, [`Coaching`],
//! [`Notices`] and the [`Stopwatch`]. The [`Session`] leads events to them, and says what the page
//! must do.

mod advice;
mod coaching;
mod notices;
mod play;
mod reading;
mod requests;
mod saves;
mod screen;
mod stopwatch;
mod watching;

use std::mem;
use std::rc::Rc;

pub use notices::Warning;
pub use reading::{DailyGame, Mode, Summary};

use super::contract::Message;
use super::storage::{Detail, Settings, Storage, best};
use super::{
    Animation, Announcement, Clock, Effect, Event, HostEvent, Notice, Options, Original, Source,
};
use crate::engine::{Rules, Status};
use crate::input::Command;
use coaching::Coaching;
use notices::Notices;
use saves::Saves;
use screen::{Linked, Screen};
use stopwatch::Stopwatch;

/// What a session starts from.
pub struct Setup {
    pub storage: Rc<dyn Storage>,
    /// A storage that only this tab sees.
    pub tab_storage: Rc<dyn Storage>,
    pub options: Options,
    pub original: Original,
    pub entropy: u64,
}

pub struct Session {
    saves: Saves,
    screen: Screen,
    coaching: Coaching,
    notices: Notices,
    stopwatch: Stopwatch,
    settings: Settings,
    /// The Best on screen, and the rules that it belongs to.
    best: (Rules, u64),
    effects: Vec<Effect>,
}

impl Session {
    /// Opens the saved game, or a new one.
    pub fn open(setup: Setup, clock: Clock) -> (Self, Vec<Effect>) {
        let Setup { storage, tab_storage, options, original, entropy } = setup;
        let mut session = Self {
            saves: Saves::new(storage, tab_storage, options, entropy, clock),
            screen: Screen::default(),
            coaching: Coaching::default(),
            notices: Notices::default(),
            stopwatch: Stopwatch::default(),
            settings: Settings::default(),
            best: Default::default(),
            effects: Vec::new(),
        };
        session.read_settings();
        session.saves.open(&original);
        session.report_attribute_errors(&Options::default());
        if let Some(record) = session.options().record.clone() {
            session.open_record_attribute(&record);
        }
        // Nothing has changed yet, as far as the host or the player can know.
        session.effects.retain(|effect| matches!(effect, Effect::Emit(HostEvent::Error(_))));
        let effects = session.finish();
        (session, effects)
    }

    /// Changes the state, saves it, and says what the page must do.
    pub fn handle(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        let is_new_day = clock.today() != self.today();
        self.catch_up(clock);
        if interrupts_play(&event) {
            self.stop_stopwatch();
        }
        if takes_the_board(&event) && self.screen.end_stage() {
            self.effects.push(Effect::Tell(Message::StageEnded));
            self.uncover();
        }
        match event {
            // The button was drawn yesterday, when it meant another try at today's game.
            Event::Command(Command::PlayAgain, source) if is_new_day && self.daily().is_some() => {
                self.command(Command::Daily, source);
            }
            Event::Command(command, source) => self.command(command, source),
            Event::Activity => self.interrupt_autoplay(),
            Event::Hidden => {}
            Event::Configure(options) => self.configure(options),
            Event::Refresh => self.read_settings(),
            Event::OpenLink(text) => {
                if let Some(linked) = self.open_link(text) {
                    self.screen.linked = Some(linked);
                }
            }
            Event::CloseLink => self.return_to_own_game(),
            Event::Load(game) => {
                self.saves.load_from_host(game);
                self.show_chosen_game();
            }
            Event::Seek(cursor) => self.seek_replay(cursor),
            Event::Autoplay(pace) => self.set_autoplay(pace),
            Event::Wake if self.screen.replay.is_some() => self.advance_playback(),
            Event::Wake if self.stopwatch.is_running() => self.tick(),
            Event::Wake => self.continue_autoplay(),
            Event::Answer(ticket, hint) => self.hear_answer(ticket, hint),
            Event::Failed(notice, cause) => {
                if let Notice::Coach(_) = notice {
                    self.coaching.set_autoplay(None);
                }
                self.fail(notice, cause);
            }
            Event::Recovered(notice) => self.notices.withdraw(notice),
        }
        self.finish()
    }

    /// Storage events come late or not at all, so every event looks before it acts.
    fn catch_up(&mut self, clock: Clock) {
        self.saves.clock = clock;
        self.follow_storage();
        let (tenths, details) =
            (self.stopwatch.lap(clock.steady_ms), &mut self.saves.current.details);
        details.set(Detail::Time, details.get(Detail::Time).map(|time| time + tenths));
    }

    fn follow_storage(&mut self) {
        if self.saves.follow() {
            self.stopwatch.stop();
            self.coaching.set_autoplay(None);
            if !self.screen.is_covered() {
                self.show(Animation::Cut);
                self.emit(HostEvent::Change);
            }
        }
    }

    fn finish(&mut self) -> Vec<Effect> {
        self.update_best();
        if self.screen.linked != Some(Linked::Game) {
            self.saves.remember();
        }
        if mem::take(&mut self.saves.needs_tidying) {
            self.effects.push(Effect::Tell(Message::Tidy));
        }
        self.notices.report(self.saves.store.take_troubles());
        self.saves.is_saving = self.notices.warning.is_none();
        mem::take(&mut self.effects)
    }

    fn update_best(&mut self) {
        let game = self.unstaged_game();
        let rules = Rules::new(game.rules().set(), game.rules().size()).unwrap_or_default();
        let score = if self.is_ranked() { game.score() } else { 0 };
        // The Best on screen goes in too: storage may have lost it, or never taken it.
        let shown = if self.best.0 == rules { self.best.1 } else { 0 };
        self.best = (rules, best::raise(&self.saves.store, rules, score.max(shown)));
    }

    fn configure(&mut self, options: Options) {
        let old = mem::replace(&mut self.saves.options, options);
        self.report_attribute_errors(&old);
        let record = self.options().record.clone();
        let replay = self.screen.replay.clone().filter(|_| old.record == record);
        if !old.describe_same_game(self.options()) {
            self.saves.open_own_game();
            self.show_other_game();
            self.emit(HostEvent::Change);
        }
        match record {
            Some(record) if old.record.as_ref() != Some(&record) => {
                self.open_record_attribute(&record)
            }
            Some(_) => self.screen.replay = replay,
            None if old.record.is_some() && self.screen.replay.is_some() => self.back(),
            None => {}
        }
    }

    fn report_attribute_errors(&mut self, old: &Options) {
        let options = self.options();
        let mut errors = options.errors.clone();
        errors.retain(|error| !old.errors.contains(error));
        if (old.target, old.size) != (options.target, options.size)
            && let Err(error) = options.checked_rules(self.saves.chosen_rules())
        {
            errors.push(error.to_string());
        }
        for error in errors {
            self.emit(HostEvent::Error(error));
        }
    }

    fn read_settings(&mut self) {
        if let Some(settings) = Settings::read(&self.saves.store) {
            self.settings = settings;
        }
    }

    fn stop_stopwatch(&mut self) {
        if self.stopwatch.stop() {
            self.saves.save();
        }
    }

    /// Wakes at the next whole second, if the time is on show.
    fn tick(&mut self) {
        let tenths = self.saves.current.details.get(Detail::Time);
        if let Some(tenths) =
            tenths.filter(|_| self.settings.moves_and_time && self.stopwatch.is_running())
        {
            self.effects.push(Effect::Wake(1000 - (tenths % 10) as u32 * 100));
        }
    }

    fn emit(&mut self, event: HostEvent) {
        self.effects.push(Effect::Emit(event));
    }

    fn announce(&mut self, announcement: Announcement) {
        self.effects.push(Effect::Announce(announcement));
    }

    fn fail(&mut self, notice: Notice, cause: &str) {
        self.notices.notice = Some(notice);
        self.emit(HostEvent::Error(cause.into()));
    }

    /// Every change of the position on screen passes through here.
    fn show(&mut self, animation: Animation) {
        self.coaching.forget_position();
        self.screen.is_result_put_away = false;
        self.effects.push(Effect::Animate(animation));
    }

    /// Clears the screen for the game that has just become the one in progress.
    fn show_other_game(&mut self) {
        if self.screen.end_stage() {
            self.effects.push(Effect::Tell(Message::StageEnded));
        }
        self.screen.set_replay(None);
        self.screen.linked = None;
        self.coaching.set_autoplay(None);
        self.stop_stopwatch();
        self.show(Animation::Deal);
        self.announce(Announcement::Shown);
    }

    /// The same for a game that the player chose, and that a new tab should start with.
    fn show_chosen_game(&mut self) {
        self.saves.settle();
        self.show_other_game();
        self.emit(HostEvent::Change);
    }

    /// Shows what lay under a replay or a stage.
    fn uncover(&mut self) {
        self.show(Animation::Deal);
        self.announce(Announcement::Shown);
        self.emit(HostEvent::Change);
    }

    fn is_playing(&self) -> bool {
        self.game().status() == Status::Playing
    }
}

/// Whether the player's mind is now on something else than the board.
fn interrupts_play(event: &Event) -> bool {
    use Command::{DismissNotice, Explore, Hint, Move, Read, Redo, ToggleWarning, Undo};
    match event {
        Event::Command(command, _) => !matches!(
            command,
            Move(_) | Undo | Redo | Hint | Read(_) | Explore | DismissNotice | ToggleWarning
        ),
        Event::Hidden
        | Event::OpenLink(_)
        | Event::CloseLink
        | Event::Load(_)
        | Event::Autoplay(_) => true,
        _ => false,
    }
}

/// A script acts on the game, never on a lesson or a review that lies over it.
fn takes_the_board(event: &Event) -> bool {
    matches!(
        event,
        Event::Command(_, Source::Script)
            | Event::OpenLink(_)
            | Event::CloseLink
            | Event::Load(_)
            | Event::Autoplay(Some(_))
    )
}
