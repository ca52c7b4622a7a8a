use std::fmt;

use serde::{Deserialize, Serialize};

use super::{ArgumentError, Direction, SIZES};

pub(super) const MAX_CELLS: usize = 64;
pub(super) const LARGEST_SET_UP_TILE: u64 = 1 << 30;
/// Out of reach of any play, and low enough that no sum of tiles overflows.
const LARGEST_EXPONENT: u8 = 52;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

/// The tiles on a board.
///
/// ```
/// use game2048::engine::{Direction, Grid};
///
/// let grid = Grid::from_rows(&[[2, 2, 4], [0, 0, 0], [0, 8, 0]])?;
/// let slide = grid.slide(Direction::Right);
/// assert_eq!(slide.grid.rows(), [[0, 4, 4], [0, 0, 0], [0, 0, 8]]);
/// assert_eq!(slide.gained, 4);
/// # Ok::<(), game2048::engine::ArgumentError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Row by row; the unused end stays 0.
    pub(super) exponents: [u8; MAX_CELLS],
    size: u8,
}

impl Grid {
    pub(super) fn empty(size: usize) -> Self {
        Self { exponents: [0; MAX_CELLS], size: size as u8 }
    }

    /// A grid from tile values up to 2^30, top row first. 0 is an empty cell.
    pub fn from_rows(rows: &[impl AsRef<[u64]>]) -> Result<Self, ArgumentError> {
        let size = rows.len();
        if !SIZES.contains(&size) || rows.iter().any(|row| row.as_ref().len() != size) {
            return Err(ArgumentError::Shape);
        }
        let mut grid = Self::empty(size);
        for (row, values) in rows.iter().enumerate() {
            for (col, &value) in values.as_ref().iter().enumerate() {
                if !is_set_up_value(value) {
                    return Err(ArgumentError::Tile);
                }
                grid.exponents[row * size + col] = value.checked_ilog2().unwrap_or(0) as u8;
            }
        }
        Ok(grid)
    }

    /// A grid from [`exponents`](Self::exponents), which may describe any tile that play can make.
    pub fn from_exponents(size: usize, exponents: &[u8]) -> Result<Self, ArgumentError> {
        if !SIZES.contains(&size) || exponents.len() != size * size {
            return Err(ArgumentError::Shape);
        }
        let mut grid = Self::empty(size);
        for (slot, &exponent) in grid.exponents.iter_mut().zip(exponents) {
            if exponent > LARGEST_EXPONENT {
                return Err(ArgumentError::Tile);
            }
            *slot = exponent;
        }
        Ok(grid)
    }

    /// The length of a side.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The cells row by row: 0 if empty, else n for the tile 2^n.
    pub fn exponents(&self) -> &[u8] {
        &self.exponents[..(self.size() * self.size()).min(MAX_CELLS)]
    }

    /// The cell at this index of [`exponents`](Self::exponents).
    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.size(), col: index % self.size() }
    }

    /// The value of the tile on a cell, or 0. Panics if the cell is off the board.
    pub fn value(&self, cell: Cell) -> u64 {
        assert!(cell.row < self.size() && cell.col < self.size());
        tile_value(self.exponents[cell.row * self.size() + cell.col])
    }

    /// The tile values, top row first.
    pub fn rows(&self) -> Vec<Vec<u64>> {
        let values = |row: &[u8]| row.iter().copied().map(tile_value).collect();
        self.exponents().chunks(self.size()).map(values).collect()
    }

    /// The value of the largest tile, or 0 on an empty board.
    pub fn highest(&self) -> u64 {
        tile_value(self.exponents().iter().fold(0, |highest, &exponent| highest.max(exponent)))
    }

    /// The board after a quarter turn clockwise. [`Direction::turned`] turns a move with it.
    pub fn turned(&self) -> Self {
        self.rearranged(|Cell { row, col }| Cell { row: self.size() - 1 - col, col: row })
    }

    /// The board with left and right exchanged. [`Direction::mirrored`] does the same to a move.
    pub fn mirrored(&self) -> Self {
        self.rearranged(|Cell { row, col }| Cell { row, col: self.size() - 1 - col })
    }

    fn rearranged(&self, source: impl Fn(Cell) -> Cell) -> Self {
        let mut grid = *self;
        for index in 0..self.exponents().len() {
            let Cell { row, col } = source(self.cell(index));
            grid.exponents[index] = self.exponents[row * self.size() + col];
        }
        grid
    }

    /// Whether a slide this way would change anything.
    pub fn can_move(&self, direction: Direction) -> bool {
        self.slide(direction).moved
    }

    /// Whether no direction moves.
    pub fn is_stuck(&self) -> bool {
        if self.count_empty() > 0 {
            return self.exponents == [0; MAX_CELLS];
        }
        !self.can_move(Direction::Left) && !self.can_move(Direction::Up)
    }
}

/// Whether a board that is set up by hand may hold this on a cell.
pub(super) fn is_set_up_value(value: u64) -> bool {
    value == 0 || (value.is_power_of_two() && (2..=LARGEST_SET_UP_TILE).contains(&value))
}

pub(super) fn tile_value(exponent: u8) -> u64 {
    (1 << (exponent % 64)) & !1
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.rows().fmt(formatter)
    }
}

/// The size of the board with this many cells, or 0 if there is none.
pub(super) fn side_of(cell_count: usize) -> usize {
    SIZES.into_iter().find(|size| size * size == cell_count).unwrap_or(0)
}
