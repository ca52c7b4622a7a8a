//! Reads what Gabriele Cirulli's 2048 stores. It is never written.

use game2048::app::storage::Storage;
use game2048::app::{Original, OriginalGame};
use js_sys::{Array, JSON, Reflect};
use wasm_bindgen::prelude::*;

pub fn read(storage: &dyn Storage) -> Original {
    Original {
        best_score: storage.get("bestScore"),
        game_state: storage.get("gameState").map(|text| game(&text)),
    }
}

fn game(text: &str) -> Option<OriginalGame> {
    let state = JSON::parse(text).ok()?;
    let tile = |tile: JsValue| if tile.is_null() { Some(0) } else { number(&tile, "value") };
    let column = |column: JsValue| column.dyn_ref::<Array>()?.iter().map(tile).collect();
    let cells = field(&field(&state, "grid")?, "cells")?;
    let columns = cells.dyn_ref::<Array>()?.iter().map(column).collect::<Option<_>>()?;
    Some(OriginalGame { columns, score: number(&state, "score")? })
}

fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok()
}

fn number(object: &JsValue, name: &str) -> Option<u64> {
    let number = field(object, name)?.as_f64()?;
    Some(number as u64).filter(|whole| *whole as f64 == number)
}
