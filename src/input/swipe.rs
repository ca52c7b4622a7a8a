use crate::engine::Direction;

/// CSS pixels that tell a swipe from a shaky tap.
const MIN_DISTANCE: i32 = 24;
/// How far the longer axis must lead, as a ratio: within about 34° of it.
const LEAD: (i32, i32) = (3, 2);
/// A finger that has made no move in this time is resting, as a thumb that holds a phone is.
const REST_MS: f64 = 400.0;

/// Follows one pointer and gives one move a gesture, as soon as its direction is clear.
#[derive(Debug, Default)]
pub struct Swipe {
    origin: Option<Origin>,
}

#[derive(Clone, Copy, Debug)]
struct Origin {
    pointer: i32,
    x: i32,
    y: i32,
    time_ms: f64,
}

impl Swipe {
    /// Any pointer went down. A first finger, a pen or a mouse replaces a pointer whose end never
    /// arrived. A further finger counts only between swipes, as when two thumbs play by turns or
    /// one rests.
    pub fn start(&mut self, pointer: i32, is_first: bool, x: i32, y: i32, time_ms: f64) {
        if is_first || self.origin.is_none_or(|origin| time_ms - origin.time_ms >= REST_MS) {
            self.origin = Some(Origin { pointer, x, y, time_ms });
        }
    }

    /// Any pointer moved.
    pub fn track(&mut self, pointer: i32, x: i32, y: i32) -> Option<Direction> {
        let origin = self.origin.filter(|origin| origin.pointer == pointer)?;
        let (right, down) = (x - origin.x, y - origin.y);
        let leads =
            |axis: i32, other: i32| axis >= MIN_DISTANCE && axis * LEAD.1 >= other.abs() * LEAD.0;
        let travel = [(-down, right), (down, right), (-right, down), (right, down)];
        let index = travel.iter().position(|&(axis, other)| leads(axis, other))?;
        self.origin = None;
        Some(Direction::ALL[index])
    }

    /// Any pointer lifted or was cancelled.
    pub fn end(&mut self, pointer: i32) {
        self.origin = self.origin.filter(|origin| origin.pointer != pointer);
    }
}
