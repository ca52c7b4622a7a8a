//! Entry point of the game module.

fn main() {
    console_error_panic_hook::set_once();
}
