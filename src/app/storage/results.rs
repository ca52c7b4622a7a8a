//! The outcomes of finished games that still count in the statistics, though their moves are gone.

use super::{Store, key};
use crate::engine::Rules;
use crate::engine::codec::{Reader, Writer};

/// How one game ended.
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

/// Stores what `edit` makes of the outcomes, if that is a change.
pub fn update(store: &Store, rules: Rules, edit: &dyn Fn(&mut Vec<Outcome>)) {
    let before = read(store, rules);
    let mut outcomes = before.clone();
    edit(&mut outcomes);
    if outcomes != before {
        store.write(&key::results(rules), &encode(&outcomes));
    }
}

pub fn encode(outcomes: &[Outcome]) -> String {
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
