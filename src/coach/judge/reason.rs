//! Why a move is poor: a fault that it has and the best move hasn't.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::shape::*;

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
}

impl Reason {
    /// Every reason.
    pub const ALL: [Self; 12] = [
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
        }
    }
}

/// Gives the tiles concerned if the first move has a fault and the second hasn't.
type Check = fn(&Outcome, &Outcome) -> Option<u64>;

/// The gravest first.
const CHECKS: [(Reason, Check); 14] = [
    (Reason::MissesWin, misses_win),
    (Reason::RisksEnd, risks_end),
    (Reason::LeavesCorner, leaves_corner),
    (Reason::RisksForcedMove, risks_being_forced_out_of_corner),
    (Reason::UnlocksRow, unlocks_row),
    (Reason::MissesCorner, misses_corner),
    (Reason::MissesMerge, misses_large_merge),
    (Reason::TrapsTile, traps_tile),
    (Reason::BreaksChain, breaks_chain),
    (Reason::OpensGap, opens_gap),
    (Reason::LeavesRowOpen, leaves_row_open),
    (Reason::MissesMerge, misses_merge),
    (Reason::MissesPair, misses_pair),
    (Reason::RisksForcedMove, risks_forced_move),
];

pub(super) fn find(played: &Outcome, best: &Outcome) -> Option<(Reason, u64)> {
    CHECKS.into_iter().find_map(|(reason, check)| Some((reason, check(played, best)?)))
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
    (locks && !is_locked(&played.after, row)).then(|| best.origins(row))
}

fn traps_tile(played: &Outcome, best: &Outcome) -> Option<u64> {
    let (now, otherwise) = (trapped(&played.after), trapped(&best.after));
    let anyway = played.destinations(trapped(&played.before) | best.origins(otherwise));
    let at = indices(now & !anyway).next()?;
    let is_worse = now.count_ones() > otherwise.count_ones();
    is_worse.then(|| played.origins(1 << at | neighbours(&played.after, at)))
}

fn opens_gap(played: &Outcome, best: &Outcome) -> Option<u64> {
    let grid = &played.after;
    let at = indices(gaps(grid)).next().filter(|_| gaps(&best.after) == 0)?;
    Some(played.origins(neighbours(grid, at) & chain_tiles(grid)))
}

fn breaks_chain(played: &Outcome, best: &Outcome) -> Option<u64> {
    let (grid, tiles) = (&best.after, best.after.exponents());
    let is_link = |&(a, b): &(usize, usize)| {
        let (low, high) = (tiles[a].min(tiles[b]), tiles[a].max(tiles[b]));
        low < high && !tiles.iter().any(|&tile| low < tile && tile < high)
    };
    let links = touching(grid, chain_tiles(grid)).filter(is_link);
    let links = links.map(|(a, b)| best.origins(1 << a | 1 << b));
    let broken = links.filter(|&link| link.count_ones() == 2 && are_apart(played, link));
    broken.max_by_key(|&link| biggest_among(&best.before, link))
}

fn misses_merge(played: &Outcome, best: &Outcome) -> Option<u64> {
    let missed = best.largest_merge();
    let size = |tiles| biggest_among(&best.before, tiles);
    (size(missed) > size(played.merging)).then_some(missed)
}

fn misses_large_merge(played: &Outcome, best: &Outcome) -> Option<u64> {
    misses_merge(played, best).filter(|tiles| tiles & chain_tiles(&best.before) != 0)
}

fn misses_pair(played: &Outcome, best: &Outcome) -> Option<u64> {
    let pair = largest_pair(&best.after);
    let ready = biggest_among(&played.after, largest_pair(&played.after));
    let tiles = best.origins(pair);
    let is_missed = biggest_among(&best.after, pair) > ready && tiles & played.merging == 0;
    is_missed.then_some(tiles)
}

/// Whether these two tiles neither merge with others nor come to rest side by side.
fn are_apart(outcome: &Outcome, tiles: u64) -> bool {
    let touch = touching(&outcome.after, outcome.destinations(tiles)).next().is_some();
    !touch && tiles & outcome.merging == 0
}
