//! Hints and autoplay, with the test as the coach.

use game2048::app::{Announcement, CoachFailure, Effect, Event, HostEvent, Notice, Pace};
use game2048::app::{Question, Source};
use game2048::coach::judge::Hint;
use game2048::engine::{Direction, Status};
use game2048::input::Command;

use crate::tab::*;

fn answer(tab: &mut Tab, question: Question) -> Vec<Effect> {
    let best = Direction::ALL.into_iter().find(|direction| question.grid.can_move(*direction));
    tab.send(Event::Answer(question.ticket, best.map(hint)))
}

fn hint(direction: Direction) -> Hint {
    Hint { direction, as_good: None, merit: None, cells: 0 }
}

/// Answers for as long as the session asks.
fn keep_answering(tab: &mut Tab, mut effects: Vec<Effect>) {
    while let Some(asked) = question(&effects) {
        effects = answer(tab, asked);
    }
}

#[test]
fn a_hint_is_shown_announced_counted_once_and_gone_after_a_move() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    let best = tab.game().legal_moves().next().unwrap();
    for _ in 0..2 {
        let asked = question(&tab.press(Command::Hint)).unwrap();
        assert_eq!(asked.grid, *tab.game().grid());
        assert_eq!(answer(&mut tab, asked), [Effect::Announce(Announcement::Hint(hint(best)))]);
    }
    assert_eq!((tab.hint(), reopened(&memory).saved().notes.hints), (Some(best), 1));
    tab.step();
    assert_eq!(tab.hint(), None);
}

#[test]
fn an_answer_for_a_position_that_has_changed_is_dropped() {
    let changes: [fn(&mut Tab, &Memory); 5] = [
        |tab, _| tab.play(1),
        |tab, _| tab.repeat(Command::Undo, 1),
        |tab, _| tab.repeat(Command::NewGame, 1),
        |tab, _| drop(tab.send(choose("size", "5"))),
        |_, memory| Tab::open(memory).play(1),
    ];
    for change in changes {
        for request in
            [Event::Command(Command::Hint, Source::Player), Event::Autoplay(Some(Pace::Max))]
        {
            let memory = Memory::default();
            let mut tab = Tab::open(&memory);
            tab.play(3);
            let asked = question(&tab.send(request)).unwrap();
            change(&mut tab, &memory);
            let changed = reopened(&memory).whole();
            answer(&mut tab, asked);
            assert_eq!((tab.hint(), tab.autoplay(), tab.whole()), (None, None, changed));
        }
    }
}

#[test]
fn autoplay_never_raises_best_or_the_statistics_even_after_undo_and_reload() {
    let memory = Memory::default();
    let mut tab = Tab::open(&memory);
    tab.play(10);
    let best = tab.best();
    let effects = tab.send(Event::Autoplay(Some(Pace::Max)));
    keep_answering(&mut tab, effects);
    assert_eq!((tab.game().status(), tab.autoplay()), (Status::Lost, None));

    let mut tab = Tab::open(&memory);
    tab.repeat(Command::Undo, 1000);
    tab.play_to_the_end();
    assert_eq!((tab.best(), outcomes(&memory, tab.game().rules())), (best, vec![]));
}

#[test]
fn watchable_autoplay_pauses_between_moves_and_any_input_stops_it() {
    for input in
        [Event::Activity, Event::Command(Command::Undo, Source::Script), Event::Autoplay(None)]
    {
        let mut tab = Tab::fresh("");
        let asked = question(&tab.send(Event::Autoplay(Some(Pace::Slow)))).unwrap();
        let effects = answer(&mut tab, asked);
        assert!(matches!(events(&effects)[..], [HostEvent::Move(_, Source::Coach)]));
        assert!(matches!(effects.last(), Some(Effect::Wake(100..))));

        let asked = question(&tab.send(Event::Wake)).unwrap();
        tab.send(input);
        assert_eq!((answer(&mut tab, asked), tab.send(Event::Wake)), (vec![], vec![]));
    }
}

#[test]
fn autoplay_waits_at_a_win_for_keep_going() {
    let mut tab = Tab::fresh("target=16");
    let effects = tab.send(Event::Autoplay(Some(Pace::Max)));
    keep_answering(&mut tab, effects);
    assert_eq!(tab.banner(), Some(Status::Won));
    tab.send(Event::Activity);
    assert!(question(&tab.press(Command::KeepGoing)).is_some());
}

#[test]
fn a_coach_that_cannot_start_says_why_and_the_game_goes_on() {
    let mut tab = Tab::fresh("");
    tab.send(Event::Autoplay(Some(Pace::Max)));
    let notice = Notice::Coach(CoachFailure::Blocked);
    let effects = tab.send(Event::Failed(notice, "worker-src"));
    assert_eq!(events(&effects), [HostEvent::Error("worker-src".into())]);
    assert_eq!((tab.notice(), tab.autoplay()), (Some(notice), None));
    tab.play(1);

    let asked = question(&tab.press(Command::Hint)).unwrap();
    answer(&mut tab, asked);
    assert_eq!((tab.notice(), tab.game().move_count()), (None, 1));
}
