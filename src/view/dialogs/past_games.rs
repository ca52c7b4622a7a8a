use super::widgets::{self, button, note};
use super::{Look, Node, board, node};
use crate::app::dialogs::Action;
use crate::app::storage::{Kind, Listed, PAST_GAMES};
use crate::view::{PanelText, Text};

pub fn list(games: &[Listed], look: Look) -> Vec<Node> {
    if games.is_empty() {
        return vec![node("p.empty").text(look.say(PanelText::NoPastGames))];
    }
    vec![
        node("ol.cards").with(games.iter().map(|game| card(game, look))),
        note(look.fill(PanelText::PastGamesNote, &[&PAST_GAMES.to_string()])),
    ]
}

fn card(game: &Listed, look: Look) -> Node {
    let (header, position) = (&game.header, &game.header.position);
    let (rules, highest) = (header.start.rules(), position.grid.highest());
    let kind = header.notes.kind;
    let badges = [
        (game.is_in_progress(), "span.badge.strong", look.say(PanelText::InProgress).into()),
        (kind == Kind::Challenge, "span.badge", look.say(Text::Challenge).into()),
        (
            kind == Kind::Daily,
            "span.badge",
            look.fill(Text::Daily, &[header.start.seed().as_str()]),
        ),
        (highest >= rules.target(), "span.badge", look.say(PanelText::Won).into()),
    ];
    let badges = badges.into_iter().filter(|(applies, ..)| *applies);
    let title_id = format!("game-{}", game.id);
    let title = node("h3")
        .set("id", &title_id)
        .with([node("span").text(look.count(PanelText::Points, position.score))])
        .with(badges.map(|(_, selector, text)| node(selector).text(text)));
    let tile = look.fill(PanelText::HighestTileIs, &[&highest.to_string()]);
    let about = node("div.about").with([
        title,
        note(format!("{} · {tile}", look.variant(rules))),
        note(widgets::effort(position.move_count, header.notes, look)),
        note((look.date)(header.notes.saved_at)),
    ]);
    let action = |action, label| {
        let has_nothing_to_show = action != Action::Resume && !header.can_undo();
        let button = button("button", action, game.id).set("aria-describedby", &title_id);
        button.flag("disabled", has_nothing_to_show).text(look.say(label))
    };
    node("li.past-game").with([
        board::thumbnail(&position.grid, look.palette),
        about,
        node("div.actions").with([
            action(Action::Resume, Text::Resume),
            action(Action::Replay, Text::Replay),
            action(Action::Review, Text::Review),
        ]),
    ])
}
