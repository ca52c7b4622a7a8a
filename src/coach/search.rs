//! Expectimax over costs from 0 (safe) to 1 (lost), deepened until its work is done.

use super::Effort;
use super::board::{Board, bits, new_tiles};
use super::memo::{Known, Memo};
use crate::engine::RuleSet;

const LOST: f32 = 1.0;
/// The most new tiles that a search looks ahead.
pub(super) const DEEPEST: u8 = 16;
/// From this depth on, a move that has no rival left is played without more thought.
const TRUSTED_DEPTH: u8 = 2;

/// Work for one answer, in the units of [`Board::work`].
pub(super) struct Budget {
    /// No deeper search begins once this much is done.
    pub wanted: u32,
    /// A search is abandoned here, and the previous depth's answer stands.
    pub most: u32,
}

/// A judgement of positions that needs no search.
pub(super) trait Evaluation {
    type Board: Board;
    /// The share of a cost that still counts if it is a move further off.
    const DISCOUNT: f32;
    /// A move is searched only if its odds of losing seem within this factor of the best move's.
    const HOPEFUL_ODDS: f32;
    /// The same for the moves after the first.
    const LATER_HOPEFUL_ODDS: f32 = Self::HOPEFUL_ODDS;
    /// Whether a cost takes longer to work out than to remember.
    const IS_SLOW: bool = false;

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
    let mut search =
        Search { evaluation, memo, new_tiles: new_tiles(set), work: 0, most: u32::MAX };
    let slides = root.slides();
    let mut costs = slides.each_ref().map(|slid| match slid {
        Some(slid) => search.after_slide(slid, 1),
        None => f32::INFINITY,
    });
    let mut rivals = slides.iter().flatten().count();
    for depth in TRUSTED_DEPTH..=DEEPEST {
        let budget = evaluation.budget(effort, costs.into_iter().fold(LOST, f32::min));
        if rivals < 2 || search.work >= budget.wanted {
            break;
        }
        search.most = budget.most;
        let mut deeper = costs;
        rivals = search.deepen(&slides, &mut deeper, depth, E::HOPEFUL_ODDS);
        if search.work >= search.most {
            break;
        }
        costs = deeper;
    }
    costs.map(|cost| cost.is_finite().then_some(cost))
}

/// The cost of one slide, searched to this depth however poor it looks.
pub(super) fn cost_at<E: Evaluation>(
    evaluation: &E,
    memo: &mut Memo,
    slid: &E::Board,
    set: RuleSet,
    depth: u8,
) -> f32 {
    memo.forget();
    Search { evaluation, memo, new_tiles: new_tiles(set), work: 0, most: u32::MAX }
        .after_slide(slid, depth)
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
        let key = board.key();
        if let Some(known) = self.memo.get(key).filter(|known| known.depth >= depth) {
            return known.cost;
        }
        if self.work >= self.most {
            return LOST;
        }
        let empty = board.empty_cells();
        let mut cost = 0.0;
        for (exponent, chance) in self.new_tiles {
            // A 4 is rare, so it uses up two steps of depth where a 2 uses one.
            let depth = depth.saturating_sub(exponent);
            for cell in bits(empty) {
                cost += chance * self.before_slide(&board.with_tile(cell, exponent), depth);
            }
        }
        cost /= empty.count_ones() as f32;
        self.memo.set(key, Known { cost, depth, is_exact: true });
        cost
    }

    #[inline]
    fn before_slide(&mut self, board: &E::Board, depth: u8) -> f32 {
        self.work += board.work();
        let slides = board.slides();
        let mut costs = [f32::INFINITY; 4];
        for (cost, slid) in costs.iter_mut().zip(&slides) {
            if let Some(slid) = slid {
                let work_out = || self.evaluation.cost(slid);
                *cost = if E::IS_SLOW { self.memo.guess(slid.key(), work_out) } else { work_out() };
            }
        }
        if depth > 0 {
            self.deepen(&slides, &mut costs, depth, E::LATER_HOPEFUL_ODDS);
        }
        let lower = |a: f32, b: f32| if b < a { b } else { a };
        costs.into_iter().map(|cost| E::DISCOUNT * cost).fold(LOST, lower)
    }

    /// Searches the slides that look cheapest first, until the rest look hopeless beside the best
    /// result. Updates their costs, and says how many they were.
    fn deepen(
        &mut self,
        slides: &[Option<E::Board>; 4],
        costs: &mut [f32; 4],
        depth: u8,
        hopeful_odds: f32,
    ) -> usize {
        let (mut waiting, mut hopeful) = (*costs, f32::MAX);
        for searched in 0..4 {
            let next =
                (1..4).fold(0, |best, at| if waiting[at] < waiting[best] { at } else { best });
            let Some(slid) = slides[next].as_ref().filter(|_| waiting[next] <= hopeful) else {
                return searched;
            };
            let cost = self.after_slide(slid, depth);
            (costs[next], waiting[next]) = (cost, f32::INFINITY);
            hopeful = hopeful.min(cost * hopeful_odds / (1.0 + cost * (hopeful_odds - 1.0)));
        }
        4
    }
}
