use game2048::coach::review::*;
use game2048::coach::{BLOCKED, Coach, Effort};
use game2048::engine::{Direction, Game, Grid, RuleSet, Rules, SIZES, Seed};

use crate::support::{careless, grid, new_game, one_way_out, play};

fn review(coach: &mut Coach, game: &Game) -> Report {
    let mut review = Review::new(game);
    while let Some(batch) = review.batch() {
        let (answers, before) = (coach.assess(batch).unwrap(), review.progress().0);
        review.absorb(&answers).unwrap();
        assert!(review.progress().0 > before);
    }
    assert_eq!(review.progress(), (game.cursor(), game.cursor()));
    review.report()
}

fn set_up(grid: Grid, seed: &str) -> Game {
    let rules = Rules::new(RuleSet::Classic, grid.size()).unwrap();
    Game::set_up(rules, Seed::new(seed).unwrap(), grid).unwrap()
}

#[test]
fn a_fatal_move_is_blamed_on_every_size() {
    let mut coach = Coach::new();
    for size in SIZES {
        let mut game = set_up(one_way_out(size), "fatal");
        game.play(Direction::Left);
        let report = review(&mut coach, &game);
        let [point] = report.turning_points[..] else { panic!("{report:?}") };
        assert_eq!(report.ending, Ending::BadMove(point));
        assert_eq!((point.cursor, point.number, point.grid), (0, 1, one_way_out(size)));
        assert_eq!((point.played, point.better), (Direction::Left, Direction::Down));
        assert!(report.danger[0] > 0.999);
    }
}

#[test]
fn the_safest_move_and_an_unlucky_4_are_bad_luck() {
    // Left frees the cell under the 2. A 2 there starts a chain of merges; a 4 ends the game.
    let board = grid([[16, 8, 4], [32, 64, 2], [0, 256, 128]]);
    let games = (0..100).map(|seed| set_up(board, &seed.to_string()));
    let mut games = games.map(|mut game| game.play(Direction::Left).map(|_| game).unwrap());
    let game = games.find(|game| game.grid().is_stuck()).unwrap();
    let report = review(&mut Coach::new(), &game);
    let Ending::BadLuck { number: 1, survival } = report.ending else { panic!("{report:?}") };
    assert!((0.5..=0.9).contains(&survival) && report.turning_points.is_empty());
}

#[test]
fn a_doomed_position_has_no_way_out() {
    let mut game = set_up(grid([[8, 16, 32], [64, 128, 256], [0, 512, 1024]]), "doomed");
    game.play(Direction::Left);
    let report = review(&mut Coach::new(), &game);
    assert_eq!((report.ending, report.turning_points), (Ending::NoWayOut, vec![]));
}

#[test]
fn careless_games_show_their_five_costliest_mistakes_and_their_culprit() {
    let mut coach = Coach::new();
    for (size, seed) in [(3, "a"), (3, "b"), (4, "a"), (4, "b"), (5, "a")] {
        let mut game = new_game(RuleSet::Tough, size, seed);
        play(&mut game, u64::MAX, careless);
        let Report { danger, moves_per_point, turning_points, ending } = review(&mut coach, &game);
        assert_eq!(danger.len(), game.cursor().div_ceil(moves_per_point));
        assert!(danger.len() <= MOST_CHART_POINTS && danger[0] == 0.0);
        assert!((1..=MOST_TURNING_POINTS).contains(&turning_points.len()));
        assert!(turning_points.is_sorted_by_key(|point| point.cursor));
        assert_ne!(ending, Ending::NotLost);
        if let Ending::BadMove(culprit) = ending {
            assert!(turning_points.contains(&culprit));
        }
        for point in turning_points {
            game.seek(point.cursor);
            assert_eq!((game.grid(), game.moves()[point.cursor]), (&point.grid, point.played));
            let chances = coach.survival(&point.grid, RuleSet::Tough);
            assert_eq!(point.played_survival, chances[point.played as usize]);
            assert_eq!(point.better_survival, chances.into_iter().fold(0.0, f32::max));
            assert!(danger[point.cursor / moves_per_point] >= 1.0 - point.played_survival);
        }
    }
}

#[test]
fn a_good_game_has_no_mistake_and_undone_moves_are_left_out() {
    let (mut coach, mut game) = (Coach::new(), new_game(RuleSet::Classic, 4, "good"));
    play(&mut game, 300, |game| coach.analyse(game.grid(), RuleSet::Classic, Effort::Fast).best);
    play(&mut game, u64::MAX, careless);
    for (cursor, points) in [(300, 150), (0, 0)] {
        game.seek(cursor);
        let report = review(&mut coach, &game);
        assert_eq!((report.ending, report.turning_points), (Ending::NotLost, vec![]));
        assert_eq!(report.danger.len(), points);
    }
}

#[test]
fn a_long_game_is_charted_in_few_points() {
    let mut game = new_game(RuleSet::Classic, 8, "long");
    play(&mut game, 50_000, careless);
    let report = review(&mut Coach::new(), &game);
    assert_eq!((report.danger.len(), report.moves_per_point), (MOST_CHART_POINTS, 250));
}

#[test]
fn wrong_answers_are_refused_and_change_nothing() {
    let mut game = set_up(one_way_out(4), "wrong");
    game.play(Direction::Left);
    let mut review = Review::new(&game);
    let right = [BLOCKED, 1.0, 0.0, BLOCKED];
    let (too_long, not_a_number) = ([right, right].concat(), [BLOCKED, f32::NAN, 0.0, BLOCKED]);
    for wrong in [&right[..3], &[], &too_long, &[1.0; 4], &not_a_number] {
        assert_eq!(review.absorb(wrong), Err(BatchError::Answers));
        assert_eq!(review.progress(), (0, 1));
    }
    assert_eq!(review.absorb(&right), Ok(()));
    assert_eq!(review.batch(), None);
}

#[test]
fn wrong_batches_are_refused() {
    let mut coach = Coach::new();
    let mut assess = |size, cells| coach.assess(&Batch { size, set: RuleSet::Classic, cells });
    assert_eq!(assess(0, vec![]), Err(BatchError::Size));
    assert_eq!(assess(3, vec![1; 10]), Err(BatchError::Cells));
    assert_eq!(assess(3, vec![53; 9]), Err(BatchError::Cells));
    assert_eq!(assess(3, vec![]), Ok(vec![]));
}
