use std::hint::select_unpredictable;

use super::grid::MAX_CELLS;
use super::{Direction, Grid};

/// Equal to no cell, empty or not.
const NOTHING: u8 = u8::MAX;

/// A grid after a slide, before any new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Where the tiles came to rest.
    pub grid: Grid,
    /// The sum of the tiles that merges made.
    pub gained: u64,
    /// Whether anything changed.
    pub moved: bool,
}

impl Grid {
    /// Slides every tile as far as it goes. Equal neighbours merge once, nearest the wall first.
    pub fn slide(&self, direction: Direction) -> Slide {
        let ignore = |_, _| {};
        // Given constants, the compiler unrolls the loops. In wasm that isn't worth the bytes.
        if cfg!(target_arch = "wasm32") || self.size() != 4 {
            return self.slide_and_report(self.size(), direction, ignore);
        }
        match direction {
            Direction::Up => self.slide_and_report(4, Direction::Up, ignore),
            Direction::Down => self.slide_and_report(4, Direction::Down, ignore),
            Direction::Left => self.slide_and_report(4, Direction::Left, ignore),
            Direction::Right => self.slide_and_report(4, Direction::Right, ignore),
        }
    }

    /// The one place where tiles move. `report` hears each tile's index before and after.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn slide_and_report(
        &self,
        size: usize,
        direction: Direction,
        mut report: impl FnMut(usize, usize),
    ) -> Slide {
        let size = size as isize;
        let (first_wall, next_line, inwards) = match direction {
            Direction::Up => (0, 1, size),
            Direction::Down => (size * (size - 1), 1, -size),
            Direction::Left => (0, size, 1),
            Direction::Right => (size - 1, size, -1),
        };
        // The remainder changes no index; it spares a bounds check in the hottest loop.
        let index = |place: isize| place as usize % MAX_CELLS;

        let mut slide = Slide { grid: Grid::empty(size as usize), gained: 0, moved: false };
        for line in 0..size {
            let wall = first_wall + line * next_line;
            let (mut from, mut free) = (wall, wall);
            let mut mergeable = NOTHING;
            // No processor can predict a board, so this computes where it could branch. An empty
            // cell is simply copied onto the free one.
            for _ in 0..size {
                let tile = self.exponents[index(from)];
                let is_tile = tile != 0;
                let merges = tile == mergeable;
                let to = free - inwards * isize::from(merges);
                slide.grid.exponents[index(to)] = tile + u8::from(merges);
                slide.gained += u64::from(merges) << (tile + 1);
                slide.moved |= is_tile & (from != to);
                if is_tile {
                    report(index(from), index(to));
                }
                mergeable = select_unpredictable(is_tile, tile, mergeable);
                mergeable = select_unpredictable(merges, NOTHING, mergeable);
                free = to + inwards * isize::from(is_tile);
                from += inwards;
            }
        }
        slide
    }
}
