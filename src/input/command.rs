use crate::engine::Direction;

/// What a player or a script asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Direction),
    Undo,
    Redo,
    NewGame,
    KeepGoing,
    /// Puts the end banner away and leaves the final board on screen.
    Cancel,
    RestorePrevious,
    Quit,
    Resume,
    Hint,
    /// Leaves a replay, the daily game or a shared game.
    Back,
    PlayFromHere,
    TogglePlayback,
    CycleSpeed,
    DismissNotice,
    Open(Panel),
    Read(Reading),
    /// Moves focus into the grid that mirrors the board.
    Explore,
}

/// A dialog that opens straight from the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Menu,
    Help,
    Review,
    Share,
}

impl Panel {
    pub fn name(self) -> &'static str {
        ["menu", "help", "review", "share"][self as usize]
    }
}

/// Something to read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Row(usize),
    Board,
    Score,
}

impl Command {
    /// The command that a button names in its `data-command`.
    pub fn from_name(name: &str) -> Option<Self> {
        const NAMED: [(&str, Command); 18] = [
            ("undo", Command::Undo),
            ("redo", Command::Redo),
            ("new-game", Command::NewGame),
            ("keep-going", Command::KeepGoing),
            ("cancel", Command::Cancel),
            ("restore", Command::RestorePrevious),
            ("quit", Command::Quit),
            ("resume", Command::Resume),
            ("hint", Command::Hint),
            ("back", Command::Back),
            ("play-from-here", Command::PlayFromHere),
            ("playback", Command::TogglePlayback),
            ("speed", Command::CycleSpeed),
            ("dismiss", Command::DismissNotice),
            ("menu", Command::Open(Panel::Menu)),
            ("help", Command::Open(Panel::Help)),
            ("review", Command::Open(Panel::Review)),
            ("share", Command::Open(Panel::Share)),
        ];
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|(_, command)| *command);
        named.or_else(|| Direction::from_name(name).ok().map(Self::Move))
    }
}
