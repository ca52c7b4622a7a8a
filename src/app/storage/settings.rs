use super::{Store, key};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Light or dark, as the system is.
    #[default]
    Auto,
    Light,
    Dark,
    Contrast,
    Stone,
    Prism,
}

impl Theme {
    pub const ALL: [Self; 6] =
        [Self::Auto, Self::Light, Self::Dark, Self::Contrast, Self::Stone, Self::Prism];

    pub fn name(self) -> &'static str {
        ["auto", "light", "dark", "contrast", "stone", "prism"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}

/// How fast tiles move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Off,
    Fast,
    #[default]
    Normal,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Off, Self::Fast, Self::Normal];

    pub fn name(self) -> &'static str {
        ["off", "fast", "normal"][self as usize]
    }
}

/// The player's choices that hold for every game on the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// A language tag, or `auto`.
    pub language: String,
    pub speed: Speed,
    pub direction_buttons: bool,
    pub letter_shortcuts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            language: "auto".into(),
            speed: Speed::default(),
            direction_buttons: false,
            letter_shortcuts: true,
        }
    }
}

impl Settings {
    pub fn read(store: &Store) -> Option<Self> {
        store.read(&key::settings(), Self::parse)
    }

    pub fn write(&self, store: &Store) {
        store.write(&key::settings(), &self.spell());
    }

    /// `name=value` pairs between spaces. The hosted page reads the theme from them before it paints.
    pub fn spell(&self) -> String {
        let switch = |on| if on { "on" } else { "off" };
        let pairs = [
            ["theme=", self.theme.name()],
            [" lang=", &self.language],
            [" speed=", self.speed.name()],
            [" buttons=", switch(self.direction_buttons)],
            [" letters=", switch(self.letter_shortcuts)],
        ];
        pairs.as_flattened().concat()
    }

    pub fn parse(payload: &str) -> Option<Self> {
        let mut settings = Self::default();
        for pair in payload.split(' ') {
            let (name, value) = pair.split_once('=')?;
            settings.set(name, value)?;
        }
        Some(settings)
    }

    /// `None`, and no change, for an unknown name or value.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let switch = matches!(value, "on" | "off").then_some(value == "on");
        let is_tag = value.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match name {
            "theme" => self.theme = Theme::from_name(value)?,
            "lang" if is_tag => self.language = value.into(),
            "speed" => self.speed = Speed::ALL.into_iter().find(|speed| speed.name() == value)?,
            "buttons" => self.direction_buttons = switch?,
            "letters" => self.letter_shortcuts = switch?,
            _ => return None,
        }
        Some(())
    }
}
