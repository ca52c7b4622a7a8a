//! What the element's class and the dialogs can ask of a live game.

use std::rc::Rc;

use game2048::app::{CoachFailure, Event, Notice, Pace, Source};
use game2048::engine::codec::parse_decimal;
use game2048::engine::{Direction, Game, Seed};
use game2048::input::Command;
use game2048::web::js;
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

use crate::arguments;
use crate::entropy::entropy;
use crate::host::Host;
use crate::runner::Runner;

/// Internal: the inside of one `<game-2048>`.
#[wasm_bindgen]
pub struct Core(Rc<Runner>);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Result<Core, JsValue> {
        Ok(Self(Runner::new(host, entropy()?)))
    }

    pub fn start(&self) {
        self.0.start();
    }

    /// Reads the element's attributes again.
    pub fn configure(&self) {
        self.0.configure();
    }

    #[wasm_bindgen(unchecked_return_type = "object")]
    pub fn state(&self) -> JsValue {
        self.0.state()
    }

    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> String {
        self.0.session().to_record()
    }

    /// A script's move. Throws at anything but a direction.
    #[wasm_bindgen(js_name = move)]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] direction: &JsValue,
    ) -> Result<(), JsValue> {
        let command = Command::Move(arguments::direction(direction)?);
        self.0.dispatch(Event::Command(command, Source::Script));
        Ok(())
    }

    /// Takes a record or `Board`'s options. Throws as `Board` does.
    pub fn load(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] game: &JsValue,
    ) -> Result<(), JsValue> {
        // A copy, because reading `game` may run a getter that calls back in.
        let attributes = self.0.session().options().clone();
        let game = if game.is_string() {
            arguments::record(game)
        } else {
            arguments::game(game, &attributes)
        };
        self.0.dispatch(Event::Load(game?));
        Ok(())
    }

    /// Sends the event that `name` and `argument` describe. False if they describe none.
    pub fn act(&self, name: &str, argument: &str) -> bool {
        event(name, argument).map(|event| self.0.dispatch(event)).is_some()
    }

    /// Hands over the coach's answer. False if the position has changed since the question.
    pub fn answer(&self, ticket: u32, best: &str) -> bool {
        let is_current = self.0.session().ticket() == ticket;
        self.0.dispatch(Event::Answer(ticket, Direction::from_name(best).ok()));
        is_current
    }

    /// What the dialogs show, by name.
    pub fn facts(&self) -> Object {
        let session = self.0.session();
        let (options, rules) = (session.options(), session.chosen_rules());
        js::object(&[
            ("slot", options.slot.as_str().into()),
            ("gameId", js::number(session.saved().id())),
            ("mode", session.mode().name().into()),
            ("size", js::number(rules.size() as u64)),
            ("rules", rules.set().name().into()),
            ("settings", session.settings().spell().into()),
            ("language", self.0.language_tag().into()),
        ])
    }

    #[wasm_bindgen(js_name = getItem)]
    pub fn get_item(&self, key: &str) -> Option<String> {
        self.0.storage.get(key)
    }

    #[wasm_bindgen(js_name = setItem)]
    pub fn set_item(&self, key: &str, text: &str) -> bool {
        self.0.storage.set(key, text)
    }

    #[wasm_bindgen(js_name = removeItem)]
    pub fn remove_item(&self, key: &str) {
        self.0.storage.remove(key);
    }

    #[wasm_bindgen(js_name = itemKeys, unchecked_return_type = "string[]")]
    pub fn item_keys(&self, prefix: &str) -> Array {
        let keys = Array::new();
        for key in self.0.storage.keys(prefix) {
            keys.push(&key.into());
        }
        keys
    }
}

fn event<'a>(name: &str, argument: &'a str) -> Option<Event<'a>> {
    let coach_failed = |failure| Event::Failed(Notice::Coach(failure), argument);
    Some(match name {
        "refresh" => Event::Refresh,
        "choose" => argument.split_once('=').map(|(name, value)| Event::Choose(name, value))?,
        "daily" => Event::Daily(Seed::new(argument).ok()?),
        "resume-game" => Event::ResumeGame(parse_decimal(argument.as_bytes())?),
        "open-link" => Event::OpenLink(argument),
        "practise" => Event::Practise(Game::from_record(argument).ok()?),
        "autoplay" if argument == "off" => Event::Autoplay(None),
        "autoplay" => {
            Event::Autoplay(Some(Pace::ALL.into_iter().find(|pace| pace.name() == argument)?))
        }
        "coach-blocked" => coach_failed(CoachFailure::Blocked),
        "coach-download" => coach_failed(CoachFailure::Download),
        "coach-unsupported" => coach_failed(CoachFailure::Unsupported),
        "dialogs-unavailable" => Event::Failed(Notice::DialogsUnavailable, argument),
        _ => Event::Command(Command::from_name(name)?, Source::Script),
    })
}
