//! The system's entropy, fetched in batches: one request takes as long as ten moves.

use std::cell::RefCell;

use game2048::web::js;
use wasm_bindgen::JsValue;

const BATCH: usize = 32;

thread_local! {
    /// The numbers, and how many of them are unused.
    static POOL: RefCell<([[u8; 8]; BATCH], usize)> = const { RefCell::new(([[0; 8]; BATCH], 0)) };
}

pub fn entropy() -> Result<u64, JsValue> {
    POOL.with_borrow_mut(|(numbers, unused)| {
        if *unused == 0 {
            getrandom::fill(numbers.as_flattened_mut())
                .map_err(|_| js::error("seed is needed: this platform has no source of entropy"))?;
            *unused = BATCH;
        }
        *unused -= 1;
        Ok(u64::from_le_bytes(numbers[*unused % BATCH]))
    })
}
