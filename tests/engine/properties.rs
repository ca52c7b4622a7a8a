use game2048::engine::{Direction, Game, Grid};
use proptest::prelude::*;

use crate::slides::plain_slide;
use crate::support::{any_direction, any_game, any_grid, seeded, snapshot};

fn tile_sum(grid: &Grid) -> u64 {
    grid.rows().concat().iter().sum()
}

/// What a board would have scored, had all its tiles been built from 2s.
fn worth(grid: &Grid) -> u64 {
    let tiles = grid.rows().concat().into_iter().filter(|&tile| tile != 0);
    tiles.map(|tile| tile * u64::from(tile.ilog2() - 1)).sum()
}

fn clockwise(grid: &Grid) -> Grid {
    let size = grid.size();
    let source = |index: usize| grid.exponents()[(size - 1 - index % size) * size + index / size];
    Grid::from_exponents(size, &(0..size * size).map(source).collect::<Vec<_>>()).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn rows_of_every_length_follow_the_plain_rule(grid in any_grid()) {
        let rows: Vec<_> = grid.rows().iter().map(|row| plain_slide(row).0).collect();
        let slide = grid.slide(Direction::Left);
        prop_assert_eq!(slide.moved, rows != grid.rows());
        prop_assert_eq!(slide.grid.rows(), rows);
    }

    #[test]
    fn turning_the_board_turns_the_slide(grid in any_grid()) {
        let (mut board, mut expected) = (grid, grid.slide(Direction::Left));
        for direction in [Direction::Up, Direction::Right, Direction::Down] {
            board = clockwise(&board);
            expected.grid = clockwise(&expected.grid);
            prop_assert_eq!(board.slide(direction), expected);
        }
    }

    #[test]
    fn a_board_is_stuck_when_no_direction_moves(grid in any_grid()) {
        let moves = Direction::ALL.into_iter().any(|direction| grid.slide(direction).moved);
        prop_assert_eq!(grid.is_stuck(), !moves);
    }

    #[test]
    fn a_move_adds_one_tile_and_scores_its_merges(mut game in any_game(), direction in any_direction()) {
        let (before, score) = (*game.grid(), game.score());
        let is_legal = game.legal_moves().any(|legal| legal == direction);
        let turn = game.play(direction);
        prop_assert_eq!(turn.is_some(), is_legal);

        let spawned = turn.map_or(0, |turn| turn.spawn.value);
        prop_assert_eq!(tile_sum(game.grid()), tile_sum(&before) + spawned);
        let unearned = if spawned == 4 { 4 } else { 0 };
        prop_assert_eq!(game.score() - score, worth(game.grid()) - worth(&before) - unearned);
    }

    #[test]
    fn the_motions_of_a_turn_lead_from_one_board_to_the_next(
        mut game in any_game(),
        direction in any_direction(),
    ) {
        let mut left_behind = game.grid().rows();
        let Some(turn) = game.play(direction) else { return Ok(()) };
        let mut arrived = vec![vec![0; left_behind.len()]; left_behind.len()];
        for motion in turn.motions() {
            left_behind[motion.from.row][motion.from.col] -= motion.value;
            arrived[motion.to.row][motion.to.col] += motion.value;
            prop_assert_eq!(motion.merged, game.grid().value(motion.to) == 2 * motion.value);
        }
        arrived[turn.spawn.cell.row][turn.spawn.cell.col] += turn.spawn.value;
        prop_assert!(left_behind.concat().iter().all(|&tile| tile == 0));
        prop_assert_eq!(arrived, game.grid().rows());
    }

    #[test]
    fn undo_rewinds_the_generator_too(mut game in any_game(), direction in any_direction()) {
        let before = snapshot(&game);
        let Some(turn) = game.play(direction) else { return Ok(()) };
        let after = snapshot(&game);
        prop_assert!(game.undo());
        prop_assert_eq!(snapshot(&game), before);
        prop_assert_eq!(game.clone().redo(), Some(turn));
        prop_assert_eq!(game.play(direction), Some(turn));
        prop_assert_eq!(snapshot(&game), after);
    }

    #[test]
    fn a_record_holds_the_whole_game(mut game in any_game(), undos in 0..3) {
        for _ in 0..undos {
            game.undo();
        }
        let record = game.to_record();
        prop_assert!(record.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
        let copy = Game::from_record(&record).unwrap();
        prop_assert_eq!(snapshot(&copy), snapshot(&game));
        prop_assert_eq!((copy.rules(), copy.seed()), (game.rules(), game.seed()));
        prop_assert_eq!((copy.start(), copy.kept_going()), (game.start(), game.kept_going()));
        prop_assert_eq!(copy.moves(), &game.moves()[..game.cursor()]);
    }
}
