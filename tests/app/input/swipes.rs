use game2048::engine::Direction::{self, Down, Left, Right, Up};
use game2048::input::Swipe;

const FINGER: i32 = 1;
const OTHER_FINGER: i32 = 2;

fn started() -> Swipe {
    let mut swipe = Swipe::default();
    swipe.start(FINGER, true, 100, 100, 0.0);
    swipe
}

/// The moves of one gesture, from its offsets.
fn moves(path: &[(i32, i32)]) -> Vec<Direction> {
    let mut swipe = started();
    path.iter().filter_map(|(x, y)| swipe.track(FINGER, 100 + x, 100 + y)).collect()
}

#[test]
fn a_swipe_moves_along_its_longer_axis() {
    assert_eq!(moves(&[(8, -40)]), [Up]);
    assert_eq!(moves(&[(-8, 40)]), [Down]);
    assert_eq!(moves(&[(-40, 20)]), [Left]);
    assert_eq!(moves(&[(40, -20)]), [Right]);
}

#[test]
fn a_shaky_tap_is_no_move() {
    assert_eq!(moves(&[(3, 0), (-9, 5), (0, 15), (0, 0)]), []);
}

#[test]
fn a_diagonal_is_no_move_until_it_resolves() {
    assert_eq!(moves(&[(30, 30), (80, 70), (100, 120)]), []);
    assert_eq!(moves(&[(30, 30), (80, 70), (80, 140)]), [Down]);
}

#[test]
fn one_gesture_is_one_move() {
    assert_eq!(moves(&[(40, 0), (200, 0), (200, 300), (-200, 0)]), [Right]);
}

#[test]
fn an_extra_finger_causes_no_move_and_blocks_none() {
    let mut swipe = started();
    swipe.start(OTHER_FINGER, false, 0, 100, 0.0);
    assert_eq!(swipe.track(OTHER_FINGER, 300, 100), None);
    swipe.end(OTHER_FINGER);
    assert_eq!(swipe.track(FINGER, 100, 50), Some(Up));
}

#[test]
fn a_cancelled_or_lost_touch_causes_no_move_and_blocks_none() {
    let mut swipe = started();
    swipe.end(FINGER);
    assert_eq!(swipe.track(FINGER, 300, 100), None);

    let mut swipe = started();
    swipe.start(OTHER_FINGER, true, 0, 0, 0.0);
    assert_eq!(swipe.track(OTHER_FINGER, 50, 0), Some(Right));
}

#[test]
fn a_second_thumb_swipes_before_the_first_has_lifted() {
    let mut swipe = started();
    assert_eq!(swipe.track(FINGER, 100, 50), Some(Up));
    swipe.start(OTHER_FINGER, false, 0, 0, 0.0);
    swipe.end(FINGER);
    assert_eq!(swipe.track(OTHER_FINGER, 50, 0), Some(Right));
}

#[test]
fn a_resting_finger_blocks_no_swipe() {
    let mut swipe = started();
    swipe.start(OTHER_FINGER, false, 0, 0, 1000.0);
    assert_eq!(swipe.track(OTHER_FINGER, 50, 0), Some(Right));
}

#[test]
fn a_pinch_is_no_move_whichever_finger_leads() {
    for (x, y) in [(200, 100), (100, 220), (170, 170), (30, 140)] {
        for share in [-0.6, 0.6] {
            let towards = |from: i32, to: i32| from + (f64::from(to - from) * share) as i32;
            let mut swipe = started();
            swipe.start(OTHER_FINGER, false, x, y, 30.0);
            assert_eq!(swipe.track(FINGER, towards(100, x), towards(100, y)), None);
            assert_eq!(swipe.track(OTHER_FINGER, towards(x, 100), towards(y, 100)), None);
        }
    }
}

#[test]
fn a_finger_that_stops_resting_makes_a_pinch() {
    let mut swipe = started();
    swipe.start(OTHER_FINGER, false, 200, 100, 1000.0);
    assert_eq!(swipe.track(FINGER, 80, 100), None);
    assert_eq!(swipe.track(OTHER_FINGER, 260, 100), None);
}
