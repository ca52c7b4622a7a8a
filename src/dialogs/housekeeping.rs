//! Changes to the library and the settings. They are worked out here, off the path of a first visit,
//! and the game stores them.

use super::Context;
use crate::app::contract::{Refusal, Request};
use crate::app::library::Library;
use crate::app::storage::{Change, Entry, Settings, Store, Troubles};

/// Archives stray games, and keeps to the budget.
pub fn tidy(cx: &Context) {
    // With a full storage the games stay where they are, and are still listed.
    cx.write_quietly(|store| {
        Library(store).sweep();
        note_days(store, cx);
        report(store, 0, cx);
    });
    let (changes, ()) = cx.draft(|store| report(store, Library(store).trim(), cx));
    if !changes.is_empty() {
        force(cx, changes);
    }
}

pub fn delete(cx: &Context, game: &Entry) {
    let (changes, ()) = cx.draft(|store| {
        Library(store).delete(game);
        note_days(store, cx);
        report(store, 0, cx);
    });
    force(cx, changes);
}

/// Stores all of the games that `add` writes, or none. Gives what `add` does.
pub fn add_games<T>(cx: &mut Context, add: impl FnOnce(&Store) -> T) -> Option<T> {
    let (changes, result) = draft_adding_games(cx, add);
    cx.request(Request::Store(changes)).then_some(result)
}

/// The changes that `add_games` would store.
pub fn draft_adding_games<T>(cx: &Context, add: impl FnOnce(&Store) -> T) -> (Vec<Change>, T) {
    cx.draft(|store| {
        let result = add(store);
        Library(store).sweep();
        note_days(store, cx);
        result
    })
}

/// Takes a row of the settings' table, and its new value.
pub fn set(cx: &mut Context, name: &str, value: &str) {
    let (changes, is_valid) = cx.draft(|store| {
        let mut settings = Settings::read(store).unwrap_or_default();
        let is_known = settings.set(name, value).map(|()| settings.write(store)).is_some();
        // A later release's item is never overwritten.
        is_known && Settings::read(store) == Some(settings)
    });
    if is_valid { force(cx, changes) } else { cx.refuse(Refusal::Invalid) }
}

fn note_days(store: &Store, cx: &Context) {
    let facts = cx.facts();
    Library(store).note_days(facts.daily_rules, facts.clock.today());
}

fn force(cx: &Context, changes: Vec<Change>) {
    cx.port.request(Request::Force(changes)).expect("forced changes are never refused");
}

fn report(store: &Store, dropped: u64, cx: &Context) {
    let Troubles { damaged, newer, .. } = store.take_troubles();
    cx.port
        .request(Request::Report { damaged, newer, dropped })
        .expect("a report is never refused");
}
