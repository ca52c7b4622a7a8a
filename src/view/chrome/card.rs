//! The result card.

use std::cmp::Ordering;

use super::{Bindings, line};
use crate::app::storage::{Detail, Theme};
use crate::app::{Controls, Mode, Rival, Session};
use crate::engine::Status;
use crate::view::{Language, Text, Wording, duration};

/// In place of a figure that wasn't kept.
const UNKNOWN: &str = "–";

/// The one line that matters about a game that has ended.
pub struct Remark {
    pub words: String,
    pub is_proud: bool,
}

/// The texts of a card that is showing.
#[derive(Default)]
struct Texts {
    title: &'static str,
    score: String,
    tile: String,
    moves: String,
    time: String,
    remark: Option<Remark>,
    note: String,
}

pub(super) fn bind(page: &mut Bindings, session: &Session, wording: Wording) {
    let (end, language) = (session.banner(), wording.language);
    let is_won = end == Some(Status::Won);
    let rival = end.and_then(|_| session.rival());
    let texts = end.map(|_| texts(session, is_won, wording)).unwrap_or_default();
    page.show("banner", end.is_some());
    page.set("banner", "data-outcome", if is_won { "won" } else { "lost" });
    page.text("banner-title", texts.title);
    page.text("result-score", texts.score);
    page.text("result-tile", texts.tile);
    page.text("result-moves", texts.moves);
    page.text("result-time", texts.time);
    page.flag("result-line", "data-proud", texts.remark.as_ref().is_some_and(|it| it.is_proud));
    page.text("result-line", texts.remark.map(|remark| remark.words).unwrap_or_default());
    page.text("result-note", texts.note);

    let is_old_daily = session.daily().is_some_and(|daily| daily.is_old);
    page.show("watch-rival", rival.as_ref().is_some_and(|rival| !rival.moves.is_empty()));
    page.show("result-today", is_old_daily && is_won);
    page.show("result-calendar", session.daily().is_some() && !(is_old_daily && is_won));
    page.show("lessons", !is_won);

    // Without a toolbar to come back to, or where the card asks for it, a win offers both ways on.
    let is_asked = session.theme() == Theme::Prism || session.options().controls == Controls::None;
    page.text(
        "share-label",
        language.text(if rival.is_some() { Text::Answer } else { Text::Share }),
    );
    page.flag("share", "data-answer", rival.is_some());
    page.show("undo-loss", !is_won && session.game().cursor() > 0);
    page.show("play-again", !is_old_daily && (!is_won || is_asked));
    page.set("play-again", "class", if is_won { "brief" } else { "primary" });
    page.show("play-today", is_old_daily && !is_won);
    page.show("keep-going", is_won);
}

fn texts(session: &Session, is_won: bool, wording: Wording) -> Texts {
    let (summary, language) = (session.summary(), wording.language);
    let title = match (session.theme() == Theme::Stone, is_won) {
        (false, true) => Text::YouWin,
        (false, false) => Text::GameOver,
        (true, true) => Text::StoneWin,
        (true, false) => Text::StoneLose,
    };
    Texts {
        title: language.text(title),
        score: language.number(summary.score),
        tile: summary.highest_tile.to_string(),
        moves: language.number(summary.moves),
        time: summary.seconds.map_or(UNKNOWN.into(), duration),
        remark: remark(session, language),
        note: note(session, wording),
    }
}

pub fn remark(session: &Session, language: Language) -> Option<Remark> {
    let summary = session.summary();
    let say = |text, number, is_proud| {
        Some(Remark { words: language.fill(text, &[&language.number(number)]), is_proud })
    };
    let was_autoplayed = session.saved().details.get(Detail::Autoplay).is_some();
    match (session.rival(), summary.rank) {
        _ if was_autoplayed => say(Text::CoachPlayed, 0, false),
        (Some(Rival { score, .. }), _) => match summary.score.cmp(&score) {
            Ordering::Greater => say(Text::BeatFriend, score, true),
            _ if session.game().status() == Status::Won => say(Text::ToBeat, score, false),
            Ordering::Equal => say(Text::TieWithFriend, score, false),
            Ordering::Less => say(Text::FriendWins, score, false),
        },
        _ if summary.is_new_best => say(Text::NewBest, 0, true),
        (_, Some(1)) => say(Text::BestSoFar, 0, false),
        (_, Some(rank)) => say(Text::Rank, rank, false),
        _ => None,
    }
}

/// The small print: what kind of game it was, and with what help each side played.
fn note(session: &Session, wording: Wording) -> String {
    let (summary, language) = (session.summary(), wording.language);
    let versus = |text, own, theirs: Option<u64>| {
        let theirs = theirs.map_or(UNKNOWN.into(), |count| language.number(count));
        language.fill(text, &[&language.number(own), &theirs])
    };
    let mut notes = Vec::new();
    if let Some(rival) = session.rival() {
        notes.push(versus(Text::UndosVersus, summary.undos, rival.undos));
        notes.push(versus(Text::HintsVersus, summary.hints, rival.hints));
        notes.extend(line::retry(session, language));
    } else if session.mode() != Mode::Own || !session.is_ranked() {
        notes.push(line::subject(session, wording));
    }
    let notes = notes.join(" · ");
    match session.theme() {
        Theme::Prism => format!("{} {notes}", language.text(Text::PlayAgainQuestion)),
        _ => notes,
    }
}
