use crate::engine::codec::decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const BLACK: Self = Self(0, 0, 0);
    pub const WHITE: Self = Self(255, 255, 255);

    pub fn css(self) -> String {
        let [red, green, blue] = [self.0, self.1, self.2].map(|channel| decimal(channel.into()));
        ["rgb(", &red, ",", &green, ",", &blue, ")"].concat()
    }

    /// WCAG's contrast ratio, to within 4%.
    pub(super) fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        if ratio < 1.0 { 1.0 / ratio } else { ratio }
    }

    fn luminance(self) -> f32 {
        // A cubic fit of the sRGB curve: `powf` would add 1 KB to every visit.
        let linear = |channel: u8| {
            let level = f32::from(channel) / 255.0;
            level * (level * (level * 0.305_306 + 0.682_171) + 0.012_523)
        };
        0.2126 * linear(self.0) + 0.7152 * linear(self.1) + 0.0722 * linear(self.2)
    }
}
