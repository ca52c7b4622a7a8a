//! The downloaded languages. www/languages/strings.js fetches and keeps them.

use wasm_bindgen::prelude::*;

use crate::view::Language;

#[wasm_bindgen(raw_module = "../languages/strings.js")]
extern "C" {
    fn translations(language: &str, section: &str, keys: &str) -> Option<String>;
}

/// A module that shows text calls this at its start.
pub fn connect() {
    Language::use_downloads(translations);
}
