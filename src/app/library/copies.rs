//! Copies of one game. Two slots or two devices share a game's id for as long as one copy holds the
//! other's moves. Once they go separate ways, each needs an id of its own.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use super::Library;
use crate::app::storage::{Entry, Home, SavedGame, Slot};

/// A game's own id, then spare ones for copies of it that went another way. They are the same on
/// every device, so that a later backup finds the copy that an earlier one left.
pub fn ids_for(id: u64) -> impl Iterator<Item = u64> {
    let mut spare = SplitMix64::from_seed(id.to_le_bytes());
    std::iter::successors(Some(id), move |_| Some(SavedGame::draw_id(&mut spare)))
}

impl Library<'_> {
    /// Brings each game in progress level with its other copies, or else gives it a spare id.
    pub(super) fn settle_copies(self) {
        for game in self.in_slots() {
            let Home::Slot { name, track: Some(track) } = &game.home else { continue };
            let slot = Slot { store: self.0, name };
            let Some((ours, theirs)) = self.with_other_moves(&game) else { continue };
            if slot.keys_of(game.id).is_empty() {
                continue;
            }
            if theirs.carries_on(&ours) {
                slot.put(&theirs);
            } else if let Some(id) = ids_for(game.id).find(|&id| self.find(name, id).is_none())
                && slot.put(&Entry { id, ..ours })
            {
                slot.point(track, id);
                slot.delete(game.id);
            }
        }
    }

    /// This game and a copy that has a move which it lacks, both whole.
    fn with_other_moves(self, game: &Entry) -> Option<(Entry, Entry)> {
        let mut copies = self.in_slots();
        copies.retain(|copy| copy.id == game.id && copy.home != game.home);
        copies.extend(self.past_game(game.id));
        copies.into_iter().find_map(|copy| {
            let (ours, theirs) = (game.clone().made_whole(self.0)?, copy.made_whole(self.0)?);
            (!ours.holds(&theirs)).then_some((ours, theirs))
        })
    }
}
