//! What Gabriele Cirulli's 2048 left in storage, on a site that has replaced it with this game.

use crate::engine::{Game, Grid, Position, Rules, Seed};

/// No 4×4 game can score more.
const HIGHEST_SCORE: u64 = 3_932_156;

/// Its `bestScore` and `gameState` items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Original {
    pub best_score: Option<String>,
    /// `None` if there is no such item, and `Some(None)` if it isn't shaped like that game's.
    pub game_state: Option<Option<OriginalGame>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OriginalGame {
    /// Tile values, leftmost column first, with 0 for an empty cell.
    pub columns: Vec<Vec<u64>>,
    pub score: u64,
}

impl Original {
    /// The Best and the game in progress, if the items are that game's. Other games use such names.
    pub(super) fn checked(&self, seed: Seed) -> Option<(u64, Option<Game>)> {
        let best = self.best_score.as_ref().and_then(|text| text.parse::<u64>().ok());
        let best = best.filter(|&best| best <= HIGHEST_SCORE);
        let Some(state) = &self.game_state else {
            // That game removes its state when a game is lost. Every merge scores a multiple of 4.
            return best.filter(|best| best.is_multiple_of(4)).map(|best| (best, None));
        };
        let OriginalGame { columns, score } = state.as_ref()?;
        let grid = Grid::from_rows(columns).ok()?.turned().mirrored();
        let rules = Rules::default();
        (grid.size() == rules.size() && *score <= HIGHEST_SCORE).then_some(())?;
        let game = Game::starting_at(rules, seed, Position { grid, score: *score, move_count: 0 });
        Some((best.unwrap_or(0).max(*score), Some(game).filter(|_| *score > 0 && !grid.is_stuck())))
    }
}
