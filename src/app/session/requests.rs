//! The session's side of the [contract](crate::app::contract) with the dialogs.

use super::{Mode, Session};
use crate::app::contract::{Facts, Refusal, Reply, Request, Stage};
use crate::app::storage::Troubles;
use crate::app::{Animation, Announcement, Clock, Effect, HostEvent, Notice, Origin, Source};
use crate::engine::{Game, Rules};

impl Session {
    /// `clock` is the time now.
    pub fn facts(&self, clock: Clock) -> Facts {
        let (game, options, saves) = (self.unstaged_game(), self.options(), &self.saves);
        Facts {
            slot: options.slot.clone(),
            game_id: match self.replay().map(|replay| replay.origin) {
                None => Some(saves.current.id()),
                Some(Origin::Library(id)) => Some(id),
                Some(Origin::Record | Origin::Rival) => None,
            },
            mode: self.unstaged_mode(),
            status: game.status(),
            can_redo: self.unstaged_mode() != Mode::Replay && game.cursor() < game.moves().len(),
            grid: *game.grid(),
            rules: game.rules(),
            own_rules: saves.own_rules(),
            daily_rules: saves.daily_rules(),
            is_size_fixed: options.size.is_some(),
            is_rule_set_fixed: options.set.is_some(),
            fixed_theme: options.theme,
            fixed_language: options.language.clone(),
            has_shortcuts: self.has_shortcuts(),
            clock,
            is_saving: saves.is_saving && options.slot != "off",
        }
    }

    /// The record of the game that the [`facts`](Self::facts) describe.
    pub fn unstaged_record(&self) -> String {
        self.replay()
            .map_or_else(|| self.saves.current.game().to_record(), |replay| replay.to_record())
    }

    pub fn request(&mut self, request: Request, clock: Clock) -> (Reply, Vec<Effect>) {
        self.catch_up(clock);
        self.stop_stopwatch();
        let reply = self.carry_out(request);
        (reply, self.finish())
    }

    fn carry_out(&mut self, request: Request) -> Reply {
        let chosen = self.saves.chosen_rules();
        match request {
            Request::Command(command) => self.command(command, Source::Player),
            Request::ChooseSize(size) => self.choose(Rules::new(chosen.set(), size).ok())?,
            Request::ChooseRuleSet(set) => self.choose(Rules::new(set, chosen.size()).ok())?,
            Request::Daily(date) => {
                self.saves.open_daily(date);
                self.show_chosen_game();
            }
            Request::Autoplay(pace) => self.set_autoplay(Some(pace)),
            Request::OpenLink(text) => _ = self.open_link(&text).ok_or(Refusal::Invalid)?,
            Request::Practise(record) => {
                self.saves.practise(Game::from_record(&record).or(Err(Refusal::Invalid))?);
                self.show_chosen_game();
            }
            Request::Resume(id) => self.resume_game(id)?,
            Request::Watch(id) => {
                let mut game = self.saves.load(id).ok_or(Refusal::NoSuchGame)?.game().clone();
                game.clear_redo();
                self.watch(game, Origin::Library(id));
            }
            Request::RefusePosition(error) => {
                self.screen.linked = None;
                self.fail(Notice::BadPosition(error), &error.to_string());
            }
            Request::Store(changes) => {
                self.saves.commit(&changes)?;
                self.read_settings();
                self.follow_storage();
            }
            Request::Force(changes) => {
                if self.saves.force(&changes) {
                    self.show_chosen_game();
                }
                self.read_settings();
            }
            Request::Report { damaged, newer, dropped } => {
                if dropped > 0 {
                    self.notices.notice = Some(Notice::Dropped(dropped));
                }
                self.notices.report(Troubles { damaged, newer, saving: None });
            }
            Request::ShowChoice => {
                self.saves.show_stored_choice();
                self.show_chosen_game();
            }
            Request::Stage(stage, animation) => self.set_stage(stage, animation),
            Request::EndStage => {
                let was_put_away = self.screen.is_result_put_away;
                if self.screen.end_stage() {
                    self.uncover();
                }
                self.screen.is_result_put_away = was_put_away;
            }
        }
        Ok(())
    }

    fn choose(&mut self, rules: Option<Rules>) -> Reply {
        self.saves.choose(rules.ok_or(Refusal::Invalid)?);
        self.show_chosen_game();
        Ok(())
    }

    /// A game that is over, or that the page doesn't allow, is shown without displacing another.
    fn resume_game(&mut self, id: u64) -> Reply {
        let saved = self.saves.load(id).ok_or(Refusal::NoSuchGame)?;
        let is_on_screen = id == self.saves.current.id();
        if is_on_screen || (self.options().allow(saved.game()) && !saved.game().grid().is_stuck()) {
            self.saves.resume(saved);
            self.show_chosen_game();
        } else {
            self.watch(saved.game().clone(), Origin::Library(id));
            self.seek_replay(saved.game().cursor());
        }
        Ok(())
    }

    fn set_stage(&mut self, stage: Stage, animation: Animation) {
        let is_new_board = self.stage().is_none_or(|shown| shown.grid != stage.grid);
        if let Some(replay) = &mut self.screen.replay {
            replay.set_playing(false);
        }
        self.screen.set_stage(stage);
        self.screen.is_closed = false;
        self.coaching.set_autoplay(None);
        self.coaching.forget_position();
        if is_new_board || animation != Animation::Cut {
            self.effects.push(Effect::Animate(animation));
        }
        match animation {
            Animation::Move(turn) => self.announce(Announcement::Moved(turn)),
            Animation::Blocked(_) => self.announce(Announcement::Blocked),
            // The dialog has its own words for a step, and the reading keys give the board.
            Animation::Undo(_) | Animation::Cut => {}
            Animation::Deal => self.announce(Announcement::Shown),
        }
        if is_new_board {
            self.emit(HostEvent::Change);
        }
    }
}
