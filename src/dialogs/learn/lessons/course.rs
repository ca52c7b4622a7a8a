//! The lessons, which are model-written. A test holds each position against the judge.

use crate::coach::judge::Reason;
use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::engine::Grid;
use crate::view::PanelText;

pub struct Lesson {
    /// Progress is stored under it.
    pub name: &'static str,
    pub(super) title: PanelText,
    pub(super) idea: PanelText,
    /// The board beside the idea. A star follows each tile to point out.
    example: &'static str,
    pub positions: &'static [Position],
}

/// A 4×4 board under the classic rules.
pub struct Position {
    pub(super) task: PanelText,
    board: &'static str,
    /// The moves that the task allows. In play the judge decides, so it must agree.
    pub answers: &'static [Direction],
    /// What the judge must find wrong with one of the other moves.
    pub pitfall: Reason,
}

impl Lesson {
    pub(super) fn curing(habit: Reason) -> &'static Self {
        match habit {
            Reason::LeavesCorner | Reason::MissesCorner => &CORNER,
            Reason::UnlocksRow | Reason::LeavesRowOpen => &ROW,
            Reason::TrapsTile | Reason::OpensGap | Reason::BreaksChain | Reason::MissesPair => {
                &CHAIN
            }
            Reason::RisksForcedMove | Reason::RisksEnd | Reason::RisksJam => &FORCED,
            Reason::MissesMerge | Reason::MissesWin => &FINISH,
        }
    }

    pub(super) fn next(&self) -> Option<&'static Self> {
        COURSE.iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }

    pub(super) fn example(&self) -> Grid {
        Grid::from_text(&self.example.replace('*', "")).expect("an example is a position")
    }

    pub(super) fn marks(&self) -> u64 {
        let cells = self.example.split_whitespace().enumerate();
        cells.map(|(index, cell)| u64::from(cell.ends_with('*')) << index).sum()
    }
}

impl Position {
    pub fn grid(&self) -> Grid {
        Grid::from_text(self.board).expect("a lesson's board is a position")
    }
}

pub static COURSE: [Lesson; 6] = [CORNER, ROW, CHAIN, FORCED, RECOVER, FINISH];

const CORNER: Lesson = Lesson {
    name: "corner",
    title: PanelText::LessonCorner,
    idea: PanelText::LessonCornerIdea,
    example: "
           .    .    .    .
           2    .    .    .
           8    4    2    .
         256*  64   16    4",
    positions: &[
        Position {
            task: PanelText::LessonCornerEnter,
            board: "
                   .    .    .    .
                   .    .    4    2
                   .    8    2    4
                   .  256   64   16",
            answers: &[Left],
            pitfall: Reason::MissesCorner,
        },
        Position {
            task: PanelText::LessonCornerBeforeMerge,
            board: "
                   .    .    .    .
                   4    .    .    .
                 512    8    8    .
                   .  256   64   16",
            answers: &[Down],
            pitfall: Reason::MissesCorner,
        },
        Position {
            task: PanelText::LessonCornerStay,
            board: "
                   .    .    .    2
                  16    8    .    .
                  16   64   32    2
                 512  128   32    .",
            answers: &[Down, Left],
            pitfall: Reason::LeavesCorner,
        },
        Position {
            task: PanelText::LessonCornerGap,
            board: "
                   8    2    .    4
                   4   16    4    .
                   4    8   16    2
                1024  512  256    .",
            answers: &[Down, Left],
            pitfall: Reason::LeavesCorner,
        },
    ],
};

const ROW: Lesson = Lesson {
    name: "row",
    title: PanelText::LessonRow,
    idea: PanelText::LessonRowIdea,
    example: "
           .    .    .    .
           .    .    .    2
           .    2    4    8
         256* 128*  32*  16*",
    positions: &[
        Position {
            task: PanelText::LessonRowFull,
            board: "
                   .    .    .    .
                   .    4    .    4
                   .    4    .    8
                 512  256  128   64",
            answers: &[Down, Left, Right],
            pitfall: Reason::UnlocksRow,
        },
        Position {
            task: PanelText::LessonRowFill,
            board: "
                   .    .    .    .
                  16    8    .    .
                  16   16   16   64
                 512  256  128    .",
            answers: &[Down],
            pitfall: Reason::LeavesRowOpen,
        },
        Position {
            task: PanelText::LessonRowPair,
            board: "
                   .    .    .    .
                   .   64    2    2
                  16   16   16    2
                1024  512    8    8",
            answers: &[Down, Left],
            pitfall: Reason::LeavesCorner,
        },
    ],
};

const CHAIN: Lesson = Lesson {
    name: "chain",
    title: PanelText::LessonChain,
    idea: PanelText::LessonChainIdea,
    example: "
           .    .    .    .
           2    .    .    .
           4    2   16*  32*
         512* 256* 128*  64*",
    positions: &[
        Position {
            task: PanelText::LessonChainGap,
            board: "
                   .    .    2    .
                   2    2    4    4
                   4   64   32   32
                1024  512  256   64",
            answers: &[Right],
            pitfall: Reason::OpensGap,
        },
        Position {
            task: PanelText::LessonChainFeed,
            board: "
                   .    .    .    .
                   .    4    .    8
                   4    8   32   64
                1024  512  256  128",
            answers: &[Left],
            pitfall: Reason::MissesPair,
        },
        Position {
            task: PanelText::LessonChainStray,
            board: "
                   .    .    .    .
                   4    2    .    2
                   .    .  128    2
                 512  128   32    8",
            answers: &[Left, Right],
            pitfall: Reason::BreaksChain,
        },
    ],
};

const FORCED: Lesson = Lesson {
    name: "forced",
    title: PanelText::LessonForced,
    idea: PanelText::LessonForcedIdea,
    example: "
           .    .    .    .
           .    .    .    .
           2*   4*   8*  16*
         256* 128*  64*  32*",
    positions: &[
        Position {
            task: PanelText::LessonForcedBlock,
            board: "
                   .    .    .    .
                   4    8    4    .
                   4    8   32   64
                1024  512  256  128",
            answers: &[Down],
            pitfall: Reason::RisksForcedMove,
        },
        Position {
            task: PanelText::LessonForcedDown,
            board: "
                   2    .    .    4
                   2    4    .    .
                   2   16   32   64
                1024  512  256  128",
            answers: &[Left, Right],
            pitfall: Reason::RisksForcedMove,
        },
        Position {
            task: PanelText::LessonForcedMerge,
            board: "
                   .    .    .    .
                   4    2    2    2
                   4   16   32    8
                1024  128   64   16",
            answers: &[Down, Left],
            pitfall: Reason::RisksForcedMove,
        },
        Position {
            task: PanelText::LessonForcedCrowded,
            board: "
                   2    4    .    2
                   2    4   16    4
                   4   16   32    8
                 512  128   64   16",
            answers: &[Down, Left],
            pitfall: Reason::RisksEnd,
        },
    ],
};

const RECOVER: Lesson = Lesson {
    name: "recover",
    title: PanelText::LessonRecover,
    idea: PanelText::LessonRecoverIdea,
    example: "
           .    .    .    .
           .    .    .    2
           .    4    8   16
           2* 512* 256   64",
    positions: &[
        Position {
            task: PanelText::LessonRecoverBack,
            board: "
                   .    .    .    .
                   .    .    .    .
                   2    8    2    4
                   .  512  256   64",
            answers: &[Left],
            pitfall: Reason::MissesCorner,
        },
        Position {
            task: PanelText::LessonRecoverHold,
            board: "
                   .    .    .    .
                   2    2    .    2
                  16    2    4    8
                   4 1024  512  128",
            answers: &[Down, Left, Right],
            pitfall: Reason::BreaksChain,
        },
        Position {
            task: PanelText::LessonRecoverLift,
            board: "
                   .    .    .    .
                   .    .    2    .
                 512  256   64    .
                   2    2    2    .",
            answers: &[Up],
            pitfall: Reason::MissesCorner,
        },
        Position {
            task: PanelText::LessonRecoverAcross,
            board: "
                   4    4   16    2
                   4   16   64    .
                  16  128    .    .
                   4  256    .    .",
            answers: &[Right],
            pitfall: Reason::MissesCorner,
        },
    ],
};

const FINISH: Lesson = Lesson {
    name: "finish",
    title: PanelText::LessonFinish,
    idea: PanelText::LessonFinishIdea,
    example: "
           .    .    .    .
           2    .    .    .
           4    8   64*  64*
        1024* 512* 256* 128*",
    positions: &[
        Position {
            task: PanelText::LessonFinishStart,
            board: "
                   .    .    .    .
                   .    .    .    .
                   8    4   64   64
                1024  512  256  128",
            answers: &[Right],
            pitfall: Reason::RisksForcedMove,
        },
        Position {
            task: PanelText::LessonFinishDrop,
            board: "
                   .    .    .    .
                   .    .    .    .
                   .    4    8  128
                1024  512  256  128",
            answers: &[Down],
            pitfall: Reason::BreaksChain,
        },
        Position {
            task: PanelText::LessonFinishRoll,
            board: "
                   .    .    .    .
                   4    2    .    .
                   8    4    .    .
                1024  512  256  256",
            answers: &[Left, Right],
            pitfall: Reason::LeavesCorner,
        },
        Position {
            task: PanelText::LessonFinishWin,
            board: "
                   .    .    .    .
                   2    .    .    .
                   8    4    .    .
                1024 1024    4    2",
            answers: &[Left, Right],
            pitfall: Reason::MissesWin,
        },
    ],
};
