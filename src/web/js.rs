//! Plain JavaScript values.

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

pub fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    for (name, value) in fields {
        set(&object, name, value);
    }
    object
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    // Only a frozen object or a proxy can refuse, and these are this module's own.
    let _ = Reflect::set(object, &name.into(), value);
}

/// A `number`, where `into` would make a `bigint`.
pub fn number(value: u64) -> JsValue {
    JsValue::from_f64(value as f64)
}

pub fn error(message: &str) -> JsValue {
    js_sys::Error::new(message).into()
}
