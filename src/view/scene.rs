use super::timeline::{NUDGE_MS, SETTLE_MS, SLIDE_MS};
use super::{Layout, Square};
use crate::app::Animation;
use crate::engine::{Cell, Direction, Grid, Motion, Turn};

/// How much a merged tile swells. Under 2/7, so that it stays within the gaps around it.
const POP: f32 = 0.16;
/// How far a blocked move shifts the tiles, in gaps.
const NUDGE: f32 = 0.45;
const FIRST_SIZE_OF_NEW_TILE: f32 = 0.3;

/// One tile to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub exponent: u8,
    pub square: Square,
}

/// All that one frame shows over the empty board, back to front.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub sprites: Vec<Sprite>,
    pub arrow: Option<Direction>,
}

impl Scene {
    /// `grid` as it looks at some age of an animation that ends in it.
    pub fn new(
        layout: &Layout,
        grid: &Grid,
        moment: Option<(Animation, f32)>,
        arrow: Option<Direction>,
    ) -> Self {
        let sprites = match moment {
            Some((Animation::Move(turn), age)) if age < SLIDE_MS => {
                sliding(layout, &turn.motions(), ease_out(age / SLIDE_MS))
            }
            Some((Animation::Move(turn), age)) => {
                settling(layout, grid, &turn, (age - SLIDE_MS) / (SETTLE_MS - SLIDE_MS))
            }
            Some((Animation::Undo(turn), age)) => {
                sliding(layout, &turn.motions(), 1.0 - ease_out(age / SLIDE_MS))
            }
            Some((Animation::Blocked(direction), age)) => {
                let shift = (layout.gap as f32 * NUDGE * there_and_back(age / NUDGE_MS)) as i32;
                let (rows, cols) = direction.offset();
                standing(layout, grid, &|_, Square { x, y, side }| Square {
                    x: x + cols as i32 * shift,
                    y: y + rows as i32 * shift,
                    side,
                })
            }
            Some((Animation::Deal, age)) => {
                standing(layout, grid, &|_, square| square.scaled(growth(age / SETTLE_MS)))
            }
            Some((Animation::Cut, _)) | None => standing(layout, grid, &|_, square| square),
        };
        Self { sprites, arrow }
    }

    /// The squares to clear so that the sprites which touch them can be drawn again, whole, over
    /// what the canvas showed before.
    pub fn damage(&self, shown: Option<&Self>, layout: &Layout) -> Vec<Square> {
        let Some(shown) =
            shown.filter(|shown| *shown == self || shown.arrow.or(self.arrow).is_none())
        else {
            return vec![Square { x: 0, y: 0, side: layout.side }];
        };
        let mut squares = Vec::new();
        for (scene, other) in [(self, shown), (shown, self)] {
            for sprite in &scene.sprites {
                if !other.sprites.contains(sprite) {
                    squares.push(sprite.square);
                }
            }
        }
        // Drawn twice, a tile's soft corners would harden.
        for sprite in &self.sprites {
            let is_touched = squares.iter().any(|square| square.overlaps(sprite.square));
            if is_touched && !squares.contains(&sprite.square) {
                squares.push(sprite.square);
            }
        }
        squares
    }
}

fn standing(layout: &Layout, grid: &Grid, place: &dyn Fn(Cell, Square) -> Square) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for (index, &exponent) in grid.exponents().iter().enumerate() {
        let cell = grid.cell(index);
        if exponent != 0 {
            sprites.push(Sprite { exponent, square: place(cell, layout.cell(cell)) });
        }
    }
    sprites
}

fn sliding(layout: &Layout, motions: &[Motion], progress: f32) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    // Backwards, so that a tile slides under the one it merges with.
    for motion in motions.iter().rev() {
        let square = layout.cell(motion.from).towards(layout.cell(motion.to), progress);
        sprites.push(Sprite { exponent: motion.value.trailing_zeros() as u8, square });
    }
    sprites
}

fn settling(layout: &Layout, grid: &Grid, turn: &Turn, progress: f32) -> Vec<Sprite> {
    let motions = turn.motions();
    standing(layout, grid, &|cell, square| {
        if cell == turn.spawn.cell {
            square.scaled(growth(progress))
        } else if motions.iter().any(|motion| motion.merged && motion.to == cell) {
            square.scaled(1.0 + POP * there_and_back(progress))
        } else {
            square
        }
    })
}

fn ease_out(progress: f32) -> f32 {
    progress * (2.0 - progress)
}

fn there_and_back(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

fn growth(progress: f32) -> f32 {
    FIRST_SIZE_OF_NEW_TILE + (1.0 - FIRST_SIZE_OF_NEW_TILE) * ease_out(progress)
}
