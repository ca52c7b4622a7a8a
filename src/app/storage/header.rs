use super::Track;
use crate::engine::codec::{Reader, Writer};
use crate::engine::{Direction, Game, HISTORY_BLOCK, HISTORY_LIMIT, Position};

/// What a game was started as. The numbers are part of the stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Own = 0,
    Daily = 1,
    Challenge = 2,
    Practice = 3,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Own, Self::Daily, Self::Challenge, Self::Practice];

    pub fn name(self) -> &'static str {
        ["own", "daily", "challenge", "practice"][self as usize]
    }

    /// Where such a game is played, also when it comes back from the past games.
    pub fn track(self) -> Track {
        [Track::Own, Track::Daily, Track::Shared, Track::Shared][self as usize]
    }
}

/// What is known of a game besides its moves. Undo reverts none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub kind: Kind,
    /// Whether it counts for Best and the statistics.
    pub ranked: bool,
    pub undos: u64,
    pub hints: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

/// The one item that a move rewrites: all of a game but its full blocks of moves.
#[derive(Clone, Debug)]
pub struct Header {
    pub notes: Notes,
    /// The game before its first move.
    pub start: Game,
    /// Lets a list show the game without replaying it, and survives a damaged chunk.
    pub position: Position,
    pub kept_going: bool,
    pub(super) chunk_count: usize,
    pub(super) last_checksum: String,
    /// The moves after the last chunk.
    pub(super) tail: Vec<Direction>,
}

impl Header {
    pub(super) fn spell(game: &Game, notes: Notes, last_checksum: &str) -> String {
        let chunk_count = game.moves().len() / HISTORY_BLOCK;
        let mut writer = Writer::new();
        writer.number(notes.kind as u64);
        writer.number(notes.ranked.into()).number(notes.undos).number(notes.hints);
        game.write_start(writer.number(notes.saved_at));
        game.position().write(&mut writer);
        writer.number(game.kept_going().into()).number(chunk_count as u64);
        writer.bytes(last_checksum.as_bytes()).moves(&game.moves()[chunk_count * HISTORY_BLOCK..]);
        writer.finish()
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let reader = &mut Reader::new(payload.as_bytes());
        let notes = Notes {
            kind: Kind::ALL[reader.below(Kind::ALL.len())?],
            ranked: reader.flag()?,
            undos: reader.number()?,
            hints: reader.number()?,
            saved_at: reader.number()?,
        };
        let start = Game::read_start(reader)?;
        let header = Self {
            notes,
            position: Position::read(reader, start.rules().size())?,
            start,
            kept_going: reader.flag()?,
            chunk_count: reader.below(HISTORY_LIMIT / HISTORY_BLOCK + 2)?,
            last_checksum: reader.text()?,
            tail: reader.moves().filter(|tail| tail.len() < HISTORY_BLOCK)?,
        };
        reader.end().map(|()| header)
    }

    /// The game at its saved position, with nothing to undo.
    pub fn without_history(&self) -> Game {
        Game::starting_at(self.start.rules(), self.start.seed().clone(), self.position)
    }
}
