use std::fmt;

use crate::engine::{Grid, RuleSet, SIZES};

/// Positions for the coach to assess. The answer holds four numbers for each: the chances of
/// survival after up, down, left and right, with -1 for a blocked direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The length of the board's side.
    pub size: usize,
    /// Gives the odds of a 4.
    pub set: RuleSet,
    /// The [`exponents`](Grid::exponents) of each position, one after another.
    pub cells: Vec<u8>,
}

impl Batch {
    pub(in crate::coach) fn grids(&self) -> Result<Vec<Grid>, BatchError> {
        if !SIZES.contains(&self.size) {
            return Err(BatchError::Size);
        }
        let grid = |cells| Grid::from_exponents(self.size, cells).map_err(|_| BatchError::Cells);
        self.cells.chunks(self.size * self.size).map(grid).collect()
    }
}

/// A batch, or an answer to one, that makes no sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchError {
    /// No board has this size.
    Size,
    /// The cells aren't whole positions of possible tiles.
    Cells,
    /// The answers aren't those of the current batch.
    Answers,
}

impl BatchError {
    /// The same text as `to_string`, without the weight of `fmt` in a wasm build.
    pub fn message(self) -> &'static str {
        match self {
            Self::Size => "size must be a whole number from 3 to 8",
            Self::Cells => "positions must hold size × size exponents from 0 to 52 for each board",
            Self::Answers => "answers must hold the four chances of each position in the batch",
        }
    }
}

impl fmt::Display for BatchError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for BatchError {}
