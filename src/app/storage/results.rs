//! One outcome for each finished game of a size and rule set: what statistics are made from.

use super::{Store, key};
use crate::engine::Rules;
use crate::engine::codec::{Reader, Writer};

/// The furthest that one game got, over all the times it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub game_id: u64,
    pub score: u64,
    pub highest_tile: u64,
    pub won: bool,
}

pub fn read(store: &Store, rules: Rules) -> Vec<Outcome> {
    store.read(&key::results(rules), parse).unwrap_or_default()
}

/// Adds an outcome, or improves the one that its game already has.
pub fn record(store: &Store, rules: Rules, outcome: Outcome) {
    let mut outcomes = read(store, rules);
    merge(&mut outcomes, outcome);
    store.write(&key::results(rules), &spell(&outcomes));
}

pub fn merge(outcomes: &mut Vec<Outcome>, outcome: Outcome) {
    match outcomes.iter_mut().rfind(|known| known.game_id == outcome.game_id) {
        Some(known) => {
            known.score = known.score.max(outcome.score);
            known.highest_tile = known.highest_tile.max(outcome.highest_tile);
            known.won |= outcome.won;
        }
        None => outcomes.push(outcome),
    }
}

pub fn spell(outcomes: &[Outcome]) -> String {
    let mut writer = Writer::new();
    for outcome in outcomes {
        writer.number(outcome.game_id).number(outcome.score);
        writer.number(outcome.highest_tile).number(outcome.won.into());
    }
    writer.finish()
}

pub fn parse(payload: &str) -> Option<Vec<Outcome>> {
    let mut reader = Reader::new(payload.as_bytes());
    let mut outcomes = Vec::new();
    while reader.end().is_none() {
        outcomes.push(Outcome {
            game_id: reader.number()?,
            score: reader.number()?,
            highest_tile: reader.number().filter(|tile| tile.is_power_of_two())?,
            won: reader.flag()?,
        });
    }
    Some(outcomes)
}
