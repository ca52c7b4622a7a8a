use game2048::app::Clock;
use js_sys::Date;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_now() -> f64;
}

pub fn now() -> Clock {
    let date = Date::new_0();
    Clock {
        unix_ms: date.get_time() as u64,
        utc_offset_minutes: -date.get_timezone_offset() as i32,
        steady_ms: steady_now() as u64,
    }
}
