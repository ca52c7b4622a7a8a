//! Listeners, observers, frames and timers. Each calls back its owner, and ends when it is dropped.

use std::cell::Cell;
use std::marker::PhantomData;
use std::rc::Weak;

use game2048::web::dom;
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortSignal, AddEventListenerOptions, Element, EventTarget, KeyboardEvent, MouseEvent,
    PointerEvent, ResizeObserver, ResizeObserverBoxOptions, ResizeObserverEntry,
    ResizeObserverOptions,
};

/// An event's name, and the type that its handlers take.
pub struct Kind<E>(&'static str, PhantomData<E>);

pub const KEY_DOWN: Kind<KeyboardEvent> = Kind("keydown", PhantomData);
pub const KEY_PRESS: Kind<KeyboardEvent> = Kind("keypress", PhantomData);
pub const KEY_UP: Kind<KeyboardEvent> = Kind("keyup", PhantomData);
pub const POINTER_DOWN: Kind<PointerEvent> = Kind("pointerdown", PhantomData);
pub const POINTER_MOVE: Kind<PointerEvent> = Kind("pointermove", PhantomData);
pub const POINTER_UP: Kind<PointerEvent> = Kind("pointerup", PhantomData);
pub const POINTER_CANCEL: Kind<PointerEvent> = Kind("pointercancel", PhantomData);
pub const CLICK: Kind<MouseEvent> = Kind("click", PhantomData);

pub trait Owner: 'static {
    /// Once it is false, the owner is called no more.
    fn is_alive(&self) -> bool;
}

type Handler<O> = Box<dyn Fn(&O, JsValue)>;

struct Callback(Closure<dyn Fn(JsValue)>);

impl Callback {
    fn new<O: Owner>(owner: &Weak<O>, handler: Handler<O>) -> Self {
        let owner = owner.clone();
        Self(Closure::new(move |value| {
            if let Some(owner) = owner.upgrade().filter(|owner| owner.is_alive()) {
                handler(&owner, value);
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
    pub fn new<O: Owner>(owner: &Weak<O>, handler: fn(&O)) -> Self {
        let callback = Callback::new(owner, Box::new(move |owner, _| handler(owner)));
        Self { callback, id: Cell::new(0) }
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
    /// The handler gets the frame's time in milliseconds.
    pub fn new<O: Owner>(owner: &Weak<O>, handler: fn(&O, f64)) -> Self {
        let with_time = move |owner: &O, time: JsValue| handler(owner, time.unchecked_into_f64());
        Self { callback: Callback::new(owner, Box::new(with_time)), id: Cell::new(None) }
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
pub struct Listeners<O> {
    owner: Weak<O>,
    options: AddEventListenerOptions,
    callbacks: Vec<Callback>,
    /// A media query list that nothing refers to may be collected, listeners and all.
    targets: Vec<EventTarget>,
    observers: Vec<ResizeObserver>,
}

impl<O: Owner> Listeners<O> {
    pub fn new(owner: Weak<O>, signal: &AbortSignal) -> Self {
        let options = AddEventListenerOptions::new();
        options.set_signal(signal);
        Self { owner, options, callbacks: Vec::new(), targets: Vec::new(), observers: Vec::new() }
    }

    pub fn on<E: JsCast + 'static>(
        &mut self,
        target: &EventTarget,
        kind: Kind<E>,
        handler: fn(&O, &E),
    ) {
        // Not by `instanceof`, which fails for the events of another frame.
        self.add(
            target,
            kind.0,
            Box::new(move |owner, event| handler(owner, event.unchecked_ref())),
        );
    }

    /// Like `on`, but before the listeners of anything within `target`.
    pub fn capture<E: JsCast + 'static>(
        &mut self,
        target: &EventTarget,
        kind: Kind<E>,
        handler: fn(&O, &E),
    ) {
        self.options.set_capture(true);
        self.on(target, kind, handler);
        self.options.set_capture(false);
    }

    /// For an event of which it only matters that it happened.
    pub fn after(&mut self, target: &EventTarget, name: &str, handler: fn(&O)) {
        self.add(target, name, Box::new(move |owner, _| handler(owner)));
    }

    pub fn after_media_change(&mut self, query: &str, handler: fn(&O)) {
        if let Ok(Some(list)) = dom::window().match_media(query) {
            self.after(&list, "change", handler);
        }
    }

    /// The entry has device pixels where the browser tells them.
    pub fn on_resize(&mut self, element: &Element, handler: fn(&O, &ResizeObserverEntry)) {
        let with_entry = move |owner: &O, entries: JsValue| {
            handler(owner, entries.unchecked_ref::<Array>().get(0).unchecked_ref());
        };
        let callback = Callback::new(&self.owner, Box::new(with_entry));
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

    fn add(&mut self, target: &EventTarget, name: &str, handler: Handler<O>) {
        let callback = Callback::new(&self.owner, handler);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            callback.function(),
            &self.options,
        );
        self.callbacks.push(callback);
        self.targets.push(target.clone());
    }
}

impl<O> Drop for Listeners<O> {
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
