/// The share of a tile's width that a numeral may take.
const WIDTH_SHARE: f64 = 0.8;
/// A bold digit's width in ems, in the common system fonts.
const DIGIT_WIDTH: f64 = 0.64;
const LARGEST_SCALE: f64 = 0.5;
const SMALLEST_READABLE_CSS_PX: f64 = 11.0;
const MOST_DIGITS: usize = 6;

/// The text on a tile.
#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    pub text: String,
    /// The font size, as a share of the tile's side.
    pub scale: f64,
}

impl Numeral {
    /// The numeral of the tile 2^`exponent`, shortened (`128K`) if it would be too small to read.
    pub fn new(exponent: u8, tile_css_px: f64) -> Self {
        let whole = Self::fitting((1u64 << (exponent % 64)).to_string());
        let is_readable = whole.text.len() <= MOST_DIGITS
            && whole.scale * tile_css_px >= SMALLEST_READABLE_CSS_PX;
        if is_readable || exponent < 10 {
            return whole;
        }
        let unit = b"KMGTPE"[usize::from(exponent / 10 - 1) % 6];
        Self::fitting(format!("{}{}", 1 << (exponent % 10), char::from(unit)))
    }

    fn fitting(text: String) -> Self {
        let scale = WIDTH_SHARE / (DIGIT_WIDTH * text.len() as f64);
        Self { text, scale: if scale < LARGEST_SCALE { scale } else { LARGEST_SCALE } }
    }

    /// Wider fonts are squeezed to this, so that nothing is ever clipped.
    pub fn max_width(tile_side: i32) -> f64 {
        f64::from(tile_side) * WIDTH_SHARE
    }
}
