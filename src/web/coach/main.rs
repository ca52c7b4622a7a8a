//! The coach module: what www/coach/worker.js calls.

use game2048::coach::review::Batch;
use game2048::coach::{self, Effort};
use game2048::engine::{ArgumentError, Grid, RuleSet};
use wasm_bindgen::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
}

/// The searcher and its working memory.
#[wasm_bindgen]
#[derive(Default)]
pub struct Coach(coach::Coach);

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The values of up, down, left and right, then the index of the best. NaN stands for none.
    pub fn analyse(
        &mut self,
        exponents: &[u8],
        size: usize,
        rules: &str,
        effort: &str,
    ) -> Result<Vec<f32>, JsError> {
        let grid = Grid::from_exponents(size, exponents).map_err(refusal)?;
        let set = RuleSet::from_name(rules).map_err(refusal)?;
        let effort = Effort::from_name(effort)
            .ok_or_else(|| JsError::new("effort must be 'fast' or 'strong'"))?;
        let analysis = self.0.analyse(&grid, set, effort);
        let best = analysis.best.map(|direction| f32::from(direction as u8));
        let numbers = analysis.values.into_iter().chain([best]);
        Ok(numbers.map(|number| number.unwrap_or(f32::NAN)).collect())
    }

    /// The four chances of survival of each position.
    pub fn assess(
        &mut self,
        cells: Vec<u8>,
        size: usize,
        rules: &str,
    ) -> Result<Vec<f32>, JsError> {
        let batch = Batch { size, set: RuleSet::from_name(rules).map_err(refusal)?, cells };
        self.0.assess(&batch).map_err(|error| JsError::new(error.message()))
    }
}

fn refusal(error: ArgumentError) -> JsError {
    JsError::new(&error.message())
}
