//! Moves a second, history included. Blocked moves take time but aren't counted.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use game2048::engine::{Direction, Game, HISTORY_LIMIT, RuleSet, Rules, Seed, Status};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Random play to the end of each game. So many games that no branch predictor learns them.
fn random_games() -> u64 {
    let mut random = SplitMix64::seed_from_u64(1);
    let mut play_out = |number| {
        let mut game = Game::new(Rules::default(), Seed::from_entropy(number));
        loop {
            let direction = Direction::ALL[random.next_u64() as usize % 4];
            if black_box(game.play(direction)).is_none() && game.status() != Status::Playing {
                return game.move_count();
            }
        }
    };
    (0..2000).map(&mut play_out).sum()
}

fn longest_record() -> String {
    let mut game = Game::new(Rules::new(RuleSet::Classic, 8).unwrap(), Seed::from_entropy(1));
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    for direction in round.into_iter().cycle() {
        game.keep_going();
        game.play(direction);
        if game.cursor() == HISTORY_LIMIT {
            break;
        }
        assert_ne!(game.status(), Status::Lost);
    }
    game.to_record()
}

fn moves(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("moves");
    group.sample_size(20);

    group.throughput(Throughput::Elements(random_games()));
    group.bench_function("random 4x4 games", |bencher| bencher.iter(random_games));

    let record = longest_record();
    group.throughput(Throughput::Elements(HISTORY_LIMIT as u64));
    group.bench_function("opening a 1,000,000-move 8x8 record", |bencher| {
        bencher.iter(|| Game::from_record(&record).unwrap())
    });
}

criterion_group!(benches, moves);
criterion_main!(benches);
