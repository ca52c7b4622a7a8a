use crate::coach::review::Batch;

/// What a control in a dialog asks for. Its argument is the control's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Goes to the page with this name.
    Open,
    Back,
    Close,
    /// A choice from the menu, as `name=value`.
    Choose,
    /// Closes the dialog and gives the game this command.
    Command,
    Daily,
    /// Starts autoplay at this pace.
    Autoplay,
    /// Shows the statistics of another `size=…` or `rules=…`.
    Compare,
    /// These three take the id of a stored game.
    Resume,
    Replay,
    Review,
    /// Asks the coach again after a failure.
    Retry,
    /// Plays on from this cursor of the reviewed game.
    TryAgain,
    /// Opens a pasted link or record.
    OpenLink,
    Export,
}

impl Action {
    const NAMED: [(&str, Self); 15] = [
        ("open", Self::Open),
        ("back", Self::Back),
        ("close", Self::Close),
        ("choose", Self::Choose),
        ("command", Self::Command),
        ("daily", Self::Daily),
        ("autoplay", Self::Autoplay),
        ("compare", Self::Compare),
        ("resume", Self::Resume),
        ("replay", Self::Replay),
        ("review", Self::Review),
        ("retry", Self::Retry),
        ("try-again", Self::TryAgain),
        ("open-link", Self::OpenLink),
        ("export", Self::Export),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMED[self as usize].0
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|(known, _)| *known == name).map(|(_, action)| action)
    }
}

/// What the dialogs need done outside themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// An event for the game, by the name and argument that its `act` takes.
    Act(String, String),
    Download {
        name: String,
        text: String,
    },
    /// A question for the coach. The answer must carry the ticket.
    Assess(u32, Batch),
}

impl Request {
    pub fn act(name: &str, argument: &str) -> Self {
        Self::Act(name.into(), argument.into())
    }
}
