use game2048::engine::{Game, HISTORY_BLOCK, HISTORY_LIMIT, MAX_RECORD_TEXT, RuleSet};

use crate::support::{dealt, play_until, snapshot};

#[test]
fn undo_redo_and_seek_visit_every_position() {
    let mut game = dealt(RuleSet::Classic, 6, "there and back");
    let mut positions = vec![snapshot(&game)];
    for move_count in 1..=300 {
        play_until(&mut game, move_count);
        positions.push(snapshot(&game));
    }
    for expected in positions.iter().rev().skip(1) {
        assert!(game.undo());
        assert_eq!(snapshot(&game), *expected);
    }
    assert!(!game.undo());
    for expected in &positions[1..] {
        assert!(game.redo().is_some());
        assert_eq!(snapshot(&game), *expected);
    }
    assert_eq!(game.redo(), None);
    for cursor in [128, 0, 299, 63, 64, 65, usize::MAX] {
        game.seek(cursor);
        assert_eq!(snapshot(&game), positions[cursor.min(300)]);
    }
}

#[test]
fn a_new_move_replaces_the_undone_ones() {
    for fork in [0, 63, 64, 65, 128] {
        let mut game = dealt(RuleSet::Classic, 6, "a fork");
        play_until(&mut game, 200);
        game.seek(fork);
        let other = game.legal_moves().find(|&direction| direction != game.moves()[fork]).unwrap();
        game.play(other);
        assert_eq!((game.redo(), game.moves().len()), (None, fork + 1));

        play_until(&mut game, 200);
        let mut replayed = Game::from_record(&game.to_record()).unwrap();
        while replayed.undo() {
            game.undo();
            assert_eq!(snapshot(&game), snapshot(&replayed));
        }
    }
}

#[test]
fn past_a_million_moves_the_oldest_are_forgotten_and_play_goes_on() {
    let mut game = dealt(RuleSet::Classic, 8, "marathon");
    play_until(&mut game, HISTORY_BLOCK as u64);
    let later_start = (*game.grid(), game.score(), game.move_count());

    let fullest = (HISTORY_LIMIT + HISTORY_BLOCK - 1) as u64;
    play_until(&mut game, fullest);
    assert!(game.has_dealt_start());
    let longest = game.to_record();
    assert!(longest.len() < MAX_RECORD_TEXT / 5);
    assert_eq!(snapshot(&Game::from_record(&longest).unwrap()), snapshot(&game));

    let before = snapshot(&game);
    play_until(&mut game, fullest + 1);
    assert_eq!(game.moves().len(), HISTORY_LIMIT);
    assert_eq!(snapshot(&Game::from_record(&game.to_record()).unwrap()), snapshot(&game));
    assert!(game.undo());
    assert_eq!(snapshot(&game), before);

    game.seek(0);
    assert_eq!((*game.grid(), game.score(), game.move_count()), later_start);
    assert!(!game.undo());
}
