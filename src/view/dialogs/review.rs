use super::chart::{Chart, percent};
use super::widgets::{button, note, section};
use super::{Icon, Look, Node, board, node};
use crate::app::Notice;
use crate::app::dialogs::{Action, Reviewing, Stage};
use crate::coach::review::{Ending, HORIZON, Report, TurningPoint};
use crate::engine::{Direction, Game};
use crate::view::{PanelText, Text, notice_text};

/// The first node is the same live region at every stage, so that the result gets announced.
pub fn review(reviewing: &Reviewing, look: Look) -> Vec<Node> {
    let game = &reviewing.game;
    let ((title, explanation), rest) = match reviewing.stage() {
        Stage::NoMoves => {
            let advice = look.say(PanelText::NothingToReviewNote).into();
            ((PanelText::NothingToReview, advice), Vec::new())
        }
        Stage::Working { done, total } => {
            ((PanelText::Reviewing, String::new()), progress(done, total, look))
        }
        Stage::Failed(failure) => {
            let retry =
                button("button.primary", Action::Retry, "").text(look.say(PanelText::Retry));
            let cause = look.say(notice_text(Notice::Coach(failure))).into();
            ((PanelText::NoReview, cause), vec![node("div.actions").with([retry])])
        }
        Stage::Done(report) => (verdict(&report, look), findings(&report, game, look)),
    };
    let finding = node("div.finding").set("role", "status");
    let finding = finding.with([node("h3").text(look.say(title)), node("p").text(explanation)]);
    [finding].into_iter().chain(rest).collect()
}

fn progress(done: usize, total: usize, look: Look) -> Vec<Node> {
    let [done_text, total_text] = [done, total].map(|moves| look.number(moves as u64));
    let bar = node("progress").set("max", total).set("value", done);
    vec![
        bar.set("aria-label", look.say(PanelText::Reviewing)),
        note(look.fill(PanelText::Progress, &[&done_text, &total_text])),
        node("div.actions").with([button("button", Action::Back, "").text(look.say(Text::Cancel))]),
    ]
}

fn verdict(report: &Report, look: Look) -> (PanelText, String) {
    let horizon = &HORIZON.to_string();
    let mistakes = report.turning_points.len() as u64;
    let (title, explanation) = match report.ending {
        Ending::BadMove(point) => {
            let [played, better] = [point.played_survival, point.better_survival].map(percent);
            let values: [&str; 4] = [&look.number(point.number), horizon, &better, &played];
            let (title, note) = if point.played_survival < 0.5 {
                (PanelText::BadMove, PanelText::BadMoveNote)
            } else {
                (PanelText::BadRisk, PanelText::BadRiskNote)
            };
            return (title, look.fill(note, &values));
        }
        Ending::NotLost if mistakes == 0 => {
            return (PanelText::NoMistake, look.say(PanelText::NoMistakeNote).into());
        }
        Ending::NotLost => {
            return (PanelText::NotLost, look.count(PanelText::NotLostNote, mistakes));
        }
        Ending::BadLuck { number, survival } => {
            let values: [&str; 3] = [&look.number(number), horizon, &percent(survival)];
            (PanelText::BadLuck, look.fill(PanelText::BadLuckNote, &values))
        }
        Ending::NoWayOut => (PanelText::NoWayOut, look.fill(PanelText::NoWayOutNote, &[horizon])),
    };
    if mistakes > 0 {
        return (title, explanation);
    }
    (title, look.fill(PanelText::Sentences, &[&explanation, look.say(PanelText::NoMistakeNote)]))
}

fn findings(report: &Report, game: &Game, look: Look) -> Vec<Node> {
    let horizon = HORIZON.to_string();
    let chart = Chart { report, moves: (game.start().move_count + 1, game.move_count()) };
    let danger = section(look.say(PanelText::Danger))
        .with([note(look.fill(PanelText::DangerNote, &[&horizon])), chart.draw(look)]);
    let card = |(point, place): (&TurningPoint, usize)| {
        turning_point(point, place, report.ending == Ending::BadMove(*point), look)
    };
    let points = section(look.say(PanelText::TurningPoints)).with([
        note(look.fill(PanelText::TurningPointsNote, &[&horizon])),
        node("ol.cards").with(report.turning_points.iter().zip(1..).map(card)),
    ]);
    [danger].into_iter().chain((!report.turning_points.is_empty()).then_some(points)).collect()
}

fn turning_point(point: &TurningPoint, place: usize, is_decisive: bool, look: Look) -> Node {
    let title_id = format!("turning-point-{place}");
    let title = node("h4").set("id", &title_id).with([
        node("span.marker").set("aria-hidden", true).text(place.to_string()),
        node("span").text(look.fill(PanelText::MoveNumber, &[&look.number(point.number)])),
    ]);
    let badge = is_decisive.then(|| node("span.badge").text(look.say(PanelText::Decisive)));
    let again = button("button", Action::TryAgain, point.cursor).set("aria-describedby", title_id);
    node("li.turning-point").with([
        board::position(&point.grid, look),
        node("div.about").with([
            title.with(badge),
            choice(PanelText::Played, point.played, point.played_survival, look),
            choice(PanelText::Better, point.better, point.better_survival, look),
        ]),
        node("div.actions").with([again.text(look.say(PanelText::TryAgain))]),
    ])
}

fn choice(phrase: PanelText, direction: Direction, survival: f32, look: Look) -> Node {
    let name = look.say([Text::Up, Text::Down, Text::Left, Text::Right][direction as usize]);
    let words = node("span").with([
        node("strong").text(look.fill(phrase, &[name])),
        node("small").text(look.fill(PanelText::Survival, &[&percent(survival)])),
    ]);
    let arrow = Icon::Arrow.draw().set("data-direction", direction.name());
    node("p.choice").flag("data-better", phrase == PanelText::Better).with([arrow, words])
}
