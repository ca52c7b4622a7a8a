use game2048::engine::Direction::{Down, Left, Right, Up};
use game2048::engine::{ArgumentError, Direction, Game, Grid, RuleSet, Rules, Seed, Status};

use crate::support::{dealt, grid, set_up, snapshot};

const ONE_MOVE_FROM_A_WIN: &str = "128 128 _
                                   _   _   _
                                   _   _   _";

#[test]
fn a_blocked_move_changes_nothing_not_even_the_next_tile() {
    let mut game = set_up(
        "2 4 _
         8 _ _
         _ _ _",
    );
    let mut untouched = game.clone();
    assert_eq!((game.play(Up), game.play(Left)), (None, None));
    assert_eq!(snapshot(&game), snapshot(&untouched));
    assert_eq!(game.legal_moves().collect::<Vec<_>>(), [Down, Right]);
    assert_eq!(game.play(Down), untouched.play(Down));
}

#[test]
fn making_the_target_ends_the_game_until_the_player_keeps_going() {
    let mut game = set_up(ONE_MOVE_FROM_A_WIN);
    game.play(Left);
    assert_eq!((game.status(), game.score()), (Status::Won, 256));
    assert_eq!((game.play(Down), game.legal_moves().count()), (None, 0));

    game.keep_going();
    assert_eq!(game.status(), Status::Playing);
    assert!(game.play(Down).is_some());
}

#[test]
fn a_player_who_kept_going_is_not_asked_again_even_after_undo() {
    let mut game = set_up(ONE_MOVE_FROM_A_WIN);
    game.play(Left);
    game.keep_going();
    game.undo();
    game.play(Right);
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn keeping_going_before_a_win_does_nothing() {
    let mut game = set_up(ONE_MOVE_FROM_A_WIN);
    game.keep_going();
    game.play(Left);
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_win_counts_on_a_stuck_board() {
    let mut game = set_up(
        "128 128 8
         16  32  64
         8   16  32",
    );
    game.play(Left);
    assert!(game.grid().is_stuck());
    assert_eq!(game.status(), Status::Won);
    game.keep_going();
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn the_game_is_lost_on_the_move_that_leaves_no_other() {
    let mut game = set_up(
        "_  64 8
         16 32 64
         8  16 32",
    );
    game.play(Left);
    assert_eq!(game.status(), Status::Lost);
    assert!(Direction::ALL.into_iter().all(|direction| game.play(direction).is_none()));
}

#[test]
fn a_full_board_with_a_merge_is_not_lost_whichever_way_the_player_tries() {
    let mut game = set_up(
        "2 4  8
         4 8  16
         8 32 16",
    );
    assert_eq!((game.play(Left), game.play(Right)), (None, None));
    assert_eq!(game.status(), Status::Playing);
    assert_eq!(game.legal_moves().collect::<Vec<_>>(), [Up, Down]);
}

#[test]
fn a_set_up_position_gets_no_tile_and_counts_as_kept_going_if_it_holds_the_target() {
    let picture = "512 _ _
                   _   _ _
                   _   _ 2";
    let game = set_up(picture);
    assert_eq!((*game.grid(), game.score()), (grid(picture), 0));
    assert_eq!((game.status(), game.kept_going()), (Status::Playing, true));
}

#[test]
fn the_usual_target_is_2048_but_256_on_the_smallest_board() {
    let targets = (3..=8).map(|size| dealt(RuleSet::Classic, size, "").rules().target());
    assert_eq!(targets.collect::<Vec<_>>(), [256, 2048, 2048, 2048, 2048, 2048]);
}

#[test]
fn a_target_is_a_power_of_two_from_8_that_the_size_can_reach() {
    for (size, largest) in [(3, 1024), (4, 131_072), (7, 1 << 50), (8, 1 << 52)] {
        let rules = Rules::new(RuleSet::Classic, size).unwrap();
        for target in [8, largest] {
            assert_eq!(rules.with_target(target).map(Rules::target), Ok(target));
        }
        for target in [0, 4, 100, 2 * largest, u64::MAX] {
            assert_eq!(rules.with_target(target), Err(ArgumentError::Target { largest }));
        }
    }
}

#[test]
fn bad_arguments_are_refused_by_name() {
    fn refusal<T>(result: Result<T, ArgumentError>) -> String {
        result.err().expect("it was accepted").to_string()
    }
    for size in [0, 2, 9, 260] {
        assert!(refusal(Rules::new(RuleSet::Classic, size)).starts_with("size must"));
    }
    for tile in [1, 3, 1 << 31] {
        assert!(refusal(Grid::from_rows(&[[tile, 0, 0]; 3])).starts_with("cells must hold"));
    }
    for rows in [vec![], vec![vec![0; 4]; 3], vec![vec![0; 3], vec![0; 2], vec![0; 3]]] {
        assert!(refusal(Grid::from_rows(&rows)).starts_with("cells must be"));
    }
    assert!(refusal(RuleSet::from_name("Classic")).starts_with("rules must"));
    assert!(refusal(Direction::from_name("north")).starts_with("direction must"));
    assert!(Seed::new(&"字".repeat(256)).is_ok());
    assert!(refusal(Seed::new(&"a".repeat(257))).starts_with("seed must"));
    let mismatched =
        Game::set_up(Rules::default(), Seed::from_entropy(0), grid(ONE_MOVE_FROM_A_WIN));
    assert!(refusal(mismatched).starts_with("size must equal"));
}

#[test]
fn random_seeds_differ() {
    assert_ne!(Seed::random().unwrap(), Seed::random().unwrap());
}
