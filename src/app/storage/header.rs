use crate::engine::codec::{Reader, Writer};
use crate::engine::{Direction, Game, HISTORY_BLOCK, HISTORY_LIMIT, Position};

/// What is known of a game besides its moves. Undo reverts none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Whether it counts for Best and the statistics.
    pub ranked: bool,
    pub undos: u64,
    pub hints: u64,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

impl Notes {
    /// Whether a game that is on no track was a daily game: nothing else deals from a date.
    pub fn is_daily(self, game: &Game) -> bool {
        let has_date = matches!(
            game.seed().as_str().as_bytes(),
            [b'0'..=b'9', _, _, _, b'-', _, _, b'-', _, b'0'..=b'9']
        );
        self.ranked && has_date
    }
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
