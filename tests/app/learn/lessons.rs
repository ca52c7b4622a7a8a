use game2048::coach::judge::Reason;
use game2048::coach::{Coach, Effort};
use game2048::dialogs::learn::lessons::{COURSE, Lesson, Position};
use game2048::dialogs::{News, Task};
use game2048::engine::{Direction, Rules};
use game2048::input::Command;

use crate::dialogs::Window;
use crate::tab::{Memory, Tab};

/// Lets the coach judge the position on the board, and then moves.
fn play(window: &mut Window, coach: &mut Coach, direction: Direction) {
    for (_, task) in std::mem::take(&mut window.tasks) {
        if let Task::Ask(question) = task {
            window.hear(News::Answer(Ok(coach.answer(&question))));
        }
    }
    window.key(Command::Move(direction));
}

fn solve(window: &mut Window, coach: &mut Coach, position: &Position) {
    assert_eq!(window.tab().stage().unwrap().grid, position.grid());
    play(window, coach, position.answers[0]);
    window.press("next");
}

#[test]
fn the_judge_agrees_with_every_position() {
    let (mut coach, mut stale) = (Coach::new(), Vec::new());
    for position in COURSE.iter().flat_map(|lesson| lesson.positions) {
        let verdict = coach.judge(&position.grid(), Rules::default(), Effort::Strong);
        let is_answer = |way| verdict.of(way).is_some_and(|it| it.grade.is_good());
        let agrees = |way| is_answer(way) == position.answers.contains(&way);
        let has_pitfall = verdict.legal().any(|(_, it)| it.reason == Some(position.pitfall));
        let is_explained = verdict.legal().all(|(_, it)| it.grade.is_good() || it.reason.is_some());
        let is_fair = verdict.has_clear_answer() && has_pitfall && is_explained;
        if !(is_fair && Direction::ALL.into_iter().all(agrees)) {
            stale.push(format!("{}: {verdict:?}", position.grid().to_text()));
        }
    }
    assert!(stale.is_empty(), "{stale:#?}");
}

#[test]
fn the_course_runs_from_end_to_end_and_leaves_the_game_alone() {
    let (memory, mut coach) = (Memory::default(), Coach::new());
    let mut tab = Tab::open(&memory);
    tab.play(20);
    let before = (tab.whole(), tab.best());
    let mut window = Window::at(tab, &["lessons", COURSE[0].name]);
    for (number, lesson) in (1..).zip(&COURSE) {
        assert_ne!(window.tab().stage().unwrap().marks, 0, "{}", lesson.name);
        window.press("start");
        lesson.positions.iter().for_each(|position| solve(&mut window, &mut coach, position));
        window.assert_says("Lesson complete");
        window.press(if number < COURSE.len() { "next-lesson" } else { "play" });
    }
    assert_eq!(window.page(), None);
    let tab = window.tab();
    assert_eq!((tab.whole(), tab.best()), before);
    Window::at(Tab::open(&memory), &["lessons"]).assert_says("You have done them all");
}

#[test]
fn a_lesson_goes_on_where_it_was_left_and_once_done_starts_again() {
    let (memory, mut coach, lesson) = (Memory::default(), Coach::new(), &COURSE[0]);
    let (first, rest) = lesson.positions.split_first().unwrap();
    let mut window = Window::at(Tab::open(&memory), &["lessons", lesson.name, "start"]);
    solve(&mut window, &mut coach, first);

    let mut window = Window::at(Tab::open(&memory), &["lessons"]);
    window.assert_says("1 of 4 solved");
    window.go(&["lessons", lesson.name, "start"]);
    rest.iter().for_each(|position| solve(&mut window, &mut coach, position));

    window.go(&["lessons", lesson.name, "start"]);
    solve(&mut window, &mut coach, first);
    window.press("back");
    window.assert_says("Choose a corner |Done");
}

#[test]
fn a_poor_move_is_taken_back_and_earns_no_progress() {
    let lesson = &COURSE[0];
    let mut window = Window::at(Tab::fresh(""), &["lessons", lesson.name]);
    window.key(Command::Move(Direction::Left));
    window.assert_says("Position 1 of 4");
    play(&mut window, &mut Coach::new(), Direction::Up);
    window.assert_says("Mistake");
    assert_ne!(window.tab().stage().unwrap().grid, lesson.positions[0].grid());
    window.hear(News::Woke);
    assert_eq!(window.tab().stage().unwrap().grid, lesson.positions[0].grid());
    window.press("back");
    window.assert_says("Choose a corner |4 positions");
}

#[test]
fn the_lesson_for_a_habit_has_positions_with_such_a_fault() {
    for habit in Reason::ALL {
        let lesson = Lesson::curing(habit);
        let belongs = |it: &Position| Lesson::curing(it.pitfall).name == lesson.name;
        assert!(lesson.positions.iter().any(belongs), "{habit:?}");
    }
}
