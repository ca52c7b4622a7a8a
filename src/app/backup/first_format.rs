//! The one line that only backups of format 1 have.

use super::file::number;
use crate::app::storage::{Details, Entry, Home, Kind, Notes};
use crate::engine::Game;

/// What follows `game`, below the line of this slot.
pub(super) fn parse_game(text: &str, slot: &str) -> Option<Entry> {
    let fields: Vec<_> = text.splitn(9, ' ').collect();
    let [id, kind, current, ranked, undos, hints, played_at, played, record] = fields[..] else {
        return None;
    };
    let flag = |digits| number(digits).filter(|&flag| flag <= 1).map(|flag| flag == 1);
    let notes = Notes {
        kind: Kind::ALL.into_iter().find(|known| known.name() == kind)?,
        ranked: flag(ranked)?,
        undos: number(undos)?,
        hints: number(hints)?,
        played_at: number(played_at)?,
    };
    let mut game = Game::from_record(record).ok()?;
    game.seek(number(played).filter(|&played| played <= game.moves().len() as u64)? as usize);
    let track = Some(notes.kind.track().pointer(game.rules()));
    let home = if flag(current)? { Home::Slot { name: slot.into(), track } } else { Home::Archive };
    Some(Entry { home, ..Entry::whole(number(id)?, &game, notes, Details::default()) })
}
