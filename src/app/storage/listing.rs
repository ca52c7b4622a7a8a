//! A slot's games as a list shows them, read from their headers alone.

use super::{Header, Slot};
use crate::engine::HISTORY_BLOCK;

/// A stored game that somebody has moved in.
#[derive(Clone, Debug)]
pub struct Listed {
    pub id: u64,
    pub header: Header,
    /// False for a past game.
    pub is_current: bool,
}

impl Listed {
    pub fn is_in_progress(&self) -> bool {
        self.is_current && !self.header.position.grid.is_stuck()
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
            let is_current =
                self.current(header.notes.kind.track(), header.start.rules()) == Some(id);
            (header.last_move() > 0).then_some(Listed { id, header, is_current })
        };
        let mut games: Vec<_> = self.games().into_iter().filter_map(list).collect();
        games.sort_unstable_by_key(|game| std::cmp::Reverse((game.header.notes.saved_at, game.id)));
        games
    }
}
