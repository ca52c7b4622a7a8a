//! The items that outlive the page. docs/formats.md describes each.

pub mod best;
mod buffered;
mod details;
mod draft;
mod entry;
mod header;
mod item;
pub mod key;
mod progress;
pub mod results;
mod saved_game;
mod settings;
mod slot;
mod store;

pub use buffered::Buffered;
pub use details::{Detail, Details, MILESTONES};
pub use draft::{Change, Draft, Items};
pub use entry::{Entry, Home, Standing};
pub use header::{Header, Kind, Notes};
pub use item::{Format, Item};
pub use progress::Progress;
pub use saved_game::SavedGame;
pub use settings::{Control, Setting, Settings, Speed, Theme};
pub use slot::{Choice, Slot, Track};
pub use store::{Storage, Store, Troubles};
