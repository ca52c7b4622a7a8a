//! The one line above the toolbar: what is being played, how it stands, and the ways out of it.

use std::cmp::Ordering;

use super::Bindings;
use crate::app::{Mode, Session};
use crate::view::{Language, Text, Wording, duration, hint_words};

pub(super) fn bind(page: &mut Bindings, session: &Session, wording: Wording) {
    let language = wording.language;
    let hint = session.advice().map(|hint| hint_words(hint, language));
    // The coach's words need the whole line.
    let has_room = hint.is_none() && session.autoplay().is_none();
    let (standing, tone) = standing(session, language).filter(|_| has_room).unzip();
    page.text("subject", hint.unwrap_or_else(|| subject(session, wording)));
    page.flag("message", "data-hint", session.advice().is_some());
    page.text("standing", standing.unwrap_or_default());
    page.set_or_remove("standing", "data-tone", tone);

    let offers_restore = has_room && session.offers_previous_game();
    let is_old_daily = session.daily().is_some_and(|daily| daily.is_old);
    page.show("restore", offers_restore);
    page.show("today", has_room && is_old_daily && !offers_restore);
    page.show("back", session.mode() != Mode::Own && session.autoplay().is_none());

    let is_counting = session.settings().moves_and_time && session.mode() != Mode::Replay;
    let summary = is_counting.then(|| session.summary());
    let moves = summary.map(|summary| language.count(Text::MovesMade, summary.moves));
    let seconds = summary.and_then(|summary| summary.seconds.or((summary.moves == 0).then_some(0)));
    page.show("progress", is_counting && has_room);
    page.text("moves", moves.unwrap_or_default());
    page.text("time", seconds.map(duration).unwrap_or_default());
}

/// What kind of game this is.
pub fn subject(session: &Session, wording: Wording) -> String {
    let (game, language) = (session.game(), wording.language);
    let name = match session.mode() {
        _ if session.autoplay().is_some() => return language.text(Text::Autoplay).into(),
        Mode::Replay => return replay_position(session, language),
        Mode::Study => return String::new(),
        Mode::Own if session.is_ranked() => {
            language.fill(Text::Tagline, &[&game.rules().target().to_string()])
        }
        Mode::Own => language.text(Text::Unranked).into(),
        Mode::Daily => {
            let date = session.daily().map(|daily| (wording.date)(daily.date));
            language.fill(Text::DailyDated, &[&date.unwrap_or_default()])
        }
        Mode::Challenge => match session.rival() {
            Some(rival) => language.fill(Text::ToBeat, &[&language.number(rival.score)]),
            None => language.text(Text::Challenge).into(),
        },
        Mode::Practice => language.text(Text::Practice).into(),
    };
    match retry(session, language) {
        Some(retry) => format!("{name} · {retry}"),
        None => name,
    }
}

/// The label of a further try at a daily game or a challenge.
pub(super) fn retry(session: &Session, language: Language) -> Option<String> {
    let retries = session.summary().attempt.saturating_sub(1);
    (retries > 0).then(|| language.fill(Text::RetryLabel, &[&language.number(retries)]))
}

/// How the player stands against the friend at this move, and a name for the style sheet.
pub fn standing(session: &Session, language: Language) -> Option<(String, &'static str)> {
    let game = session.game();
    let rival =
        session.rival().filter(|_| session.mode() == Mode::Challenge && game.cursor() > 0)?;
    if game.score() > rival.score {
        return Some((language.text(Text::Beaten).into(), "ahead"));
    }
    let theirs = session.rival_score_now()?;
    let (text, tone) = match game.score().cmp(&theirs) {
        Ordering::Greater => (Text::Ahead, "ahead"),
        Ordering::Equal => (Text::Level, "level"),
        Ordering::Less => (Text::Behind, "behind"),
    };
    Some((language.fill(text, &[&language.number(game.score().abs_diff(theirs))]), tone))
}

fn replay_position(session: &Session, language: Language) -> String {
    let game = session.game();
    let last = game.start().move_count + game.moves().len() as u64;
    language
        .fill(Text::ReplayPosition, &[&language.number(game.move_count()), &language.number(last)])
}
