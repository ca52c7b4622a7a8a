//! The judge's grades, reasons and merits in plain words.

use super::graded::{GradedMove, cells_in};
use crate::coach::judge::{Grade, Merit, Reason};
use crate::dialogs::Look;
use crate::engine::{Direction, Grid};
use crate::view::{PanelText, Text};

pub fn direction(direction: Direction, look: Look) -> &'static str {
    look.say(match direction {
        Direction::Up => Text::Up,
        Direction::Down => Text::Down,
        Direction::Left => Text::Left,
        Direction::Right => Text::Right,
    })
}

pub fn grade(grade: Grade, look: Look) -> &'static str {
    look.say(match grade {
        Grade::Best => PanelText::GradeBest,
        Grade::Good => PanelText::GradeGood,
        Grade::Inaccuracy => PanelText::GradeInaccuracy,
        Grade::Mistake => PanelText::GradeMistake,
        Grade::Blunder => PanelText::GradeBlunder,
    })
}

/// One sentence on why a move has its grade. Where the judge is sure of no cause, it claims none.
pub fn explanation(graded: &GradedMove, look: Look) -> String {
    let contrast = graded.avoids.and_then(|reason| opposite(reason, graded));
    let (phrase, tiles) =
        contrast.unwrap_or_else(|| match (graded.reason, graded.merit, graded.grade) {
            (Some(reason), ..) => fault(reason, graded),
            (_, Some(merit), _) => virtue(merit, graded),
            (.., Grade::Best) => (PanelText::MeritBest, [0; 2]),
            (.., Grade::Good) => (PanelText::MeritGood, [0; 2]),
            _ => (PanelText::ReasonUnknown, [0; 2]),
        });
    let [first, second] = tiles.map(|tile| tile.to_string());
    look.fill(phrase, &[&first, &second])
}

fn fault(reason: Reason, graded: &GradedMove) -> (PanelText, [u64; 2]) {
    let (slid, marked) = (graded.slid(), Tiles::on(&graded.before, graded.cells));
    let (biggest, moved) = (graded.before.highest(), Tiles::on(&slid, graded.cells_after()));
    let (phrase, tile) = match reason {
        Reason::MissesWin => (PanelText::ReasonMissesWin, marked.largest),
        Reason::RisksEnd => (PanelText::ReasonRisksEnd, 0),
        Reason::LeavesCorner => (PanelText::ReasonLeavesCorner, biggest),
        Reason::MissesCorner => (PanelText::ReasonMissesCorner, 0),
        Reason::UnlocksRow if marked.is_column => (PanelText::ReasonUnlocksColumn, biggest),
        Reason::UnlocksRow => (PanelText::ReasonUnlocksRow, biggest),
        Reason::LeavesRowOpen if marked.is_column => (PanelText::ReasonLeavesColumnOpen, biggest),
        Reason::LeavesRowOpen => (PanelText::ReasonLeavesRowOpen, biggest),
        Reason::TrapsTile => (PanelText::ReasonTrapsTile, moved.smallest),
        Reason::OpensGap => (PanelText::ReasonOpensGap, 0),
        Reason::RisksForcedMove if graded.cells == 0 => (PanelText::ReasonRisksForcedMove, 0),
        Reason::RisksForcedMove => (PanelText::ReasonRisksForcedOut, slid.highest()),
        Reason::BreaksChain if moved.largest == moved.smallest => {
            (PanelText::ReasonPartsEquals, moved.largest)
        }
        Reason::BreaksChain => {
            return (PanelText::ReasonBreaksChain, [moved.largest, moved.smallest]);
        }
        Reason::MissesMerge => (PanelText::ReasonMissesMerge, marked.largest),
        // One of the pair may itself come of a merge.
        Reason::MissesPair => (PanelText::ReasonMissesPair, marked.sum / 2),
        Reason::RisksJam => (PanelText::ReasonRisksJam, 0),
    };
    (phrase, [tile, 0])
}

fn virtue(merit: Merit, graded: &GradedMove) -> (PanelText, [u64; 2]) {
    let (slid, marked) = (graded.slid(), Tiles::on(&graded.before, graded.cells));
    let (biggest, is_column) = (slid.highest(), Tiles::on(&slid, graded.cells_after()).is_column);
    let (phrase, tile) = match merit {
        Merit::Wins => (PanelText::MeritWins, biggest),
        Merit::OnlyMove => (PanelText::MeritOnlyMove, 0),
        Merit::AvoidsEnd => (PanelText::MeritAvoidsEnd, 0),
        Merit::TakesCorner => (PanelText::MeritTakesCorner, biggest),
        Merit::KeepsCorner => (PanelText::MeritKeepsCorner, biggest),
        Merit::LocksRow if is_column => (PanelText::MeritLocksColumn, biggest),
        Merit::LocksRow => (PanelText::MeritLocksRow, biggest),
        Merit::KeepsRowLocked if is_column => (PanelText::MeritKeepsColumnLocked, biggest),
        Merit::KeepsRowLocked => (PanelText::MeritKeepsRowLocked, biggest),
        Merit::FreesTile => (PanelText::MeritFreesTile, marked.smallest),
        Merit::AvoidsForcedMove => (PanelText::MeritAvoidsForcedMove, biggest),
        Merit::Merges => (PanelText::MeritMerges, marked.largest),
        Merit::LinesUpMerge => (PanelText::MeritLinesUpMerge, marked.sum / 2),
    };
    (phrase, [tile, 0])
}

/// What the best move does where another has this fault.
pub fn opposite(reason: Reason, best: &GradedMove) -> Option<(PanelText, [u64; 2])> {
    let moved = Tiles::on(&best.slid(), best.cells_after());
    let merit = match reason {
        Reason::RisksEnd => Merit::AvoidsEnd,
        Reason::LeavesCorner => Merit::KeepsCorner,
        Reason::UnlocksRow => Merit::KeepsRowLocked,
        Reason::MissesMerge => Merit::Merges,
        Reason::BreaksChain if moved.largest != moved.smallest => {
            return Some((PanelText::MeritLinksChain, [moved.largest, moved.smallest]));
        }
        Reason::BreaksChain | Reason::MissesPair => Merit::LinesUpMerge,
        _ => return None,
    };
    Some(virtue(merit, best))
}

/// What to do instead, for a player who has this fault often.
pub fn advice(habit: Reason, look: Look) -> &'static str {
    look.say(match habit {
        Reason::MissesCorner => PanelText::HabitNoCorner,
        Reason::LeavesCorner => PanelText::HabitLeavesCorner,
        Reason::UnlocksRow | Reason::LeavesRowOpen => PanelText::HabitOpenRow,
        Reason::TrapsTile | Reason::OpensGap => PanelText::HabitTrapsTile,
        Reason::BreaksChain => PanelText::HabitBreaksChain,
        Reason::MissesWin | Reason::MissesMerge => PanelText::HabitMissesMerge,
        Reason::MissesPair => PanelText::HabitMissesPair,
        Reason::RisksForcedMove => PanelText::HabitForcedMove,
        Reason::RisksEnd | Reason::RisksJam => PanelText::HabitCrowding,
    })
}

/// What a sentence may say of some tiles.
struct Tiles {
    largest: u64,
    smallest: u64,
    sum: u64,
    is_column: bool,
}

impl Tiles {
    fn on(grid: &Grid, cells: u64) -> Self {
        let values = || cells_in(grid, cells).map(|cell| grid.value(cell));
        let columns = Vec::from_iter(cells_in(grid, cells).map(|cell| cell.col));
        Self {
            largest: values().max().unwrap_or(0),
            smallest: values().min().unwrap_or(0),
            sum: values().sum(),
            is_column: columns.len() > 1 && columns.iter().all(|&col| col == columns[0]),
        }
    }
}
