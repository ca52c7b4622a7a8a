//! The game and the browser, as the dialogs reach them.

use game2048::app::Options;
use game2048::app::dialogs::Facts;
use game2048::app::storage::{Settings, Storage, Theme};
use game2048::engine::{RuleSet, Rules};
use game2048::view::Language;
use game2048::web::dom;
use js_sys::{Date, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen]
extern "C" {
    /// www/panels/bridge.js.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Bridge;

    #[wasm_bindgen(method, getter)]
    pub fn core(this: &Bridge) -> Core;
    #[wasm_bindgen(method, getter)]
    fn element(this: &Bridge) -> Element;
    #[wasm_bindgen(method, getter)]
    pub fn dialog(this: &Bridge) -> web_sys::HtmlDialogElement;
    #[wasm_bindgen(method, js_name = shareAddress)]
    fn share_address(this: &Bridge) -> Option<String>;
    #[wasm_bindgen(method, js_name = hasShareSheet)]
    pub fn has_share_sheet(this: &Bridge) -> bool;
    #[wasm_bindgen(method, js_name = spellDate)]
    pub fn spell_date(this: &Bridge, time: f64, language: &str) -> String;
    #[wasm_bindgen(method)]
    pub fn send(this: &Bridge, offer: &str, text: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Bridge, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Bridge, input: &Element, most_bytes: usize);
    #[wasm_bindgen(method)]
    pub fn assess(this: &Bridge, ticket: u32, cells: &[u8], size: usize, rules: &str);

    /// The game module's export: src/web/game/core.rs.
    pub type Core;

    #[wasm_bindgen(method)]
    pub fn act(this: &Core, name: &str, argument: &str);
    #[wasm_bindgen(method, js_name = toRecord)]
    pub fn to_record(this: &Core) -> String;
    #[wasm_bindgen(method)]
    fn facts(this: &Core) -> JsValue;
    #[wasm_bindgen(method)]
    fn state(this: &Core) -> JsValue;
    #[wasm_bindgen(method, js_name = getItem)]
    fn get_item(this: &Core, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = setItem)]
    fn set_item(this: &Core, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method, js_name = removeItem)]
    fn remove_item(this: &Core, key: &str);
    #[wasm_bindgen(method, js_name = itemKeys)]
    fn item_keys(this: &Core, prefix: &str) -> Vec<String>;
}

impl Storage for Core {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.set_item(key, text)
    }

    fn remove(&self, key: &str) {
        self.remove_item(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.item_keys(prefix)
    }
}

impl Bridge {
    pub fn facts(&self) -> Facts {
        let (facts, element, date) = (self.core().facts(), self.element(), Date::new_0());
        let number = |name| field(&facts, name).as_f64().unwrap_or_default() as u64;
        let set = RuleSet::from_name(&text(&facts, "rules")).unwrap_or_default();
        let mode = text(&facts, "mode");
        let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
        Facts {
            options: Options {
                slot: text(&facts, "slot"),
                ..Options::read("", &|name| element.get_attribute(name))
            },
            game_id: (mode != "replay").then(|| number("gameId")),
            is_daily: mode == "daily",
            is_lost: text(&self.core().state(), "status") == "lost",
            rules: Rules::new(set, number("size") as usize).unwrap_or_default(),
            settings: Settings::parse(&text(&facts, "settings")).unwrap_or_default(),
            share_address: self.share_address(),
            today: format!("{year:04}-{month:02}-{day:02}"),
            now: date.get_time() as u64,
        }
    }

    pub fn language(&self) -> Language {
        Language::for_tag(&text(&self.core().facts(), "language"))
    }

    /// The theme on screen, with `auto` resolved.
    pub fn theme(&self) -> Theme {
        let themed = dom::closest(&self.dialog(), "[data-theme]");
        let name = themed.and_then(|themed| themed.get_attribute("data-theme"));
        name.as_deref().and_then(Theme::from_name).unwrap_or_default()
    }
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// A string property, or else nothing.
pub fn text(object: &JsValue, name: &str) -> String {
    field(object, name).as_string().unwrap_or_default()
}
