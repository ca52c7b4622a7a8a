//! Draws the pictures that frames are made of: the empty board, each tile, and the hint's arrow.

use game2048::engine::codec::decimal;
use game2048::engine::{Cell, Direction};
use game2048::view::{Layout, Numeral, Rgb, Square};
use game2048::web::{dom, js};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::appearance::Colours;

const FONT: &str = "px -apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Inter,Arial,sans-serif";
/// Half a digit's height in ems: centring by the em box would set numerals too high or low.
const HALF_DIGIT_HEIGHT: f64 = 0.36;
/// An arrow as (forwards, sideways) points, in hundredths of the board's side from its centre.
const ARROW: [(i8, i8); 7] = [(-14, -3), (3, -3), (3, -9), (14, 0), (3, 9), (3, 3), (-14, 3)];

/// The browser needn't blend an opaque canvas into the page at each frame.
pub fn opaque_context(canvas: &HtmlCanvasElement) -> CanvasRenderingContext2d {
    context(canvas, false)
}

fn context(canvas: &HtmlCanvasElement, alpha: bool) -> CanvasRenderingContext2d {
    let context =
        canvas.get_context_with_context_options("2d", &js::object(&[("alpha", alpha.into())]));
    context.ok().flatten().unwrap_throw().unchecked_into()
}

pub fn resize(canvas: &HtmlCanvasElement, side: i32) {
    canvas.set_width(side as u32);
    canvas.set_height(side as u32);
}

/// A new canvas, filled with `background` or else clear.
fn blank(side: i32, background: Option<&str>) -> (HtmlCanvasElement, CanvasRenderingContext2d) {
    let canvas = dom::create("canvas").unchecked_into();
    resize(&canvas, side);
    let context = context(&canvas, background.is_none());
    if let Some(colour) = background {
        context.set_fill_style_str(colour);
        context.fill_rect(0.0, 0.0, side.into(), side.into());
    }
    (canvas, context)
}

pub fn empty_board(layout: &Layout, colours: &Colours) -> HtmlCanvasElement {
    let (canvas, context) = blank(layout.side, Some(&colours.board()));
    let colour = colours.cell();
    for index in 0..layout.size * layout.size {
        let cell = Cell { row: index / layout.size, col: index % layout.size };
        fill_tile(&context, layout.cell(cell), &colour);
    }
    canvas
}

pub fn tile(exponent: u8, side: i32, pixel_ratio: f64, colours: &Colours) -> HtmlCanvasElement {
    let (canvas, context) = blank(side, None);
    let (fill, ink) = colours.tile(exponent);
    let mut square = Square { x: 0, y: 0, side };
    if let Some(colour) = colours.outline() {
        fill_tile(&context, square, &colour);
        let width = side / 36 + 1;
        square = Square { x: width, y: width, side: side - 2 * width };
    }
    fill_tile(&context, square, &fill);

    let numeral = Numeral::new(exponent, f64::from(side) / pixel_ratio);
    let font_px = (numeral.scale * f64::from(side) + 0.5) as u32;
    let middle = f64::from(side) / 2.0;
    let baseline = (middle + f64::from(font_px) * HALF_DIGIT_HEIGHT + 0.5) as i32;
    context.set_font(&["700 ", &decimal(font_px.into()), FONT].concat());
    context.set_text_align("center");
    context.set_fill_style_str(&ink);
    let _ = context.fill_text_with_max_width(
        &numeral.text,
        middle,
        baseline.into(),
        Numeral::max_width(side),
    );
    canvas
}

fn fill_tile(context: &CanvasRenderingContext2d, square: Square, colour: &str) {
    let side = square.side.into();
    context.begin_path();
    let _ = context.round_rect_with_f64(
        square.x.into(),
        square.y.into(),
        side,
        side,
        Layout::radius(square.side),
    );
    context.set_fill_style_str(colour);
    context.fill();
}

pub fn draw_arrow(
    context: &CanvasRenderingContext2d,
    direction: Direction,
    layout: &Layout,
    colours: &Colours,
) {
    let side = f64::from(layout.side);
    // It lies along a gap, where it hides no numeral. An odd size has none in the middle.
    let aside = (layout.size % 2 * 50 / layout.size) as isize;
    let (rows, cols) = direction.offset();
    let coordinate = |hundredths: isize| side * (0.5 + hundredths as f64 / 100.0);
    let (fill, edge) = colours.arrow();
    context.begin_path();
    for (forwards, sideways) in ARROW {
        let (forwards, sideways) = (isize::from(forwards), isize::from(sideways) + aside);
        context.line_to(
            coordinate(forwards * cols + sideways * rows),
            coordinate(forwards * rows + sideways * cols),
        );
    }
    context.close_path();
    context.set_fill_style_str(&fill);
    context.fill();
    context.set_line_join("round");
    context.set_line_width(side / 110.0);
    context.set_stroke_style_str(&edge);
    context.stroke();
}

/// Painting a colour is the one way to read every syntax of it.
pub fn sample(colour: &str) -> Option<Rgb> {
    match blank(1, Some(colour)).1.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data()[..] {
        [red, green, blue, _] => Some(Rgb(red, green, blue)),
        _ => None,
    }
}
