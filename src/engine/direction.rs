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
        ["up", "down", "left", "right"][self as usize]
    }

    /// The direction with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Result<Self, ArgumentError> {
        let found = Self::ALL.into_iter().find(|direction| direction.name() == name);
        found.ok_or(ArgumentError::Direction)
    }

    /// One step this way, as (rows, columns).
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }
}
