//! Hints and autoplay.

use super::Session;
use crate::app::{Announcement, Effect, Notice, Pace, Question, Source};
use crate::engine::{Direction, Status};

impl Session {
    pub(super) fn ask_coach(&mut self, strong: bool) {
        let game = self.game();
        if game.status() == Status::Playing {
            let (grid, rules) = (*game.grid(), game.rules().set());
            self.effects.push(Effect::Ask(Question { ticket: self.ticket, grid, rules, strong }));
        }
    }

    pub(super) fn hear_answer(&mut self, ticket: u32, best: Option<Direction>) {
        self.notice = self.notice.filter(|notice| !matches!(notice, Notice::Coach(_)));
        let Some(direction) = best.filter(|_| ticket == self.ticket) else { return };
        let Some(pace) = self.autoplay else { return self.give_hint(direction) };
        self.play(direction, Source::Coach);
        match pace.pause_ms() {
            0 => self.continue_autoplay(),
            pause => self.effects.push(Effect::Wake(pause)),
        }
    }

    fn give_hint(&mut self, direction: Direction) {
        if self.hint.replace(direction).is_none() && self.replay.is_none() {
            self.saved.notes.hints = self.saved.notes.hints.saturating_add(1);
            self.save();
        }
        self.announce(Announcement::Hint(direction));
    }

    pub(super) fn set_autoplay(&mut self, pace: Option<Pace>) {
        let pace = pace.filter(|_| self.replay.is_none() && self.game().status() != Status::Lost);
        if pace == self.autoplay {
            return;
        }
        self.autoplay = pace;
        // An answer that is on its way was asked for something else.
        self.ticket = self.ticket.wrapping_add(1);
        self.announce(match pace {
            Some(_) => Announcement::AutoplayStarted,
            None => Announcement::AutoplayStopped,
        });
        self.continue_autoplay();
    }

    /// While autoplay waits at a win, the input may be the Keep going that it waits for.
    pub(super) fn interrupt_autoplay(&mut self) {
        if !self.options.readonly && self.game().status() == Status::Playing {
            self.set_autoplay(None);
        }
    }

    pub(super) fn continue_autoplay(&mut self) {
        if let Some(pace) = self.autoplay {
            self.ask_coach(pace != Pace::Max);
        }
    }
}
