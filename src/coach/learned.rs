//! The 4×4 evaluation until 2048: the risk of losing, from pattern weights that the tuner learned.

use super::Effort;
use super::bitboard::{Bitboard, ROWS};
use super::patterns::{HALVES, Patterns, STAGES, Visitor, mirrored};
use super::risks::{Risks, UNIT};
use super::search::{Budget, Evaluation};
use super::weights::*;

const WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// The evaluation, ready for use.
pub struct Learned {
    patterns: Patterns,
    stages: [i16; STAGES],
    lines: Box<[[i16; ROWS]; 2]>,
    patches: Box<[[[i16; HALVES]; HALVES]; 2]>,
    risks: Risks,
}

impl Default for Learned {
    /// Unpacks the weights into tables, so that a pattern costs one look-up.
    fn default() -> Self {
        let (stage_bytes, rest) = WEIGHTS.split_at(STAGES);
        let (line_bytes, patch_bytes) = rest.split_at(rest.len() - PATCH_BYTES);
        let factor = |byte: &u8| FACTOR_SCALE.weight(byte.cast_signed());

        let mut lines = vec![0; 2 * ROWS];
        for (table, bytes) in lines.chunks_mut(ROWS).zip(line_bytes.chunks(line_bytes.len() / 2)) {
            for (line, byte) in stored_lines().zip(bytes) {
                table[usize::from(line)] = whole(LINE_SCALE.weight(byte.cast_signed()));
                table[usize::from(mirrored(line))] = table[usize::from(line)];
            }
        }
        let factors: Vec<f32> = patch_bytes.iter().map(factor).collect();
        let (outer, inner) = factors.split_at(PATCH_BYTES / 2);
        Self {
            patterns: Patterns::default(),
            stages: std::array::from_fn(|at| whole(BASE_LOG_ODDS + factor(&stage_bytes[at]))),
            lines: pair(lines.as_chunks().0),
            patches: pair([patch_table(outer), patch_table(inner)].concat().as_chunks().0),
            risks: Risks::new(),
        }
    }
}

impl Learned {
    /// The risk of a position after a slide and before its new tile.
    #[inline]
    pub fn risk(&self, board: Bitboard) -> f32 {
        let mut sum = Sum { learned: self, log_odds: 0 };
        self.patterns.visit(board, &mut sum);
        self.risks.at(sum.log_odds)
    }
}

impl Evaluation for Learned {
    type Board = Bitboard;
    const DISCOUNT: f32 = DISCOUNT;
    const HOPEFUL_ODDS: f32 = 1.2;

    #[inline]
    fn cost(&self, board: &Bitboard) -> f32 {
        self.risk(*board)
    }

    fn budget(&self, effort: Effort, risk: f32) -> Budget {
        let (when_lost, most) = match effort {
            Effort::Fast => (2_500.0, 30_000),
            Effort::Strong => (20_000.0, 120_000),
        };
        Budget { wanted: (when_lost * risk) as u32, most }
    }
}

struct Sum<'a> {
    learned: &'a Learned,
    log_odds: i32,
}

impl Visitor for Sum<'_> {
    #[inline(always)]
    fn stage(&mut self, stage: usize) {
        self.log_odds += i32::from(self.learned.stages[stage]);
    }

    #[inline(always)]
    fn line(&mut self, kind: usize, line: u16) {
        self.log_odds += i32::from(self.learned.lines[kind][usize::from(line)]);
    }

    #[inline(always)]
    fn patch(&mut self, kind: usize, [first, second]: [usize; 2]) {
        self.log_odds += i32::from(self.learned.patches[kind][first][second]);
    }
}

fn whole(weight: f32) -> i16 {
    (weight * UNIT as f32 + 0.5f32.copysign(weight)) as i16
}

/// Boxes two tables without passing them over the stack, which is small in wasm.
fn pair<T: Copy>(tables: &[T]) -> Box<[T; 2]> {
    Box::<[T]>::from(tables).try_into().ok().expect("there are two kinds of each pattern")
}

/// The weight of every first half with every second half.
fn patch_table(factors: &[f32]) -> Vec<[i16; HALVES]> {
    let (firsts, seconds) = factors.as_chunks::<FACTORS>().0.split_at(HALVES);
    let dot = |a: &[f32; FACTORS], b: &[f32; FACTORS]| a.iter().zip(b).map(|(a, b)| a * b).sum();
    firsts.iter().map(|first| std::array::from_fn(|at| whole(dot(first, &seconds[at])))).collect()
}
