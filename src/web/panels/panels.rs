//! One element's dialogs: turns DOM events into actions, and carries out the requests.

use std::cell::RefCell;
use std::rc::Rc;

use game2048::app::CoachFailure;
use game2048::app::backup::{BackupError, MAX_BACKUP_BYTES};
use game2048::app::dialogs::{Action, Dialogs, Offer, Request, Transfer};
use game2048::view::dialogs::{self, Look};
use game2048::view::{Palette, PanelText};
use game2048::web::dom;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use crate::bridge::{self, Bridge};
use crate::sheet::Sheet;

/// Internal: the inside of one element's `<dialog>`.
#[wasm_bindgen]
pub struct Panels {
    bridge: Bridge,
    dialogs: RefCell<Dialogs>,
    sheet: RefCell<Sheet>,
}

#[wasm_bindgen]
impl Panels {
    #[wasm_bindgen(constructor)]
    pub fn new(bridge: Bridge) -> Self {
        let core = bridge.core();
        let dialogs = Dialogs::new(Rc::new(bridge.core()), Box::new(move || core.to_record()));
        Self { dialogs: dialogs.into(), sheet: Sheet::new(bridge.dialog()).into(), bridge }
    }

    pub fn open(&self, name: &str) {
        // The message of a crash must be ready before anything can crash.
        dom::translate::<PanelText>(&self.bridge.dialog(), self.bridge.language());
        self.close();
        self.act(Action::Open, name);
    }

    pub fn close(&self) {
        self.act(Action::Close, "");
    }

    /// Takes up a change of theme, language or game.
    pub fn refresh(&self) {
        self.run(|_| None);
    }

    pub fn click(&self, target: &Element) {
        let Some(button) = dom::closest(target, "button") else { return };
        let field = button.get_attribute("data-field").and_then(|id| self.part(&id));
        if let Some(offer) = button.get_attribute("data-send") {
            let text = self.part(&offer).map(|field| bridge::text(&field, "value"));
            self.bridge.send(&offer, &text.unwrap_or_default());
        } else if let Some(action) = action_of(&button) {
            self.act(action, &bridge::text(field.as_ref().unwrap_or(&button), "value"));
        } else if let Some(file_input) = field {
            file_input.unchecked_ref::<HtmlElement>().click();
        }
    }

    pub fn change(&self, control: &Element) {
        if let Some(action) = action_of(control) {
            self.act(action, &bridge::text(control, "value"));
        } else if bridge::text(control, "type") == "file" {
            self.bridge.read_file(control, MAX_BACKUP_BYTES);
        }
    }

    /// Enter in a field is its button. A form would do that too, but sandboxed frames block forms.
    pub fn enter(&self, field: &Element) {
        if field.id() == "pasted" {
            self.act(Action::OpenLink, &bridge::text(field, "value"));
        }
    }

    /// Whether the clipboard took an offer's text. If not, the text is selected for the player.
    pub fn copied(&self, name: &str, is_copied: bool) {
        let Some(offer) = Offer::ALL.into_iter().find(|offer| offer.name() == name) else { return };
        self.dialogs.borrow_mut().note_copy(offer, is_copied);
        self.refresh();
        if let Some(field) = self.part(name).filter(|_| !is_copied) {
            dom::focus(&field);
            field.unchecked_ref::<HtmlInputElement>().select();
        }
    }

    #[wasm_bindgen(js_name = importFile)]
    pub fn import_file(&self, file: &[u8]) {
        self.run(|dialogs| dialogs.import(file));
    }

    #[wasm_bindgen(js_name = refuseFile)]
    pub fn refuse_file(&self, is_too_large: bool) {
        let too_large = is_too_large.then_some(Transfer::Refused(BackupError::TooLarge));
        self.dialogs.borrow_mut().report(too_large.unwrap_or(Transfer::Unreadable));
        self.refresh();
    }

    pub fn assessed(&self, ticket: u32, chances: &[f32]) {
        self.run(|dialogs| dialogs.hear(ticket, Ok(chances)));
    }

    #[wasm_bindgen(js_name = coachFailed)]
    pub fn coach_failed(&self, ticket: u32, code: &str) {
        let failure = match code {
            "blocked" => CoachFailure::Blocked,
            "download" => CoachFailure::Download,
            _ => CoachFailure::Unsupported,
        };
        self.run(|dialogs| dialogs.hear(ticket, Err(failure)));
    }
}

impl Panels {
    fn part(&self, id: &str) -> Option<Element> {
        dom::select(&self.bridge.dialog(), &format!("#{id}"))
    }

    fn act(&self, action: Action, argument: &str) {
        self.run(|dialogs| dialogs.handle(action, argument));
    }

    fn run<R: IntoIterator<Item = Request>>(&self, step: impl FnOnce(&mut Dialogs) -> R) {
        self.learn();
        let requests = Vec::from_iter(step(&mut self.dialogs.borrow_mut()));
        // The focus must be back in the game before that moves it on, and before the host hears.
        if self.dialogs.borrow().page().is_none() {
            self.render();
            // A choice that leads into a game ends on its board, where Space opens no menu.
            if let Some(game) =
                self.bridge.dialog().parent_element().filter(|_| !requests.is_empty())
            {
                dom::select(&game, "#board").iter().for_each(dom::focus);
            }
        }
        // The game fires the host's handlers, which may call back in: nothing is borrowed here.
        for request in requests {
            match request {
                Request::Act(name, argument) => self.bridge.core().act(&name, &argument),
                Request::Download { name, text } => self.bridge.download(&name, &text),
                Request::Assess(ticket, batch) => {
                    self.bridge.assess(ticket, &batch.cells, batch.size, batch.set.name());
                }
            }
        }
        self.learn();
        self.render();
    }

    fn learn(&self) {
        let facts = self.bridge.facts();
        self.dialogs.borrow_mut().learn(facts);
    }

    fn render(&self) {
        // Moving the focus runs the host's handlers too. If they call in, this render is under way.
        let Ok(mut sheet) = self.sheet.try_borrow_mut() else { return };
        let language = self.bridge.language();
        let look = Look {
            language,
            palette: Palette::of(self.bridge.theme()),
            date: &|time| self.bridge.spell_date(time as f64, language.tag()),
            has_share_sheet: self.bridge.has_share_sheet(),
        };
        let content = dialogs::render(&self.dialogs.borrow(), look);
        let depth = self.dialogs.borrow().depth();
        match content {
            Some(content) => sheet.show(content, depth),
            None => sheet.close(),
        }
    }
}

fn action_of(control: &Element) -> Option<Action> {
    Action::from_name(&control.get_attribute("data-action")?)
}
