use super::parts::{Icon, button, node, section};
use super::{Context, Dialog, Look, Node};
use super::{
    autoplay, backup, board_choice, calendar, help, learn, past_games, settings, share, statistics,
};
use crate::app::contract::Request;
use crate::input::Command;
use crate::view::{PanelText, Text};

pub struct Menu;

impl Dialog for Menu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn title(&self, look: Look) -> String {
        look.say(Text::Menu).into()
    }

    fn render(&self, look: Look) -> Vec<Node> {
        let entry = |name, icon: Icon, label: &str, action: fn(&mut Context)| {
            button("button", name).with([icon.draw(), node("span").text(label)]).does(action)
        };
        let say = |phrase: PanelText| look.say(phrase);
        let play = [
            entry("calendar", Icon::Calendar, say(PanelText::DailyGame), calendar::open),
            entry("board", Icon::Grid, say(PanelText::SizeAndRules), |cx| {
                cx.open(board_choice::BoardChoice)
            }),
            entry("autoplay", Icon::Play, say(PanelText::Autoplay), |cx| {
                cx.open(autoplay::Autoplay)
            }),
            entry("redo", Icon::Redo, say(PanelText::Redo), |cx| {
                cx.leave(Request::Command(Command::Redo))
            })
            .flag("disabled", !look.facts.can_redo),
        ];
        let improve = [
            entry("review", Icon::Pulse, look.say(Text::Review), learn::review_game_on_screen),
            entry("lessons", Icon::Book, say(PanelText::MenuLessons), learn::lessons),
            entry("mistakes", Icon::Target, say(PanelText::MenuMistakes), learn::mistakes),
            entry("study", Icon::Pencil, say(PanelText::MenuStudy), |cx| learn::study(cx, None)),
        ];
        let games = [
            entry("past-games", Icon::Clock, say(PanelText::PastGames), past_games::open),
            entry("statistics", Icon::Bars, say(PanelText::Statistics), statistics::open),
            entry("share", Icon::Share, look.say(Text::Share), share::open_for_game_on_screen),
            entry("backup", Icon::Box, say(PanelText::Backup), backup::open),
        ];
        let rest = [
            entry("settings", Icon::Sliders, say(PanelText::Settings), |cx| {
                cx.open(settings::SettingsDialog::default())
            }),
            entry("help", Icon::Question, say(PanelText::Help), |cx| cx.open(help::Help)),
            entry("quit", Icon::Power, say(PanelText::Quit), |cx| {
                cx.leave(Request::Command(Command::Quit))
            }),
        ];
        let group =
            |title, entries| section(say(title)).with([node("div.destinations").with(entries)]);
        vec![
            group(PanelText::WaysToPlay, play),
            group(PanelText::WaysToImprove, improve),
            group(PanelText::MyGames, games),
            node("div.destinations.quiet").with(rest),
        ]
    }
}
