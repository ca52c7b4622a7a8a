use crate::app::Animation;
use crate::app::storage::Speed;

pub(super) const SLIDE_MS: f32 = 100.0;
/// Pops and new tiles start as the slide comes to rest, and end this long after the move.
pub(super) const SETTLE_MS: f32 = 190.0;
pub(super) const NUDGE_MS: f32 = 130.0;
/// The first frame shows one frame's worth of motion, so that a key changes the very next one.
const HEAD_START_MS: f64 = 16.0;

/// The running animation. A new one replaces it; the game never waits for it.
#[derive(Clone, Debug, Default)]
pub struct Timeline {
    animation: Option<Animation>,
    started_at: Option<f64>,
    rate: f32,
    age: f32,
}

impl Timeline {
    pub fn start(&mut self, animation: Animation, speed: Speed) {
        *self = Self {
            animation: Some(animation).filter(|_| speed != Speed::Off),
            started_at: None,
            age: 0.0,
            rate: if speed == Speed::Fast { 2.0 } else { 1.0 },
        };
    }

    /// Moves on to a frame's time.
    pub fn advance(&mut self, now_ms: f64) {
        let started_at = *self.started_at.get_or_insert(now_ms - HEAD_START_MS);
        self.age = (now_ms - started_at) as f32 * self.rate;
    }

    /// The animation and its age in milliseconds at normal speed, or `None` once it has ended.
    pub fn moment(&self) -> Option<(Animation, f32)> {
        let running = self.animation.filter(|animation| self.age < duration_ms(animation));
        running.map(|animation| (animation, self.age))
    }
}

fn duration_ms(animation: &Animation) -> f32 {
    match animation {
        Animation::Move(_) | Animation::Deal => SETTLE_MS,
        Animation::Undo(_) => SLIDE_MS,
        Animation::Blocked(_) => NUDGE_MS,
        Animation::Cut => 0.0,
    }
}
