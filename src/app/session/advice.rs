//! What becomes of the coach's answers.

use super::Session;
use crate::app::{Announcement, CoachFailure, Effect, Notice, Pace, Source};
use crate::coach::judge::Hint;
use crate::engine::Status;

impl Session {
    pub(super) fn ask_coach(&mut self) {
        self.effects.extend(self.coaching.question(self.game()).map(Effect::Ask));
    }

    pub(super) fn hear_answer(&mut self, ticket: u32, hint: Option<Hint>) {
        self.notices.withdraw(Notice::Coach(CoachFailure::Download));
        let Some(hint) = hint.filter(|_| self.coaching.awaits(ticket)) else { return };
        let Some(pace) = self.autoplay() else { return self.give_hint(hint) };
        self.play(hint.direction, Source::Coach);
        match pace.pause_ms() {
            0 => self.continue_autoplay(),
            pause => self.effects.push(Effect::Wake(pause)),
        }
    }

    fn give_hint(&mut self, hint: Hint) {
        if self.coaching.hint.replace(hint).is_none() && !self.screen.is_covered() {
            let notes = &mut self.saves.current.notes;
            notes.hints = notes.hints.saturating_add(1);
            self.saves.save();
        }
        self.announce(Announcement::Hint(hint));
    }

    pub(super) fn set_autoplay(&mut self, pace: Option<Pace>) {
        let pace =
            pace.filter(|_| !self.screen.is_covered() && self.game().status() != Status::Lost);
        if self.coaching.set_autoplay(pace) {
            self.announce(match pace {
                Some(_) => Announcement::AutoplayStarted,
                None => Announcement::AutoplayStopped,
            });
            self.continue_autoplay();
        }
    }

    /// While autoplay waits at a win, the input may be the Keep going that it waits for.
    pub(super) fn interrupt_autoplay(&mut self) {
        if !self.options().readonly && self.is_playing() {
            self.set_autoplay(None);
        }
    }

    pub(super) fn continue_autoplay(&mut self) {
        if self.autoplay().is_some() {
            self.ask_coach();
        }
    }
}
