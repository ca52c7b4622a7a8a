//! Puts scenes on the canvas. A frame only copies finished pictures, and only where it changed.

use game2048::engine::Grid;
use game2048::view::{Layout, Scene, Square};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::appearance::Colours;
use crate::artwork;

/// Larger canvases fail on phones.
const MAX_SIDE: i32 = 4096;

pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    colours: Colours,
    side: i32,
    pixel_ratio: f64,
    /// `None` when the size or the colours have changed.
    painted: Option<Painted>,
}

/// What the canvas shows, and the pictures that it is made of.
struct Painted {
    layout: Layout,
    scene: Option<Scene>,
    board: HtmlCanvasElement,
    /// By exponent, drawn when first needed.
    tiles: Vec<(u8, HtmlCanvasElement)>,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement, colours: Colours) -> Self {
        let context = artwork::opaque_context(&canvas);
        Self { canvas, context, colours, side: 0, pixel_ratio: 1.0, painted: None }
    }

    /// Makes the next frame draw everything afresh, in these colours.
    pub fn recolour(&mut self, colours: Colours) {
        self.colours = colours;
        self.painted = None;
    }

    /// `side` is in device pixels.
    pub fn resize(&mut self, side: i32, pixel_ratio: f64) {
        let side = side.min(MAX_SIDE);
        if side != self.side || pixel_ratio != self.pixel_ratio {
            (self.side, self.pixel_ratio, self.painted) = (side, pixel_ratio, None);
            artwork::resize(&self.canvas, side);
        }
    }

    pub fn has_area(&self) -> bool {
        self.side > 0
    }

    pub fn layout(&self, grid: &Grid) -> Layout {
        Layout::new(self.side, grid.size())
    }

    pub fn paint(&mut self, layout: Layout, scene: Scene) {
        if layout.tile < 1 {
            return;
        }
        self.painted.take_if(|painted| painted.layout != layout);
        let Painted { scene: shown, board, tiles, .. } =
            self.painted.get_or_insert_with(|| Painted {
                layout,
                scene: None,
                board: artwork::empty_board(&layout, &self.colours),
                tiles: Vec::new(),
            });
        let damage = scene.damage(shown.as_ref(), &layout);
        for &square in &damage {
            copy(&self.context, board, square, square);
        }
        let whole_tile = Square { x: 0, y: 0, side: layout.tile };
        for sprite in &scene.sprites {
            if !damage.iter().any(|square| square.overlaps(sprite.square)) {
                continue;
            }
            let known = tiles.iter().position(|(exponent, _)| *exponent == sprite.exponent);
            let index = known.unwrap_or(tiles.len());
            if known.is_none() {
                let picture =
                    artwork::tile(sprite.exponent, layout.tile, self.pixel_ratio, &self.colours);
                tiles.push((sprite.exponent, picture));
            }
            copy(&self.context, &tiles[index].1, whole_tile, sprite.square);
        }
        if let Some(direction) = scene.arrow.filter(|_| !damage.is_empty()) {
            artwork::draw_arrow(&self.context, direction, &layout, &self.colours);
        }
        *shown = Some(scene);
    }
}

fn copy(context: &CanvasRenderingContext2d, picture: &HtmlCanvasElement, from: Square, to: Square) {
    let [from, to] = [from, to].map(|square| [square.x, square.y, square.side].map(f64::from));
    let _ = context.draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        picture, from[0], from[1], from[2], from[2], to[0], to[1], to[2], to[2],
    );
}
