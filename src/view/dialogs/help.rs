use super::widgets::{note, section};
use super::{Look, Node, board, node};
use crate::app::dialogs::Facts;
use crate::view::{PanelText, Text};

pub fn help(facts: &Facts, look: Look) -> Vec<Node> {
    let tile = |exponent| board::tile(exponent, look.palette);
    let sign = |sign| node("span").text(sign);
    let target = facts.target();
    let sum =
        [tile(1), sign("+"), tile(1), sign("="), tile(2), sign("…"), tile(target.ilog2() as u8)];
    let playing = [
        (look.say(PanelText::KeyMove), "↑ ← ↓ →|W A S D"),
        (look.say(Text::Undo), "U|Ctrl/⌘+Z"),
        (look.say(PanelText::Redo), "Shift+U|Ctrl/⌘+Shift+Z"),
    ];
    let single = [
        (look.say(Text::NewGame), "N"),
        (look.say(Text::Hint), "H"),
        (look.say(PanelText::Quit), "Z"),
        (look.say(PanelText::Help), "?"),
    ];
    let reading = [
        (look.say(PanelText::KeyBoard), "B"),
        (look.say(PanelText::KeyRow), "1–8"),
        (look.say(PanelText::KeyScore), "P"),
        (look.say(PanelText::KeyExplore), "G"),
    ];
    let letters_off = !facts.settings.letter_shortcuts;
    vec![
        node("div.sum").set("aria-hidden", true).with(sum),
        node("p").text(look.fill(PanelText::RulesText, &[&target.to_string()])),
        section(look.say(PanelText::Keys))
            .with([keys("dl.keys", &playing), keys("dl.keys.paired", &single)])
            .with(letters_off.then(|| note(look.say(PanelText::LettersOff)))),
        section(look.say(PanelText::ReadingKeys)).with([keys("dl.keys.paired", &reading)]),
        note(look.say(PanelText::Credit)),
    ]
}

/// Each line is a meaning and its keys, with `|` between alternatives.
fn keys(selector: &'static str, lines: &[(&str, &str)]) -> Node {
    node(selector).with(lines.iter().map(|&(meaning, keys)| {
        let caps = keys.split('|').map(|key| node("kbd").text(key));
        node("div").with([node("dt").text(meaning), node("dd").with(caps)])
    }))
}
