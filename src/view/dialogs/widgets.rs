//! The pieces that several dialogs share.

use super::{Look, Node, node};
use crate::app::dialogs::Action;
use crate::app::storage::Notes;
use crate::engine::{RuleSet, Rules, SIZES};
use crate::view::PanelText;

pub fn button(selector: &'static str, action: Action, argument: impl ToString) -> Node {
    node(selector).set("type", "button").does(action, argument)
}

pub fn note(text: impl Into<String>) -> Node {
    node("p.note").text(text)
}

pub fn section(title: &str) -> Node {
    node("section").with([node("h3").text(title)])
}

/// A live region. It is there while empty too, or screen readers would miss its first message.
pub fn status(text: impl Into<String>, is_problem: bool) -> Node {
    node("p.status").set("role", "status").flag("data-problem", is_problem).text(text)
}

/// Large numbers over their names.
pub fn figures<'a>(figures: impl IntoIterator<Item = (&'a str, String)>) -> Node {
    let figure = |(name, value)| node("div").with([node("dt").text(name), node("dd").text(value)]);
    node("dl.figures").with(figures.into_iter().map(figure))
}

/// Such as "312 moves · 2 undos · 0 hints".
pub fn effort(moves: u64, notes: Notes, look: Look) -> String {
    let counts = [
        (PanelText::MoveCount, moves),
        (PanelText::UndoCount, notes.undos),
        (PanelText::HintCount, notes.hints),
    ];
    counts.map(|(phrase, count)| look.count(phrase, count)).join(" · ")
}

/// A row of radio buttons for one `name=value` choice.
pub struct Choices<'a> {
    pub action: Action,
    pub name: &'static str,
    pub title: PanelText,
    pub chosen: &'a str,
    /// Whether the host's attribute has fixed the choice.
    pub is_pinned: bool,
}

impl Choices<'_> {
    /// Each option is its value and what its label shows.
    pub fn draw<V: AsRef<str>>(
        &self,
        options: impl IntoIterator<Item = (V, Vec<Node>)>,
        look: Look,
    ) -> Node {
        // Chromium unchecks a button of the same name even on a page that is out of the document.
        let group = format!("{}-{}", self.action.name(), self.name);
        let option = |(value, label): (V, _)| {
            let radio = node("input").set("type", "radio").set("name", &group);
            let radio = radio.does(self.action, format!("{}={}", self.name, value.as_ref()));
            node("label").with([radio.flag("checked", value.as_ref() == self.chosen)]).with(label)
        };
        let segments = node("div.segments").set("data-choice", self.name);
        node("fieldset").flag("disabled", self.is_pinned).with([
            node("legend").with(caption(self.title, self.is_pinned, look)),
            segments.with(options.into_iter().map(option)),
        ])
    }
}

/// A setting's name, and that it is fixed if it is.
pub fn caption(title: PanelText, is_pinned: bool, look: Look) -> impl Iterator<Item = Node> {
    let pinned = is_pinned.then(|| node("small").text(look.say(PanelText::Pinned)));
    [node("span").text(look.say(title))].into_iter().chain(pinned)
}

pub fn sizes(action: Action, rules: Rules, is_pinned: bool, look: Look) -> Node {
    let chosen = &rules.size().to_string();
    let option =
        |size: usize| (size.to_string(), vec![node("span").text(format!("{size}×{size}"))]);
    Choices { action, name: "size", title: PanelText::Size, chosen, is_pinned }
        .draw(SIZES.map(option), look)
}

pub fn rule_sets(action: Action, rules: Rules, is_pinned: bool, look: Look) -> Node {
    let option = |set: RuleSet| {
        let (fours, tiles) = set.four_odds();
        let odds = look.fill(PanelText::FourOdds, &[&fours.to_string(), &tiles.to_string()]);
        (set.name(), vec![node("span").text(look.rule_set(set)), node("small").text(odds)])
    };
    let chosen = rules.set().name();
    Choices { action, name: "rules", title: PanelText::RuleSet, chosen, is_pinned }
        .draw(RuleSet::ALL.map(option), look)
}
