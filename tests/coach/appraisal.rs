use game2048::coach::appraisal::{Appraisal, Appraising, MOST_KEY_MOVES, Praise};
use game2048::coach::exchange::Answer;
use game2048::coach::judge::{Grade, Reason};
use game2048::coach::{Coach, Effort};
use game2048::engine::{Direction, Game, RuleSet, Rules, Seed};

use crate::support::{careless, grid, new_game, play};

fn complete(coach: &mut Coach, mut appraising: Appraising) -> Appraisal {
    while let Some(question) = appraising.question() {
        let answer = coach.exchange(&question.encode()).unwrap();
        appraising.absorb(Answer::decode(&answer).unwrap()).unwrap();
    }
    appraising.finish()
}

fn appraise(coach: &mut Coach, game: &Game) -> Appraisal {
    complete(coach, Appraising::new(game))
}

fn careless_game(size: usize, seed: &str) -> Game {
    let mut game = new_game(RuleSet::Classic, size, seed);
    play(&mut game, 300, careless);
    game
}

#[test]
fn a_game_on_hints_or_autoplay_is_faultless() {
    let mut coach = Coach::new();
    for (size, effort) in
        [3, 4, 5].into_iter().flat_map(|n| [(n, Effort::Fast), (n, Effort::Strong)])
    {
        let mut game = new_game(RuleSet::Tough, size, "hints");
        play(&mut game, 60, |game| coach.judge(game.grid(), game.rules(), effort).best);
        let appraisal = appraise(&mut coach, &game);
        assert!(appraisal.moves.iter().all(|it| it.grade == Grade::Best && it.best == it.played));
        assert_eq!((appraisal.accuracy, appraisal.habit), (Some(100.0), None));
        assert_eq!((appraisal.key_moves, appraisal.praise), (vec![], Some(Praise::NoMistakes)));
    }
}

#[test]
fn every_move_that_is_not_best_has_the_strong_judges_grade() {
    let mut coach = Coach::new();
    for size in [3, 4] {
        let mut game = careless_game(size, "agree");
        let appraisal = appraise(&mut coach, &game);
        assert_eq!(appraisal.moves.len(), game.cursor());
        assert!(appraisal.count(Grade::Mistake) + appraisal.count(Grade::Blunder) > 0);
        for (index, it) in appraisal.moves.iter().enumerate().filter(|it| it.1.grade != Grade::Best)
        {
            game.seek(index);
            let verdict = coach.judge(game.grid(), game.rules(), Effort::Strong);
            let played = verdict.of(it.played).unwrap();
            assert_eq!(
                (Some(it.best), it.grade, it.reason),
                (verdict.best, played.grade, played.reason)
            );
        }
    }
}

#[test]
fn careless_play_has_a_low_accuracy_separate_key_moves_and_no_corner() {
    let appraisal = appraise(&mut Coach::new(), &careless_game(4, "careless"));
    assert!(appraisal.accuracy.unwrap() < 40.0, "{:?}", appraisal.accuracy);
    let keys = &appraisal.key_moves;
    assert!((1..=MOST_KEY_MOVES).contains(&keys.len()));
    assert!(keys.iter().all(|&index| appraisal.moves[index].grade.is_mistake()));
    assert!(keys.windows(2).all(|pair| pair[0] + 12 < pair[1]), "{keys:?}");
    let habit = appraisal.habit.unwrap();
    assert_eq!(habit.reason, Reason::MissesCorner);
    let shown = appraisal.moves[habit.example.unwrap()].reason;
    assert!(matches!(shown, Some(Reason::MissesCorner | Reason::LeavesCorner)), "{shown:?}");
}

#[test]
fn every_player_without_a_corner_is_told_to_choose_one() {
    let mut coach = Coach::new();
    for seed in 0..8 {
        let appraisal = appraise(&mut coach, &careless_game(4, &format!("wanders {seed}")));
        assert_eq!(appraisal.habit.map(|habit| habit.reason), Some(Reason::MissesCorner), "{seed}");
    }
}

#[test]
fn one_slip_early_in_a_sound_game_is_its_key_move() {
    let mut coach = Coach::new();
    let start = grid([[512, 128, 32, 8], [16, 8, 4, 0], [4, 2, 0, 0], [0, 0, 0, 0]]);
    let mut game = Game::set_up(Rules::default(), Seed::new("slip").unwrap(), start).unwrap();
    game.play(Direction::Down);
    play(&mut game, 40, |game| coach.judge(game.grid(), game.rules(), Effort::Fast).best);
    let appraisal = appraise(&mut coach, &game);
    assert_eq!(appraisal.key_moves, [0]);
    assert_eq!(
        (appraisal.moves[0].reason, appraisal.moves[0].cells),
        (Some(Reason::LeavesCorner), 1)
    );
}

#[test]
fn the_same_move_gets_the_same_grade_whatever_tile_follows_and_luck_evens_out() {
    let mut coach = Coach::new();
    // After Right the one new tile falls in the bottom left corner, where only a 2 can merge.
    let start = grid([[64, 32, 16, 8], [32, 16, 8, 4], [16, 8, 4, 2], [2, 16, 8, 0]]);
    let appraisals: Vec<Appraisal> = (0..200)
        .map(|seed| {
            let seed = Seed::new(&seed.to_string()).unwrap();
            let mut game = Game::set_up(Rules::default(), seed, start).unwrap();
            game.play(Direction::Right);
            appraise(&mut coach, &game)
        })
        .collect();
    for it in &appraisals {
        assert_eq!(
            (it.moves[0].grade, it.accuracy),
            (appraisals[0].moves[0].grade, appraisals[0].accuracy)
        );
        assert_eq!(it.luck.deviations < 0.0, it.luck.fours == 1, "{:?}", it.luck);
    }
    let mean = appraisals.iter().map(|it| it.luck.deviations).sum::<f32>() / 200.0;
    assert!(mean.abs() < 0.2, "{mean}");
}

#[test]
fn without_a_choice_there_is_no_accuracy() {
    let mut coach = Coach::new();
    let start = grid([[2, 4, 8], [4, 8, 16], [0, 0, 0]]);
    let rules = Rules::new(RuleSet::Classic, 3).unwrap();
    let mut game = Game::set_up(rules, Seed::new("forced").unwrap(), start).unwrap();
    for moves in [0, 1] {
        let appraisal = appraise(&mut coach, &game);
        assert_eq!((appraisal.moves.len(), appraisal.accuracy), (moves, None));
        assert_eq!((appraisal.habit, appraisal.praise), (None, None));
        game.play(Direction::Down);
    }
}

#[test]
fn it_covers_the_last_moves_before_the_cursor() {
    let (mut coach, mut game) = (Coach::new(), careless_game(4, "last"));
    game.seek(50);
    let appraising = Appraising::of_last(&game, 20);
    assert_eq!(appraising.progress(), (0, 20));
    let last = complete(&mut coach, appraising);
    assert_eq!(last.first, 30);
    assert_eq!(last.moves, appraise(&mut coach, &game).moves[30..]);
}

#[test]
fn an_answer_to_another_question_changes_nothing() {
    let mut coach = Coach::new();
    let mut appraising = Appraising::new(&careless_game(4, "one"));
    let question = appraising.question();
    let other = Appraising::of_last(&careless_game(4, "another"), 6).question().unwrap();
    for answer in [Answer::Hint(None), Answer::Turns(vec![]), coach.answer(&other)] {
        assert!(appraising.absorb(answer).is_err());
        assert_eq!((appraising.question(), appraising.progress().0), (question.clone(), 0));
    }
}
