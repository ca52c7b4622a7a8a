//! The game as an application: a [`Session`] turns events into effects, and keeps what is stored.

pub mod backup;
pub mod dialogs;
mod effect;
mod event;
mod options;
mod replay;
mod session;
mod statistics;
pub mod storage;

pub use effect::{Animation, Announcement, CoachFailure, Effect, HostEvent, Notice, Question};
pub use event::{Event, Pace, Source};
pub use options::{Controls, Options};
pub use replay::Replay;
pub use session::{Mode, Session};
pub use statistics::Statistics;
