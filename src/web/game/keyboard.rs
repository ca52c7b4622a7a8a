//! Which key events are the game's, and what becomes of them.

use game2048::app::{Event, Source};
use game2048::input::{Command, KeyPress};
use game2048::web::dom;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::runner::Runner;

/// Where keys mean something else: fields, dialogs, and widgets that use the arrows.
const KEEPS_ITS_KEYS: &str = "input,textarea,select,audio,video,dialog,[role$=dialog],[role$=box],\
    [role=slider],[role=spinbutton],[role^=menu],[role=tablist],[role=radiogroup]";
const OPEN_DIALOG: &str = "dialog[open]";

/// A key while the game has focus.
pub fn on_own_key(runner: &Runner, event: JsValue) {
    handle(runner, &event.unchecked_into(), true);
}

/// A key anywhere on the page.
pub fn on_page_key(runner: &Runner, event: JsValue) {
    let event: KeyboardEvent = event.unchecked_into();
    if !runner.session().options().global_keys || !runner.is_laid_out() {
        return;
    }
    let is_in_a_game = event
        .composed_path()
        .iter()
        .filter_map(element)
        .any(|element| dom::closest(&element, "game-2048").is_some());
    let page_dialog =
        runner.document().document_element().and_then(|page| dom::select(&page, OPEN_DIALOG));
    if !is_in_a_game && page_dialog.is_none() {
        handle(runner, &event, false);
    }
}

/// Not by `instanceof`, which fails for the nodes of another frame.
fn element(node: JsValue) -> Option<HtmlElement> {
    has(&node, "closest").then(|| node.unchecked_into())
}

fn has(object: &JsValue, property: &str) -> bool {
    Reflect::has(object, &property.into()).unwrap_or(false)
}

fn handle(runner: &Runner, event: &KeyboardEvent, has_focus: bool) {
    let target = element(event.composed_path().get(0));
    let is_taken = target.as_ref().is_some_and(|target| {
        target.is_content_editable() || dom::closest(target, KEEPS_ITS_KEYS).is_some()
    });
    // Autofill sends a `keydown` that is no keyboard event.
    if !has(event, "code")
        || is_taken
        || event.default_prevented()
        || event.is_composing()
        || dom::select(&runner.part("game"), OPEN_DIALOG).is_some()
    {
        return;
    }
    let has_stopped_autoplay = runner.note_activity();

    let (key, code) = (event.key(), event.code());
    let press = KeyPress {
        key: &key,
        code: &code,
        shift: event.shift_key(),
        control: event.ctrl_key() || event.meta_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
    };
    let cell = target.and_then(|target| dom::closest(&target, "[role=gridcell]"));
    let was_used = match cell {
        Some(cell) if has_focus => explore(runner, &cell, &press),
        Some(_) => false,
        None if has_stopped_autoplay => runner.session().command_for(&press, has_focus).is_some(),
        None => play(runner, &press, has_focus),
    };
    if was_used {
        event.prevent_default();
    }
}

fn play(runner: &Runner, press: &KeyPress, has_focus: bool) -> bool {
    let command = runner.session().command_for(press, has_focus);
    if let Some(command) = command {
        runner.allow_focus();
        runner.dispatch(Event::Command(command, Source::Player));
    }
    command.is_some()
}

/// In the grid that mirrors the board no key makes a move.
fn explore(runner: &Runner, cell: &Element, press: &KeyPress) -> bool {
    match (press.command(true), press.arrow()) {
        (Some(_), Some(direction)) => {
            runner.neighbouring_cell(cell, direction).iter().for_each(dom::focus)
        }
        (Some(command @ Command::Read(_)), _) => {
            runner.dispatch(Event::Command(command, Source::Player));
        }
        (command, _) if command == Some(Command::Explore) || press.key == "Escape" => {
            dom::focus(&runner.part("board"));
        }
        _ => return false,
    }
    true
}
