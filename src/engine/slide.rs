use super::grid::{MAX_CELLS, tile_value};
use super::{Direction, Grid};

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
        self.slide_and_report(direction, |_, _| {})
    }

    /// The one place where tiles move. `report` hears each tile's index before and after.
    #[inline]
    pub(super) fn slide_and_report(
        &self,
        direction: Direction,
        mut report: impl FnMut(usize, usize),
    ) -> Slide {
        let size = self.size() as isize;
        let (first_wall, next_line, inwards) = match direction {
            Direction::Up => (0, 1, size),
            Direction::Down => (size * (size - 1), 1, -size),
            Direction::Left => (0, size, 1),
            Direction::Right => (size - 1, size, -1),
        };
        // The remainder changes no index; it spares a bounds check in the hottest loop.
        let index = |place: isize| place as usize % MAX_CELLS;

        let mut slide = Slide { grid: Grid::empty(self.size()), gained: 0, moved: false };
        for line in 0..size {
            let wall = first_wall + line * next_line;
            let mut to = wall - inwards;
            let mut mergeable = 0;
            for depth in 0..size {
                let from = wall + depth * inwards;
                let tile = self.exponents[index(from)];
                if tile == 0 {
                    continue;
                }
                if tile == mergeable {
                    slide.grid.exponents[index(to)] = tile + 1;
                    slide.gained += tile_value(tile + 1);
                    mergeable = 0;
                } else {
                    to += inwards;
                    slide.grid.exponents[index(to)] = tile;
                    mergeable = tile;
                }
                slide.moved |= from != to;
                report(index(from), index(to));
            }
        }
        slide
    }
}
