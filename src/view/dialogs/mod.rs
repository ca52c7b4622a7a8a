//! What each dialog shows, as a tree of [`Node`]s. Their classes are styled in www/panels/styles/.

mod backup;
mod board;
mod chart;
mod help;
mod icons;
mod menu;
mod node;
mod past_games;
mod review;
mod share;
mod statistics;
mod widgets;

pub use node::Node;

use super::{Language, Palette, PanelText, Phrase, Text};
use crate::app::dialogs::{Action, Dialogs, Page};
use crate::engine::{RuleSet, Rules};
use icons::Icon;
use node::node;

/// How this player's dialogs speak and look.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub language: Language,
    pub palette: Palette,
    /// Spells a time in milliseconds since 1970 as the player's locale does.
    pub date: &'a dyn Fn(u64) -> String,
    /// Whether links go to the system's share sheet instead of the clipboard.
    pub has_share_sheet: bool,
}

impl Look<'_> {
    fn say(self, phrase: impl Phrase) -> &'static str {
        self.language.text(phrase)
    }

    fn fill(self, phrase: impl Phrase, values: &[&str]) -> String {
        self.language.fill(phrase, values)
    }

    fn count(self, phrase: PanelText, count: u64) -> String {
        self.language.count(phrase, count)
    }

    fn number(self, value: u64) -> String {
        self.language.number(value)
    }

    fn rule_set(self, set: RuleSet) -> &'static str {
        self.say([PanelText::Classic, PanelText::Brisk, PanelText::Tough][set as usize])
    }

    /// Such as "4×4 Classic".
    fn variant(self, rules: Rules) -> String {
        format!("{0}×{0} {1}", rules.size(), self.rule_set(rules.set()))
    }
}

/// The content of the open dialog.
pub fn render(dialogs: &Dialogs, look: Look) -> Option<Node> {
    let (page, facts) = (dialogs.page()?, dialogs.facts());
    let (title, content) = match page {
        Page::Menu { can_redo } => (look.say(Text::Menu), menu::menu(facts, *can_redo, look)),
        Page::Help => (look.say(PanelText::HowToPlay), help::help(facts, look)),
        Page::Autoplay => (look.say(PanelText::Autoplay), menu::autoplay(facts, look)),
        Page::PastGames(games) => (look.say(PanelText::PastGames), past_games::list(games, look)),
        Page::Share(sharing) => (look.say(Text::Share), share::share(sharing, facts, look)),
        Page::Statistics(shown) => {
            (look.say(PanelText::Statistics), statistics::panel(shown, look))
        }
        Page::Backup(transfer) => (look.say(PanelText::Backup), backup::backup(*transfer, look)),
        Page::Review(reviewing) => (look.say(Text::Review), review::review(reviewing, look)),
    };
    let corner = |action, icon: Icon, label| {
        let button = widgets::button("button.corner", action, "");
        button.set("aria-label", look.say(label)).with([icon.draw()])
    };
    let head = node("div.sheet-head")
        .with((dialogs.depth() > 1).then(|| corner(Action::Back, Icon::Back, PanelText::GoBack)))
        .with([
            node("h2").set("id", "dialog-title").set("tabindex", -1).text(title),
            corner(Action::Close, Icon::Close, PanelText::Close),
        ]);
    let sheet = node("div.sheet").set("part", "dialog").set("data-page", page.name());
    Some(sheet.with([head, node("div.sheet-body").with(content)]))
}
