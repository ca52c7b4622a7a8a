//! Plays whole games with the coach, and reports its strength and its processor time a move.
//!
//! `cargo run --release --example coach_strength -- [OPTIONS]`; docs/strength.md lists the options.

#[path = "../common/mod.rs"]
mod common;
mod peer;
mod tally;

use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;

use common::option;
use game2048::coach::{Coach, Effort};
use game2048::engine::{Game, RuleSet, Rules, Seed};
use tally::{Outcome, Tally, processor_seconds};

const FLAGS: [&str; 8] =
    ["--games", "--effort", "--size", "--rules", "--seed", "--moves", "--peer", "--peer-every"];

/// Plays to the end, past the target, or for so many moves.
fn play(coach: &mut Coach, game: &mut Game, effort: Effort, most_moves: u64) -> Outcome {
    let began = processor_seconds().own;
    while game.move_count() < most_moves
        && let Some(best) = coach.analyse(game.grid(), game.rules().set(), effort).best
    {
        game.play(best);
        game.keep_going();
    }
    let (score, moves, highest) = (game.score(), game.move_count(), game.grid().highest());
    Outcome { score, moves, highest, seconds: processor_seconds().own - began }
}

fn main() -> Result<(), Box<dyn Error>> {
    common::allow_only(&FLAGS)?;
    let games: u32 = option("--games")?.unwrap_or(200);
    let name = option("--effort")?.unwrap_or("fast".to_string());
    let effort = Effort::from_name(&name).ok_or("--effort must be fast or strong")?;
    let set = RuleSet::from_name(&option("--rules")?.unwrap_or("classic".to_string()))?;
    let rules = Rules::new(set, option("--size")?.unwrap_or(4))?;
    let seed = option("--seed")?.unwrap_or("report".to_string());
    let most_moves = option("--moves")?.unwrap_or(u64::MAX);
    let peer = option::<PathBuf>("--peer")?.map(std::fs::canonicalize).transpose()?;
    let peer_every: u32 = option("--peer-every")?.unwrap_or(1);

    let (mut coach, began) = (Coach::new(), Instant::now());
    let (mut ours, mut theirs) = (Tally::default(), Tally::default());
    for index in 0..games {
        let mut game = Game::new(rules, Seed::new(&format!("{seed}-{index}"))?);
        ours.0.push(play(&mut coach, &mut game, effort, most_moves));
        // Taking turns lets both feel the same load on the machine.
        if let Some(peer) = peer.as_ref().filter(|_| index.is_multiple_of(peer_every)) {
            theirs.0.push(peer::play(peer)?);
        }
        common::show_progress(began, f64::from(index + 1) / f64::from(games), &ours.to_string());
    }
    println!("{name}: {ours}");
    if !theirs.0.is_empty() {
        let score = ours.mean_score() / theirs.mean_score();
        let time = ours.milliseconds_a_move() / theirs.milliseconds_a_move();
        println!("peer: {theirs}\n{score:.2}× the peer's score in {time:.2}× its time a move");
    }
    Ok(())
}
