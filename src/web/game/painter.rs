//! Draws scenes on the canvas, repainting only what changed.

use game2048::engine::codec::decimal;
use game2048::engine::{Direction, Grid};
use game2048::view::{Layout, Numeral, Scene, Sprite, Square};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::appearance::{self, Colours};

/// Larger canvases fail on phones.
const MAX_SIDE: i32 = 4096;
const FONT: &str = "px -apple-system,BlinkMacSystemFont,'Segoe UI',Roboto,Inter,Arial,sans-serif";
/// Half a digit's height in ems: centring by the em box would set numerals too high or low.
const HALF_DIGIT_HEIGHT: f64 = 0.36;
/// An arrow as (forwards, sideways) points, in hundredths of the board's side from its centre.
const ARROW: [(i8, i8); 7] = [(-17, -4), (3, -4), (3, -12), (18, 0), (3, 12), (3, 4), (-17, 4)];

struct TileLook {
    exponent: u8,
    fill: String,
    ink: String,
    numeral: Numeral,
}

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: Option<CanvasRenderingContext2d>,
    colours: Option<Colours>,
    looks: Vec<TileLook>,
    side: i32,
    pixel_ratio: f64,
    /// What the canvas shows, unless that is unknown or out of date.
    painted: Option<(Layout, Scene)>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Self {
        let context = appearance::context(&canvas);
        Self {
            canvas,
            context,
            colours: None,
            looks: Vec::new(),
            side: 0,
            pixel_ratio: 1.0,
            painted: None,
        }
    }

    /// Makes the next frame repaint everything, in these colours.
    pub fn recolour(&mut self, colours: Colours) {
        self.colours = Some(colours);
        self.painted = None;
    }

    /// `side` is in device pixels.
    pub fn resize(&mut self, side: i32, pixel_ratio: f64) {
        let side = side.min(MAX_SIDE);
        if (side, pixel_ratio) != (self.side, self.pixel_ratio) {
            (self.side, self.pixel_ratio, self.painted) = (side, pixel_ratio, None);
            // A hidden canvas keeps a size, as the browser refuses some calls on an empty one.
            self.canvas.set_width(side.max(1) as u32);
            self.canvas.set_height(side.max(1) as u32);
        }
    }

    pub fn layout(&self, grid: &Grid) -> Layout {
        Layout::new(self.side, grid.size())
    }

    pub fn paint(&mut self, layout: Layout, grid: &Grid, scene: Scene) {
        let (Some(context), Some(colours), 1..) = (&self.context, &self.colours, layout.tile)
        else {
            return;
        };
        let damage = match self.painted.take().filter(|(known, _)| *known == layout) {
            Some((_, earlier)) if earlier.arrow == scene.arrow => scene.damage(&earlier),
            known => {
                if known.is_none() {
                    self.looks.clear();
                }
                vec![Square { x: 0, y: 0, side: layout.side }]
            }
        };
        let is_damaged = |square: Square| damage.iter().any(|damaged| damaged.overlaps(square));
        if !damage.is_empty() {
            context.save();
            clear(context, &damage, layout.side, &colours.board);
            context.set_fill_style_str(&colours.cell);
            for index in 0..grid.exponents().len() {
                let square = layout.cell(grid.cell(index));
                if is_damaged(square) && !scene.sprites.iter().any(|sprite| sprite.square == square)
                {
                    trace_tile(context, square, 0.0);
                    context.fill();
                }
            }
            context.set_text_align("center");
            for sprite in scene.sprites.iter().filter(|sprite| is_damaged(sprite.square)) {
                let tile_css_px = f64::from(layout.tile) / self.pixel_ratio;
                let look = look(&mut self.looks, colours, sprite.exponent, tile_css_px);
                draw_tile(context, sprite, look, colours.outline.as_deref());
            }
            if let Some(direction) = scene.arrow {
                draw_arrow(context, direction, layout.side.into(), colours);
            }
            context.restore();
        }
        self.painted = Some((layout, scene));
    }
}

fn look<'a>(
    looks: &'a mut Vec<TileLook>,
    colours: &Colours,
    exponent: u8,
    tile_css_px: f64,
) -> &'a TileLook {
    let index = looks.iter().position(|look| look.exponent == exponent).unwrap_or_else(|| {
        let (fill, ink) = colours.tile(exponent);
        looks.push(TileLook { exponent, fill, ink, numeral: Numeral::new(exponent, tile_css_px) });
        looks.len() - 1
    });
    &looks[index]
}

/// Limits drawing to the damaged squares, and fills them with the board's colour.
fn clear(context: &CanvasRenderingContext2d, damage: &[Square], side: i32, colour: &str) {
    context.begin_path();
    for square in damage {
        context.rect(square.x.into(), square.y.into(), square.side.into(), square.side.into());
    }
    context.clip();
    context.clear_rect(0.0, 0.0, side.into(), side.into());
    context.set_fill_style_str(colour);
    context.fill_rect(0.0, 0.0, side.into(), side.into());
}

fn trace_tile(context: &CanvasRenderingContext2d, square: Square, inset: f64) {
    let (x, y) = (f64::from(square.x) + inset, f64::from(square.y) + inset);
    let side = f64::from(square.side) - 2.0 * inset;
    context.begin_path();
    let _ = context.round_rect_with_f64(x, y, side, side, Layout::radius(square.side));
}

fn draw_tile(
    context: &CanvasRenderingContext2d,
    sprite: &Sprite,
    look: &TileLook,
    outline: Option<&str>,
) {
    let (square, side) = (sprite.square, f64::from(sprite.square.side));
    trace_tile(context, square, 0.0);
    context.set_fill_style_str(&look.fill);
    context.fill();
    if let Some(colour) = outline {
        let width = f64::from(square.side / 36 + 1);
        trace_tile(context, square, width / 2.0);
        context.set_line_width(width);
        context.set_stroke_style_str(colour);
        context.stroke();
    }
    let font_px = (look.numeral.scale * side + 0.5) as u32;
    context.set_font(&["700 ", &decimal(font_px.into()), FONT].concat());
    context.set_fill_style_str(&look.ink);
    let x = f64::from(square.x) + side / 2.0;
    let y = square.y + (side / 2.0 + f64::from(font_px) * HALF_DIGIT_HEIGHT + 0.5) as i32;
    let _ = context.fill_text_with_max_width(
        &look.numeral.text,
        x,
        y.into(),
        Numeral::max_width(square.side),
    );
}

fn draw_arrow(
    context: &CanvasRenderingContext2d,
    direction: Direction,
    side: f64,
    colours: &Colours,
) {
    let (rows, cols) = direction.offset();
    let coordinate = |hundredths: isize| side * (0.5 + hundredths as f64 / 100.0);
    context.begin_path();
    for (forwards, sideways) in ARROW {
        let (forwards, sideways) = (isize::from(forwards), isize::from(sideways));
        context.line_to(
            coordinate(forwards * cols + sideways * rows),
            coordinate(forwards * rows + sideways * cols),
        );
    }
    context.close_path();
    // The tiles stay readable through it.
    context.set_global_alpha(0.62);
    context.set_fill_style_str(&colours.arrow);
    context.fill();
    context.set_global_alpha(1.0);
    context.set_line_join("round");
    context.set_line_width(side / 100.0);
    context.set_stroke_style_str(&colours.arrow_edge);
    context.stroke();
}
