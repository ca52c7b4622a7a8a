//! The menu, past games, statistics and the backup page.

use game2048::app::dialogs::{Action, Request};
use game2048::app::storage::results::{self, Outcome};
use game2048::app::storage::{Memory, Slot, best};
use game2048::app::{Event, Mode, Statistics};
use game2048::engine::{Rules, Seed};
use game2048::input::Command;
use game2048::view::Language;

use super::{assert_says, facts, having, nodes_in, open, words};
use crate::backup::export;
use crate::tab::{SLOT, Tab, store, stored_ids};

#[test]
fn every_control_in_every_language_names_an_action_and_no_text_keeps_a_placeholder() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    tab.play_to_the_end();
    let pages = "menu help autoplay past-games statistics share backup review";
    for (page, language) in
        pages.split(' ').flat_map(|page| Language::all().map(move |l| (page, l)))
    {
        let (dialogs, _) = open(&memory, &tab, page);
        assert_eq!(dialogs.page().map(|open| open.name()), Some(page));
        for node in nodes_in(&dialogs, language) {
            assert!(!node.text.contains(['{', '|']), "{}", node.text);
            if let Some(name) = node.attribute("data-action") {
                assert_eq!(Action::from_name(name).map(Action::name), Some(name));
            }
        }
    }
}

#[test]
fn the_menu_shows_a_hosts_attribute_as_chosen_and_fixed() {
    let memory = Memory::default();
    let tab = Tab::with(&memory, "size=5 theme=prism rules=nonsense");
    let (dialogs, _) = open(&memory, &tab, "menu");
    let checked = having(&dialogs, "checked", "");
    let values = Vec::from_iter(checked.iter().filter_map(|node| node.attribute("value")));
    assert_eq!(values, ["size=5", "rules=classic", "theme=prism", "speed=normal", "letters=off"]);
    assert_says(&dialogs, "Size|Fixed by this page");
    assert_eq!(words(&dialogs).matches("Fixed by this page").count(), 2);
}

#[test]
fn redo_is_on_offer_only_after_an_undo() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    tab.play(3);
    let (mut dialogs, _) = open(&memory, &tab, "menu");
    assert_eq!(having(&dialogs, "value", "redo")[0].attribute("disabled"), Some(""));
    tab.press(Command::Undo);
    dialogs.learn(facts(&tab));
    assert_eq!(having(&dialogs, "value", "redo")[0].attribute("disabled"), None);
    assert_eq!(dialogs.handle(Action::Command, "redo"), Some(Request::act("redo", "")));
    assert!(dialogs.page().is_none());
}

#[test]
fn past_games_are_listed_newest_first_without_the_untouched() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    tab.play(2);
    tab.repeat(Command::Undo, 2);
    tab.press(Command::NewGame);
    tab.play(5);
    let latest = tab.id();
    tab.send(Event::Choose("size", "6"));
    let (mut dialogs, _) = open(&memory, &tab, "past-games");
    let text = words(&dialogs);
    let efforts = Vec::from_iter(text.split('|').filter(|part| part.contains(" moves ·")));
    assert_eq!(efforts, ["5 moves · 0 undos · 0 hints", "0 moves · 2 undos · 0 hints"]);
    assert_eq!(text.matches("In progress").count(), 1);

    // Another tab has pruned it meanwhile.
    Slot { store: &store(&memory), name: SLOT }.delete(latest);
    assert_eq!(dialogs.handle(Action::Resume, &latest.to_string()), None);
    assert_eq!(having(&dialogs, "class", "past-game").len(), 1);
}

#[test]
fn a_past_daily_game_keeps_its_date_and_resumes_beside_the_players_own() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    let mut play_day = |date: Option<&str>| {
        date.map(|date| tab.send(Event::Daily(Seed::new(date).unwrap())));
        tab.play(7);
        (tab.id(), tab.whole())
    };
    let [own, old, today] = [None, Some("2027-01-01"), Some("2027-01-02")].map(&mut play_day);
    assert_says(&open(&memory, &tab, "past-games").0, "Daily game 2027-01-01");

    tab.send(Event::ResumeGame(old.0));
    assert_eq!((tab.mode(), tab.whole()), (Mode::Daily, old.1));
    tab.send(Event::Daily(Seed::new("2027-01-02").unwrap()));
    assert_eq!(tab.whole(), today.1);
    tab.press(Command::Back);
    assert_eq!(tab.whole(), own.1);
}

#[test]
fn a_backup_from_another_site_reaches_the_game_that_imports_it() {
    let (old, memory) = (Memory::default(), Memory::default());
    let slots = ["storage=known", "storage=earlier", "storage=latest"];
    let played = slots.map(|slot| {
        let mut tab = Tab::with(&old, slot);
        tab.play(4);
        tab.whole()
    });
    Tab::with(&memory, slots[0]);
    let (mut dialogs, _) = open(&memory, &Tab::open(&memory), "backup");
    for outcome in ["Imported 3 games.", "Every game in it was here already."] {
        dialogs.import(export(&old).as_bytes());
        assert_says(&dialogs, outcome);
        assert_eq!(slots.map(|slot| Tab::with(&memory, slot).whole()), played);
        assert_eq!((&Tab::open(&memory).whole(), stored_ids(&memory).len()), (&played[2], 2));
    }
}

#[test]
fn statistics_sum_up_one_size_and_rule_set() {
    let (memory, rules) = (Memory::default(), Rules::default());
    let games = [(1, 5000, 512, false), (2, 21_000, 2048, true), (3, 6000, 512, false)];
    for (game_id, score, highest_tile, won) in games {
        results::record(&store(&memory), rules, Outcome { game_id, score, highest_tile, won });
    }
    best::raise(&store(&memory), rules, 22_000);
    let statistics = Statistics::read(&store(&memory), rules);
    assert_eq!(statistics.highest_tiles, [(6, 0), (7, 0), (8, 0), (9, 2), (10, 0), (11, 1)]);

    let (mut dialogs, _) = open(&memory, &Tab::open(&memory), "statistics");
    assert_says(&dialogs, "Games|3|Wins|1|Best|22,000|Mean score|10,667");
    assert_says(&dialogs, "2048|1 game|1024|0 games|512|2 games");
    assert_eq!(dialogs.handle(Action::Compare, "rules=tough"), None);
    assert_says(&dialogs, "Games|0|Wins|0|Best|0|Mean score|–");
}

#[test]
fn an_import_leads_a_fresh_page_to_the_backups_game_and_a_bad_file_changes_nothing() {
    let old = Memory::default();
    let mut old_tab = Tab::open(&old);
    old_tab.send(Event::Choose("size", "5"));
    old_tab.play(4);
    let (file, memory) = (export(&old), Memory::default());
    let (mut dialogs, _) = open(&memory, &Tab::open(&memory), "backup");

    let before = memory.items();
    assert_eq!(dialogs.import(&file.as_bytes()[..file.len() - 5]), []);
    assert_says(&dialogs, "That backup is cut short: its end is missing. Nothing was changed.");
    assert_eq!(memory.items(), before);

    let acts = [("refresh", ""), ("choose", "size=5"), ("choose", "rules=classic")];
    let requests = acts.map(|(name, argument)| Request::act(name, argument));
    assert_eq!(dialogs.import(file.as_bytes()), requests);
    assert_says(&dialogs, "Imported 1 game.");
    assert_eq!(dialogs.import(file.as_bytes()), requests[..1]);
}
