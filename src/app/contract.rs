//! All that passes between the game and its dialogs, which run in a wasm module of their own.
//!
//! The dialogs read the [`Facts`] and the stored items, hear [`Message`]s, and change nothing but by
//! a [`Request`]. Both modules are of one release, so the encoding has no version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::storage::{Change, Theme};
use super::{Animation, Clock, Date, Mode, Pace};
use crate::engine::{Direction, Grid, PositionError, RuleSet, Rules, Status};
use crate::input::{Command, Destination};

/// What the dialogs know of the game. A [`Stage`] changes none of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub slot: String,
    /// The library's id of the game on screen. `None` for a replay of somebody else's.
    pub game_id: Option<u64>,
    pub mode: Mode,
    pub status: Status,
    pub can_redo: bool,
    /// The board and rules of the game on screen.
    pub grid: Grid,
    pub rules: Rules,
    /// The rules of the player's own next game, and those of the daily game.
    pub own_rules: Rules,
    pub daily_rules: Rules,
    pub is_size_fixed: bool,
    pub is_rule_set_fixed: bool,
    pub fixed_theme: Option<Theme>,
    pub fixed_language: Option<String>,
    /// Whether letter keys other than W, A, S and D do anything.
    pub has_shortcuts: bool,
    pub clock: Clock,
    /// False if what is stored now won't outlive the page.
    pub is_saving: bool,
}

/// What the game tells its dialogs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    Open(Destination),
    /// Open the study board at the position in this link or text.
    Study(String),
    /// The library is over its budget, or has games from the first release to archive.
    Tidy,
    /// A key or swipe on the [`Stage`].
    Command(Command),
    /// A script has taken the board back from the [`Stage`].
    StageEnded,
}

/// What the dialogs ask of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Command(Command),
    ChooseSize(usize),
    ChooseRuleSet(RuleSet),
    Daily(Date),
    Autoplay(Pace),
    /// Opens a pasted link, record or position.
    OpenLink(String),
    /// Plays on from the end of this record, beside the player's own game.
    Practise(String),
    /// A [`Message::Study`] held no position.
    RefusePosition(PositionError),
    /// These two take the id of a game in the library.
    Resume(u64),
    Watch(u64),
    /// Makes all of these changes, or none.
    Store(Vec<Change>),
    /// For changes that a full storage mustn't stop: removals are made at once, and writes may wait.
    Force(Vec<Change>),
    /// Tells the player of damaged or newer items, and of past games that gave way to the budget.
    Report {
        damaged: bool,
        newer: bool,
        dropped: u64,
    },
    /// Goes to the slot's stored choice, which an import has set.
    ShowChoice,
    /// Lends the board to a dialog.
    Stage(Stage, Animation),
    EndStage,
}

/// Why a [`Request`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// Another tab has removed it.
    NoSuchGame,
    NoRoom,
    /// It names a size, setting or record that doesn't exist.
    Invalid,
}

pub type Reply = Result<(), Refusal>;

/// What the real board shows for a review, a lesson or the study board. The game waits under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    pub grid: Grid,
    pub arrow: Option<Direction>,
    /// One bit for each cell to point out, in reading order.
    pub marks: u64,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}

/// Panics at bytes that [`encode`] didn't make from a `T`, which only a fault of ours can cause.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both modules are of one release")
}
