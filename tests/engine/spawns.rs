use game2048::engine::{Direction, Game, RuleSet, Rules, Seed, Spawn};

use crate::support::{dealt, grid};

const SAMPLES: usize = 60_000;
const CHANCE_OF_A_FOUR: [(RuleSet, f64); 3] =
    [(RuleSet::Classic, 0.1), (RuleSet::Brisk, 1.0 / 6.0), (RuleSet::Tough, 0.3)];

/// Within four standard deviations. The seeds are fixed, so this never fails by chance.
#[track_caller]
fn assert_rate(count: usize, trials: usize, chance: f64) {
    let expected = trials as f64 * chance;
    let deviation = (expected * (1.0 - chance)).sqrt();
    assert!((count as f64 - expected).abs() <= 4.0 * deviation, "{count}, not about {expected}");
}

#[test]
fn a_game_opens_with_two_tiles_on_equally_likely_cells() {
    for (set, chance) in CHANCE_OF_A_FOUR {
        let (mut per_cell, mut fours) = ([0; 16], 0);
        for seed in 0..SAMPLES {
            let tiles = dealt(set, 4, &seed.to_string()).grid().rows().concat();
            let taken: Vec<_> = (0..16).filter(|&index| tiles[index] != 0).collect();
            assert_eq!(taken.len(), 2);
            for index in taken {
                assert!([2, 4].contains(&tiles[index]));
                per_cell[index] += 1;
                fours += usize::from(tiles[index] == 4);
            }
        }
        assert_rate(fours, 2 * SAMPLES, if set == RuleSet::Brisk { 0.0 } else { chance });
        per_cell.into_iter().for_each(|count| assert_rate(count, SAMPLES, 2.0 / 16.0));
    }
}

#[test]
fn a_new_tile_takes_any_empty_cell_equally_whatever_its_value() {
    let before = grid(
        "_ 8  16 _
         _ _  _  32
         8 16 32 64
         _ 8  _  16",
    );
    let after = before.slide(Direction::Left).grid.rows().concat();
    for (set, chance) in CHANCE_OF_A_FOUR {
        let spawn = |seed: usize| {
            let seed = Seed::new(&seed.to_string()).unwrap();
            let mut game = Game::set_up(Rules::new(set, 4).unwrap(), seed, before).unwrap();
            game.play(Direction::Left).unwrap().spawn
        };
        let spawns: Vec<Spawn> = (0..SAMPLES).map(spawn).collect();
        for (index, &tile) in after.iter().enumerate() {
            let share = if tile == 0 { 1.0 / 7.0 } else { 0.0 };
            for (value, odds) in [(2, 1.0 - chance), (4, chance)] {
                let wanted = Spawn { cell: before.cell(index), value };
                let count = spawns.iter().filter(|&&spawn| spawn == wanted).count();
                assert_rate(count, SAMPLES, share * odds);
            }
        }
    }
}

#[test]
fn the_odds_hold_along_one_game() {
    for (set, chance) in CHANCE_OF_A_FOUR {
        let mut game = dealt(set, 8, "one long game");
        let turns = Direction::ALL.into_iter().cycle().take(4 * SAMPLES).filter_map(|direction| {
            game.keep_going();
            game.play(direction)
        });
        let values: Vec<u64> = turns.take(SAMPLES).map(|turn| turn.spawn.value).collect();
        assert_rate(values.iter().filter(|&&value| value == 4).count(), SAMPLES, chance);
    }
}
