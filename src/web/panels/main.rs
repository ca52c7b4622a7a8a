//! The wasm module of the dialogs, loaded on first use. www/panels/ starts it and feeds it events.

mod bridge;
mod panels;
mod patch;
mod sheet;

fn main() {
    console_error_panic_hook::set_once();
}
