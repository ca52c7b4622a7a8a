//! Links and replays.

use super::Session;
use crate::app::{Animation, Announcement, Effect, HostEvent, Notice, Replay, Source};
use crate::engine::{Direction, Game};
use crate::input::Command;

impl Session {
    /// A record with no moves has nothing to watch: it is a challenge.
    pub(super) fn open_link(&mut self, text: &str) {
        match self.read_record(text) {
            Some(game) if game.moves().is_empty() && game.has_dealt_start() => {
                self.open_challenge(game);
            }
            Some(game) => self.watch(game),
            None => {}
        }
    }

    pub(super) fn open_record_attribute(&mut self, text: &str) {
        if let Some(game) = self.read_record(text) {
            self.watch(game);
        }
    }

    fn read_record(&mut self, text: &str) -> Option<Game> {
        self.notice = self.notice.filter(|notice| !matches!(notice, Notice::BadRecord(_)));
        let game = Game::from_record(text);
        game.map_err(|error| self.fail(Notice::BadRecord(error), error.message())).ok()
    }

    pub(super) fn watch(&mut self, game: Game) {
        self.replay = Some(Replay::new(game));
        (self.autoplay, self.closed, self.best) = (None, false, 0);
        self.show(Animation::Deal);
        self.announce(Announcement::Shown);
        self.emit(HostEvent::Change);
    }

    /// What a command means during a replay. False if it means what it always does.
    pub(super) fn replay_command(&mut self, command: Command, source: Source) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        let cursor = replay.game().cursor();
        match command {
            Command::Move(_) if source == Source::Script => {}
            Command::Undo | Command::Move(Direction::Left) => {
                self.seek_replay(cursor.saturating_sub(1));
            }
            Command::Redo | Command::Move(Direction::Right) => {
                replay.set_playing(false);
                self.step_replay();
            }
            Command::TogglePlayback => {
                replay.set_playing(!replay.is_playing());
                self.advance_playback();
            }
            Command::CycleSpeed => replay.cycle_speed(),
            // The game that it would replace is out of sight.
            Command::NewGame if source == Source::Player => self.back(),
            Command::Move(_) | Command::KeepGoing => {}
            _ => {
                replay.set_playing(false);
                return false;
            }
        }
        true
    }

    pub(super) fn seek_replay(&mut self, cursor: usize) {
        let Some(replay) = self.replay.as_mut().filter(|replay| replay.game().cursor() != cursor)
        else {
            return;
        };
        replay.seek(cursor);
        self.show(Animation::Cut);
        self.announce(Announcement::Shown);
        self.emit(HostEvent::Change);
    }

    pub(super) fn advance_playback(&mut self) {
        if let Some(replay) = self.replay.as_ref().filter(|replay| replay.is_playing()) {
            self.effects.push(Effect::Wake(replay.move_ms()));
            self.step_replay();
        }
    }

    fn step_replay(&mut self) {
        let Some(turn) = self.replay.as_mut().and_then(Replay::step) else { return };
        self.show(Animation::Move(turn));
        if !self.replay.as_ref().is_some_and(Replay::is_playing) {
            self.announce(Announcement::Moved(turn));
        }
        self.emit(HostEvent::Change);
    }

    pub(super) fn play_from_here(&mut self) {
        if let Some(replay) = &self.replay {
            self.practise(replay.game().clone());
        }
    }
}
