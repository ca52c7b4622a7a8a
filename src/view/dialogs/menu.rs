use super::widgets::{self, Choices, button, note};
use super::{Icon, Look, Node, board, node};
use crate::app::Pace;
use crate::app::dialogs::{Action, Facts};
use crate::app::storage::{Speed, Theme};
use crate::engine::Grid;
use crate::view::{Language, Palette, PanelText, Text};

pub fn menu(facts: &Facts, can_redo: bool, look: Look) -> Vec<Node> {
    let (options, settings) = (&facts.options, &facts.settings);
    let command = |name, icon: Icon, label| {
        let content = [icon.draw(), node("span").text(look.say(label))];
        button("button", Action::Command, name).with(content)
    };
    let game = [
        destinations(look),
        widgets::sizes(Action::Choose, facts.rules, options.size.is_some(), look),
        widgets::rule_sets(Action::Choose, facts.rules, options.set.is_some(), look)
            .with([note(look.say(PanelText::RuleSetsNote))]),
    ];
    let preferences = [
        themes(facts, look),
        speeds(settings.speed, look),
        node("div.rows").with([
            languages(facts, look),
            switch("buttons", PanelText::DirectionButtons, settings.direction_buttons, look),
            switch("letters", PanelText::LetterShortcuts, settings.letter_shortcuts, look),
        ]),
        node("div.actions").with([
            command("redo", Icon::Redo, PanelText::Redo).flag("disabled", !can_redo),
            command("quit", Icon::Power, PanelText::Quit),
        ]),
    ];
    vec![node("div.column").with(game), node("div.column").with(preferences)]
}

fn destinations(look: Look) -> Node {
    let places = [
        (Action::Daily, "", Icon::Calendar, look.say(PanelText::DailyGame)),
        (Action::Open, "past-games", Icon::Clock, look.say(PanelText::PastGames)),
        (Action::Open, "statistics", Icon::Bars, look.say(PanelText::Statistics)),
        (Action::Open, "share", Icon::Share, look.say(Text::Share)),
        (Action::Open, "review", Icon::Pulse, look.say(Text::Review)),
        (Action::Open, "autoplay", Icon::Play, look.say(PanelText::Autoplay)),
        (Action::Open, "backup", Icon::Box, look.say(PanelText::Backup)),
        (Action::Open, "help", Icon::Question, look.say(PanelText::Help)),
    ];
    node("div.destinations").with(places.map(|(action, page, icon, label)| {
        button("button", action, page).with([icon.draw(), node("span").text(label)])
    }))
}

fn themes(facts: &Facts, look: Look) -> Node {
    use PanelText::{Automatic, Contrast, Dark, Light, Prism, Stone};
    let sample = Grid::from_exponents(3, &[1, 0, 0, 3, 2, 0, 6, 8, 4]).ok();
    let option = |theme: Theme| {
        let shown = if theme == Theme::Auto { &[Theme::Light, Theme::Dark][..] } else { &[theme] };
        let picture = |theme: &Theme| Some(board::thumbnail(&sample?, Palette::of(*theme)));
        let name = [Automatic, Light, Dark, Contrast, Stone, Prism][theme as usize];
        let swatch = node("span.swatch").with(shown.iter().filter_map(picture));
        (theme.name(), vec![swatch, node("span").text(look.say(name))])
    };
    let pinned = facts.options.theme;
    let (chosen, is_pinned) = (pinned.unwrap_or(facts.settings.theme).name(), pinned.is_some());
    Choices { action: Action::Choose, name: "theme", title: PanelText::Theme, chosen, is_pinned }
        .draw(Theme::ALL.map(option), look)
}

fn speeds(speed: Speed, look: Look) -> Node {
    let option = |speed: Speed| {
        let name = [PanelText::Off, PanelText::Fast, PanelText::Normal][speed as usize];
        (speed.name(), vec![node("span").text(look.say(name))])
    };
    let (title, chosen) = (PanelText::Animation, speed.name());
    Choices { action: Action::Choose, name: "speed", title, chosen, is_pinned: false }
        .draw(Speed::ALL.map(option), look)
}

fn languages(facts: &Facts, look: Look) -> Node {
    let is_pinned = facts.options.language.is_some();
    let is_automatic = !is_pinned && facts.settings.language == "auto";
    let option = |tag: &str, name: &str, is_chosen| {
        node("option").set("value", format!("lang={tag}")).flag("selected", is_chosen).text(name)
    };
    let named = |language: Language| {
        let is_chosen = !is_automatic && language == look.language;
        option(language.tag(), language.name(), is_chosen).set("lang", language.tag())
    };
    let select = node("select")
        .set("data-action", Action::Choose.name())
        .flag("disabled", is_pinned)
        .with([option("auto", look.say(PanelText::Automatic), is_automatic)])
        .with(Language::all().map(named));
    let caption = node("span.caption").with(widgets::caption(PanelText::Language, is_pinned, look));
    node("label").with([caption, select])
}

fn switch(name: &str, title: PanelText, is_on: bool, look: Look) -> Node {
    let input = node("input").set("type", "checkbox").set("role", "switch").flag("checked", is_on);
    let change = format!("{name}={}", if is_on { "off" } else { "on" });
    node("label")
        .with([node("span.caption").text(look.say(title)), input.does(Action::Choose, change)])
}

pub fn autoplay(facts: &Facts, look: Look) -> Vec<Node> {
    if facts.game_id.is_none() || facts.is_lost {
        return vec![node("p.empty").text(look.say(PanelText::AutoplayUnavailable))];
    }
    let start = |pace: Pace| {
        use PanelText::{Fast, FlatOut, Normal, Slow};
        let arrows = node("span").with((0..=pace as usize).map(|_| Icon::Play.draw()));
        let name = node("span").text(look.say([Slow, Normal, Fast, FlatOut][pace as usize]));
        button("button", Action::Autoplay, pace.name()).with([arrows, name])
    };
    vec![
        node("p").text(look.say(PanelText::AutoplayIntro)),
        node("div.destinations.paces").with(Pace::ALL.map(start)),
        note(look.say(PanelText::AutoplayNote)),
    ]
}
