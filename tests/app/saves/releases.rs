//! Sharing a storage with tabs of an earlier or a later release.

use game2048::app::storage::{Storage, Theme};
use game2048::input::{Command, Destination};

use super::fixture;
use crate::dialogs::Window;
use crate::tab::*;

#[test]
fn a_later_releases_settings_and_values_are_kept() {
    let memory = Memory::default();
    memory.set("game2048:settings", &seal("theme=dark speed=warp"));
    memory.set("game2048:preferences", &seal("sound=loud"));
    let mut tab = Tab::open(&memory);
    assert_eq!((tab.theme(), tab.notice()), (Theme::Dark, None));
    tab.send(choose("clock", "on"));
    let stored = |key| payload(&memory.get(key).unwrap());
    assert!(stored("game2048:settings").contains("speed=warp"));
    assert_eq!(stored("game2048:preferences"), "clock=on sound=loud");
}

#[test]
fn the_first_release_finds_only_its_own_settings_and_no_past_game_to_trim() {
    let memory = holding(&fixture::items());
    let window = Window::new(Tab::open(&memory));
    let mut tab = window.tab();
    tab.send(choose("clock", "on"));
    for _ in 0..30 {
        tab.play(1);
        tab.press(Command::NewGame);
    }
    let settings = payload(&memory.get("game2048:settings").unwrap());
    assert_eq!(settings, "theme=dark speed=fast lang=zh-Hans buttons=on letters=off");
    assert_eq!(keys_of(&memory, "game").len(), keys_of(&memory, "slot").len());
    assert!(memory.items().values().all(|text| text.starts_with("v1:") || text == "abc"));
}

#[test]
fn past_games_that_the_first_release_leaves_later_are_archived_too() {
    let memory = Memory::default();
    let mut window = Window::new(Tab::open(&memory));
    for (key, text) in fixture::items() {
        memory.set(&key, &text);
    }
    window.key(Command::Open(Destination::Menu));
    assert_eq!(keys_of(&memory, "past"), [format!("game2048:past:{}", fixture::PLAYED_GAMES[0])]);
}
