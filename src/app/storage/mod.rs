//! Everything that outlives the page. docs/formats.md describes each item.

pub mod best;
mod buffered;
mod header;
pub mod key;
mod listing;
mod memory;
pub mod results;
mod saved_game;
mod settings;
mod slot;
mod store;

pub use buffered::Buffered;
pub use header::{Header, Kind, Notes};
pub use listing::Listed;
pub use memory::Memory;
pub use saved_game::SavedGame;
pub use settings::{Settings, Speed, Theme};
pub use slot::{Choice, PAST_GAMES, Slot, Track};
pub use store::{Item, Storage, Store, Troubles};
