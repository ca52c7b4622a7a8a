//! The links to a game.

use crate::app::storage::Notes;
use crate::engine::{Game, RecordError};

/// Chat programs and some browsers cut a longer link.
pub const SAFE_LINK_LENGTH: usize = 2000;

/// What can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    DailyResult,
    Replay,
    Challenge,
}

impl Offer {
    pub const ALL: [Self; 3] = [Self::DailyResult, Self::Replay, Self::Challenge];

    pub fn name(self) -> &'static str {
        ["daily-result", "replay-link", "challenge-link"][self as usize]
    }
}

pub struct Sharing {
    pub game: Game,
    /// `None` for a replay, whose undos and hints aren't known.
    pub notes: Option<Notes>,
    /// `None` until there is a move to watch.
    pub replay: Option<String>,
    /// `None` for a set-up position, which no seed deals.
    pub challenge: Option<String>,
    /// What was last sent to the clipboard, and whether it got there.
    pub copied: Option<(Offer, bool)>,
    /// Why the pasted text can't be opened.
    pub refusal: Option<RecordError>,
}

impl Sharing {
    /// Without the `address` of a page that opens links, the links are bare records.
    pub fn new(game: Game, notes: Option<Notes>, address: Option<&str>) -> Self {
        let link = |kind: &str, game: &Game| match address {
            Some(address) => format!("{address}#{kind}={}", game.to_record()),
            None => game.to_record(),
        };
        let is_dealt = game.has_dealt_start();
        let opening = Game::new(game.rules(), game.seed().clone());
        Self {
            replay: (game.cursor() > 0 || !is_dealt).then(|| link("replay", &game)),
            challenge: is_dealt.then(|| link("challenge", &opening)),
            game,
            notes,
            copied: None,
            refusal: None,
        }
    }
}
