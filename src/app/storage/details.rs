//! Numbered facts about a game. Any may be missing, and those of a later release are kept.

use crate::engine::Direction;
use crate::engine::codec::{Reader, Writer};

/// The tiles whose times are kept.
pub const MILESTONES: [(u64, Detail); 3] =
    [(512, Detail::TimeTo512), (1024, Detail::TimeTo1024), (2048, Detail::TimeTo2048)];

/// The numbers are part of the stored format. Times are in tenths of a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Missing if the game was begun where time wasn't kept.
    Time = 0,
    TimeTo512 = 1,
    TimeTo1024 = 2,
    TimeTo2048 = 3,
    /// The moves that came with the game, from a replay or a host, and weren't this player's.
    Inherited = 4,
    /// Which try at a daily game or a challenge this is, from 1.
    Attempt = 5,
    /// Present for a daily game that was begun after its day.
    Late = 6,
    /// Present once the coach has moved.
    Autoplay = 7,
    /// The review's figure, in tenths of a percent.
    Accuracy = 8,
    /// The id of the game that Restore would bring back.
    Replaced = 9,
    /// The Best when the game began.
    BestBefore = 10,
    /// Its place among the player's games of its size and rule set, as it ended.
    Rank = 11,
    RivalScore = 12,
    RivalTile = 13,
    RivalMoves = 14,
    RivalUndos = 15,
    RivalHints = 16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    numbers: Vec<(u64, u64)>,
    /// The game of the friend who sent a challenge, if the link held it.
    pub rival_moves: Vec<Direction>,
}

impl Details {
    pub fn get(&self, detail: Detail) -> Option<u64> {
        self.numbers.iter().find(|(tag, _)| *tag == detail as u64).map(|(_, value)| *value)
    }

    pub fn has(&self, detail: Detail) -> bool {
        self.get(detail).is_some()
    }

    pub fn set(&mut self, detail: Detail, value: Option<u64>) {
        let place = self.numbers.iter().take_while(|(tag, _)| *tag < detail as u64).count();
        self.numbers.retain(|(tag, _)| *tag != detail as u64);
        if let Some(value) = value {
            self.numbers.insert(place, (detail as u64, value));
        }
    }

    pub fn encode(&self) -> String {
        let mut writer = Writer::new();
        writer.number(self.numbers.len() as u64);
        for &(tag, value) in &self.numbers {
            writer.number(tag).number(value);
        }
        writer.moves(&self.rival_moves).finish()
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let reader = &mut Reader::new(payload.as_bytes());
        let mut numbers = Vec::new();
        for _ in 0..reader.number()? {
            numbers.push((reader.number()?, reader.number().filter(|&value| value < 1 << 53)?));
        }
        let details = Self { numbers, rival_moves: reader.moves()? };
        reader.end().map(|()| details)
    }
}
