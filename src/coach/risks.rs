//! Turns log-odds into a risk, with the same bits on every machine.

/// Log-odds are whole numbers, this many to one.
pub const UNIT: i32 = 2048;
/// e to the power of 1 / `UNIT`. Multiplying by it gives the same bits everywhere; `exp` may not.
const ODDS_STEP: f64 = 1.000_488_400_478_694_4;
/// Log-odds beyond ±10 are treated as ±10.
const LIMIT: i32 = 10 * UNIT;

/// The risk at each log-odds from `-LIMIT` to `LIMIT`.
pub(super) struct Risks(Vec<f32>);

impl Risks {
    pub fn new() -> Self {
        let lowest = (0..LIMIT).fold(1.0, |odds, _| odds / ODDS_STEP);
        let odds = std::iter::successors(Some(lowest), |odds| Some(odds * ODDS_STEP));
        Self(odds.take(2 * LIMIT as usize + 1).map(|odds| (odds / (1.0 + odds)) as f32).collect())
    }

    #[inline]
    pub fn at(&self, log_odds: i32) -> f32 {
        self.0[(log_odds.clamp(-LIMIT, LIMIT) + LIMIT) as usize]
    }
}
