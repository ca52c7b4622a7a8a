//! What the benchmarks share.

use std::fmt;

use game2048::coach::Coach;
use game2048::coach::appraisal::{Appraisal, Appraising};
use game2048::engine::{Game, RuleSet, Rules, Seed};

pub struct Bench {
    pub coach: Coach,
    /// For each player.
    pub games: usize,
    seed: String,
    dealt: usize,
}

impl Bench {
    pub fn new(seed: &str, games: usize) -> Self {
        Self { coach: Coach::new(), games, seed: seed.into(), dealt: 0 }
    }

    /// A game with a seed of its own.
    pub fn deal(&mut self, set: RuleSet, size: usize) -> Game {
        self.dealt += 1;
        let seed = Seed::new(&format!("{}-{}", self.seed, self.dealt)).expect("the seed is short");
        Game::new(Rules::new(set, size).expect("the size is allowed"), seed)
    }

    /// The review of a game's last moves.
    pub fn appraise(&mut self, game: &Game, moves: usize) -> Appraisal {
        let mut appraising = Appraising::of_last(game, moves);
        while let Some(question) = appraising.question() {
            appraising.absorb(self.coach.answer(&question)).expect("the answer fits");
        }
        appraising.finish()
    }
}

/// How often something held.
#[derive(Clone, Copy, Default)]
pub struct Share {
    held: usize,
    all: usize,
}

impl Share {
    pub fn add(&mut self, holds: bool) {
        self.held += usize::from(holds);
        self.all += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let percent = 100.0 * self.held as f64 / self.all.max(1) as f64;
        write!(formatter, "{percent:.2}% of {}", self.all)
    }
}

/// Numbers, shown as their mean and its 95% confidence interval.
#[derive(Clone, Default)]
pub struct Sample(pub Vec<f64>);

impl Sample {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (mean, count) = (self.mean(), self.0.len() as f64);
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        let margin = 1.96 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        let digits = formatter.precision().unwrap_or(0);
        write!(formatter, "{mean:.digits$} ± {margin:.digits$}")
    }
}
