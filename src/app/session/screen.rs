//! What lies over the game in progress.

use crate::app::Replay;
use crate::app::contract::Stage;
use crate::engine::{Game, RuleSet, Rules, Seed};

/// What the host's last link opened, for as long as that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Linked {
    Game,
    Replay,
    Stage,
}

#[derive(Default)]
pub(super) struct Screen {
    pub replay: Option<Replay>,
    /// Over the replay too. The game stands for its grid.
    stage: Option<(Stage, Game)>,
    /// Whether the player has quit.
    pub is_closed: bool,
    pub is_result_put_away: bool,
    pub linked: Option<Linked>,
}

impl Screen {
    pub fn stage(&self) -> Option<&Stage> {
        self.stage.as_ref().map(|(stage, _)| stage)
    }

    pub fn staged_game(&self) -> Option<&Game> {
        self.stage.as_ref().map(|(_, game)| game)
    }

    pub fn set_stage(&mut self, stage: Stage) {
        let rules = Rules::new(RuleSet::Classic, stage.grid.size());
        let game = rules.and_then(|rules| Game::set_up(rules, Seed::from_entropy(0), stage.grid));
        self.stage = game.ok().map(|game| (stage, game));
    }

    /// True if there was one.
    pub fn end_stage(&mut self) -> bool {
        let had_stage = self.stage.take().is_some();
        self.linked.take_if(|linked| had_stage && *linked == Linked::Stage);
        had_stage
    }

    pub fn set_replay(&mut self, replay: Option<Replay>) {
        self.linked.take_if(|linked| *linked == Linked::Replay);
        (self.replay, self.is_closed) = (replay, false);
    }

    /// Whether the game in progress is out of sight.
    pub fn is_covered(&self) -> bool {
        self.replay.is_some() || self.stage.is_some()
    }
}
