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
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Practice => "practice",
        }
    }

    /// Where such a game is played, also when it comes back from the past games.
    pub fn track(self) -> Track {
        match self {
            Self::Own => Track::Own,
            Self::Daily => Track::Daily,
            Self::Challenge | Self::Practice => Track::Shared,
        }
    }
}

/// What every release knows of a game besides its moves. Undo reverts none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub kind: Kind,
    /// Whether it counts for Best and the statistics.
    pub ranked: bool,
    pub undos: u64,
    pub hints: u64,
    /// When its board last changed, in milliseconds since 1970.
    pub played_at: u64,
}

/// The one item that a move rewrites: all of a game but its chunks of moves.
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
    /// The header of a game whose first `chunk_count` blocks of moves are stored as chunks.
    pub fn of(game: &Game, notes: Notes, chunk_count: usize, last_checksum: &str) -> Self {
        Self {
            notes,
            start: Game::starting_at(game.rules(), game.seed().clone(), *game.start()),
            position: *game.position(),
            kept_going: game.kept_going(),
            chunk_count,
            last_checksum: last_checksum.into(),
            tail: game.moves()[chunk_count * HISTORY_BLOCK..].to_vec(),
        }
    }

    pub(super) fn encode(&self) -> String {
        let Notes { kind, ranked, undos, hints, played_at } = self.notes;
        let mut writer = Writer::new();
        writer.number(kind as u64).number(ranked.into()).number(undos).number(hints);
        self.start.write_start(writer.number(played_at));
        self.position.write(&mut writer);
        writer.number(self.kept_going.into()).number(self.chunk_count as u64);
        writer.bytes(self.last_checksum.as_bytes()).moves(&self.tail).finish()
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let reader = &mut Reader::new(payload.as_bytes());
        let notes = Notes {
            kind: Kind::ALL[reader.below(Kind::ALL.len())?],
            ranked: reader.flag()?,
            undos: reader.number()?,
            hints: reader.number()?,
            played_at: reader.number()?,
        };
        let start = Game::read_start(reader)?;
        let header = Self {
            notes,
            position: Position::read(reader, start.rules().size())?,
            start,
            kept_going: reader.flag()?,
            chunk_count: reader.below(HISTORY_LIMIT / HISTORY_BLOCK + 2)?,
            last_checksum: reader.text()?,
            tail: reader.moves().filter(|tail| tail.len() < HISTORY_LIMIT + HISTORY_BLOCK)?,
        };
        reader.end().map(|()| header)
    }

    /// The game at its saved position, with nothing to undo.
    pub fn without_history(&self) -> Game {
        Game::starting_at(self.start.rules(), self.start.seed().clone(), self.position)
    }

    /// The move count that redo can reach.
    pub fn last_move(&self) -> u64 {
        self.start.move_count() + (self.chunk_count * HISTORY_BLOCK + self.tail.len()) as u64
    }

    pub fn can_undo(&self) -> bool {
        self.position.move_count > self.start.move_count()
    }

    /// Takes `game`, which has played the chunks' moves, on to the saved position.
    pub(super) fn play_tail(&self, game: &mut Game) -> Option<()> {
        game.play_stored(&self.tail, self.kept_going).then_some(())?;
        game.seek(self.position.move_count.checked_sub(game.start().move_count)? as usize);
        (game.start() == self.start.start() && *game.position() == self.position).then_some(())
    }
}
