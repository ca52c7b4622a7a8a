//! Why a move is poor: a fault that it has and the best move hasn't.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::shape::*;
use crate::coach::board::Board;
use crate::engine::Grid;

/// A fault of a move that the best move doesn't share. A row may be a column too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reason {
    /// It passes over a move that makes the target. The cells are the winning pair.
    MissesWin,
    /// The new tile may end the game at once. The cells are the tiles that the best move merges.
    RisksEnd,
    /// The biggest tile leaves its corner.
    LeavesCorner,
    /// The biggest tile ends up in no corner, though the best move has it in one.
    MissesCorner,
    /// The biggest tile's row was locked, and now has a gap.
    UnlocksRow,
    /// The biggest tile's row can still slide, though the best move locks it.
    LeavesRowOpen,
    /// A small tile is shut in by large ones. The cells are that tile and those around it.
    TrapsTile,
    /// It leaves an empty cell between large tiles, where the new tile may fall.
    OpensGap,
    /// The new tile may leave only one move. The cells are the biggest tile, if that move would
    /// take it out of its corner.
    RisksForcedMove,
    /// Two large tiles that are next in size end up apart; the best move has them side by side.
    BreaksChain,
    /// It leaves unmerged two tiles that the best move merges.
    MissesMerge,
    /// Two equal tiles end up apart; the best move has them side by side, ready to merge.
    MissesPair,
    /// The board may jam: with the safest play, the chance of being stuck within eight moves is at
    /// least 5 points higher than after the best move. It has no cells.
    RisksJam,
}

impl Reason {
    /// Every reason.
    pub const ALL: [Self; 13] = [
        Self::MissesWin,
        Self::RisksEnd,
        Self::LeavesCorner,
        Self::MissesCorner,
        Self::UnlocksRow,
        Self::LeavesRowOpen,
        Self::TrapsTile,
        Self::OpensGap,
        Self::RisksForcedMove,
        Self::BreaksChain,
        Self::MissesMerge,
        Self::MissesPair,
        Self::RisksJam,
    ];

    /// Its code in the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissesWin => "misses-win",
            Self::RisksEnd => "risks-end",
            Self::LeavesCorner => "leaves-corner",
            Self::MissesCorner => "misses-corner",
            Self::UnlocksRow => "unlocks-row",
            Self::LeavesRowOpen => "leaves-row-open",
            Self::TrapsTile => "traps-tile",
            Self::OpensGap => "opens-gap",
            Self::RisksForcedMove => "risks-forced-move",
            Self::BreaksChain => "breaks-chain",
            Self::MissesMerge => "misses-merge",
            Self::MissesPair => "misses-pair",
            Self::RisksJam => "risks-jam",
        }
    }
}

/// The least chance of survival that a move gives up if it risks a jam.
const JAM: f32 = 0.05;

/// Gives the tiles concerned if the first move has a fault and the second hasn't.
type Check = fn(&Outcome, &Outcome) -> Option<u64>;

/// The gravest first.
const CHECKS: [(Reason, Check); 17] = [
    (Reason::MissesWin, misses_win),
    (Reason::RisksEnd, risks_end),
    (Reason::LeavesCorner, leaves_corner),
    (Reason::RisksForcedMove, risks_being_forced_out_of_corner),
    (Reason::UnlocksRow, unlocks_row),
    (Reason::MissesCorner, misses_corner),
    (Reason::MissesMerge, misses_large_merge),
    (Reason::TrapsTile, |played, best| traps_tile(played, best, trapped)),
    (Reason::BreaksChain, |played, best| breaks_chain(played, best, chain_tiles)),
    (Reason::OpensGap, opens_gap),
    (Reason::LeavesRowOpen, leaves_row_open),
    (Reason::MissesPair, misses_large_pair),
    (Reason::MissesMerge, misses_merge),
    (Reason::TrapsTile, |played, best| traps_tile(played, best, shut_in)),
    (Reason::BreaksChain, |played, best| breaks_chain(played, best, large_tiles)),
    (Reason::MissesPair, misses_pair),
    (Reason::RisksForcedMove, risks_forced_move),
];

pub(super) fn find(played: &Outcome, best: &Outcome) -> Option<(Reason, u64)> {
    CHECKS.into_iter().find_map(|(reason, check)| Some((reason, check(played, best)?)))
}

/// Whether these chances of survival bear out [`Reason::RisksJam`].
pub(super) fn risks_jam(played: f32, best: f32) -> bool {
    best - played >= JAM
}

fn misses_win(played: &Outcome, best: &Outcome) -> Option<u64> {
    (best.wins && !played.wins).then(|| best.largest_merge())
}

fn risks_end(played: &Outcome, best: &Outcome) -> Option<u64> {
    (played.may_end() && !best.may_end()).then_some(best.merging)
}

fn leaves_corner(played: &Outcome, best: &Outcome) -> Option<u64> {
    let corners = corners_with_biggest(&played.before);
    let leaves = !played.ends_in_corner() && played.destinations(corners) & corners == 0;
    (leaves && best.keeps_corner()).then_some(corners)
}

fn misses_corner(played: &Outcome, best: &Outcome) -> Option<u64> {
    let misses = best.ends_in_corner() && !played.ends_in_corner();
    misses.then(|| played.origins(biggest_tiles(&played.after)))
}

fn risks_being_forced_out_of_corner(played: &Outcome, best: &Outcome) -> Option<u64> {
    let risks = played.may_force_out_of_corner() && !best.may_force();
    risks.then(|| played.origins(corners_with_biggest(&played.after)))
}

fn risks_forced_move(played: &Outcome, best: &Outcome) -> Option<u64> {
    (played.may_force() && !best.may_force() && !best.may_end()).then_some(0)
}

fn unlocks_row(played: &Outcome, best: &Outcome) -> Option<u64> {
    let row = home_row(&played.before);
    let stays_locked = is_locked(&best.before, row) && is_locked(&best.after, row);
    (stays_locked && !is_full(&played.after, row)).then_some(row)
}

fn leaves_row_open(played: &Outcome, best: &Outcome) -> Option<u64> {
    let row = home_row(&best.after);
    let locks = !is_locked(&best.before, row) && is_locked(&best.after, row);
    let tiles = row & !best.before.empty_cells();
    (locks && best.keeps_corner() && !is_locked(&played.after, row)).then_some(tiles)
}

fn traps_tile(played: &Outcome, best: &Outcome, trapped: fn(&Grid) -> u64) -> Option<u64> {
    let (now, otherwise) = (trapped(&played.after), trapped(&best.after));
    let anyway = played.destinations(trapped(&played.before) | best.origins(enclosed(&best.after)));
    let at = indices(now & !anyway).next()?;
    let is_worse = now.count_ones() > otherwise.count_ones();
    is_worse.then(|| played.origins(1 << at | neighbours(&played.after, at)))
}

fn opens_gap(played: &Outcome, best: &Outcome) -> Option<u64> {
    let grid = &played.after;
    let at = indices(gaps(grid)).next().filter(|_| gaps(&best.after) == 0)?;
    Some(played.origins(neighbours(grid, at) & chain_tiles(grid)))
}

/// Only if the move links less than the best one does, all told.
fn breaks_chain(played: &Outcome, best: &Outcome, chain: fn(&Grid) -> u64) -> Option<u64> {
    let linked = |grid| links(grid, chain(grid)).map(|link| sum(grid, link)).sum::<u64>();
    let links = links(&best.after, chain(&best.after));
    largest_apart(played, best, links).filter(|_| linked(&played.after) < linked(&best.after))
}

/// Only if the move scores less than the best one.
fn misses_merge(played: &Outcome, best: &Outcome) -> Option<u64> {
    let grid = &best.before;
    let merges = indices(best.destinations(best.merging)).map(|at| best.origins(1 << at));
    let missed = merges.filter(|pair| pair & played.merging == 0);
    let scores_less = sum(grid, played.merging) < sum(grid, best.merging);
    missed.max_by_key(|&pair| biggest_among(grid, pair)).filter(|_| scores_less)
}

fn misses_large_merge(played: &Outcome, best: &Outcome) -> Option<u64> {
    misses_merge(played, best).filter(|tiles| tiles & chain_tiles(&best.before) != 0)
}

/// Only if the move has less merged or ready to merge than the best one, all told.
fn misses_pair(played: &Outcome, best: &Outcome) -> Option<u64> {
    let promise = |it: &Outcome| {
        let paired = pairs(&it.after).fold(0, |cells, pair| cells | pair);
        sum(&it.after, paired) + sum(&it.before, it.merging)
    };
    largest_apart(played, best, pairs(&best.after)).filter(|_| promise(played) < promise(best))
}

fn misses_large_pair(played: &Outcome, best: &Outcome) -> Option<u64> {
    misses_pair(played, best).filter(|tiles| tiles & large_tiles(&best.before) != 0)
}

/// Of these neighbours after the best move, the largest that the played move leaves apart.
fn largest_apart(
    played: &Outcome,
    best: &Outcome,
    neighbours: impl Iterator<Item = u64>,
) -> Option<u64> {
    let are_apart = |&tiles: &u64| {
        let rest = played.destinations(tiles);
        let are_whole = played.origins(rest) == tiles && rest.count_ones() >= 2;
        are_whole && touching(&played.after, rest).all(|(a, b)| are_one(best, played, a, b))
    };
    let tiles = neighbours.map(|cells| best.origins(cells));
    tiles.filter(are_apart).max_by_key(|&tiles| sum(&best.before, tiles))
}

/// Whether the best move merges the tiles that the played move leaves on these two cells.
fn are_one(best: &Outcome, played: &Outcome, a: usize, b: usize) -> bool {
    best.destinations(played.origins(1 << a | 1 << b)).count_ones() == 1
}
