//! The game's values in JavaScript. www/values.js builds them, from the numbers packed here.

use game2048::engine::{Game, Grid};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../values.js", js_namespace = values)]
extern "C" {
    /// The place of a direction's name in `Direction::ALL`, or a place past its end.
    #[wasm_bindgen(js_name = directionIndex)]
    pub fn direction_index(value: &JsValue) -> usize;
    #[wasm_bindgen(js_name = status)]
    fn make_status(index: u8) -> JsValue;
    #[wasm_bindgen(js_name = cells)]
    fn make_cells(exponents: &[u8]) -> JsValue;
    #[wasm_bindgen(js_name = state)]
    fn make_state(cells: &JsValue, score: f64, best: f64, status: u8, move_count: f64) -> JsValue;
}

pub fn status(game: &Game) -> JsValue {
    make_status(game.status() as u8)
}

pub fn cells(grid: &Grid) -> JsValue {
    make_cells(grid.exponents())
}

pub fn state(game: &Game, best: u64) -> JsValue {
    let (score, move_count) = (game.score() as f64, game.move_count() as f64);
    make_state(&cells(game.grid()), score, best as f64, game.status() as u8, move_count)
}
