//! What a session shows.

use serde::{Deserialize, Serialize};

use super::{Session, Warning};
use crate::app::contract::Stage;
use crate::app::library::is_day_done;
use crate::app::storage::{Detail, Kind, SavedGame, Settings, Theme};
use crate::app::{Date, Notice, Options, Pace, Replay, Rival};
use crate::coach::judge::Hint;
use crate::engine::{Direction, Game, Rules, Status};

/// What kind of game is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Own,
    Daily,
    Challenge,
    Practice,
    Replay,
    /// A review, a lesson or the study board has the board.
    Study,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Own => "own",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Practice => "practice",
            Self::Replay => "replay",
            Self::Study => "study",
        }
    }
}

/// The game in progress, as its result card tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: u64,
    pub highest_tile: u64,
    pub moves: u64,
    /// `None` for a game that was begun where time wasn't kept.
    pub seconds: Option<u64>,
    pub undos: u64,
    pub hints: u64,
    /// Whether it has beaten the Best that stood when it began. A first game beats none.
    pub is_new_best: bool,
    /// Its place by score among the finished games of its size and rule set, once it has ended.
    pub rank: Option<u64>,
    /// Which try at a daily game or a challenge it is. The first is the result.
    pub attempt: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    pub date: Date,
    /// Whether its day has passed.
    pub is_old: bool,
}

impl Session {
    /// The game on the board.
    pub fn game(&self) -> &Game {
        self.screen.staged_game().unwrap_or(self.unstaged_game())
    }

    pub(super) fn unstaged_game(&self) -> &Game {
        self.replay().map_or(self.saved().game(), Replay::game)
    }

    /// The game in progress.
    pub fn saved(&self) -> &SavedGame {
        &self.saves.current
    }

    /// The record of the game on the board.
    pub fn to_record(&self) -> String {
        self.screen.staged_game().map_or_else(|| self.unstaged_record(), Game::to_record)
    }

    pub fn best(&self) -> u64 {
        self.best.1
    }

    pub fn mode(&self) -> Mode {
        if self.stage().is_some() { Mode::Study } else { self.unstaged_mode() }
    }

    pub(super) fn unstaged_mode(&self) -> Mode {
        match self.saved().notes.kind {
            _ if self.replay().is_some() => Mode::Replay,
            Kind::Own => Mode::Own,
            Kind::Daily => Mode::Daily,
            Kind::Challenge => Mode::Challenge,
            Kind::Practice => Mode::Practice,
        }
    }

    /// Whether the game on the board counts for Best.
    pub fn is_ranked(&self) -> bool {
        !self.screen.is_covered() && self.saved().notes.ranked
    }

    /// Whether what the host's last link opened is still open.
    pub fn is_linked(&self) -> bool {
        self.screen.linked.is_some()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.screen.replay.as_ref()
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.screen.stage()
    }

    pub fn options(&self) -> &Options {
        &self.saves.options
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Whether letter keys other than W, A, S and D do anything.
    pub fn has_shortcuts(&self) -> bool {
        self.settings.letter_shortcuts && !self.options().shortcuts_off
    }

    /// The rules of the player's own next game.
    pub fn chosen_rules(&self) -> Rules {
        self.saves.own_rules()
    }

    pub fn theme(&self) -> Theme {
        self.options().theme.unwrap_or(self.settings.theme)
    }

    /// The language that the host or else the player asked for.
    pub fn language(&self) -> Option<&str> {
        let chosen = Some(self.settings.language.as_str()).filter(|tag| *tag != "auto");
        self.options().language.as_deref().or(chosen)
    }

    pub fn is_closed(&self) -> bool {
        self.screen.is_closed
    }

    /// The end that the result card shows, unless the player has put it away.
    pub fn banner(&self) -> Option<Status> {
        let is_shown =
            !self.screen.is_covered() && !self.is_closed() && !self.screen.is_result_put_away;
        Some(self.game().status()).filter(|status| is_shown && *status != Status::Playing)
    }

    pub fn summary(&self) -> Summary {
        let (SavedGame { notes, details, .. }, game) = (self.saved(), self.saved().game());
        let has_passed = |best| game.score() > best && game.score() >= self.best();
        Summary {
            score: game.score(),
            highest_tile: game.grid().highest(),
            moves: game.move_count(),
            seconds: details.get(Detail::Time).map(|tenths| tenths / 10),
            undos: notes.undos,
            hints: notes.hints,
            is_new_best: notes.ranked && details.get(Detail::BestBefore).is_some_and(has_passed),
            rank: details.get(Detail::Rank),
            attempt: details.get(Detail::Attempt).unwrap_or(1),
        }
    }

    pub fn today(&self) -> Date {
        self.saves.clock.today()
    }

    /// The daily game, if that is on the board.
    pub fn daily(&self) -> Option<DailyGame> {
        let date =
            (self.mode() == Mode::Daily).then(|| Date::parse(self.game().seed().as_str()))??;
        Some(DailyGame { date, is_old: date < self.today() })
    }

    pub fn is_today_done(&self) -> bool {
        is_day_done(&self.saves.store, self.saves.daily_rules(), self.today())
    }

    /// The result to beat, if the game in progress is a challenge with one.
    pub fn rival(&self) -> Option<Rival> {
        Rival::read(&self.saved().details)
    }

    /// The rival's score after as many moves as the player has made, if their moves are known.
    pub fn rival_score_now(&self) -> Option<u64> {
        let game = self.saved().game();
        Some(self.rival()?.game_at(game, game.cursor())?.score())
    }

    pub fn offers_previous_game(&self) -> bool {
        !self.screen.is_covered() && self.saves.previous().is_some()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.notices.notice
    }

    pub fn warning(&self) -> Option<Warning> {
        self.notices.warning
    }

    /// Whether an answer with this ticket would still be heard.
    pub fn awaits(&self, ticket: u32) -> bool {
        self.coaching.awaits(ticket)
    }

    /// The coach's hint for this position, once it has been asked for.
    pub fn advice(&self) -> Option<Hint> {
        self.coaching.hint
    }

    /// The arrow on the board: the hint's, or the stage's.
    pub fn hint(&self) -> Option<Direction> {
        self.stage().map_or(self.advice().map(|hint| hint.direction), |stage| stage.arrow)
    }

    /// One bit for each cell to point out, in reading order.
    pub fn marks(&self) -> u64 {
        self.stage().map_or(self.advice().map_or(0, |hint| hint.cells), |stage| stage.marks)
    }

    pub fn autoplay(&self) -> Option<Pace> {
        self.coaching.autoplay()
    }
}
