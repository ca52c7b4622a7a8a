//! From the search's costs to losses, and from losses to grades.

use serde::{Deserialize, Serialize};

use super::shape::tile_sum;
use crate::engine::Grid;

/// A move that loses less than this is as good as the best.
pub(super) const NEGLIGIBLE: f32 = 0.04;
/// A deeper search hardly ever clears a move that seems to lose this much.
const CERTAIN_LOSS: f32 = 0.7;
const BLUNDER_LOSS: f32 = 0.9;
/// A game is young until its tiles add up to about this.
const YOUNG_SUM: f32 = 300.0;
/// The share of a loss that counts at the first move.
const NEWBORN: f32 = 0.15;

/// How good a move is, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// The judge's own choice, or any move that wins.
    Best,
    /// Nearly equal to the best.
    Good,
    /// A little worse.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Far worse.
    Blunder,
}

impl Grade {
    /// Every grade, best first.
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];
    /// The least [loss](super::Judgement::loss) of an inaccuracy.
    pub const INACCURACY_LOSS: f32 = 0.22;
    /// The least loss of a mistake.
    pub const MISTAKE_LOSS: f32 = 0.35;
    /// No move loses more.
    pub const GREATEST_LOSS: f32 = 3.0;

    /// Whether it is best or good.
    pub fn is_good(self) -> bool {
        self <= Self::Good
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }

    /// Its code in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            ..Self::INACCURACY_LOSS => Self::Good,
            ..Self::MISTAKE_LOSS => Self::Inaccuracy,
            ..BLUNDER_LOSS => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

/// How to read one evaluation's costs, so that a loss means the same on every size.
#[derive(Clone, Copy)]
pub(in crate::coach) struct Scale {
    /// The loss for each unit of the cost's log-odds.
    pub weight: f32,
    /// Added to the odds of going on, so that little can be lost where little is left.
    pub slack: f32,
    /// The cost of a position that leaves nothing to wish for.
    pub ideal: f32,
    /// A position whose standing is a half lacks this share of what an ideal one has.
    pub halfway: f32,
}

impl Scale {
    /// For an evaluation that is as strict with a misplaced 32 as with a misplaced 8192. A young
    /// game is easily mended.
    pub fn mild_while_young(self, grid: &Grid) -> Self {
        let sum = tile_sum(grid) as f32;
        Self { weight: self.weight * (sum + NEWBORN * YOUNG_SUM) / (sum + YOUNG_SUM), ..self }
    }

    /// A cost in the units of a loss.
    pub fn trouble(self, cost: f32) -> f32 {
        // In double precision, the platforms' logarithms round to the same single.
        let odds = f64::from(cost.max(f32::EPSILON) / (1.0 - cost + self.slack));
        self.weight * odds.ln() as f32
    }

    pub(super) fn loss(self, cost: f32, lowest: f32) -> f32 {
        (self.trouble(cost) - self.trouble(lowest)).clamp(0.0, Grade::GREATEST_LOSS)
    }

    /// Whether a move looks poor, and a deeper search might yet clear it.
    pub fn is_doubtful(self, cost: f32, lowest: f32) -> bool {
        (Grade::INACCURACY_LOSS..CERTAIN_LOSS).contains(&self.loss(cost, lowest))
    }

    pub(super) fn standing(self, cost: f32) -> f32 {
        let odds = |share: f32| share / (1.0 - share);
        let left = (1.0 - cost) / (1.0 - self.ideal).max(f32::EPSILON);
        let lack = odds(1.0 - left.clamp(0.0, 1.0)) / odds(self.halfway);
        1.0 / (1.0 + lack * lack.sqrt())
    }
}
