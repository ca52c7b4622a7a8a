use super::timeline::{NUDGE_MS, SETTLE_MS, SLIDE_MS};
use super::{Confetto, Layout, Square};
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
    /// The cells that a hint, a review or a lesson speaks of.
    pub marks: Vec<Square>,
    pub confetti: Vec<Confetto>,
    pub is_moving: bool,
}

impl Scene {
    /// `grid` as it looks at some age of an animation that ends in it.
    pub fn new(layout: &Layout, grid: &Grid, moment: Option<(Animation, f32)>) -> Self {
        let sprites = match moment {
            Some((Animation::Move(turn), age)) if age < SLIDE_MS => {
                sliding(layout, &turn.motions(), ease_out(age / SLIDE_MS))
            }
            Some((Animation::Move(turn), age)) if age < SETTLE_MS => {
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
            Some((Animation::Move(_) | Animation::Cut, _)) | None => {
                standing(layout, grid, &|_, square| square)
            }
        };
        Self { sprites, is_moving: moment.is_some(), ..Self::default() }
    }

    /// Adds an arrow and marks. `cells` has a bit for each cell to mark, by its index.
    pub fn point(&mut self, layout: &Layout, grid: &Grid, arrow: Option<Direction>, cells: u64) {
        let marked = (0..grid.exponents().len()).filter(|index| cells >> index & 1 == 1);
        self.marks = marked.map(|index| layout.cell(grid.cell(index))).collect();
        self.arrow = arrow;
    }

    /// Whether it shows nothing but tiles.
    pub fn is_plain(&self) -> bool {
        self.arrow.is_none() && self.marks.is_empty() && self.confetti.is_empty()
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

pub(super) fn there_and_back(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

fn growth(progress: f32) -> f32 {
    FIRST_SIZE_OF_NEW_TILE + (1.0 - FIRST_SIZE_OF_NEW_TILE) * ease_out(progress)
}
