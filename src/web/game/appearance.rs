//! The canvas's colours: the theme's, under the host's custom properties and the system's wishes.

use game2048::app::storage::Theme;
use game2048::engine::codec::decimal;
use game2048::view::{Palette, Rgb};
use game2048::web::dom;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, Element, HtmlCanvasElement};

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

pub fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// CSS colours for the canvas.
pub struct Colours {
    palette: Palette,
    style: Option<CssStyleDeclaration>,
    forced: bool,
    pub board: String,
    pub cell: String,
    pub outline: Option<String>,
    pub arrow: String,
    pub arrow_edge: String,
}

impl Colours {
    pub fn read(theme: Theme, element: &Element) -> Self {
        let palette = Palette::of(theme);
        let style = dom::window().get_computed_style(element).ok().flatten();
        let forced = media_matches(FORCED_COLOURS);
        let pick = |name, system: &str, themed: Option<Rgb>| match forced {
            true => Some(system.into()),
            false => custom(style.as_ref(), name).or(themed.map(Rgb::css)),
        };
        let always = |name, system, themed| pick(name, system, Some(themed)).unwrap_or_default();
        Self {
            board: always("board", "Canvas", palette.board),
            cell: always("cell", "Canvas", palette.cell),
            outline: pick("tile-outline", "CanvasText", palette.outline),
            arrow: always("hint", "Highlight", Rgb(44, 36, 30)),
            arrow_edge: always("hint-outline", "Canvas", Rgb::WHITE),
            palette,
            style,
            forced,
        }
    }

    /// The colours of the tile 2^`exponent` and of its numeral.
    pub fn tile(&self, exponent: u8) -> (String, String) {
        if self.forced {
            return ("Canvas".into(), "CanvasText".into());
        }
        let name = ["tile-", &decimal(1 << (exponent % 64))].concat();
        let themed = self.palette.tile(exponent);
        let fill = custom(self.style.as_ref(), &name);
        let ink = custom(self.style.as_ref(), &(name + "-text")).unwrap_or_else(|| {
            let seen = fill.as_deref().and_then(sample).unwrap_or(themed);
            self.palette.ink(seen).css()
        });
        (fill.unwrap_or_else(|| themed.css()), ink)
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = CSS)]
    fn supports(property: &str, value: &str) -> bool;
}

/// The host's `--game-2048-<name>`. A canvas ignores a bad colour and paints with the last one.
fn custom(style: Option<&CssStyleDeclaration>, name: &str) -> Option<String> {
    let value = style?.get_property_value(&["--game-2048-", name].concat()).ok();
    value.filter(|value| supports("color", value))
}

/// Painting a colour is the one way to read every syntax of it.
fn sample(colour: &str) -> Option<Rgb> {
    let context = context(dom::create("canvas").unchecked_ref())?;
    context.set_fill_style_str(colour);
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    match context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data()[..] {
        [red, green, blue, _] => Some(Rgb(red, green, blue)),
        _ => None,
    }
}
