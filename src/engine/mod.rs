//! The rules of the game, its history and its records. Nothing here knows of a screen or a clock.
//!
//! The same [`Rules`], [`Seed`] and moves give the same [`Game`] on every platform and in every
//! release.
#![warn(missing_docs)]

#[doc(hidden)]
pub mod codec;
mod direction;
mod empty;
mod error;
mod game;
mod grid;
mod history;
pub(crate) mod paste;
mod position_paste;
mod position_text;
mod record;
mod record_text;
mod rules;
mod seed;
mod serial;
mod slide;
mod spawn;
mod turn;

pub use direction::Direction;
pub use error::ArgumentError;
pub use game::{Game, Status};
pub use grid::{Cell, Grid};
pub use history::{HISTORY_BLOCK, HISTORY_LIMIT, Position};
pub use position_text::{MAX_POSITION_TEXT, PositionError};
pub use record_text::{MAX_RECORD_TEXT, RecordError};
pub use rules::{RuleSet, Rules, SIZES};
pub use seed::Seed;
pub use slide::{Slide, Step};
pub use spawn::Spawn;
pub use turn::{Motion, Turn};
