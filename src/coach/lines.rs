//! The evaluation for any size: how untidy the rows and columns are.

use super::Effort;
use super::search::{Budget, Evaluation};
use crate::engine::Grid;

const CROWDING: f32 = 1.0;
const DISORDER: f32 = 1.5;
const ROUGHNESS: f32 = 0.25;
/// The untidiness, as a multiple of the searched position's, that is half as bad as losing.
const HALF_LOST: f32 = 3.0;

pub(super) struct Lines {
    half_lost: f32,
}

impl Lines {
    pub fn new(root: &Grid) -> Self {
        Self { half_lost: HALF_LOST * (untidiness(root) + 100.0) }
    }
}

impl Evaluation for Lines {
    type Board = Grid;
    const DISCOUNT: f32 = 1.0;
    const HOPEFUL_ODDS: f32 = 1.2;

    fn cost(&self, grid: &Grid) -> f32 {
        let untidiness = untidiness(grid);
        untidiness / (untidiness + self.half_lost)
    }

    fn budget(&self, effort: Effort, _cost: f32) -> Budget {
        match effort {
            Effort::Fast => Budget { wanted: 1_000, most: 20_000 },
            Effort::Strong => Budget { wanted: 20_000, most: 200_000 },
        }
    }
}

fn untidiness(grid: &Grid) -> f32 {
    let (cells, size) = (grid.exponents(), grid.size());
    let rows = cells.chunks(size).map(|row| of_line(row.iter()));
    let columns = (0..size).map(|column| of_line(cells[column..].iter().step_by(size)));
    rows.chain(columns).sum()
}

/// A tidy line has few tiles, falls from one end to the other, and does so in small steps.
fn of_line<'a>(line: impl Iterator<Item = &'a u8>) -> f32 {
    let (mut mass, mut rises, mut falls) = (0, 0, 0);
    let mut previous = None;
    for &exponent in line {
        let weight = i32::from(exponent).pow(3);
        let step = weight - previous.unwrap_or(weight);
        mass += weight;
        rises += step.max(0);
        falls -= step.min(0);
        previous = Some(weight);
    }
    CROWDING * mass as f32 + DISORDER * rises.min(falls) as f32 + ROUGHNESS * (rises + falls) as f32
}
