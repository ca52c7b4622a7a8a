//! Why a move is good: something that it achieves, or avoids where another move doesn't.

use serde::{Deserialize, Serialize};

use super::outcome::Outcome;
use super::shape::*;

/// What a good move achieves. A row may be a column too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Merit {
    /// It makes the target.
    Wins,
    /// No other direction moves.
    OnlyMove,
    /// The game can't end with the next tile, as it may after another move.
    AvoidsEnd,
    /// It brings the biggest tile into a corner.
    TakesCorner,
    /// The biggest tile stays in its corner, which it leaves after another move.
    KeepsCorner,
    /// It fills the biggest tile's row, so that it can't slide.
    LocksRow,
    /// The biggest tile's row stays locked, as it doesn't after another move.
    KeepsRowLocked,
    /// It lets out a small tile that large ones had shut in.
    FreesTile,
    /// The next move can't be forced, as it may after another move.
    AvoidsForcedMove,
    /// It merges tiles. The cells are the largest of them.
    Merges,
    /// It brings equal tiles side by side, ready to merge.
    LinesUpMerge,
}

/// Gives the tiles concerned if a move has a merit. It is shown all the legal moves too.
type Check = fn(&Outcome, &[Outcome]) -> Option<u64>;

/// The most telling first. What nearly every sound move does comes last.
const CHECKS: [(Merit, Check); 12] = [
    (Merit::Wins, |it, _| it.wins.then(|| it.largest_merge())),
    (Merit::OnlyMove, |_, all| (all.len() == 1).then_some(0)),
    (Merit::AvoidsEnd, avoids_end),
    (Merit::TakesCorner, takes_corner),
    (Merit::Merges, |it, _| some(it.largest_merge() & chain_tiles(&it.before))),
    (Merit::AvoidsForcedMove, avoids_forced_move),
    (Merit::LocksRow, locks_row),
    (Merit::FreesTile, frees_tile),
    (Merit::LinesUpMerge, lines_up_merge),
    (Merit::Merges, |it, _| some(it.largest_merge())),
    (Merit::KeepsRowLocked, keeps_row_locked),
    (Merit::KeepsCorner, keeps_corner),
];

pub(super) fn find(outcome: &Outcome, all: &[Outcome]) -> Option<(Merit, u64)> {
    CHECKS.into_iter().find_map(|(merit, check)| Some((merit, check(outcome, all)?)))
}

fn some(cells: u64) -> Option<u64> {
    (cells != 0).then_some(cells)
}

fn avoids_end(it: &Outcome, all: &[Outcome]) -> Option<u64> {
    (!it.may_end() && all.iter().any(Outcome::may_end)).then_some(it.merging)
}

fn takes_corner(it: &Outcome, _: &[Outcome]) -> Option<u64> {
    let takes = corners_with_biggest(&it.before) == 0 && biggest(&it.after) >= LARGE;
    some(it.origins(corners_with_biggest(&it.after))).filter(|_| takes)
}

fn keeps_corner(it: &Outcome, all: &[Outcome]) -> Option<u64> {
    let keeps = it.keeps_corner() && !all.iter().all(Outcome::keeps_corner);
    keeps.then(|| corners_with_biggest(&it.before) & corners_with_biggest(&it.after))
}

fn avoids_forced_move(it: &Outcome, all: &[Outcome]) -> Option<u64> {
    let is_safe = it.keeps_corner() && !it.may_force() && !it.may_end();
    let avoids = is_safe && all.iter().any(Outcome::may_force_out_of_corner);
    avoids.then(|| corners_with_biggest(&it.before))
}

fn locks_row(it: &Outcome, _: &[Outcome]) -> Option<u64> {
    let row = home_row(&it.after);
    let locks = !is_full(&it.before, row) && is_locked(&it.after, row);
    (locks && biggest(&it.after) >= LARGE).then(|| it.origins(row))
}

fn keeps_row_locked(it: &Outcome, all: &[Outcome]) -> Option<u64> {
    let row = home_row(&it.before);
    let keeps = is_locked(&it.before, row) && is_locked(&it.after, row);
    (keeps && all.iter().any(|other| !is_full(&other.after, row))).then_some(row)
}

fn frees_tile(it: &Outcome, _: &[Outcome]) -> Option<u64> {
    some(trapped(&it.before)).filter(|_| trapped(&it.after) == 0)
}

/// Only if the pair is larger than anything that the move merges.
fn lines_up_merge(it: &Outcome, _: &[Outcome]) -> Option<u64> {
    let pair = largest_pair(&it.after);
    let size = |tiles| biggest_among(&it.before, tiles);
    let outdone = size(it.merging).max(size(largest_pair(&it.before)));
    (biggest_among(&it.after, pair) > outdone).then(|| it.origins(pair))
}
