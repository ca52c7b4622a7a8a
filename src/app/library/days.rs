//! The daily games' results.

use super::Library;
use crate::app::Date;
use crate::app::storage::{Detail, Entry, Standing, Store, key};
use crate::engine::Rules;

/// Enough for today, whichever time zone the last results came from.
const DAYS_NOTED: usize = 3;

/// A day that the player has played.
#[derive(Clone, Copy, Debug)]
pub struct Day<'a> {
    pub date: Date,
    /// The first attempt, which is the day's result.
    pub first: &'a Entry,
    pub attempts: u64,
}

impl Day<'_> {
    /// Whether the first attempt has ended, or was given up for another.
    pub fn is_done(&self) -> bool {
        self.attempts > 1 || self.first.standing() != Standing::Unfinished
    }

    pub fn is_in_streak(&self) -> bool {
        self.is_done() && self.first.notes().ranked && !self.first.details.has(Detail::Late)
    }
}

/// The days played under these rules, earliest first.
pub fn days(entries: &[Entry], rules: Rules) -> Vec<Day<'_>> {
    let mut days: Vec<Day> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.rules() == rules) {
        let Some(date) = entry.date() else { continue };
        let place = days.partition_point(|day| day.date < date);
        match days.get_mut(place).filter(|day| day.date == date) {
            Some(day) => {
                // Two devices may each have made a first attempt.
                let order = |entry: &Entry| {
                    (
                        entry.attempt(),
                        entry.standing() == Standing::Unfinished,
                        entry.notes().played_at,
                    )
                };
                day.first = if order(entry) < order(day.first) { entry } else { day.first };
                day.attempts = entry.attempt().max(day.attempts);
            }
            None => days.insert(place, Day { date, first: entry, attempts: entry.attempt() }),
        }
    }
    days
}

/// The run of days that reaches today or yesterday, and the longest run.
pub fn streaks(days: &[Day], today: Date) -> (u64, u64) {
    let dates = Vec::from_iter(days.iter().filter(|day| day.is_in_streak()).map(|day| day.date));
    let runs = || dates.chunk_by(|day, next| day.plus_days(1) == *next);
    let current = runs().rfind(|run| run.contains(&today) || run.contains(&today.plus_days(-1)));
    (current.map_or(0, <[_]>::len) as u64, runs().map(<[_]>::len).max().unwrap_or(0) as u64)
}

/// Reads a note of the latest days that are done, so that start-up needn't read any past game.
pub fn is_day_done(store: &Store, rules: Rules, date: Date) -> bool {
    noted_days(store, rules).contains(&date)
}

pub fn note_day(store: &Store, rules: Rules, date: Date, is_done: bool) {
    let noted = noted_days(store, rules);
    if noted.contains(&date) != is_done {
        let others = noted.iter().filter(|&&other| other != date).take(DAYS_NOTED - 1);
        let mut payload = String::new();
        for date in is_done.then_some(&date).into_iter().chain(others) {
            payload += &format!("{}{date}", if payload.is_empty() { "" } else { " " });
        }
        store.write(&key::days(rules), &payload);
    }
}

fn noted_days(store: &Store, rules: Rules) -> Vec<Date> {
    let dates = |payload: &str| payload.split_terminator(' ').map(Date::parse).collect();
    store.read(&key::days(rules), dates).unwrap_or_default()
}

impl Library<'_> {
    /// Brings the note of today and tomorrow in line with the games.
    pub fn note_days(self, rules: Rules, today: Date) {
        let entries = self.entries();
        let days = days(&entries, rules);
        for date in [today, today.plus_days(1)] {
            note_day(self.0, rules, date, days.iter().any(|day| day.date == date && day.is_done()));
        }
    }
}
