use game2048::app::Event;
use game2048::app::dialogs::{Action, Dialogs, Request, Sharing};
use game2048::app::storage::Memory;
use game2048::engine::{Game, RuleSet, Seed};
use game2048::input::Command;

use super::{ADDRESS, assert_says, having, open, words};
use crate::boards::{dealt, play_until, set_up};
use crate::tab::Tab;

fn link(dialogs: &Dialogs, id: &str) -> String {
    having(dialogs, "id", id)[0].attribute("value").unwrap().into()
}

#[test]
fn the_links_hold_the_game_and_its_opening() {
    let memory = Memory::default();
    let mut tab = Tab::with(&memory, "seed=7 size=5 rules=tough");
    tab.play(9);
    tab.press(Command::Undo);
    let (dialogs, _) = open(&memory, &tab, "share");
    let opening = dealt(RuleSet::Tough, 5, "7").to_record();
    assert_eq!(link(&dialogs, "replay-link"), format!("{ADDRESS}#replay={}", tab.to_record()));
    assert_eq!(link(&dialogs, "challenge-link"), format!("{ADDRESS}#challenge={opening}"));
    assert_says(&dialogs, "Moves|8|Undos|1|Hints|0");
    assert!(!words(&dialogs).contains("characters"));
}

#[test]
fn a_set_up_position_is_no_challenge_and_without_an_address_a_link_is_the_record() {
    let game = set_up("2 2 _\n_ _ _\n_ _ 8");
    let sharing = Sharing::new(game.clone(), None, None);
    assert_eq!((sharing.replay, sharing.challenge), (Some(game.to_record()), None));
}

#[test]
fn the_daily_result_is_four_short_lines() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    tab.send(Event::Daily(Seed::new("2027-01-01").unwrap()));
    tab.play(12);
    let (dialogs, _) = open(&memory, &tab, "share");
    let expected = format!(
        "2048 · Daily game 2027-01-01\n52 points · best tile {}\n12 moves · 0 undos · 0 hints\n{}",
        tab.game().grid().highest(),
        link(&dialogs, "challenge-link"),
    );
    assert_eq!(having(&dialogs, "id", "daily-result")[0].text, expected);
}

#[test]
fn a_long_link_comes_with_a_warning() {
    let (memory, mut game) = (Memory::default(), dealt(RuleSet::Classic, 8, "long"));
    play_until(&mut game, 6000);
    let mut tab = Tab::open(&memory);
    tab.send(Event::Load(game));
    let (dialogs, _) = open(&memory, &tab, "share");
    let length = link(&dialogs, "replay-link").len();
    assert_says(&dialogs, &format!("This link has 2,{:03} characters.", length - 2000));
}

#[test]
fn pasted_text_opens_only_if_it_is_a_game() {
    let memory = Memory::default();
    let tab = Tab::open(&memory);
    let (mut dialogs, _) = open(&memory, &tab, "share");
    let record = tab.to_record();
    for (text, cause) in [("hello", "isn’t a link"), (&record[..record.len() - 3], "cut short")] {
        assert_eq!(dialogs.handle(Action::OpenLink, text), None);
        assert_says(&dialogs, cause);
    }
    let quoted = format!(" \"{ADDRESS}#replay={record}\". ");
    assert!(Game::from_record(&quoted).is_ok());
    assert_eq!(dialogs.handle(Action::OpenLink, &quoted), Some(Request::act("open-link", &quoted)));
}
