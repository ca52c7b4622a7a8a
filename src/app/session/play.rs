//! Commands.

use super::Session;
use crate::app::storage::Kind;
use crate::app::{Animation, Announcement, Effect, HostEvent, Source};
use crate::engine::{Direction, Status, Turn};
use crate::input::Command;

/// After this many moves a new game was no accident, and the offer to take it back goes away.
const MOVES_TO_SETTLE: u64 = 10;

impl Session {
    /// Whether a command would be heard. A key that wouldn't be is left to the page.
    pub fn accepts(&self, command: Command, source: Source) -> bool {
        match command {
            _ if source != Source::Player => true,
            Command::Resume | Command::DismissNotice => true,
            _ if self.closed => false,
            Command::Read(_) | Command::Explore => true,
            _ => !self.options.readonly,
        }
    }

    pub(super) fn command(&mut self, command: Command, source: Source) {
        if !self.accepts(command, source) || self.replay_command(command, source) {
            return;
        }
        if command != Command::KeepGoing {
            self.set_autoplay(None);
        }
        match command {
            Command::Move(direction) => self.play(direction, source),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame if self.saved.notes.kind == Kind::Practice => {
                self.end_practice(source)
            }
            Command::NewGame => self.new_game(),
            Command::KeepGoing => self.keep_going(),
            Command::Cancel => self.banner_cancelled = true,
            Command::RestorePrevious => self.restore_previous(),
            Command::Quit => self.quit(),
            Command::Resume => self.resume(),
            Command::Hint => self.ask_coach(true),
            Command::Back => self.back(),
            Command::PlayFromHere => self.play_from_here(),
            Command::DismissNotice => self.notice = None,
            Command::Open(panel) => self.effects.push(Effect::Open(panel)),
            Command::Read(reading) => self.announce(Announcement::Reading(reading)),
            Command::Explore => self.effects.push(Effect::Explore),
            Command::TogglePlayback | Command::CycleSpeed => {}
        }
    }

    pub(super) fn play(&mut self, direction: Direction, source: Source) {
        let Some(turn) = self.saved.play(direction) else {
            // After a cancelled win this is the way back to Keep going.
            self.banner_cancelled = false;
            self.effects.push(Effect::Animate(Animation::Blocked(direction)));
            return self.announce(Announcement::Blocked);
        };
        self.saved.notes.ranked &= source != Source::Coach;
        if self.game().move_count() >= MOVES_TO_SETTLE {
            self.previous = None;
        }
        self.moved(turn, HostEvent::Move(direction, source));
    }

    fn redo(&mut self) {
        if let Some(turn) = self.saved.redo() {
            self.moved(turn, HostEvent::Change);
        }
    }

    fn moved(&mut self, turn: Turn, event: HostEvent) {
        self.save();
        self.show(Animation::Move(turn));
        let status = self.game().status();
        if self.autoplay.is_none() || status != Status::Playing {
            self.announce(Announcement::Moved(turn));
        }
        self.emit(event);
        self.report_end();
    }

    fn report_end(&mut self) {
        let event = match self.game().status() {
            Status::Playing => return,
            Status::Won => HostEvent::Win,
            Status::Lost => HostEvent::Over,
        };
        // Autoplay waits at a win, for Keep going.
        self.autoplay = self.autoplay.filter(|_| event == HostEvent::Win);
        self.record_outcome(&self.saved);
        self.emit(event);
    }

    fn undo(&mut self) {
        if !self.saved.undo() {
            return;
        }
        self.save();
        self.show(self.game().next_turn().map_or(Animation::Cut, Animation::Undo));
        self.announce(Announcement::Undone);
        self.emit(HostEvent::Change);
    }

    fn keep_going(&mut self) {
        if self.game().status() != Status::Won {
            return;
        }
        self.saved.keep_going();
        self.save();
        self.banner_cancelled = false;
        self.announce(Announcement::Shown);
        self.emit(HostEvent::Change);
        self.report_end();
        self.continue_autoplay();
    }

    /// The player's own game was out of sight, so it gives way only if it is over.
    fn end_practice(&mut self, source: Source) {
        self.back();
        if source == Source::Script || self.game().status() == Status::Lost {
            self.new_game();
        }
    }

    fn quit(&mut self) {
        self.save();
        self.closed = true;
        self.show(Animation::Cut);
        self.announce(Announcement::Closed);
        self.emit(HostEvent::Quit);
    }

    fn resume(&mut self) {
        self.closed = false;
        self.announce(Announcement::Shown);
    }
}
