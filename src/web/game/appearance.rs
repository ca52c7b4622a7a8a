//! How the canvas should look: the theme, under the host's custom properties and the system's wishes.

use game2048::app::storage::Theme;
use game2048::view::{Palette, Rgb};
use game2048::web::dom;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element, HtmlElement};

pub const DARK: &str = "(prefers-color-scheme:dark)";
pub const FORCED_COLOURS: &str = "(forced-colors:active)";
pub const REDUCED_MOTION: &str = "(prefers-reduced-motion:reduce)";

pub fn media_matches(query: &str) -> bool {
    dom::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn resolve(theme: Theme) -> Theme {
    match theme {
        Theme::Auto if media_matches(DARK) => Theme::Dark,
        Theme::Auto => Theme::Light,
        chosen => chosen,
    }
}

/// Colours, the typeface and the corners, as the canvas takes them.
pub struct Appearance {
    pub palette: Palette,
    /// A hidden element, on which www/element/styles.js has the browser work out the host's wishes.
    probe: HtmlElement,
    /// Live: it has the probe's style as it is when asked.
    style: Option<CssStyleDeclaration>,
    forced: bool,
}

impl Appearance {
    pub fn new(theme: Theme, probe: Element) -> Self {
        let mut appearance = Self {
            palette: Palette::of(theme),
            style: dom::window().get_computed_style(&probe).ok().flatten(),
            probe: probe.unchecked_into(),
            forced: media_matches(FORCED_COLOURS),
        };
        let Palette { board, cell, .. } = appearance.palette;
        let board = appearance.custom_rgb("board", board).unwrap_or(board);
        appearance.palette.cell = appearance.custom_rgb("cell", board).unwrap_or(cell);
        appearance.palette.board = board;
        appearance.palette.accent = appearance.custom_rgb("accent", appearance.palette.cell);
        appearance
    }

    pub fn board(&self) -> String {
        if self.forced { "Canvas".into() } else { self.palette.board.css() }
    }

    pub fn cell(&self) -> String {
        // No system colour lies between the background and the text, as this grey does on any.
        if self.forced { "#8884".into() } else { self.palette.cell.css() }
    }

    pub fn outline(&self) -> Option<String> {
        let themed = self.palette.outline.map(Rgb::css).unwrap_or_default();
        Some(self.pick("tile-outline", "CanvasText", &themed)).filter(|colour| !colour.is_empty())
    }

    /// The colour of a hint, and of the edge that sets it off tiles.
    pub fn hint(&self) -> (String, String) {
        let colour = self.palette.hint();
        let edge = self.palette.ink(colour);
        (
            self.pick("hint", "Highlight", &colour.css()),
            self.pick("hint-outline", "Canvas", &edge.css()),
        )
    }

    /// The colours of the tile 2^`exponent`, which is always opaque, and of its numeral.
    pub fn tile(&self, exponent: u8) -> (String, String) {
        let name = format!("tile-{}", 1u64 << (exponent % 64));
        let fill = self.custom_rgb(&name, self.palette.cell).unwrap_or(self.palette.tile(exponent));
        let ink = self.pick(&(name + "-text"), "CanvasText", &self.palette.ink(fill).css());
        (if self.forced { "Canvas".into() } else { fill.css() }, ink)
    }

    pub fn font_family(&self) -> String {
        self.computed("font-family")
    }

    /// The radius of the corners of a tile with this side, both in device pixels.
    pub fn radius(&self, side: i32, pixel_ratio: f64) -> f64 {
        let (text, side) = (self.computed("border-top-left-radius"), f64::from(side));
        let unit = if text.ends_with('%') { side / 100.0 } else { pixel_ratio };
        let radius = js_sys::parse_float(&text) * unit;
        if radius.is_nan() { side / 14.0 } else { radius.min(side / 2.0) }
    }

    /// The system's colour if it is forced, else the host's, else the theme's.
    fn pick(&self, name: &str, system: &str, themed: &str) -> String {
        if self.forced { system.into() } else { self.custom(name).unwrap_or_else(|| themed.into()) }
    }

    /// The host's `--game-2048-<name>`. A canvas would ignore a bad colour and paint with the last.
    fn custom(&self, name: &str) -> Option<String> {
        Some(self.computed(&format!("--game-2048-{name}"))).filter(|value| supports("color", value))
    }

    /// The host's colour as it looks over `backdrop`. Mixing has the browser turn any syntax into
    /// `color(srgb r g b / a)`. Reading a painted pixel would too, but some browsers falsify those.
    fn custom_rgb(&self, name: &str, backdrop: Rgb) -> Option<Rgb> {
        let mix = format!("color-mix(in srgb,{0},{0})", self.custom(name)?);
        self.probe.style().set_property("outline-color", &mix).ok()?;
        let text = self.computed("outline-color");
        let numbers = text.split(' ').map(|word| js_sys::parse_float(word) as f32);
        let mut numbers = numbers.filter(|number| !number.is_nan());
        let colour = Rgb::from_levels([numbers.next()?, numbers.next()?, numbers.next()?]);
        Some(backdrop.mixed(colour, numbers.next().unwrap_or(1.0)))
    }

    fn computed(&self, property: &str) -> String {
        let value = self.style.as_ref().and_then(|style| style.get_property_value(property).ok());
        value.unwrap_or_default()
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn supports(property: &str, value: &str) -> bool;
}
