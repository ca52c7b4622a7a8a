use super::Source;
use crate::engine::{Direction, Grid, RecordError, RuleSet, Turn};
use crate::input::{Panel, Reading};

/// What a [`Session`](super::Session) asks of the page. Its own state has already changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Animate(Animation),
    Announce(Announcement),
    Emit(HostEvent),
    Open(Panel),
    Explore,
    Ask(Question),
    /// Send [`Event::Wake`](super::Event::Wake) after these milliseconds, instead of any earlier one.
    Wake(u32),
}

/// How the board gets to its new look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Animation {
    Move(Turn),
    /// The reverse of a move.
    Undo(Turn),
    Blocked(Direction),
    /// Every tile grows in.
    Deal,
    /// At once.
    Cut,
}

/// What a screen reader should say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    Moved(Turn),
    Blocked,
    Undone,
    NewGame,
    /// Another game or position came on screen.
    Shown,
    Closed,
    Hint(Direction),
    AutoplayStarted,
    AutoplayStopped,
    Reading(Reading),
}

/// An event for the host page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostEvent {
    Move(Direction, Source),
    Win,
    Over,
    Restart,
    Quit,
    /// The board changed by anything but a move or a restart.
    Change,
    Error(String),
}

impl HostEvent {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Move(..) => "game-move",
            Self::Win => "game-win",
            Self::Over => "game-over",
            Self::Restart => "game-restart",
            Self::Quit => "game-quit",
            Self::Change => "game-change",
            Self::Error(_) => "game-error",
        }
    }
}

/// All that the coach is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub ticket: u32,
    pub grid: Grid,
    pub rules: RuleSet,
    pub strong: bool,
}

/// Why the coach can't answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachFailure {
    Blocked,
    Download,
    Unsupported,
}

/// A line for the player that stays until it is dismissed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    SavingOff,
    Damaged,
    NewerData,
    BadRecord(RecordError),
    Coach(CoachFailure),
    DialogsUnavailable,
}
