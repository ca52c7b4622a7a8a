use super::{Entry, SavedGame, Store, key};
use crate::engine::{RuleSet, Rules};

/// Which of a slot's games in progress is meant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Track {
    /// The player's own game: one for each size and rule set.
    #[default]
    Own,
    Daily,
    /// A challenge, or play from the middle of a replay.
    Shared,
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Own, Self::Daily, Self::Shared];

    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Shared => "shared",
        }
    }

    /// The end of its pointer's key.
    pub fn pointer(self, rules: Rules) -> String {
        match self {
            Self::Own => key::variant(rules),
            Self::Daily | Self::Shared => self.name().into(),
        }
    }
}

/// What a slot shows: the size and rule set from the menu, and the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub rules: Rules,
    pub track: Track,
}

impl Choice {
    pub fn encode(self) -> String {
        format!("{} {}", key::variant(self.rules), self.track.name())
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let (variant, track) = payload.split_once(' ')?;
        let (size, set) = variant.split_once('-')?;
        Some(Self {
            rules: Rules::new(RuleSet::from_name(set).ok()?, size.parse().ok()?).ok()?,
            track: Track::ALL.into_iter().find(|known| known.name() == track)?,
        })
    }
}

/// One save slot: its games in progress, each named by a pointer.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub store: &'a Store,
    /// Already passed through [`key::escape`].
    pub name: &'a str,
}

impl Slot<'_> {
    pub fn choice(self) -> Choice {
        self.store.read(&key::choice(self.name), Choice::parse).unwrap_or_default()
    }

    pub fn choose(self, choice: Choice) {
        self.store.write(&key::choice(self.name), &choice.encode());
    }

    /// The id of the game that a pointer names.
    pub fn current(self, pointer: &str) -> Option<u64> {
        self.store.read(&key::pointer(self.name, pointer), |text| text.parse().ok())
    }

    /// The track on which a game is in progress, given the keys of all pointers.
    pub fn track_of(self, id: u64, pointers: &[String]) -> Option<&str> {
        pointers.iter().find_map(|pointer| {
            let (_, track) = key::slot_and_rest(pointer).filter(|(slot, _)| *slot == self.name)?;
            // A pointer of a later release may name any game.
            (self.current(track) == Some(id) || self.store.is_newer(pointer)).then_some(track)
        })
    }

    /// Makes a game the one in progress, unless a later release saved the one that is.
    pub fn point(self, pointer: &str, id: u64) {
        let stays = |current| current == id || self.store.is_newer(&key::game(self.name, current));
        if !self.current(pointer).is_some_and(stays) {
            self.store.write(&key::pointer(self.name, pointer), &id.to_string());
        }
    }

    /// The keys of a game's items, its header first. None if a later release wrote any of them.
    pub fn keys_of(self, id: u64) -> Vec<String> {
        let mut keys = vec![key::game(self.name, id), key::details(self.name, id)];
        keys.append(&mut self.store.storage().keys(&key::chunks(self.name, id)));
        if keys.iter().any(|key| self.store.is_newer(key)) { Vec::new() } else { keys }
    }

    /// Stores a whole entry, in place of any game with its id. False if it can't be replayed.
    pub fn put(self, entry: &Entry) -> bool {
        let Some(game) = entry.replay() else { return false };
        let chunks = self.store.storage().keys(&key::chunks(self.name, entry.id));
        SavedGame::new(entry.id, game, entry.header.notes, entry.details.clone())
            .replacing(chunks)
            .save(self.store, self.name);
        true
    }

    pub fn delete(self, id: u64) {
        self.keys_of(id).iter().for_each(|key| self.store.storage().remove(key));
    }
}
