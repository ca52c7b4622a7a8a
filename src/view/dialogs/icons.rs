use super::{Node, node};

#[derive(Clone, Copy)]
pub enum Icon {
    Arrow,
    Back,
    Bars,
    Box,
    Calendar,
    Clock,
    Close,
    Play,
    Power,
    Pulse,
    Question,
    Redo,
    Share,
}

impl Icon {
    /// Strokes on a 24-unit square.
    fn path(self) -> &'static str {
        match self {
            Self::Arrow => "M12 19V5m-6 6 6-6 6 6",
            Self::Back => "m15 5-7 7 7 7",
            Self::Bars => "M5 20v-7m7 7V4m7 16V9",
            Self::Box => "M3 4h18v5H3zm2 5v11h14V9m-9 4h4",
            Self::Calendar => "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
            Self::Clock => "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m9-5v5l3 2",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Play => "M7 4v16l13-8z",
            Self::Power => "M12 3v9M7 6a8 8 0 1 0 10 0",
            Self::Pulse => "M3 13h4l3-8 4 14 3-6h4",
            Self::Question => {
                "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0m6.5-2.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.6m0 3.4v.1"
            }
            Self::Redo => "m15 14 5-5-5-5m5 5H10a5.5 5.5 0 0 0 0 11h3",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
        }
    }

    pub fn draw(self) -> Node {
        let svg = node("svg").set("viewBox", "0 0 24 24").set("aria-hidden", true);
        svg.with([node("path").set("d", self.path())])
    }
}
