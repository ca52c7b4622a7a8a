//! The one owner of an element's listeners, observer, frame and timers. Dropping it releases them.

use std::cell::Cell;
use std::rc::Weak;

use game2048::web::dom;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortSignal, AddEventListenerOptions, Element, EventTarget, ResizeObserver,
    ResizeObserverBoxOptions, ResizeObserverOptions,
};

use crate::runner::Runner;

type Handler = fn(&Runner, JsValue);

struct Callback(Closure<dyn Fn(JsValue)>);

impl Callback {
    fn new(runner: &Weak<Runner>, handler: Handler) -> Self {
        let runner = runner.clone();
        Self(Closure::new(move |value| {
            if let Some(runner) = runner.upgrade().filter(|runner| runner.is_alive()) {
                handler(&runner, value);
            }
        }))
    }

    fn function(&self) -> &Function {
        self.0.as_ref().unchecked_ref()
    }
}

/// A timeout that is pending once at most.
pub struct Timer {
    callback: Callback,
    id: Cell<i32>,
}

impl Timer {
    pub fn new(runner: &Weak<Runner>, handler: Handler) -> Self {
        Self { callback: Callback::new(runner, handler), id: Cell::new(0) }
    }

    pub fn restart(&self, delay_ms: u32) {
        let window = dom::window();
        window.clear_timeout_with_handle(self.id.get());
        let id = window.set_timeout_with_callback_and_timeout_and_arguments_0(
            self.callback.function(),
            delay_ms as i32,
        );
        self.id.set(id.unwrap_or(0));
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        dom::window().clear_timeout_with_handle(self.id.get());
    }
}

/// An animation frame that is pending once at most.
pub struct Frame {
    callback: Callback,
    id: Cell<Option<i32>>,
}

impl Frame {
    pub fn new(runner: &Weak<Runner>, handler: Handler) -> Self {
        Self { callback: Callback::new(runner, handler), id: Cell::new(None) }
    }

    pub fn request(&self) {
        if self.id.get().is_none() {
            self.id.set(dom::window().request_animation_frame(self.callback.function()).ok());
        }
    }

    pub fn cancel(&self) {
        if let Some(id) = self.id.take() {
            let _ = dom::window().cancel_animation_frame(id);
        }
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Event listeners, which go when the signal is aborted, and resize observers.
pub struct Listeners {
    runner: Weak<Runner>,
    options: AddEventListenerOptions,
    callbacks: Vec<Callback>,
    /// A media query list that nothing refers to may be collected, listeners and all.
    targets: Vec<EventTarget>,
    observers: Vec<ResizeObserver>,
}

impl Listeners {
    pub fn new(runner: &Weak<Runner>, signal: &AbortSignal) -> Self {
        let options = AddEventListenerOptions::new();
        options.set_signal(signal);
        let runner = runner.clone();
        Self { runner, options, callbacks: Vec::new(), targets: Vec::new(), observers: Vec::new() }
    }

    pub fn on(&mut self, target: &EventTarget, event: &str, handler: Handler) {
        let callback = Callback::new(&self.runner, handler);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            event,
            callback.function(),
            &self.options,
        );
        self.callbacks.push(callback);
        self.targets.push(target.clone());
    }

    pub fn on_media_change(&mut self, query: &str, handler: Handler) {
        if let Ok(Some(list)) = dom::window().match_media(query) {
            self.on(&list, "change", handler);
        }
    }

    /// The handler gets the observer's entries, with device pixels where the browser has them.
    pub fn on_resize(&mut self, element: &Element, handler: Handler) {
        let callback = Callback::new(&self.runner, handler);
        let Ok(observer) = ResizeObserver::new(callback.function()) else { return };
        let options = ResizeObserverOptions::new();
        options.set_box(ResizeObserverBoxOptions::DevicePixelContentBox);
        // Safari throws at that box.
        if observer.unchecked_ref::<FallibleObserver>().observe(element, &options).is_err() {
            observer.observe(element);
        }
        self.callbacks.push(callback);
        self.observers.push(observer);
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        self.observers.iter().for_each(ResizeObserver::disconnect);
    }
}

#[wasm_bindgen]
extern "C" {
    type FallibleObserver;

    #[wasm_bindgen(method, catch)]
    fn observe(
        this: &FallibleObserver,
        target: &Element,
        options: &ResizeObserverOptions,
    ) -> Result<(), JsValue>;
}
