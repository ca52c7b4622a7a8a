//! Small steps on the DOM. Their errors are dropped: each can only fail on a malformed name or
//! selector, and those are all constants.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Node, Window};

use crate::view::{Language, Phrase};

#[wasm_bindgen]
extern "C" {
    /// `web_sys::window` would add code to search for the global object of any runtime.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn create(tag: &str) -> Element {
    document().create_element(tag).ok().unwrap_throw()
}

/// Creates an element at the end of `parent`.
pub fn append(parent: &Node, tag: &str) -> Element {
    let child = create(tag);
    let _ = parent.append_child(&child);
    child
}

/// `None` removes the attribute.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    let _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

pub fn select(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok().flatten()
}

pub fn select_all(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let list = root.query_selector_all(selector).ok();
    (0..).map_while(move |index| list.as_ref()?.get(index)).map(JsCast::unchecked_into)
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// Fills in the strings that markup names: `data-text` for the text, `data-label` for `aria-label`.
pub fn translate<P: Phrase>(root: &Element, language: Language) {
    for element in select_all(root, "[data-text],[data-label]") {
        let text = |attribute| language.text_for_key::<P>(&element.get_attribute(attribute)?);
        if let Some(text) = text("data-text") {
            element.set_text_content(Some(text));
        }
        if let Some(label) = text("data-label") {
            set_attribute(&element, "aria-label", Some(label));
        }
    }
}
