//! Expectimax over costs from 0 (safe) to 1 (lost), deepened until its work is done.

use super::Effort;
use super::board::{Board, bits, new_tiles};
use super::memo::{Known, Memo};
use crate::engine::{Direction, RuleSet};

const LOST: f32 = 1.0;
const DEEPEST: u8 = 24;

/// Work for one answer.
pub(super) struct Budget {
    /// No deeper search begins once this much is done.
    pub wanted: u32,
    /// A search is abandoned here, and the previous depth's answer stands.
    pub most: u32,
}

/// A judgement of positions that needs no search.
pub(super) trait Evaluation {
    type Board: Board;

    /// The cost of a position after a slide and before its new tile.
    fn cost(&self, board: &Self::Board) -> f32;

    /// The work that a position deserves if its best move costs this much.
    fn budget(&self, effort: Effort, cost: f32) -> Budget;
}

/// The cost of each direction that moves.
pub(super) fn costs<E: Evaluation>(
    evaluation: &E,
    memo: &mut Memo,
    root: E::Board,
    set: RuleSet,
    effort: Effort,
) -> [Option<f32>; 4] {
    memo.forget();
    let slides = Direction::ALL.map(|direction| root.slid(direction));
    let mut costs = slides.map(|slid| slid.map(|slid| evaluation.cost(&slid)));
    let mut search = Search { evaluation, memo, new_tiles: new_tiles(set), work: 0, most: 0 };
    for depth in 1..=DEEPEST {
        let lowest = costs.into_iter().flatten().fold(LOST, f32::min);
        let budget = evaluation.budget(effort, lowest);
        if search.work >= budget.wanted {
            break;
        }
        search.most = budget.most;
        let deeper = slides.map(|slid| slid.map(|slid| search.after_slide(&slid, depth)));
        if search.work >= search.most {
            break;
        }
        costs = deeper;
    }
    costs
}

struct Search<'a, E> {
    evaluation: &'a E,
    memo: &'a mut Memo,
    new_tiles: [(u8, f32); 2],
    work: u32,
    most: u32,
}

impl<E: Evaluation> Search<'_, E> {
    fn after_slide(&mut self, board: &E::Board, depth: u8) -> f32 {
        if depth == 0 || self.work >= self.most {
            return self.evaluation.cost(board);
        }
        if let Some(known) = self.memo.get(board.key()).filter(|known| known.depth == depth) {
            return known.cost;
        }
        let empty = board.empty_cells();
        let mut cost = 0.0;
        for (exponent, chance) in self.new_tiles {
            for cell in bits(empty) {
                cost += chance * self.before_slide(&board.with_tile(cell, exponent), depth - 1);
            }
        }
        cost /= empty.count_ones() as f32;
        self.memo.set(board.key(), Known { cost, depth, is_exact: true });
        cost
    }

    fn before_slide(&mut self, board: &E::Board, depth: u8) -> f32 {
        self.work += board.work();
        let slides = Direction::ALL.into_iter().filter_map(|direction| board.slid(direction));
        slides.map(|slid| self.after_slide(&slid, depth)).fold(LOST, f32::min)
    }
}
