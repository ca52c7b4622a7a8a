//! Everything around the board, as values for the elements of www/element/markup.js.

use super::{Language, Text, notice_words};
use crate::app::storage::Theme;
use crate::app::{Mode, Replay, Session};
use crate::engine::Status;
use crate::engine::codec::decimal;

/// One attribute of one element, or its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub id: &'static str,
    /// `None` for the text.
    pub attribute: Option<&'static str>,
    /// `None` removes the attribute.
    pub value: Option<String>,
}

struct Bindings(Vec<Binding>);

impl Bindings {
    fn push(&mut self, id: &'static str, attribute: Option<&'static str>, value: Option<&str>) {
        self.0.push(Binding { id, attribute, value: value.map(String::from) });
    }

    fn text(&mut self, id: &'static str, text: &str) {
        self.push(id, None, Some(text));
    }

    fn set(&mut self, id: &'static str, attribute: &'static str, value: &str) {
        self.push(id, Some(attribute), Some(value));
    }

    fn flag(&mut self, id: &'static str, attribute: &'static str, on: bool) {
        self.push(id, Some(attribute), on.then_some("true"));
    }

    fn show(&mut self, id: &'static str, shown: bool) {
        self.flag(id, "hidden", !shown);
    }

    /// Unlike `disabled`, this leaves the focus on a button that has just done its last job.
    fn enable(&mut self, id: &'static str, enabled: bool) {
        self.flag(id, "aria-disabled", !enabled);
    }
}

/// The same bindings in the same order every time, so that a caller can compare two lists.
pub fn bindings(session: &Session, language: Language) -> Vec<Binding> {
    let mut page = Bindings(Vec::with_capacity(64));
    frame(&mut page, session, language);
    toolbar(&mut page, session, language);
    banner(&mut page, session, language);
    player(&mut page, session, language);
    page.0
}

fn frame(page: &mut Bindings, session: &Session, language: Language) {
    let (options, settings, game) = (session.options(), session.settings(), session.game());
    page.set("game", "data-controls", options.controls.name());
    page.set("game", "data-mode", session.mode().name());
    page.flag("game", "data-readonly", options.readonly);
    page.flag("game", "data-closed", session.is_closed());
    page.flag("game", "data-stage", session.stage().is_some());
    page.flag("game", "data-pad", settings.direction_buttons);
    // Only a game that is the page's subject may add to the page's outline.
    page.push("title", Some("role"), options.global_keys.then_some("heading"));
    page.push("title", Some("aria-level"), options.global_keys.then_some("1"));
    page.text("score", &language.number(game.score()));
    page.text("best", &language.number(session.best()));
    let size = decimal(game.grid().size() as u64);
    page.set("tiles", "aria-label", &language.fill(Text::Tiles, &[&size]));
    page.show("closed", session.is_closed());
    // Off screen the buttons are for assistive technology, which needs no tab stop to reach them.
    for id in ["up", "down", "left", "right"] {
        page.push(id, Some("tabindex"), (!settings.direction_buttons).then_some("-1"));
    }
    let keys = match session.mode() {
        Mode::Replay => Text::ReplayHints,
        _ if session.has_shortcuts() => Text::KeyHints,
        _ => Text::ArrowHints,
    };
    page.text("keys", language.text(keys));
    let warning = session.warning().map(|_| language.text(Text::NotSaving).into());
    let notice = session.notice().map(|notice| notice_words(notice, language)).or(warning);
    page.show("notice", notice.is_some());
    page.text("notice-text", &notice.unwrap_or_default());
}

fn toolbar(page: &mut Bindings, session: &Session, language: Language) {
    let (game, mode) = (session.game(), session.mode());
    let is_autoplaying = session.autoplay().is_some();
    let offers_restore = session.offers_previous_game() && !is_autoplaying;
    page.text("message", &message(session, language));
    page.show("message", !offers_restore);
    page.show("restore", offers_restore);
    page.show("back", mode != Mode::Own && !is_autoplaying);
    page.show("new-game", mode != Mode::Replay);
    page.show("undo", mode != Mode::Replay);
    page.show("hint", mode != Mode::Replay);
    page.enable("undo", game.cursor() > 0);
    page.enable("hint", game.status() == Status::Playing);
}

/// The line that says what kind of game this is.
pub(super) fn message(session: &Session, language: Language) -> String {
    let game = session.game();
    match session.mode() {
        _ if session.autoplay().is_some() => language.text(Text::Autoplay).into(),
        Mode::Own if session.saved().notes.ranked => {
            language.fill(Text::Tagline, &[&decimal(game.rules().target())])
        }
        Mode::Own => language.text(Text::Unranked).into(),
        Mode::Daily => language.fill(Text::Daily, &[game.seed().as_str()]),
        Mode::Challenge => language.text(Text::Challenge).into(),
        Mode::Practice => language.text(Text::Practice).into(),
        Mode::Replay => replay_position(session, language),
        Mode::Study => String::new(),
    }
}

fn banner(page: &mut Bindings, session: &Session, language: Language) {
    let is_won = session.banner() == Some(Status::Won);
    let title = match (session.theme() == Theme::Stone, is_won) {
        (false, true) => Text::YouWin,
        (false, false) => Text::GameOver,
        (true, true) => Text::StoneWin,
        (true, false) => Text::StoneLose,
    };
    page.show("banner", session.banner().is_some());
    page.text("banner-title", session.banner().map_or("", |_| language.text(title)));
    page.show("keep-going", is_won);
    page.show("undo-loss", !is_won && session.game().cursor() > 0);
    page.show("share", session.mode() == Mode::Daily);
}

fn player(page: &mut Bindings, session: &Session, language: Language) {
    let replay = session.replay();
    let is_playing = replay.is_some_and(Replay::is_playing);
    let (cursor, length) =
        replay.map_or((0, 0), |replay| (replay.game().cursor(), replay.game().moves().len()));
    let speed = decimal(replay.map_or(1, Replay::speed).into()) + "×";
    for id in ["player", "step-back", "step-forward", "play-from-here"] {
        page.show(id, replay.is_some());
    }
    page.flag("playback", "data-playing", is_playing);
    page.set(
        "playback",
        "aria-label",
        language.text(if is_playing { Text::Pause } else { Text::Play }),
    );
    page.text("speed", &speed);
    page.set("speed", "aria-label", &language.fill(Text::Speed, &[&speed]));
    page.set("scrubber", "max", &decimal(length as u64));
    page.set("scrubber", "value", &decimal(cursor as u64));
    page.enable("step-back", cursor > 0);
    page.enable("step-forward", cursor < length);
}

fn replay_position(session: &Session, language: Language) -> String {
    let game = session.game();
    let last = game.start().move_count + game.moves().len() as u64;
    language
        .fill(Text::ReplayPosition, &[&language.number(game.move_count()), &language.number(last)])
}
