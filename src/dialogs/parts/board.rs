//! Small pictures of boards and tiles, in the theme's colours.

use super::{Node, node};
use crate::dialogs::Look;
use crate::engine::Grid;
use crate::view::{Numeral, Palette, Rgb, Text, cell_text};

/// The real board's proportions.
const TILE: usize = 105;
const GAP: usize = 15;
/// About how wide a board with numerals is on screen, in CSS pixels.
const SHOWN_WIDTH: f64 = 150.0;

/// Colours alone, as an ornament beside text that says what matters.
pub fn thumbnail(grid: &Grid, palette: Palette) -> Node {
    squares(grid, palette).set("aria-hidden", true)
}

/// With numerals, and the rows in words for those who can't see it.
pub fn position(grid: &Grid, look: Look) -> Node {
    let numeral = |(index, &exponent): (usize, &u8)| {
        let Numeral { text, scale } = Numeral::new(exponent, SHOWN_WIDTH / grid.size() as f64);
        let [x, y] = corner(grid, index).map(|edge| edge + TILE / 2);
        let ink = look.palette.ink(look.palette.tile(exponent));
        let font_size = (scale * TILE as f64) as usize;
        node("text")
            .set("x", x)
            .set("y", y)
            .set("font-size", font_size)
            .set("fill", ink.css())
            .text(text)
    };
    let tiles = grid.exponents().iter().enumerate().filter(|(_, exponent)| **exponent > 0);
    let picture = squares(grid, look.palette).with(tiles.map(numeral));
    picture.set("role", "img").set("aria-label", rows_in_words(grid, look))
}

/// One tile that sits in a line of text.
pub fn tile(exponent: u8, palette: Palette) -> Node {
    let fill = palette.tile(exponent);
    let colours = format!("background:{};color:{}", fill.css(), palette.ink(fill).css());
    node("span.tile").set("style", colours).text((1u64 << exponent).to_string())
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

fn rows_in_words(grid: &Grid, look: Look) -> String {
    let row = |(values, number): (Vec<u64>, u64)| {
        let cells: Vec<_> =
            values.into_iter().map(|value| cell_text(value, look.language)).collect();
        look.fill(Text::SayRow, &[&number.to_string(), &cells.join(look.say(Text::ListSeparator))])
    };
    grid.rows().into_iter().zip(1..).map(row).collect::<Vec<_>>().join(" ")
}
