use super::storage::{Detail, Details};
use crate::engine::{Direction, Game};

/// The result to beat in a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub score: u64,
    pub highest_tile: u64,
    pub move_count: u64,
    /// As the link states them. `None` if it doesn't.
    pub undos: Option<u64>,
    pub hints: Option<u64>,
    /// Empty if the link held the result alone, which is then taken on trust.
    pub moves: Vec<Direction>,
}

impl Rival {
    /// The result of a game as it stands.
    pub fn playing(game: &Game, undos: Option<u64>, hints: Option<u64>) -> Self {
        Self {
            score: game.score(),
            highest_tile: game.grid().highest(),
            move_count: game.move_count(),
            undos,
            hints,
            moves: game.moves()[..game.cursor()].to_vec(),
        }
    }

    pub fn read(details: &Details) -> Option<Self> {
        Some(Self {
            score: details.get(Detail::RivalScore)?,
            highest_tile: details.get(Detail::RivalTile)?,
            move_count: details.get(Detail::RivalMoves)?,
            undos: details.get(Detail::RivalUndos),
            hints: details.get(Detail::RivalHints),
            moves: details.rival_moves.clone(),
        })
    }

    pub fn write(self, details: &mut Details) {
        details.set(Detail::RivalScore, Some(self.score));
        details.set(Detail::RivalTile, Some(self.highest_tile));
        details.set(Detail::RivalMoves, Some(self.move_count));
        details.set(Detail::RivalUndos, self.undos);
        details.set(Detail::RivalHints, self.hints);
        details.rival_moves = self.moves;
    }

    /// The rival's game as it stood after `cursor` moves, given one with the same start.
    pub fn game_at(&self, challenge: &Game, cursor: usize) -> Option<Game> {
        let mut game = restarted(challenge);
        for &direction in self.moves.iter().take(cursor) {
            game.keep_going();
            game.play(direction)?;
        }
        (!self.moves.is_empty()).then_some(game)
    }
}

/// A game before its first move.
pub(super) fn restarted(game: &Game) -> Game {
    Game::starting_at(game.rules(), game.seed().clone(), *game.start())
}
