//! The game's values in JavaScript. www/values.js builds them, from the numbers packed here.

use game2048::engine::{Direction, Game, Grid, Spawn, Step};
use wasm_bindgen::prelude::*;

const MAX_TILES: usize = 64;
/// A motion is one number. From the top bit down: the exponent, this bit, and six bits for each cell.
const MERGED: u32 = 1 << 12;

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
    #[wasm_bindgen(js_name = turn)]
    fn make_turn(
        gained: f64,
        spawn_row: usize,
        spawn_col: usize,
        spawn_value: u32,
        size: usize,
        motions: &[u32],
    ) -> JsValue;
    #[wasm_bindgen(js_name = blockedTurn)]
    fn make_blocked_turn() -> JsValue;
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

/// Makes a move, and gives its turn.
pub fn play(game: &mut Game, direction: Direction) -> JsValue {
    let (mut motions, mut count) = ([0; MAX_TILES], 0);
    let turn = game.play_and_report(direction, |Step { from, to, exponent, merges }| {
        if exponent != 0 {
            motions[count] = u32::from(exponent) << 13 | (from << 6 | to) as u32;
            if merges {
                motions[count - 1] |= MERGED;
                motions[count] |= MERGED;
            }
            count += 1;
        }
    });
    let Some(turn) = turn else { return make_blocked_turn() };
    let (Spawn { cell, value }, size) = (turn.spawn, game.grid().size());
    make_turn(turn.gained as f64, cell.row, cell.col, value as u32, size, &motions[..count])
}
