use serde::{Deserialize, Serialize};

use super::ArgumentError;

/// The way the tiles slide. The numbers are part of the record format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Towards the first row.
    Up = 0,
    /// Towards the last row.
    Down = 1,
    /// Towards the first column.
    Left = 2,
    /// Towards the last column.
    Right = 3,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The lower-case English name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }

    /// The direction with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Result<Self, ArgumentError> {
        let found = Self::ALL.into_iter().find(|direction| direction.name() == name);
        found.ok_or(ArgumentError::Direction)
    }

    /// One step this way, as (rows, columns).
    pub fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }

    /// The same move on a [`turned`](super::Grid::turned) board.
    pub fn turned(self) -> Self {
        match self {
            Self::Up => Self::Right,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
            Self::Right => Self::Down,
        }
    }

    /// The same move on a [`mirrored`](super::Grid::mirrored) board.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up | Self::Down => self,
        }
    }
}
