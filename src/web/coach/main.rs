//! Entry point of the coach module.

fn main() {
    console_error_panic_hook::set_once();
}
