mod pages;
mod review;
mod share;

use std::rc::Rc;

use game2048::app::Mode;
use game2048::app::dialogs::{Action, Dialogs, Facts, Request};
use game2048::app::storage::{Memory, Theme};
use game2048::view::dialogs::{Look, Node, render};
use game2048::view::{Language, Palette};

use crate::tab::Tab;

pub const ADDRESS: &str = "https://example.com/2048/";

pub fn facts(tab: &Tab) -> Facts {
    Facts {
        options: tab.options().clone(),
        game_id: tab.replay().is_none().then(|| tab.id()),
        is_daily: tab.mode() == Mode::Daily,
        is_lost: tab.game().grid().is_stuck(),
        rules: tab.chosen_rules(),
        settings: tab.settings().clone(),
        share_address: Some(ADDRESS.into()),
        today: "2027-01-02".into(),
        now: 0,
    }
}

/// The dialogs of a tab, open at a page, and what opening it asked for.
pub fn open(memory: &Memory, tab: &Tab, page: &str) -> (Dialogs, Option<Request>) {
    let record = tab.to_record();
    let mut dialogs = Dialogs::new(Rc::new(memory.clone()), Box::new(move || record.clone()));
    dialogs.learn(facts(tab));
    let request = dialogs.handle(Action::Open, page);
    (dialogs, request)
}

/// Every element of the open page, in document order.
pub fn nodes_in(dialogs: &Dialogs, language: Language) -> Vec<Node> {
    fn flatten(node: &Node) -> Vec<Node> {
        [node.clone()].into_iter().chain(node.children.iter().flat_map(flatten)).collect()
    }
    let date = &|_| "a date".to_owned();
    let look = Look { language, palette: Palette::of(Theme::Light), date, has_share_sheet: false };
    flatten(&render(dialogs, look).expect("no dialog is open"))
}

pub fn having(dialogs: &Dialogs, attribute: &str, value: &str) -> Vec<Node> {
    let mut nodes = nodes_in(dialogs, Language::default());
    nodes.retain(|node| node.attribute(attribute) == Some(value));
    nodes
}

/// The page's texts in English, with a bar between them.
pub fn words(dialogs: &Dialogs) -> String {
    let texts = nodes_in(dialogs, Language::default()).into_iter().map(|node| node.text);
    Vec::from_iter(texts.filter(|text| !text.is_empty())).join("|")
}

#[track_caller]
pub fn assert_says(dialogs: &Dialogs, expected: &str) {
    let words = words(dialogs);
    assert!(words.contains(expected), "{expected:?} is not in {words:?}");
}
