//! The canvas's colours: the theme's, under the host's custom properties and the system's wishes.

use game2048::app::storage::Theme;
use game2048::engine::codec::decimal;
use game2048::view::{Palette, Rgb};
use game2048::web::dom;
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element};

use crate::artwork;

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

/// CSS colours for the canvas.
pub struct Colours {
    palette: Palette,
    /// Live: it has the host's custom properties as they are when asked.
    style: Option<CssStyleDeclaration>,
    forced: bool,
}

impl Colours {
    pub fn new(theme: Theme, element: &Element) -> Self {
        let style = dom::window().get_computed_style(element).ok().flatten();
        Self { palette: Palette::of(theme), style, forced: media_matches(FORCED_COLOURS) }
    }

    pub fn board(&self) -> String {
        self.pick("board", "Canvas", &self.palette.board.css())
    }

    pub fn cell(&self) -> String {
        // No system colour lies between the background and the text, as this grey does on any.
        self.pick("cell", "#8884", &self.palette.cell.css())
    }

    pub fn outline(&self) -> Option<String> {
        let themed = self.palette.outline.map(Rgb::css).unwrap_or_default();
        Some(self.pick("tile-outline", "CanvasText", &themed)).filter(|colour| !colour.is_empty())
    }

    /// The hint's fill, which lets the tiles show through, and its edge.
    pub fn arrow(&self) -> (String, String) {
        (
            self.pick("hint", "Highlight", "#fffcf7e8"),
            self.pick("hint-outline", "Canvas", "#2c241e"),
        )
    }

    /// The colours of the tile 2^`exponent` and of its numeral.
    pub fn tile(&self, exponent: u8) -> (String, String) {
        let name = ["tile-", &decimal(1 << (exponent % 64))].concat();
        let themed = self.palette.tile(exponent);
        let fill = self.pick(&name, "Canvas", &themed.css());
        let seen = if fill == themed.css() { None } else { artwork::sample(&fill) };
        let ink = self.palette.ink(seen.unwrap_or(themed)).css();
        (fill, self.pick(&(name + "-text"), "CanvasText", &ink))
    }

    /// The system's colour if it is forced, else the host's `--game-2048-<name>`, else the theme's.
    fn pick(&self, name: &str, system: &str, themed: &str) -> String {
        if self.forced {
            return system.into();
        }
        let property = ["--game-2048-", name].concat();
        let custom = self.style.as_ref().and_then(|style| style.get_property_value(&property).ok());
        // A canvas would ignore a bad colour and paint with the last one.
        custom.filter(|value| supports("color", value)).unwrap_or_else(|| themed.into())
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn supports(property: &str, value: &str) -> bool;
}
