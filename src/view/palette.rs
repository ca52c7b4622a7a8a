use super::Rgb;
use crate::app::storage::Theme;

/// The tiles from 2 to 131072. Larger ones repeat the last [`REPEATED`] colours.
type Ramp = [Rgb; 17];
const REPEATED: usize = 6;
/// Covers the error of [`Rgb::contrast`].
const CONTRAST_MARGIN: f32 = 1.04;

const STONE: Ramp = [
    Rgb(238, 228, 218),
    Rgb(237, 224, 200),
    Rgb(242, 177, 121),
    Rgb(245, 149, 99),
    Rgb(246, 124, 95),
    Rgb(246, 94, 59),
    Rgb(242, 177, 121),
    Rgb(237, 204, 97),
    Rgb(255, 0, 128),
    Rgb(145, 0, 72),
    Rgb(242, 17, 158),
    Rgb(124, 58, 196),
    Rgb(58, 64, 172),
    Rgb(20, 108, 196),
    Rgb(0, 122, 128),
    Rgb(42, 122, 52),
    Rgb(60, 58, 50),
];

/// From 64 on it goes round the colour wheel, and keeps gold for 2048.
const LIGHT: Ramp = [
    Rgb(238, 228, 218),
    Rgb(237, 224, 200),
    Rgb(242, 177, 121),
    Rgb(245, 149, 99),
    Rgb(246, 124, 95),
    Rgb(246, 94, 59),
    Rgb(194, 54, 96),
    Rgb(138, 82, 170),
    Rgb(58, 108, 184),
    Rgb(20, 124, 120),
    Rgb(255, 198, 41),
    Rgb(66, 116, 48),
    Rgb(44, 52, 108),
    Rgb(112, 34, 74),
    Rgb(58, 54, 48),
    Rgb(132, 204, 232),
    Rgb(186, 220, 110),
];

const DARK: Ramp = [
    Rgb(92, 84, 77),
    Rgb(122, 103, 76),
    Rgb(226, 172, 118),
    Rgb(230, 134, 78),
    Rgb(188, 74, 50),
    Rgb(150, 40, 36),
    Rgb(184, 54, 118),
    Rgb(124, 78, 176),
    Rgb(52, 102, 184),
    Rgb(16, 120, 116),
    Rgb(255, 200, 56),
    Rgb(112, 184, 96),
    Rgb(150, 170, 250),
    Rgb(244, 156, 196),
    Rgb(240, 236, 228),
    Rgb(96, 208, 224),
    Rgb(196, 220, 96),
];

/// The lightness, in hundredths, of the tiles from 2 to 1024 that come from an accent colour.
const ACCENT_ON_LIGHT: [u8; 10] = [93, 85, 75, 64, 53, 43, 34, 26, 19, 12];
const ACCENT_ON_DARK: [u8; 10] = [20, 26, 33, 40, 48, 57, 66, 75, 84, 93];
const USUAL_GOAL: u8 = 11;

/// Light and dark by turns, so that neighbouring values differ to any kind of colour vision.
const CONTRAST: Ramp = [
    Rgb(255, 255, 255),
    Rgb(0, 62, 170),
    Rgb(255, 226, 40),
    Rgb(140, 36, 0),
    Rgb(110, 200, 255),
    Rgb(72, 72, 72),
    Rgb(255, 150, 30),
    Rgb(70, 0, 110),
    Rgb(130, 255, 200),
    Rgb(0, 84, 40),
    Rgb(255, 140, 200),
    Rgb(0, 20, 70),
    Rgb(200, 190, 130),
    Rgb(150, 0, 100),
    Rgb(190, 170, 255),
    Rgb(56, 30, 0),
    Rgb(0, 200, 130),
];

/// The colours on the canvas. Those of the page around it are in the element's style sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub theme: Theme,
    pub board: Rgb,
    pub cell: Rgb,
    /// A line around each tile.
    pub outline: Option<Rgb>,
    /// A host's colour, from which all tiles then take theirs.
    pub accent: Option<Rgb>,
}

impl Palette {
    /// `Auto` counts as light: resolve it first.
    pub fn of(theme: Theme) -> Self {
        let (board, cell) = match theme {
            Theme::Auto | Theme::Light | Theme::Prism => (Rgb(187, 173, 160), Rgb(205, 193, 180)),
            Theme::Stone => (Rgb(164, 150, 137), Rgb(205, 193, 180)),
            Theme::Dark => (Rgb(44, 40, 37), Rgb(58, 53, 49)),
            Theme::Contrast => (Rgb(104, 104, 104), Rgb::BLACK),
        };
        let outline = (theme == Theme::Contrast).then_some(Rgb::WHITE);
        Self { theme, board, cell, outline, accent: None }
    }

    /// Whether the goal tile is drawn as a prize. The other themes keep to flat colours.
    pub fn adorns_goal(&self) -> bool {
        matches!(self.theme, Theme::Auto | Theme::Light | Theme::Dark)
    }

    /// A colour that stands out from the board, and from any line around the tiles.
    pub fn hint(&self) -> Rgb {
        if self.outline.is_some() { Rgb(255, 226, 40) } else { self.ink(self.board) }
    }

    /// The colour of the tile 2^`exponent`.
    pub fn tile(&self, exponent: u8) -> Rgb {
        if let Some(accent) = self.accent {
            return self.accented(accent, exponent);
        }
        let ramp = match self.theme {
            Theme::Prism => return prism(exponent),
            Theme::Auto | Theme::Light => &LIGHT,
            Theme::Stone => &STONE,
            Theme::Dark => &DARK,
            Theme::Contrast => &CONTRAST,
        };
        let index = usize::from(exponent.saturating_sub(1));
        let first_repeated = ramp.len() - REPEATED;
        ramp[index
            .checked_sub(first_repeated)
            .map_or(index, |over| first_repeated + over % REPEATED)]
    }

    /// 2048 is the accent itself. Smaller tiles are its shades, and larger ones a nearby hue's.
    fn accented(&self, accent: Rgb, exponent: u8) -> Rgb {
        let is_dark = matches!(self.theme, Theme::Dark | Theme::Contrast);
        let steps = if is_dark { ACCENT_ON_DARK } else { ACCENT_ON_LIGHT };
        let lightness = |step: u8| f32::from(steps[usize::from(step)]) / 100.0;
        match exponent {
            USUAL_GOAL => accent,
            ..USUAL_GOAL => accent.with_lightness(lightness(exponent.saturating_sub(1))),
            _ => accent.shifted().with_lightness(lightness(2 + (exponent - USUAL_GOAL - 1) % 7)),
        }
    }

    /// The softest numeral colour that is clear on this tile.
    pub fn ink(&self, tile: Rgb) -> Rgb {
        let soft = [Rgb(98, 89, 80), Rgb(255, 252, 247), Rgb(66, 42, 26), Rgb(36, 16, 10)];
        let is_clear = |ink: &Rgb| ink.contrast(tile) >= 4.5 * CONTRAST_MARGIN;
        let is_light = Rgb::BLACK.contrast(tile) > Rgb::WHITE.contrast(tile);
        let strongest = if is_light { Rgb::BLACK } else { Rgb::WHITE };
        soft.into_iter()
            .find(is_clear)
            .filter(|_| self.theme != Theme::Contrast)
            .unwrap_or(strongest)
    }
}

fn prism(exponent: u8) -> Rgb {
    // Only the low bytes of the value and of the base 0xEFF8FA survive "mod 256".
    const BASE: u8 = 0xfa;
    let value = 1u8.checked_shl(exponent.into()).unwrap_or(0);
    Rgb(
        BASE.wrapping_sub((value ^ 29).wrapping_mul(3)),
        BASE.wrapping_sub((value ^ 23).wrapping_mul(11)),
        BASE.wrapping_add((value ^ 37).wrapping_mul(7)),
    )
}
