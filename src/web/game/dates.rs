//! A daily game's date in the player's language.

use std::cell::RefCell;

use game2048::app::Date;
use game2048::view::Language;
use game2048::web::js;
use wasm_bindgen::JsValue;

/// All that a name depends on.
#[derive(Clone, Copy, PartialEq)]
struct Request {
    date: Date,
    is_this_year: bool,
    language: Language,
}

/// It keeps the last name, which every move needs and which takes longer to make than the move.
#[derive(Default)]
pub struct Dates(RefCell<Option<(Request, String)>>);

impl Dates {
    pub fn name(&self, date: Date, today: Date, language: Language) -> String {
        let is_this_year = date.year_month_day().0 == today.year_month_day().0;
        let request = Request { date, is_this_year, language };
        let mut last = self.0.borrow_mut();
        last.take_if(|(known, _)| *known != request);
        last.get_or_insert_with(|| (request, format(request))).1.clone()
    }
}

fn format(Request { date, is_this_year, language }: Request) -> String {
    let options = js::object(&[
        ("year", if is_this_year { JsValue::UNDEFINED } else { "numeric".into() }),
        ("month", "short".into()),
        ("day", "numeric".into()),
        ("timeZone", "UTC".into()),
    ]);
    let start = js_sys::Date::new(&(date.utc_ms() as f64).into());
    start.to_locale_date_string(language.tag(), &options).into()
}
