//! The wasm module of the dialogs, loaded on first use. www/panels/ starts it and feeds it events.

mod bridge;
mod dialogs;
mod pages;
mod patch;

fn main() {
    game2048::web::strings::connect();
    console_error_panic_hook::set_once();
}
