//! The chance of surviving the next moves, by trying every move against every new tile.

use super::board::{Board, bits, new_tiles};
use super::memo::{Known, Memo};
use crate::engine::{Direction, RuleSet};

/// How many moves ahead a chance of survival looks, the first included.
pub const HORIZON: u8 = 10;
/// Stands for the chance of survival after a direction that doesn't move.
pub const BLOCKED: f32 = -1.0;
/// A slide that leaves this many cells empty is out of danger, and is followed no further.
pub(super) const ROOM: u32 = 5;
/// Past this much work the search starts again, content with one empty cell less.
const MOST_WORK: u32 = 200_000;

pub(super) fn chances<B: Board>(memo: &mut Memo, root: B, set: RuleSet) -> [f32; 4] {
    let mut room = ROOM;
    loop {
        memo.forget();
        let mut search = Search { memo, new_tiles: new_tiles(set), room, work: 0 };
        let chances = Direction::ALL.map(|direction| match root.slid(direction) {
            Some(slid) => (1.0 - search.after_slide(&slid, HORIZON, f32::INFINITY)).max(0.0),
            None => BLOCKED,
        });
        if search.work < MOST_WORK {
            return chances;
        }
        room -= 1;
    }
}

struct Search<'a> {
    memo: &'a mut Memo,
    new_tiles: [(u8, f32); 2],
    room: u32,
    work: u32,
}

impl Search<'_> {
    /// The risk of being stuck within `tiles` new tiles. Stops early once it reaches `enough`.
    fn after_slide<B: Board>(&mut self, board: &B, tiles: u8, enough: f32) -> f32 {
        let empty = board.empty_cells();
        let count = empty.count_ones();
        if count > tiles.into() || count >= self.room || self.work >= MOST_WORK {
            return 0.0;
        }
        let key = board.key();
        if let Some(known) = self.memo.get(key)
            && known.depth == tiles
            && (known.is_exact || known.cost >= enough)
        {
            return known.cost;
        }
        let mut risk = 0.0;
        'tiles: for (exponent, chance) in self.new_tiles {
            for cell in bits(empty) {
                let next = board.with_tile(cell, exponent);
                risk += chance / count as f32 * self.before_slide(&next, tiles - 1);
                if risk >= enough {
                    break 'tiles;
                }
            }
        }
        self.memo.set(key, Known { cost: risk, depth: tiles, is_exact: risk < enough });
        risk
    }

    fn before_slide<B: Board>(&mut self, board: &B, tiles: u8) -> f32 {
        self.work += board.work();
        let mut slides = Direction::ALL.map(|direction| board.slid(direction));
        // The roomiest first: it is the likeliest to be safe, which spares the others.
        slides.sort_unstable_by_key(|slid| slid.map(|slid| slid.empty_cells().count_zeros()));
        let mut lowest = 1.0;
        for slid in slides.iter().flatten() {
            lowest = self.after_slide(slid, tiles, lowest).min(lowest);
            if lowest == 0.0 {
                break;
            }
        }
        lowest
    }
}
