//! What gives way when the games fill their share of the storage.

use game2048::app::Notice;
use game2048::app::library::{BUDGET, Library};
use game2048::app::storage::{Detail, Details, Entry, Kind, Notes};
use game2048::engine::{Direction, Game, RuleSet};
use game2048::input::Command;

use crate::backup::{export, import};
use crate::boards::dealt;
use crate::dialogs::Window;
use crate::tab::*;

/// Ids as long as real ones.
const FIRST_ID: u64 = 1_000_000_000_000_000;

/// A game that goes round the board for this many moves, or until it is lost.
fn played(size: usize, seed: &str, moves: usize) -> Game {
    let mut game = dealt(RuleSet::Classic, size, seed);
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    for direction in round.into_iter().cycle() {
        if game.cursor() == moves || game.grid().is_stuck() {
            break;
        }
        game.keep_going();
        game.play(direction);
    }
    game
}

/// With every detail that a reviewed game of the player's own has.
fn entry(number: u64, game: &Game, kind: Kind) -> Entry {
    use Detail::{Accuracy, BestBefore, Rank, Time, TimeTo512, TimeTo1024, TimeTo2048};
    let (ranked, played_at) = (kind != Kind::Practice, clock().unix_ms);
    let mut details = Details::default();
    for detail in [Time, TimeTo512, TimeTo1024, TimeTo2048, Accuracy, BestBefore, Rank] {
        details.set(detail, Some(20_000));
    }
    let notes = Notes { kind, ranked, undos: 3, hints: 3, played_at };
    Entry::whole(FIRST_ID + number, game, notes, details)
}

fn archive(memory: &Memory, entry: Entry) -> u64 {
    let id = entry.id;
    assert!(Library(&store(memory)).archive(entry));
    id
}

/// Adds copies of one game until the storage is this full.
fn fill(memory: &Memory, game: &Game, size: usize) {
    let before = memory.size();
    archive(memory, entry(10_000, game, Kind::Own));
    let each = memory.size() - before;
    for number in 1..=(size - before) / each {
        archive(memory, entry(10_000 + number as u64, game, Kind::Own));
    }
}

/// Gives the game's id, and the notice that followed.
fn leave_a_game(memory: &Memory) -> (u64, Option<Notice>) {
    let mut window = Window::new(Tab::open(memory));
    window.tab().play(1);
    let id = window.tab().id();
    window.key(Command::NewGame);
    assert_eq!(window.page(), None);
    (id, window.tab().notice())
}

#[test]
fn two_thousand_games_of_a_thousand_moves_fit_in_half_of_the_storage() {
    let (memory, game) = (Memory::default(), played(6, "0123456789", 1000));
    assert_eq!(game.move_count(), 1000);
    (0..2000).for_each(|number| _ = archive(&memory, entry(number, &game, Kind::Own)));
    assert_eq!((leave_a_game(&memory).1, entries(&memory).len()), (None, 2001));
    assert!(memory.size() < BUDGET && 2 * BUDGET <= 5 * 1024 * 1024 / 2);
}

#[test]
fn the_least_valuable_go_first_the_player_is_told_and_their_results_still_count() {
    let memory = Memory::default();
    let mut tab = Tab::with(&memory, "storage=other");
    tab.play(2);
    let mut kept = vec![tab.id(), archive(&memory, entry(0, &played(4, TODAY, 3), Kind::Daily))];
    let small = Vec::from_iter(
        (1..=15)
            .map(|number| entry(number, &played(3, &number.to_string(), usize::MAX), Kind::Own)),
    );
    let mut by_score = Vec::from_iter(small.iter().map(|entry| (entry.score(), entry.id)));
    by_score.sort();
    let (worst, best) = by_score.split_at(5);
    kept.extend(best.iter().map(|(_, id)| id));
    let rules = small[0].rules();
    small.into_iter().for_each(|entry| _ = archive(&memory, entry));
    let practice = archive(&memory, entry(20, &played(8, "practice", 9000), Kind::Practice));
    fill(&memory, &played(8, "filler", 5000), BUDGET);

    let before = entries(&memory).len() + 1;
    let (restorable, notice) = leave_a_game(&memory);
    kept.push(restorable);
    let ids = stored_ids(&memory);
    assert_eq!(notice, Some(Notice::Dropped((before - ids.len()) as u64)));
    assert!(kept.iter().all(|id| ids.contains(id)));
    assert!(!ids.contains(&practice) && worst.iter().all(|(_, id)| !ids.contains(id)));
    assert_eq!((memory.size() < BUDGET, outcomes(&memory, rules).len()), (true, 15));
    assert_eq!(leave_a_game(&memory).1, None);
}

#[test]
fn an_import_past_the_budget_drops_no_local_game_and_says_what_it_left_out() {
    let (here, there) = (Memory::default(), Memory::default());
    fill(&here, &played(8, "local", 5000), BUDGET - 20_000);
    for number in 0..30 {
        archive(&there, entry(number, &played(8, &number.to_string(), 3000), Kind::Own));
    }
    let local = stored_ids(&here);
    let merged = import(&here, &export(&there));
    assert_eq!((merged.games + merged.left_out, merged.left_out > 0), (30, true));
    let ids = stored_ids(&here);
    assert_eq!(ids.len(), local.len() + merged.games as usize);
    assert!(here.size() <= BUDGET && local.iter().all(|id| ids.contains(id)));
}
