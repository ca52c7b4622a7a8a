//! A daily game's date in the player's language.

use std::cell::RefCell;

use game2048::app::Date;
use game2048::view::Language;
use game2048::web::js;
use wasm_bindgen::JsValue;

/// It keeps the last name, which every move needs and which takes longer to make than the move.
#[derive(Default)]
pub struct Dates(RefCell<Option<((Date, bool, Language), String)>>);

impl Dates {
    pub fn name(&self, date: Date, today: Date, language: Language) -> String {
        let key = (date, date.year_month_day().0 == today.year_month_day().0, language);
        let mut last = self.0.borrow_mut();
        last.take_if(|(known, _)| *known != key);
        last.get_or_insert_with(|| (key, format(key))).1.clone()
    }
}

fn format((date, is_this_year, language): (Date, bool, Language)) -> String {
    let options = js::object(&[
        ("year", if is_this_year { JsValue::UNDEFINED } else { "numeric".into() }),
        ("month", "short".into()),
        ("day", "numeric".into()),
        ("timeZone", "UTC".into()),
    ]);
    let start = js_sys::Date::new(&(date.utc_ms() as f64).into());
    start.to_locale_date_string(language.tag(), &options).into()
}
