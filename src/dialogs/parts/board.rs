//! Small pictures of boards and tiles, in the theme's colours.

use super::{Node, node};
use crate::engine::Grid;
use crate::view::{Numeral, Palette, Rgb};

/// The real board's proportions.
const TILE: usize = 105;
const GAP: usize = 15;
/// A swatch's width in CSS pixels on a small phone, which decides whether its number is shortened.
const SWATCH_WIDTH: f64 = 40.0;

/// Colours alone, as an ornament beside text that says what matters.
pub fn thumbnail(grid: &Grid, palette: Palette) -> Node {
    squares(grid, palette).set("aria-hidden", true)
}

/// One tile that sits in a line of text.
pub fn tile(exponent: u8, palette: Palette) -> Node {
    let fill = palette.tile(exponent);
    let colours = format!("background:{};color:{}", fill.css(), palette.ink(fill).css());
    node("span.tile").set("style", colours).text((1u64 << exponent).to_string())
}

/// A tile or an empty cell that fills a button.
pub fn swatch(exponent: u8, palette: Palette) -> Node {
    match exponent {
        0 => node("span.tile").set("style", format!("background:{}", palette.cell.css())),
        _ => tile(exponent, palette).text(Numeral::new(exponent, SWATCH_WIDTH).text),
    }
}

fn squares(grid: &Grid, palette: Palette) -> Node {
    let side = grid.size() * (TILE + GAP) + GAP;
    let cell = |(index, &exponent): (usize, &u8)| match (exponent, palette.outline) {
        (0, _) => square(corner(grid, index), TILE, palette.cell),
        (_, outline) => square(corner(grid, index), TILE, palette.tile(exponent))
            .set("stroke", outline.map_or("none".into(), Rgb::css)),
    };
    node("svg.position")
        .set("viewBox", format!("0 0 {side} {side}"))
        .with([square([0, 0], side, palette.board)])
        .with(grid.exponents().iter().enumerate().map(cell))
}

fn corner(grid: &Grid, index: usize) -> [usize; 2] {
    let cell = grid.cell(index);
    [cell.col, cell.row].map(|place| GAP + place * (TILE + GAP))
}

fn square([x, y]: [usize; 2], side: usize, fill: Rgb) -> Node {
    let rect = node("rect").set("x", x).set("y", y).set("width", side).set("height", side);
    rect.set("rx", GAP).set("fill", fill.css())
}
