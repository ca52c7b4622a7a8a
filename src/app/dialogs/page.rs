use super::{Reviewing, Sharing};
use crate::app::Statistics;
use crate::app::backup::BackupError;
use crate::app::storage::Listed;

/// One dialog, with what it shows.
pub enum Page {
    Menu { can_redo: bool },
    Help,
    Autoplay,
    PastGames(Vec<Listed>),
    Share(Box<Sharing>),
    Statistics(Statistics),
    Backup(Option<Transfer>),
    Review(Box<Reviewing>),
}

impl Page {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu { .. } => "menu",
            Self::Help => "help",
            Self::Autoplay => "autoplay",
            Self::PastGames(_) => "past-games",
            Self::Share(_) => "share",
            Self::Statistics(_) => "statistics",
            Self::Backup(_) => "backup",
            Self::Review(_) => "review",
        }
    }
}

/// How the last export or import went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transfer {
    /// Not whole if some stored item was damaged, or written by a later release.
    Exported {
        games: u64,
        is_whole: bool,
    },
    Imported {
        games: u64,
        is_kept: bool,
    },
    Refused(BackupError),
    Unreadable,
}
