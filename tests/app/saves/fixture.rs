//! Storage format 1, as a release wrote it. Every later release must open it the same.

use game2048::app::Mode;
use game2048::app::storage::{Speed, Theme};
use game2048::engine::Status;

use crate::boards::grid;
use crate::tab::*;

/// The past game, the one in progress, the daily game and the practice game.
pub const PLAYED_GAMES: [u64; 4] =
    [1122782735714468, 702285133772112, 515305915366308, 261765156098768];

/// A key, a tab and its text on each line.
pub fn items() -> Items {
    let pair = |line: &str| line.split_once('\t').map(|(key, text)| (key.into(), text.into()));
    include_str!("../../data/storage-1.txt").lines().map(|line| pair(line).unwrap()).collect()
}

#[test]
fn the_game_in_progress_opens_with_its_history_best_and_settings() {
    let memory = holding(&items());
    let tab = Tab::open(&memory);
    let (game, notes, settings) = (tab.game(), tab.saved().notes, tab.settings());
    let board = grid(
        " 2   8  512 16 4 2
          2  32 2048  _ _ _
         32 128    _  _ _ _
          4   2    _  _ _ _
          2  32    _  2 _ _
          _   _    _  _ _ _",
    );
    assert_eq!((*game.grid(), game.score(), game.status()), (board, 24540, Status::Playing));
    assert_eq!((game.cursor(), game.moves().len(), tab.best()), (1097, 1100, 24552));
    assert_eq!((notes.ranked, notes.undos, notes.hints), (true, 3, 1));
    assert_eq!(
        (tab.theme(), tab.language(), settings.speed),
        (Theme::Dark, Some("zh-Hans"), Speed::Fast)
    );
    assert_eq!((settings.direction_buttons, settings.letter_shortcuts), (true, false));
    assert_eq!(tab.notice(), None);
}

#[test]
fn so_do_the_past_daily_and_practice_games_and_the_statistics() {
    let memory = holding(&items());
    let mut tab = Tab::open(&memory);
    let [past, _, _, practice] = PLAYED_GAMES;
    tab.send(resume(past));
    assert_eq!((tab.game().score(), tab.game().status(), tab.best()), (204, Status::Lost, 204));
    let counted = outcomes(&memory, tab.game().rules());
    assert_eq!((counted.len(), counted[0].game_id, counted[0].highest_tile), (1, past, 32));

    tab.send(daily("2027-01-01"));
    assert_eq!((tab.game().move_count(), tab.game().score()), (12, 52));
    tab.send(resume(practice));
    assert_eq!((tab.mode(), tab.game().move_count(), tab.notice()), (Mode::Practice, 2, None));
}
