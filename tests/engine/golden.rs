//! Games that no release may change. tests/node/golden.test.js plays the same ones in wasm.

use game2048::engine::{Direction, Game, RuleSet, Rules, Seed};
use serde_json::Value;

use crate::support::grid_from_json;

fn golden_games() -> Vec<Value> {
    let games: Vec<Value> = serde_json::from_str(include_str!("../data/golden.json")).unwrap();
    assert!(games.len() >= 20);
    games
}

fn start(options: &Value) -> Game {
    let set = RuleSet::from_name(options["rules"].as_str().unwrap()).unwrap();
    let rules = Rules::new(set, options["size"].as_u64().unwrap() as usize).unwrap();
    let rules = rules.with_target(options["target"].as_u64().unwrap()).unwrap();
    let seed = Seed::new(options["seed"].as_str().unwrap()).unwrap();
    match options.get("cells") {
        Some(cells) => Game::set_up(rules, seed, grid_from_json(cells)).unwrap(),
        None => Game::new(rules, seed),
    }
}

fn assert_ends_as_stated(game: &Game, golden: &Value) {
    assert_eq!(*game.grid(), grid_from_json(&golden["cells"]), "{}", golden["options"]);
    assert_eq!(golden["score"], game.score());
    assert_eq!(golden["status"], game.status().name());
}

#[test]
fn the_same_seed_and_moves_give_the_same_game() {
    for golden in golden_games() {
        let mut game = start(&golden["options"]);
        assert_eq!(*game.grid(), grid_from_json(&golden["opening"]));
        for initial in golden["moves"].as_str().unwrap().chars() {
            game.keep_going();
            assert!(game.play(Direction::ALL["udlr".find(initial).unwrap()]).is_some());
        }
        assert_ends_as_stated(&game, &golden);
        assert_eq!(golden["record"], game.to_record());
    }
}

#[test]
fn records_of_format_1_still_open() {
    for golden in golden_games() {
        let game = Game::from_record(golden["record"].as_str().unwrap()).unwrap();
        assert_ends_as_stated(&game, &golden);
    }
}
