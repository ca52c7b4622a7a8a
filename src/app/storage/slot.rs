use super::{Header, Store, key};
use crate::engine::codec::{decimal, parse_decimal};
use crate::engine::{RuleSet, Rules};

/// How many games a slot keeps besides those in progress.
pub const PAST_GAMES: usize = 20;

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
        ["own", "daily", "shared"][self as usize]
    }
}

/// What a slot shows: the size and rule set from the menu, and the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub rules: Rules,
    pub track: Track,
}

impl Choice {
    pub fn parse(payload: &str) -> Option<Self> {
        let (variant, track) = payload.split_once(' ')?;
        let (size, set) = variant.split_once('-')?;
        let size = parse_decimal(size.as_bytes())?.try_into().ok()?;
        Some(Self {
            rules: Rules::new(RuleSet::from_name(set).ok()?, size).ok()?,
            track: Track::ALL.into_iter().find(|known| known.name() == track)?,
        })
    }
}

/// One save slot: its games, and for each track a pointer to the one in progress.
///
/// A game that no pointer names is a past game, so starting or restoring one copies nothing.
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
        let payload = [&key::variant(choice.rules), " ", choice.track.name()].concat();
        self.store.write(&key::choice(self.name), &payload);
    }

    pub fn pointer_key(self, track: Track, rules: Rules) -> String {
        match track {
            Track::Own => key::pointer(self.name, &key::variant(rules)),
            _ => key::pointer(self.name, track.name()),
        }
    }

    /// The id of the game in progress.
    pub fn current(self, track: Track, rules: Rules) -> Option<u64> {
        self.read_pointer(&self.pointer_key(track, rules))
    }

    fn read_pointer(self, key: &str) -> Option<u64> {
        self.store.read(key, |text| parse_decimal(text.as_bytes()))
    }

    /// Makes a game the one in progress, unless a later release saved the one that is.
    pub fn point(self, track: Track, rules: Rules, id: u64) {
        let stays = |current| current == id || self.store.is_newer(&key::game(self.name, current));
        if !self.current(track, rules).is_some_and(stays) {
            self.store.write(&self.pointer_key(track, rules), &decimal(id));
        }
    }

    /// The id and header of every game, in no order.
    pub fn games(self) -> Vec<(u64, Header)> {
        let prefix = key::games(self.name);
        let mut games = Vec::new();
        for key in self.store.storage().keys(&prefix) {
            if let Some(id) = key.as_bytes().get(prefix.len()..).and_then(parse_decimal)
                && let Some(header) = self.store.read(&key, Header::parse)
            {
                games.push((id, header));
            }
        }
        games
    }

    pub fn delete(self, id: u64) {
        let storage = self.store.storage();
        let key = key::game(self.name, id);
        if self.store.is_newer(&key) {
            return;
        }
        storage.remove(&key);
        for chunk in storage.keys(&key::chunks(self.name, id)) {
            storage.remove(&chunk);
        }
    }

    /// Deletes all past games but the last [`PAST_GAMES`].
    pub fn prune(self) {
        let mut past = self.games();
        for pointer in self.store.storage().keys(&key::pointer(self.name, "")) {
            if self.store.is_newer(&pointer) {
                // It may name any of them.
                return;
            }
            let current = self.read_pointer(&pointer);
            past.retain(|(id, _)| Some(*id) != current);
        }
        while past.len() > PAST_GAMES {
            let oldest = (0..past.len()).min_by_key(|&index| past[index].1.notes.saved_at);
            self.delete(past.swap_remove(oldest.unwrap_or(0)).0);
        }
    }
}
