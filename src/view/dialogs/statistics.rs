use super::widgets::{self, figures, note, section};
use super::{Look, Node, board, node};
use crate::app::Statistics;
use crate::app::dialogs::Action;
use crate::view::{PanelText, Text};

pub fn panel(statistics: &Statistics, look: Look) -> Vec<Node> {
    let mean = statistics.mean_score.map_or("–".into(), |mean| look.number(mean));
    let chart = match statistics.games {
        0 => node("p.empty").text(look.say(PanelText::NoStatistics)),
        _ => bars(&statistics.highest_tiles, look),
    };
    vec![
        widgets::sizes(Action::Compare, statistics.rules, false, look),
        widgets::rule_sets(Action::Compare, statistics.rules, false, look),
        figures([
            (look.say(PanelText::Games), look.number(statistics.games)),
            (look.say(PanelText::Wins), look.number(statistics.wins)),
            (look.say(Text::Best), look.number(statistics.best)),
            (look.say(PanelText::MeanScore), mean),
        ]),
        section(look.say(PanelText::HighestTile))
            .with([note(look.say(PanelText::StatisticsNote)), chart]),
    ]
}

/// A table, so that the chart is its own text equivalent.
fn bars(tiles: &[(u8, u64)], look: Look) -> Node {
    let most = tiles.iter().map(|&(_, games)| games).max().unwrap_or(0).max(1);
    let row = |&(exponent, games): &(u8, u64)| {
        let length = format!("--share:{}", (games * 100).div_ceil(most));
        let bar = node("span.bar").set("style", length).flag("hidden", games == 0);
        let count = node("span").text(look.count(PanelText::GameCount, games));
        node("tr").with([
            node("th").set("scope", "row").with([board::tile(exponent, look.palette)]),
            node("td").with([bar, count]),
        ])
    };
    let table = node("table.bars").set("aria-label", look.say(PanelText::HighestTile));
    table.with([node("tbody").with(tiles.iter().rev().map(row))])
}
