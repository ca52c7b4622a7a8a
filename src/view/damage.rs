//! The least that must be painted to turn one scene into the next. Without a GPU, pixels are most
//! of what a frame costs.

use super::{Layout, Scene, Sprite, Square};

/// A rectangle on the canvas, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl From<Square> for Area {
    fn from(Square { x, y, side }: Square) -> Self {
        Self { x, y, width: side, height: side }
    }
}

impl Area {
    fn overlaps(self, Square { x, y, side }: Square) -> bool {
        self.x < x + side
            && x < self.x + self.width
            && self.y < y + side
            && y < self.y + self.height
    }
}

/// What to paint: first the empty board in some areas, then some of the sprites.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Damage {
    pub cleared: Vec<Area>,
    pub sprites: Vec<Sprite>,
}

impl Damage {
    pub fn everything(scene: &Scene, layout: &Layout) -> Self {
        let board = Square { x: 0, y: 0, side: layout.side };
        Self { cleared: vec![board.into()], sprites: scene.sprites.clone() }
    }

    /// For scenes of tiles alone, which are opaque but for corners of this radius.
    pub fn between(shown: &Scene, scene: &Scene, radius: i32) -> Self {
        let is_new = |sprite: &Sprite| !shown.sprites.contains(sprite);
        let new = Vec::from_iter(scene.sprites.iter().copied().filter(is_new));
        let mut damage = Self::default();
        for gone in shown.sprites.iter().filter(|sprite| !scene.sprites.contains(sprite)) {
            let rest = new.iter().find_map(|cover| uncovered(gone.square, cover.square, radius));
            damage.cleared.extend(Some(rest.unwrap_or(gone.square.into())).filter(has_pixels));
        }
        for sprite in &scene.sprites {
            let drawn = damage.sprites.iter().map(|below| Area::from(below.square));
            let mut painted = damage.cleared.iter().copied().chain(drawn);
            if is_new(sprite) || painted.any(|area| area.overlaps(sprite.square)) {
                damage.sprites.push(*sprite);
            }
        }
        damage
    }
}

fn has_pixels(area: &Area) -> bool {
    area.width > 0
}

/// What still shows of a tile under one that has slid on or grown from its place. `None` if `cover`
/// is no such tile.
fn uncovered(old: Square, cover: Square, radius: i32) -> Option<Area> {
    let whole = Area::from(old);
    let (right, down) = (cover.x - old.x, cover.y - old.y);
    if right == down && right <= 0 && cover.side == old.side - 2 * right {
        return Some(Area { width: 0, ..whole });
    }
    let trail = (right + down).abs() + radius;
    if cover.side != old.side || (right != 0 && down != 0) || trail >= old.side {
        return None;
    }
    let start = |place: i32, step: i32| if step > 0 { place } else { place + old.side - trail };
    Some(match down {
        0 => Area { x: start(old.x, right), width: trail, ..whole },
        _ => Area { y: start(old.y, down), height: trail, ..whole },
    })
}
