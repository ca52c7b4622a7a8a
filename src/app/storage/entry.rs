//! A stored game as lists and statistics see it: read, but not replayed.

use super::results::Outcome;
use super::{Detail, Details, Header, Kind, Notes};
use crate::app::Date;
use crate::engine::{Direction, Game, Rules};

/// Where a game is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    /// In one item, among the past games.
    Archive,
    /// In a slot, where it is in progress on `track`, or else has yet to be archived.
    Slot { name: String, track: Option<String> },
}

/// How a game stands. One that reached its target is won, whatever came after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unfinished,
    Lost,
    Won,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub id: u64,
    pub header: Header,
    pub details: Details,
    pub home: Home,
}

impl Entry {
    /// An entry that holds all of a game's moves, as one in the archive does.
    pub fn whole(id: u64, game: &Game, notes: Notes, details: Details) -> Self {
        Self { id, header: Header::of(game, notes, 0, ""), details, home: Home::Archive }
    }

    /// The payload of a whole entry.
    pub fn encode(&self) -> String {
        format!("{}.{}", self.details.encode(), self.header.encode())
    }

    pub fn parse(id: u64, payload: &str) -> Option<Self> {
        let (details, header) = payload.split_once('.')?;
        let header = Header::parse(header).filter(|header| header.chunk_count == 0)?;
        Some(Self { id, header, details: Details::parse(details)?, home: Home::Archive })
    }

    /// The moves of a whole entry, undone ones included.
    pub fn moves(&self) -> &[Direction] {
        &self.header.tail
    }

    /// The game of a whole entry. `None` if its moves don't lead to its position.
    pub fn replay(&self) -> Option<Game> {
        let mut game = self.header.start.clone();
        self.header.play_tail(&mut game).map(|()| game)
    }

    pub fn notes(&self) -> &Notes {
        &self.header.notes
    }

    pub fn rules(&self) -> Rules {
        self.header.start.rules()
    }

    pub fn score(&self) -> u64 {
        self.header.position.score
    }

    pub fn highest_tile(&self) -> u64 {
        self.header.position.grid.highest()
    }

    pub fn is_in_progress(&self) -> bool {
        matches!(self.home, Home::Slot { track: Some(_), .. })
    }

    pub fn is_stuck(&self) -> bool {
        self.header.position.grid.is_stuck()
    }

    pub fn standing(&self) -> Standing {
        if self.highest_tile() >= self.rules().target() {
            Standing::Won
        } else if self.is_stuck() {
            Standing::Lost
        } else {
            Standing::Unfinished
        }
    }

    /// The moves made since the game came here.
    pub fn own_moves(&self) -> u64 {
        self.header.last_move().saturating_sub(self.details.get(Detail::Inherited).unwrap_or(0))
    }

    /// Whether nobody has played in it here, so that it isn't worth keeping.
    pub fn is_untouched(&self) -> bool {
        is_untouched(self.header.last_move(), self.score(), self.notes(), &self.details)
    }

    /// Whether it was played for Best, to the usual goal. A win at 16 says nothing beside one at 2048.
    pub fn is_comparable(&self) -> bool {
        let rules = self.rules();
        self.notes().ranked && Rules::new(rules.set(), rules.size()) == Ok(rules)
    }

    /// What it adds to the statistics, if it counts there.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.is_comparable() && self.standing() != Standing::Unfinished).then(|| Outcome {
            game_id: self.id,
            score: self.score(),
            highest_tile: self.highest_tile(),
            won: self.standing() == Standing::Won,
        })
    }

    /// The tenths of a second that it took to make a tile, if it had no undo or hint.
    pub fn unaided_time(&self, milestone: Detail) -> Option<u64> {
        let Notes { undos, hints, .. } = *self.notes();
        self.details.get(milestone).filter(|_| self.is_comparable() && (undos, hints) == (0, 0))
    }

    /// The day of a daily game.
    pub fn date(&self) -> Option<Date> {
        (self.notes().kind == Kind::Daily)
            .then(|| Date::parse(self.header.start.seed().as_str()))?
    }

    pub fn attempt(&self) -> u64 {
        self.details.get(Detail::Attempt).unwrap_or(1)
    }

    /// Whether both have the same rules, tiles and start.
    pub fn starts_like(&self, game: &Game) -> bool {
        let start = &self.header.start;
        (start.rules(), start.seed(), start.start()) == (game.rules(), game.seed(), game.start())
    }

    /// Whether this whole entry holds every move of another.
    pub fn holds(&self, other: &Self) -> bool {
        self.starts_like(&other.header.start) && self.moves().starts_with(other.moves())
    }

    /// Whether this whole entry is another played further, and counts for Best if that does.
    pub fn carries_on(&self, earlier: &Self) -> bool {
        self.holds(earlier)
            && self.header.position.move_count >= earlier.header.last_move()
            && (self.notes().ranked || !earlier.notes().ranked)
    }
}

pub(super) fn is_untouched(last_move: u64, score: u64, notes: &Notes, details: &Details) -> bool {
    // A game taken over from the original 2048 has no moves, but its points were earned.
    let has_earned_points = notes.ranked && score > 0;
    last_move == details.get(Detail::Inherited).unwrap_or(0)
        && notes.undos == 0
        && !has_earned_points
}
