//! Brings the shadow tree up to date with a session, once a frame at most.

use game2048::app::storage::{Speed, Theme};
use game2048::app::{Animation, Session};
use game2048::view::{self, Binding, Language, Scene, Text, Timeline};
use game2048::web::dom;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, ShadowRoot};

use crate::appearance::{self, Colours};
use crate::mirror::Mirror;
use crate::painter::Painter;

pub fn part(root: &ShadowRoot, id: &str) -> Element {
    root.get_element_by_id(id).unwrap_throw()
}

pub struct Page {
    root: ShadowRoot,
    pub painter: Painter,
    pub mirror: Mirror,
    timeline: Timeline,
    bindings: Vec<Binding>,
    /// Whether the session changed since the last frame.
    pub is_stale: bool,
    pub theme: Theme,
    pub language: Language,
    speed: Speed,
    /// Points that have yet to float up from the score.
    gained: u64,
    /// CSS restarts an animation only when its name changes, so two names take turns.
    gain_parity: bool,
    last_speech: String,
}

impl Page {
    pub fn new(root: ShadowRoot) -> Self {
        let canvas = part(&root, "canvas");
        Self {
            painter: Painter::new(
                canvas.clone().unchecked_into(),
                Colours::new(Theme::Auto, &canvas),
            ),
            mirror: Mirror::new(part(&root, "tiles")),
            root,
            timeline: Timeline::default(),
            bindings: Vec::new(),
            is_stale: true,
            theme: Theme::Auto,
            language: Language::default(),
            speed: Speed::Normal,
            gained: 0,
            gain_parity: false,
            last_speech: String::new(),
        }
    }

    /// Takes up the theme, language and motion. True if the theme or the language changed.
    pub fn restyle(&mut self, session: &Session, page_language: &str) -> bool {
        let game = part(&self.root, "game");
        let theme = appearance::resolve(session.theme());
        let language = Language::for_tag(session.language().unwrap_or(page_language));
        let has_changed = (theme, language) != (self.theme, self.language);
        if has_changed {
            (self.theme, self.language, self.is_stale) = (theme, language, true);
            dom::set_attribute(&game, "data-theme", Some(theme.name()));
            dom::set_attribute(&game, "lang", Some(language.tag()));
            dom::translate::<Text>(&part(&self.root, "layout"), language);
        }
        self.painter.recolour(Colours::new(theme, &game));
        let is_reduced = appearance::media_matches(appearance::REDUCED_MOTION);
        self.speed = if is_reduced { Speed::Off } else { session.settings().speed };
        has_changed
    }

    pub fn animate(&mut self, animation: Animation) {
        self.timeline.start(animation, self.speed);
        if let Animation::Move(turn) = animation {
            self.gained += turn.gained;
        }
    }

    /// True while an animation needs another frame.
    pub fn render(&mut self, session: &Session, now_ms: f64) -> bool {
        if std::mem::take(&mut self.is_stale) {
            self.bind(view::bindings(session, self.language));
            self.mirror.show(session.game().grid(), self.language);
            self.float_gain();
        }
        self.timeline.advance(now_ms);
        self.repaint(session);
        self.timeline.moment().is_some()
    }

    pub fn repaint(&mut self, session: &Session) {
        let grid = session.game().grid();
        let layout = self.painter.layout(grid);
        let scene = Scene::new(&layout, grid, self.timeline.moment(), session.hint());
        self.painter.paint(layout, scene);
    }

    fn bind(&mut self, bindings: Vec<Binding>) {
        for (index, binding) in bindings.iter().enumerate() {
            if self.bindings.get(index) == Some(binding) {
                continue;
            }
            let (element, value) = (part(&self.root, binding.id), binding.value.as_deref());
            match binding.attribute {
                None => element.set_text_content(value),
                // Once an input has been used, it no longer follows the attribute.
                Some("value") => {
                    element.unchecked_ref::<HtmlInputElement>().set_value(value.unwrap_or_default())
                }
                Some(name) => dom::set_attribute(&element, name, value),
            }
        }
        self.bindings = bindings;
    }

    fn float_gain(&mut self) {
        let gained = std::mem::take(&mut self.gained);
        if gained > 0 && self.speed != Speed::Off {
            self.gain_parity = !self.gain_parity;
            let gain = part(&self.root, "gain");
            gain.set_text_content(Some(&["+", &self.language.number(gained)].concat()));
            dom::set_attribute(
                &gain,
                "data-turn",
                Some(if self.gain_parity { "odd" } else { "even" }),
            );
        }
    }

    pub fn speak(&mut self, mut words: String) {
        // A live region says nothing when its text stays the same.
        if words == self.last_speech {
            words.push('\u{a0}');
        }
        part(&self.root, "speech").set_text_content(Some(&words));
        self.last_speech = words;
    }
}
