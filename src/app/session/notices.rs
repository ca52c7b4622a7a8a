//! What the player is told beside the game.

use std::mem::{self, discriminant};

use crate::app::Notice;
use crate::app::storage::Troubles;

/// After this many moves that weren't saved, a folded warning unfolds again.
const MOVES_BETWEEN_WARNINGS: u32 = 200;

/// That saving is off. It stands beside any notice, for as long as it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    InFull,
    /// As a small sign.
    Folded,
}

#[derive(Default)]
pub(super) struct Notices {
    pub notice: Option<Notice>,
    pub warning: Option<Warning>,
    moves_while_folded: u32,
    said_data_is_newer: bool,
}

impl Notices {
    /// Takes down the notice if it is of this kind.
    pub fn withdraw(&mut self, kind: Notice) {
        self.notice.take_if(|notice| discriminant(notice) == discriminant(&kind));
    }

    pub fn toggle_warning(&mut self) {
        self.moves_while_folded = 0;
        self.warning = self.warning.map(|warning| match warning {
            Warning::InFull => Warning::Folded,
            Warning::Folded => Warning::InFull,
        });
    }

    pub fn count_move(&mut self) {
        if self.warning == Some(Warning::Folded) {
            self.moves_while_folded += 1;
            if self.moves_while_folded == MOVES_BETWEEN_WARNINGS {
                self.toggle_warning();
            }
        }
    }

    pub fn report(&mut self, troubles: Troubles) {
        match troubles.saving {
            Some(true) => self.warning = None,
            Some(false) => self.warning = self.warning.or(Some(Warning::InFull)),
            None => {}
        }
        if troubles.newer && !mem::replace(&mut self.said_data_is_newer, true) {
            self.notice = Some(Notice::NewerData);
        }
        if troubles.damaged {
            self.notice = Some(Notice::Damaged);
        }
    }
}
