#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const BLACK: Self = Self(0, 0, 0);
    pub const WHITE: Self = Self(255, 255, 255);

    /// From red, green and blue between 0 and 1. Anything beyond is clipped.
    pub fn from_levels(levels: [f32; 3]) -> Self {
        let [red, green, blue] = levels.map(|level| (level * 255.0 + 0.5) as u8);
        Self(red, green, blue)
    }

    fn levels(self) -> [f32; 3] {
        [self.0, self.1, self.2].map(|channel| f32::from(channel) / 255.0)
    }

    pub fn css(self) -> String {
        format!("rgb({},{},{})", self.0, self.1, self.2)
    }

    /// This colour with a share, from 0 to 1, of another.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.levels(), other.levels());
        Self::from_levels([0, 1, 2].map(|index| from[index] + (to[index] - from[index]) * share))
    }

    /// The same hue at another lightness, from 0 for black to 1 for white, as in HSL.
    pub(super) fn with_lightness(self, lightness: f32) -> Self {
        let [lowest, highest] = [self.0.min(self.1).min(self.2), self.0.max(self.1).max(self.2)];
        let own = (f32::from(lowest) + f32::from(highest)) / 510.0;
        let room = |lightness: f32| 0.501 - (lightness - 0.5).abs();
        // At full saturation a dark colour would turn neon.
        let stretch = 0.7 * (room(lightness) / room(own)).min(1.0);
        Self::from_levels(self.levels().map(|level| lightness + (level - own) * stretch))
    }

    /// A neighbouring hue.
    pub(super) fn shifted(self) -> Self {
        self.mixed(Self(self.2, self.0, self.1), 0.3)
    }

    /// WCAG's contrast ratio, to within 4%.
    pub(super) fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        if ratio < 1.0 { 1.0 / ratio } else { ratio }
    }

    fn luminance(self) -> f32 {
        // A cubic fit of the sRGB curve: `powf` would add 1 KB to every visit.
        let linear = |level: f32| level * (level * (level * 0.305_306 + 0.682_171) + 0.012_523);
        let [red, green, blue] = self.levels().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}
