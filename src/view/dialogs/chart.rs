//! The review's chart of danger over a game.

use super::{Look, Node, node};
use crate::coach::review::{HORIZON, Report, TurningPoint};
use crate::view::{PanelText, Text};

/// The drawing's width and height. It is stretched to fit, so its labels are HTML.
const SCALE: usize = 1000;
/// How far the turning points' numbers stand above the drawing, and at least from each other.
const PIN_HEIGHT: usize = 90;
const PIN_SPACING: usize = 100;
/// From this chance of losing on, the text equivalent calls a position dangerous.
const DANGEROUS: f32 = 0.1;
const MOST_SPELLS_NAMED: usize = 8;

/// A chance in whole percent, never rounded to a certainty that it isn't.
pub fn percent(chance: f32) -> String {
    // Sums of many single-precision odds miss 0 and 1 by less than this.
    const NOISE: f32 = 1e-5;
    match (chance * 100.0).round() as u32 {
        0 if chance > NOISE => "<1%".into(),
        100 if chance < 1.0 - NOISE => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

pub struct Chart<'a> {
    pub report: &'a Report,
    /// The numbers of the first and the last move reviewed.
    pub moves: (u64, u64),
}

impl Chart<'_> {
    pub fn draw(&self, look: Look) -> Node {
        let (line, pins) = (self.line(), self.pins());
        let leader = |(pin, point): (&usize, &TurningPoint)| {
            let (x, y) = self.place_of(point);
            let bend = format!("M{pin} -{PIN_HEIGHT}L{x} 0V{y}");
            [node("path.leader").set("d", bend), node("path.dot").set("d", format!("M{x} {y}h.01"))]
        };
        let drawing = node("svg")
            .set("viewBox", format!("0 0 {SCALE} {SCALE}"))
            .set("preserveAspectRatio", "none")
            .with([
                node("path.rules").set("d", format!("M0 0H{SCALE}M0 {}H{SCALE}", SCALE / 2)),
                node("path.area").set("d", format!("{line}V{SCALE}H0z")),
                node("path.curve").set("d", line),
            ])
            .with(pins.iter().zip(&self.report.turning_points).flat_map(leader));
        let markers = pins.iter().zip(1..).map(|(x, place): (_, usize)| {
            let style = format!("--x:{x};--y:-{PIN_HEIGHT}");
            node("span.marker").set("style", style).text(place.to_string())
        });
        let move_number = |number| look.fill(PanelText::MoveNumber, &[&look.number(number)]);
        let labels = |selector, labels: Vec<String>| {
            node(selector).with(labels.into_iter().map(|label| node("span").text(label)))
        };
        let picture = node("div.chart").set("role", "img");
        let title = look.fill(PanelText::DangerNote, &[&HORIZON.to_string()]);
        node("figure").with([
            picture.set("aria-label", title).set("aria-describedby", "chart-in-words").with([
                labels("div.chances", [1.0, 0.25, 0.0].map(percent).into()),
                node("div.plot").with([drawing]).with(markers),
                labels("div.moves", vec![move_number(self.moves.0), move_number(self.moves.1)]),
            ]),
            node("figcaption.note").set("id", "chart-in-words").text(self.in_words(look)),
        ])
    }

    /// Where each turning point's number goes: above the point, or as near as its neighbours allow.
    fn pins(&self) -> Vec<usize> {
        let points = &self.report.turning_points;
        let mut pins: Vec<_> = points.iter().map(|point| self.place_of(point).0).collect();
        let mut limit = SCALE;
        for (index, pin) in pins.iter_mut().enumerate().rev() {
            *pin = (*pin).clamp(index * PIN_SPACING, limit);
            limit = pin.saturating_sub(PIN_SPACING);
        }
        pins
    }

    fn place_of(&self, point: &TurningPoint) -> (usize, usize) {
        self.place(point.cursor / self.report.moves_per_point)
    }

    /// Height goes by the square root, or the close calls of a careful game wouldn't show.
    fn place(&self, point: usize) -> (usize, usize) {
        let danger = &self.report.danger;
        let x = point * SCALE / (danger.len() - 1).max(1);
        (x, ((1.0 - danger[point].sqrt()) * SCALE as f32).round() as usize)
    }

    fn line(&self) -> String {
        let points = (0..self.report.danger.len()).map(|point| self.place(point));
        let points: Vec<_> = points.map(|(x, y)| format!("{x} {y}")).collect();
        // The last stroke gives a game of one move a line too.
        format!("M{}H{SCALE}", points.join("L"))
    }

    /// The spells of danger, each as its first and last move and its peak.
    fn spells(&self) -> Vec<(u64, u64, f32)> {
        let step = self.report.moves_per_point as u64;
        let (mut spells, mut first) = (Vec::new(), self.moves.0);
        for run in self.report.danger.chunk_by(|a, b| (*a >= DANGEROUS) == (*b >= DANGEROUS)) {
            let (next, peak) =
                (first + run.len() as u64 * step, run.iter().copied().fold(0.0, f32::max));
            if peak >= DANGEROUS {
                spells.push((first, (next - 1).min(self.moves.1), peak));
            }
            first = next;
        }
        spells
    }

    fn in_words(&self, look: Look) -> String {
        let mut spells = self.spells();
        if spells.is_empty() {
            return look.fill(PanelText::NoDanger, &[&percent(DANGEROUS)]);
        }
        let count = spells.len();
        while spells.len() > MOST_SPELLS_NAMED {
            let mildest = (0..spells.len()).min_by(|&a, &b| spells[a].2.total_cmp(&spells[b].2));
            spells.remove(mildest.unwrap_or(0));
        }
        let spell = |&(first, last, peak): &(u64, u64, f32)| {
            let phrase = if first == last { PanelText::SpellOfOne } else { PanelText::Spell };
            look.fill(phrase, &[&look.number(first), &percent(peak), &look.number(last)])
        };
        let named: Vec<_> = spells.iter().map(spell).collect();
        let phrase = if count > spells.len() { PanelText::WorstSpells } else { PanelText::Spells };
        look.fill(phrase, &[&percent(DANGEROUS), &named.join(look.say(Text::ListSeparator))])
    }
}
