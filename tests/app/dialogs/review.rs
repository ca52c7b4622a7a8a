use game2048::app::dialogs::{Action, Dialogs, Request};
use game2048::app::storage::Memory;
use game2048::app::{CoachFailure, Event};
use game2048::coach::review::Batch;
use game2048::coach::{BLOCKED, Coach};
use game2048::engine::{Direction, Game, Grid, Status};

use super::{assert_says, having, open};
use crate::boards::set_up;
use crate::tab::{Dice, Tab};

fn begin(tab: &Tab) -> (Dialogs, Option<Request>) {
    open(&Memory::default(), tab, "review")
}

fn answer_all(
    dialogs: &mut Dialogs,
    mut request: Option<Request>,
    mut assess: impl FnMut(&Batch) -> Vec<f32>,
) {
    while let Some(Request::Assess(ticket, batch)) = request {
        request = dialogs.hear(ticket, Ok(&assess(&batch)));
    }
}

/// Random chances, which make many mistakes and take no search.
fn guess(batch: &Batch, dice: &mut Dice) -> Vec<f32> {
    let chances = |cells| {
        let grid = Grid::from_exponents(batch.size, cells).unwrap();
        Direction::ALL
            .map(|way| if grid.can_move(way) { dice.below(101) as f32 / 100.0 } else { BLOCKED })
    };
    batch.cells.chunks(batch.size * batch.size).flat_map(chances).collect()
}

fn reviewed(tab: &Tab) -> Dialogs {
    let (mut dialogs, request) = begin(tab);
    answer_all(&mut dialogs, request, |batch| Coach::new().assess(batch).unwrap());
    dialogs
}

/// Right loses whatever tile comes; up and down merge the two 64s.
const TRAP: &str = " 64  32  _
                     64 128 16
                      8  16 32";

#[test]
fn a_fatal_move_is_shown_with_the_better_one_and_can_be_tried_again() {
    let mut tab = Tab::fresh("");
    tab.send(Event::Load(set_up(TRAP)));
    tab.slide(Direction::Right);
    assert_eq!(tab.game().status(), Status::Lost);
    let mut dialogs = reviewed(&tab);
    assert_says(&dialogs, "One move cost you the game|Move 1 cut your chance");
    assert_says(&dialogs, "The danger reached 10% at move 1 (100%).");
    assert_says(&dialogs, "Move 1|Decisive|Played: Right|0% to survive|Better: ");
    let rows = "Row 1: 64, 32, empty. Row 2: 64, 128, 16. Row 3: 8, 16, 32.";
    assert_eq!(having(&dialogs, "aria-label", rows).len(), 1);

    let Some(Request::Act(name, record)) = dialogs.handle(Action::TryAgain, "0") else { panic!() };
    let again = Game::from_record(&record).unwrap();
    assert_eq!((name.as_str(), again.grid()), ("practise", set_up(TRAP).grid()));
}

#[test]
fn a_fatal_move_that_left_good_odds_is_called_a_risk() {
    let mut tab = Tab::showing(TRAP);
    tab.slide(Direction::Right);
    let (mut dialogs, request) = begin(&tab);
    answer_all(&mut dialogs, request, |_| vec![1.0, 1.0, BLOCKED, 0.9]);
    assert_says(&dialogs, "A needless risk went wrong|Move 1 cut your chance");
}

#[test]
fn a_loss_with_no_better_move_is_not_blamed_on_the_player() {
    let mut tab = Tab::showing("8 16 _\n16 32 64\n32 64 8");
    tab.slide(Direction::Right);
    let mut dialogs = begin(&tab).0;
    let Some(Request::Assess(ticket, _)) = dialogs.handle(Action::Retry, "") else { panic!() };
    dialogs.hear(ticket, Ok(&[0.88, -1.0, -1.0, 0.9]));
    assert_says(&dialogs, "Bad luck ended this game|At move 1 your chance");
    assert_says(&dialogs, "was still 90%. Then the new tiles fell badly. None of your moves");
}

#[test]
fn an_easy_game_has_no_mistake_and_an_unplayed_one_no_review() {
    let mut tab = Tab::fresh("seed=easy");
    assert_says(&reviewed(&tab), "Nothing to review yet");
    tab.play(8);
    assert_says(&reviewed(&tab), "No mistakes");
    assert_says(&reviewed(&tab), "The danger stayed below 10% throughout.");
}

#[test]
fn the_charts_numbers_keep_apart_and_inside_it() {
    let mut most_markers = 0;
    for seed in 0..12 {
        let mut tab = Tab::fresh(&format!("size=3 seed={seed}"));
        tab.play_to_the_end();
        let ((mut dialogs, request), mut dice) = (begin(&tab), Dice::new(seed));
        answer_all(&mut dialogs, request, |batch| guess(batch, &mut dice));
        let markers = having(&dialogs, "class", "marker");
        let place = |style: &str| style[4..].split(';').next()?.parse::<u32>().ok();
        let places =
            Vec::from_iter(markers.iter().filter_map(|pin| place(pin.attribute("style")?)));
        assert!(places.windows(2).all(|pair| pair[0] + 100 <= pair[1]), "{places:?}");
        assert!(places.len() <= 5 && places.last() <= Some(&1000), "{places:?}");
        most_markers = most_markers.max(places.len());
    }
    assert_eq!(most_markers, 5);
}

#[test]
fn a_cancelled_reviews_answer_is_dropped_and_a_failure_can_be_retried() {
    let mut tab = Tab::fresh("seed=1");
    tab.play_to_the_end();
    let (mut dialogs, first) = begin(&tab);
    let Some(Request::Assess(cancelled, _)) = first else { panic!() };
    dialogs.handle(Action::Back, "");
    let Some(Request::Assess(ticket, _)) = dialogs.handle(Action::Open, "review") else { panic!() };
    assert_eq!(dialogs.hear(cancelled, Err(CoachFailure::Blocked)), None);
    assert_says(&dialogs, &format!("Move 0 of {}|Cancel", tab.game().move_count()));

    dialogs.hear(ticket, Err(CoachFailure::Download));
    assert_says(&dialogs, "The coach couldn’t be downloaded.");
    let request = dialogs.handle(Action::Retry, "");
    answer_all(&mut dialogs, request, |batch| guess(batch, &mut Dice::new(1)));
    assert_eq!(having(&dialogs, "class", "chart").len(), 1);
}
