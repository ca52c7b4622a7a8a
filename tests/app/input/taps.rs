use game2048::input::Tap;

const FIRST: Tap = Tap { x: 100, y: 100, time_ms: 5000.0, is_mouse: false };

#[test]
fn a_repeat_is_near_and_soon_and_a_mouse_strays_less_than_a_finger() {
    let later = |ms: f64, x| Tap { x, time_ms: FIRST.time_ms + ms, ..FIRST };
    assert!(later(600.0, 120).repeats(FIRST));
    assert!(!later(900.0, 100).repeats(FIRST));
    assert!(!later(100.0, 150).repeats(FIRST));
    assert!(Tap { is_mouse: true, ..later(100.0, 102) }.repeats(FIRST));
    assert!(!Tap { is_mouse: true, ..later(100.0, 120) }.repeats(FIRST));
}
