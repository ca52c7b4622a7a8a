use super::{Notice, Options};
use crate::engine::{Direction, Game, Seed};
use crate::input::Command;

/// Who gave a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Player,
    Script,
    Coach,
}

impl Source {
    pub fn name(self) -> &'static str {
        ["player", "script", "coach"][self as usize]
    }
}

/// How fast autoplay goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Normal,
    Fast,
    /// As fast as the coach answers.
    Max,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Max];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "max"][self as usize]
    }

    pub(super) fn pause_ms(self) -> u32 {
        [700, 250, 60, 0][self as usize]
    }
}

/// Something that happened to a [`Session`](super::Session).
#[derive(Clone, Debug)]
pub enum Event<'a> {
    Command(Command, Source),
    /// The player pressed a key or touched the game, whatever it turns out to mean.
    Activity,
    /// The host's attributes changed.
    Configure(Options),
    /// Another page or element may have written to storage.
    Refresh,
    /// A choice from the menu: `size`, `rules` or the name of a setting, and its value.
    Choose(&'a str, &'a str),
    /// Opens the daily game of this date.
    Daily(Seed),
    /// Takes up the stored game with this id.
    ResumeGame(u64),
    /// Opens a pasted link or record beside the player's own game.
    OpenLink(&'a str),
    /// Plays on from a position, beside the player's own game.
    Practise(Game),
    /// Makes this the game in progress.
    Load(Game),
    /// Moves a replay to this move.
    Seek(usize),
    Autoplay(Option<Pace>),
    /// The delay of an [`Effect::Wake`](super::Effect::Wake) has passed.
    Wake,
    /// The coach answered the question with this ticket.
    Answer(u32, Option<Direction>),
    /// A part that loads on first use could not start. The text is the cause, for the host.
    Failed(Notice, &'a str),
}
