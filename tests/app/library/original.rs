//! Taking over from the original game.

use game2048::app::{Original, OriginalGame};
use game2048::input::Command;

use crate::boards::grid;
use crate::tab::*;

fn original(best: &str, score: u64) -> Original {
    let columns = [[128, 4, 0, 0], [64, 0, 0, 0], [8, 0, 0, 2], [0; 4]].map(Vec::from).to_vec();
    let game_state = Some(Some(OriginalGame { columns, score }));
    Original { best_score: Some(best.into()), game_state }
}

#[test]
fn its_best_and_its_game_carry_on_and_count() {
    let memory = Memory::default();
    let mut tab = Tab::after(original("1104", 1100), &memory, "");
    let board = grid("128 64 8 _\n 4 _ _ _\n _ _ _ _\n _ _ 2 _");
    assert_eq!((*tab.game().grid(), tab.game().score(), tab.best()), (board, 1100, 1104));
    tab.play(20);
    assert_eq!((tab.best(), reopened(&memory).whole()), (tab.game().score(), tab.whole()));
}

#[test]
fn they_are_taken_once() {
    let memory = Memory::default();
    let mut tab = Tab::after(original("2000", 1100), &memory, "");
    tab.press(Command::NewGame);
    let again = Tab::after(original("3000", 1200), &memory, "");
    assert_eq!((again.whole(), again.best(), entries(&memory).len()), (tab.whole(), 2000, 1));
}

#[test]
fn they_displace_nothing_and_the_game_joins_the_past_games() {
    let memory = Memory::default();
    let mut own = Tab::open(&memory);
    own.play(60);
    let tab = Tab::after(original("40", 40), &memory, "");
    assert_eq!((tab.whole(), tab.best()), (own.whole(), own.best()));
    assert!(entries(&memory).iter().any(|entry| entry.score() == 40));
}

#[test]
fn a_best_alone_is_taken_as_that_game_leaves_it_after_a_loss() {
    let alone = Original { game_state: None, ..original("20468", 0) };
    let tab = Tab::after(alone, &Memory::default(), "");
    assert_eq!((tab.best(), tab.game().score()), (20468, 0));
}

#[test]
fn they_wait_for_a_page_with_the_classic_game() {
    let memory = Memory::default();
    for attributes in ["size=5", "target=64", "seed=demo"] {
        assert_eq!(Tab::after(original("2000", 1100), &memory, attributes).game().score(), 0);
    }
    assert_eq!(Tab::after(original("2000", 1100), &memory, "").game().score(), 1100);
}

#[test]
fn another_games_items_of_the_same_names_are_ignored() {
    let with = |columns: &[&[u64]]| {
        let columns = columns.iter().map(|column| column.to_vec()).collect();
        Some(Some(OriginalGame { columns, score: 8 }))
    };
    let states = [Some(None), with(&[&[2, 0, 0][..]; 3]), with(&[&[3, 6, 0, 0][..]; 4]), with(&[])];
    let with_state = states.map(|game_state| Original { game_state, ..original("2000", 0) });
    let alone = ["37", "12.5", "-4", "high", "", "99999999"]
        .map(|best| Original { game_state: None, ..original(best, 0) });
    for foreign in with_state.into_iter().chain(alone) {
        let tab = Tab::after(foreign.clone(), &Memory::default(), "");
        assert_eq!((tab.best(), tab.game().score(), tab.notice()), (0, 0, None), "{foreign:?}");
    }
}
