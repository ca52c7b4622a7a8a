//! One control for each row of the settings' table.

use super::parts::{Choice, Choices, board, caption, node};
use super::{Context, Dialog, Look, Node};
use crate::app::contract::Request;
use crate::app::storage::{Control, Setting, Settings, Theme};
use crate::engine::Grid;
use crate::view::{Language, Palette, PanelText};

pub struct SettingsDialog;

impl Dialog for SettingsDialog {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn title(&self, look: Look) -> String {
        look.say(PanelText::Settings).into()
    }

    fn render(&self, look: Look) -> Vec<Node> {
        let (mut groups, mut rows) = (Vec::new(), Vec::new());
        for (setting, (value, is_fixed)) in Settings::TABLE.iter().zip(&look.facts.settings) {
            let row = Row { setting, value, is_fixed: *is_fixed, look };
            match setting.control {
                Control::Choice(values) => groups.push(row.choices(values)),
                Control::Switch => rows.push(row.switch()),
                Control::Language => rows.push(row.languages()),
            }
        }
        groups.push(node("div.rows").with(rows));
        groups
    }
}

struct Row<'a> {
    setting: &'static Setting,
    value: &'a str,
    is_fixed: bool,
    look: Look<'a>,
}

impl Row<'_> {
    fn say(&self, key: &str) -> &'static str {
        let text = self.look.language.text_for_key::<PanelText>(key);
        text.expect("a test checks that each setting has its strings")
    }

    fn choices(&self, values: &'static [&'static str]) -> Node {
        let name = self.setting.name;
        let option = |&value: &&'static str| {
            let picture = Theme::from_name(value).filter(|_| name == "theme").map(swatch);
            let label = picture.into_iter().chain([node("span").text(self.say(value))]).collect();
            (value, Choice { value: value.into(), is_chosen: value == self.value, label })
        };
        let wire = |radio: Node, value| radio.does(move |cx| set(cx, name, value));
        let choices =
            Choices { name, title: self.say(self.setting.label), is_fixed: self.is_fixed };
        choices.draw(values.iter().map(option), wire, self.look)
    }

    fn switch(&self) -> Node {
        let (name, is_on) = (self.setting.name, self.value == "on");
        let next = if is_on { "off" } else { "on" };
        let input =
            node("input").set("type", "checkbox").set("role", "switch").flag("checked", is_on);
        self.labelled(
            input.set("value", format!("{name}={next}")).does(move |cx| set(cx, name, next)),
        )
    }

    fn languages(&self) -> Node {
        let (name, is_automatic) = (self.setting.name, self.value == "auto");
        let option = |tag: &str, label: &str, is_chosen| {
            node("option").set("value", tag).flag("selected", is_chosen).text(label)
        };
        let named = |language: Language| {
            let is_chosen = !is_automatic && language == Language::for_tag(self.value);
            option(language.tag(), language.name(), is_chosen).set("lang", language.tag())
        };
        let select = node("select").with([option("auto", self.say("auto"), is_automatic)]);
        self.labelled(
            select
                .with(Language::all().map(named))
                .does(move |cx| set(cx, name, &cx.input.value.clone())),
        )
    }

    fn labelled(&self, control: Node) -> Node {
        let caption = caption(self.say(self.setting.label), self.is_fixed, self.look);
        node("label")
            .with([node("span.caption").with(caption), control.flag("disabled", self.is_fixed)])
    }
}

fn set(cx: &mut Context, name: &str, value: &str) {
    cx.request(Request::Set { name: name.into(), value: value.into() });
}

fn swatch(theme: Theme) -> Node {
    let sample = Grid::from_exponents(3, &[1, 0, 0, 3, 2, 0, 6, 8, 4]).expect("these are tiles");
    let shown = if theme == Theme::Auto { &[Theme::Light, Theme::Dark][..] } else { &[theme] };
    node("span.swatch")
        .with(shown.iter().map(|theme| board::thumbnail(&sample, Palette::of(*theme))))
}
