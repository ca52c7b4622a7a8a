//! The game's values in JavaScript. www/values.js builds them, from the numbers packed here.

use game2048::engine::{Game, Grid, Spawn, Turn};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../values.js", js_namespace = values)]
extern "C" {
    /// The place of a direction's name in `Direction::ALL`, or a place past its end.
    #[wasm_bindgen(js_name = directionIndex)]
    pub fn direction_index(value: &JsValue) -> usize;
    pub fn blocked() -> JsValue;
    #[wasm_bindgen(js_name = status)]
    fn make_status(index: u8) -> JsValue;
    #[wasm_bindgen(js_name = cells)]
    fn make_cells(exponents: &[u8]) -> JsValue;
    #[wasm_bindgen(js_name = state)]
    fn make_state(cells: &JsValue, score: f64, best: f64, status: u8, move_count: f64) -> JsValue;
    #[wasm_bindgen(js_name = turn)]
    fn make_turn(
        gained: f64,
        row: usize,
        col: usize,
        value: u8,
        size: usize,
        motions: &[u32],
    ) -> JsValue;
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

pub fn turn(turn: &Turn) -> JsValue {
    const MERGED: u32 = 1 << 12;
    let exponents = turn.before.exponents();
    let mut packed = [0; 64];
    let mut count: usize = 0;
    turn.trace(|from, to, merged| {
        let flag = MERGED * u32::from(merged);
        packed[count.wrapping_sub(1) % 64] |= flag;
        packed[count % 64] = u32::from(exponents[from]) << 13 | flag | (from << 6 | to) as u32;
        count += 1;
    });
    let Spawn { cell, value } = turn.spawn;
    let motions = &packed[..count.min(64)];
    make_turn(turn.gained as f64, cell.row, cell.col, value as u8, turn.before.size(), motions)
}
