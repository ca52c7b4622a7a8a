//! A slot's games as a list shows them, read from their headers alone.

use super::{Header, Slot, Track};
use crate::engine::HISTORY_BLOCK;

/// A stored game that somebody has moved in.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: u64,
    pub header: Header,
    /// The track on which it is the current game. `None` for a past game.
    pub track: Option<Track>,
}

impl Listed {
    pub fn is_in_progress(&self) -> bool {
        self.track.is_some() && !self.header.position.grid.is_stuck()
    }
}

impl Header {
    /// The move count that redo can reach.
    fn last_move(&self) -> u64 {
        self.start.move_count() + (self.chunk_count * HISTORY_BLOCK + self.tail.len()) as u64
    }

    pub fn can_undo(&self) -> bool {
        self.position.move_count > self.start.move_count()
    }

    pub fn can_redo(&self) -> bool {
        self.position.move_count < self.last_move()
    }
}

impl Slot<'_> {
    /// The games that somebody has moved in, newest first.
    pub fn listing(self) -> Vec<Listed> {
        let list = |(id, header): (u64, Header)| {
            let track = self.track_of(id, header.start.rules());
            (header.last_move() > 0).then_some(Listed { id, header, track })
        };
        let mut games: Vec<_> = self.games().into_iter().filter_map(list).collect();
        games.sort_unstable_by_key(|game| std::cmp::Reverse((game.header.notes.saved_at, game.id)));
        games
    }
}
