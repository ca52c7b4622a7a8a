//! Measures the judge on the games of scripted players. docs/coach.md explains each figure.
//!
//! `cargo run --release --example judge_benchmarks -- [--only NAME] [--games N] [--seed TEXT]`

mod accuracy;
mod bench;
#[path = "../common/mod.rs"]
mod common;
mod corrections;
#[path = "../exact_3x3/mod.rs"]
mod exact;
mod large;
mod players;
mod small;

use std::error::Error;
use std::time::Instant;

use bench::Bench;

/// A name, and the usual number of games for each player.
type Benchmark = (&'static str, fn(&mut Bench), usize);

const BENCHMARKS: [Benchmark; 4] = [
    ("corrections", corrections::run, 100),
    ("accuracy", accuracy::run, 20),
    ("3x3", small::run, 100),
    ("large", large::run, 1),
];

fn main() -> Result<(), Box<dyn Error>> {
    common::allow_only(&["--only", "--games", "--seed"])?;
    let only: Option<String> = common::option("--only")?;
    let seed = common::option("--seed")?.unwrap_or("report".to_string());
    let games = common::option::<std::num::NonZero<usize>>("--games")?;
    let is_chosen = |name: &str| only.as_deref().is_none_or(|only| only == name);
    let chosen: Vec<_> = BENCHMARKS.into_iter().filter(|(name, ..)| is_chosen(name)).collect();
    if chosen.is_empty() {
        return Err("--only must be corrections, accuracy, 3x3 or large".into());
    }
    let began = Instant::now();
    for (index, (name, run, usual)) in chosen.iter().enumerate() {
        println!("\n# {name}");
        run(&mut Bench::new(&seed, games.map_or(*usual, usize::from)));
        common::show_progress(began, (index + 1) as f64 / chosen.len() as f64, name);
    }
    Ok(())
}
