//! Commands.

use super::{Linked, Session};
use crate::app::contract::Message;
use crate::app::storage::{Detail, Kind, MILESTONES, results};
use crate::app::{Animation, Announcement, Effect, HostEvent, Source};
use crate::engine::{Direction, Status, Turn};
use crate::input::{Command, KeyPress};

/// After this many moves a new game was no accident, and the offer to take it back goes away.
const MOVES_TO_SETTLE: u64 = 10;

impl Session {
    /// What a key means here. `None` leaves it to the page.
    pub fn command_for(&self, press: &KeyPress, has_focus: bool) -> Option<Command> {
        let is_allowed = |command: &Command| match command {
            Command::Move(_) => true,
            // Without sight the reading keys are the board, so they outlast the letter shortcuts.
            Command::Read(_) | Command::Explore => has_focus || self.has_shortcuts(),
            _ => !self.options().shortcuts_off,
        };
        let reading = press
            .command(true)
            .filter(|command| matches!(command, Command::Read(_) | Command::Explore));
        let can_cancel = (has_focus && self.stage().is_some()) || self.banner().is_some();
        let command = press.command(self.settings.letter_shortcuts).or(reading).filter(is_allowed);
        let command = command.or((can_cancel && press.key == "Escape").then_some(Command::Cancel));
        command.filter(|command| self.accepts(*command, Source::Player))
    }

    /// Whether a command would be heard.
    pub fn accepts(&self, command: Command, source: Source) -> bool {
        match command {
            _ if source != Source::Player => true,
            Command::Resume | Command::DismissNotice | Command::ToggleWarning => true,
            _ if self.screen.is_closed => false,
            Command::Read(_) | Command::Explore => true,
            _ => !self.options().readonly || self.stage().is_some(),
        }
    }

    pub(super) fn command(&mut self, command: Command, source: Source) {
        if !self.accepts(command, source) {
            return;
        }
        match command {
            Command::DismissNotice => self.notices.notice = None,
            Command::ToggleWarning => self.notices.toggle_warning(),
            Command::Read(reading) => self.announce(Announcement::Reading(reading)),
            Command::Explore => self.effects.push(Effect::Explore),
            _ if self.stage().is_some() => {
                self.effects.push(Effect::Tell(Message::Command(command)))
            }
            _ if self.replay_command(command, source) => {}
            _ => self.game_command(command, source),
        }
    }

    fn game_command(&mut self, command: Command, source: Source) {
        if command != Command::KeepGoing {
            self.set_autoplay(None);
        }
        match command {
            Command::Move(direction) => self.play(direction, source),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::NewGame => self.new_game(source),
            Command::PlayAgain => self.play_again(source),
            Command::KeepGoing => self.keep_going(),
            Command::Cancel => self.screen.is_result_put_away = true,
            Command::RestorePrevious => self.restore_previous(),
            Command::Quit => self.quit(),
            Command::Resume => self.resume(),
            Command::Hint => self.ask_coach(),
            Command::Back => self.back(),
            Command::Daily => {
                self.saves.open_daily(self.today());
                self.show_chosen_game();
            }
            Command::WatchRival => self.watch_rival(),
            Command::PlayFromHere => self.play_from_here(),
            Command::Open(destination) => {
                self.effects.push(Effect::Tell(Message::Open(destination)))
            }
            Command::TogglePlayback
            | Command::CycleSpeed
            | Command::DismissNotice
            | Command::ToggleWarning
            | Command::Read(_)
            | Command::Explore => {}
        }
    }

    pub(super) fn play(&mut self, direction: Direction, source: Source) {
        let saved = &mut self.saves.current;
        let was_untouched = saved.is_untouched();
        let Some(turn) = saved.play(direction) else {
            // After a win whose card was put away, this is the way back to Keep going.
            self.screen.is_result_put_away = false;
            self.effects.push(Effect::Animate(Animation::Blocked(direction)));
            return self.announce(Announcement::Blocked);
        };
        if was_untouched {
            saved.details.set(Detail::Time, Some(0));
        }
        if source == Source::Coach {
            saved.notes.ranked = false;
            saved.details.set(Detail::Autoplay, Some(1));
        }
        if saved.game().move_count() >= MOVES_TO_SETTLE {
            saved.details.set(Detail::Replaced, None);
        }
        for (tile, milestone) in MILESTONES {
            if turn.gained >= tile
                && saved.game().grid().highest() == tile
                && turn.before.highest() < tile
            {
                saved.details.set(milestone, saved.details.get(Detail::Time));
            }
        }
        self.moved(turn, HostEvent::Move(direction, source));
    }

    fn redo(&mut self) {
        if let Some(turn) = self.saves.current.redo() {
            self.moved(turn, HostEvent::Change);
        }
    }

    fn moved(&mut self, turn: Turn, event: HostEvent) {
        self.save_new_position();
        self.show(Animation::Move(turn));
        if self.autoplay().is_none() || !self.is_playing() {
            self.announce(Announcement::Moved(turn));
        }
        self.emit(event);
        self.report_end();
    }

    fn save_new_position(&mut self) {
        let (saved, clock) = (&mut self.saves.current, self.saves.clock);
        saved.notes.played_at = clock.unix_ms;
        saved.details.set(Detail::Accuracy, None);
        saved.details.set(Detail::Rank, None);
        self.saves.save();
        self.notices.count_move();
        if self.is_playing() && self.autoplay().is_none() {
            self.stopwatch.keep_running(clock.steady_ms);
            self.tick();
        } else {
            self.stopwatch.stop();
        }
    }

    fn report_end(&mut self) {
        let event = match self.game().status() {
            Status::Playing => return,
            // Autoplay waits at a win, for Keep going.
            Status::Won => HostEvent::Win,
            Status::Lost => {
                self.coaching.set_autoplay(None);
                HostEvent::Over
            }
        };
        let rank = self.rank();
        self.saves.current.details.set(Detail::Rank, rank);
        self.saves.save();
        self.saves.note_day();
        self.emit(event);
    }

    /// The place of the game in progress among those that the statistics count.
    fn rank(&self) -> Option<u64> {
        let own = self.saves.current.to_entry();
        let (score, entries) = (own.outcome()?.score, self.saves.library().copies());
        let mut better = results::read(&self.saves.store, own.rules());
        better.retain(|gone| {
            gone.score > score && entries.iter().all(|game| game.id != gone.game_id)
        });
        let listed =
            entries.iter().filter(|game| game.rules() == own.rules() && game.score() > score);
        Some((1 + better.len() + listed.filter_map(|game| game.outcome()).count()) as u64)
    }

    fn undo(&mut self) {
        let had_ended = !self.is_playing();
        if !self.saves.current.undo() {
            return;
        }
        self.save_new_position();
        if had_ended {
            self.saves.note_day();
        }
        self.show(self.game().next_turn().map_or(Animation::Cut, Animation::Undo));
        self.announce(Announcement::Undone);
        self.emit(HostEvent::Change);
    }

    fn keep_going(&mut self) {
        if self.game().status() != Status::Won {
            return;
        }
        self.saves.current.keep_going();
        self.saves.save();
        self.screen.is_result_put_away = false;
        self.announce(Announcement::Shown);
        self.emit(HostEvent::Change);
        self.report_end();
        self.continue_autoplay();
    }

    fn new_game(&mut self, source: Source) {
        if self.saves.current.notes.kind == Kind::Practice {
            self.back();
            // The player's own game was out of sight, so it gives way only if it is over.
            if source != Source::Script && self.game().status() != Status::Lost {
                return;
            }
        }
        self.saves.new_game();
        self.show_restarted_game();
    }

    fn play_again(&mut self, source: Source) {
        let Some(position) = self.saves.set_up_position() else { return self.new_game(source) };
        self.saves.start_again_from(position);
        self.show_restarted_game();
    }

    fn show_restarted_game(&mut self) {
        self.keeping_the_link(Self::show_other_game);
        self.announce(Announcement::NewGame);
        self.emit(HostEvent::Restart);
    }

    fn restore_previous(&mut self) {
        if self.saves.restore_previous() {
            self.keeping_the_link(Self::show_other_game);
            self.emit(HostEvent::Change);
        }
    }

    /// Another attempt at a link's challenge is still that link's game.
    fn keeping_the_link(&mut self, change: fn(&mut Self)) {
        let linked = self.screen.linked.filter(|linked| *linked == Linked::Game);
        change(self);
        self.screen.linked = linked;
    }

    fn quit(&mut self) {
        self.saves.save();
        self.screen.is_closed = true;
        self.show(Animation::Cut);
        self.announce(Announcement::Closed);
        self.emit(HostEvent::Quit);
    }

    fn resume(&mut self) {
        self.screen.is_closed = false;
        self.announce(Announcement::Shown);
    }
}
