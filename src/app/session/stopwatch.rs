//! Playing time, in tenths of a second. It runs from a move until the player stops.

/// A longer wait for the next move is taken for a break, and counts only this much.
const LONGEST_THOUGHT_MS: u64 = 30_000;
const TENTH_MS: u64 = 100;

#[derive(Default)]
pub(super) struct Stopwatch(Option<Run>);

struct Run {
    counted_to: u64,
    ends_at: u64,
}

impl Stopwatch {
    pub fn keep_running(&mut self, now_ms: u64) {
        let counted_to = self.0.as_ref().map_or(now_ms, |run| run.counted_to);
        self.0 = Some(Run { counted_to, ends_at: now_ms + LONGEST_THOUGHT_MS });
    }

    /// The time that hasn't been counted yet.
    pub fn lap(&mut self, now_ms: u64) -> u64 {
        let Some(run) = &mut self.0 else { return 0 };
        let tenths = now_ms.min(run.ends_at).saturating_sub(run.counted_to) / TENTH_MS;
        run.counted_to += tenths * TENTH_MS;
        self.0.take_if(|run| now_ms >= run.ends_at);
        tenths
    }

    /// True if it was running.
    pub fn stop(&mut self) -> bool {
        self.0.take().is_some()
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }
}
