//! Keys, swipes and buttons, all reduced to a [`Command`].

mod command;
mod keys;
mod swipe;
mod tap;

pub use command::{Command, Destination, Reading};
pub use keys::KeyPress;
pub use swipe::Swipe;
pub use tap::Tap;
