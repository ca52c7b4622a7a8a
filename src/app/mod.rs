//! The game as an application: a [`Session`] turns events into effects, and keeps what is stored.

pub mod backup;
mod clock;
pub mod contract;
mod effect;
mod event;
pub mod library;
mod link;
mod options;
mod original;
mod replay;
mod rival;
mod session;
pub mod storage;

pub use clock::{Clock, Date};
pub use effect::{Animation, Announcement, CoachFailure, Effect, HostEvent, Notice, Question};
pub use event::{Event, Pace, Source};
pub use link::Link;
pub use options::{Controls, Options};
pub use original::{Original, OriginalGame};
pub use replay::{Origin, Replay};
pub use rival::Rival;
pub use session::{DailyGame, Mode, Session, Setup, Summary, Warning};
