//! Keys, swipes and buttons, all reduced to a [`Command`].

mod command;
mod keys;
mod swipe;

pub use command::{Command, Destination, Reading};
pub use keys::KeyPress;
pub use swipe::Swipe;
