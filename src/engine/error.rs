use std::fmt;

/// An argument that describes no game. Its text names the argument and what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArgumentError {
    /// Not the name of a direction.
    Direction,
    /// Not the name of a rule set.
    RuleSet,
    /// A size outside [`SIZES`](super::SIZES).
    Size,
    /// A target that this size can't reach.
    Target {
        /// The largest target of the size.
        largest: u64,
    },
    /// A seed that is too long.
    Seed,
    /// Rows that don't form a square of an allowed size.
    Shape,
    /// A cell that holds no possible tile.
    Tile,
    /// Cells and rules of different sizes.
    SizeMismatch,
}

impl ArgumentError {
    /// The cause, in English: the same text as `to_string`.
    pub fn message(self) -> String {
        let text = match self {
            Self::Direction => "direction must be 'up', 'down', 'left' or 'right'",
            Self::RuleSet => "rules must be 'classic', 'brisk' or 'tough'",
            Self::Size => "size must be a whole number from 3 to 8",
            Self::Target { largest } => {
                return format!("target must be a power of two from 8 to {largest}");
            }
            Self::Seed => "seed must be a finite number or a string of at most 256 characters",
            Self::Shape => {
                "cells must be an array of 3 to 8 rows, each an array of as many numbers"
            }
            Self::Tile => "cells must hold 0 or powers of two from 2 to 2^30",
            Self::SizeMismatch => "size must equal the number of rows in cells",
        };
        text.into()
    }
}

impl fmt::Display for ArgumentError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message())
    }
}

impl std::error::Error for ArgumentError {}
