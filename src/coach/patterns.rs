//! The small patterns that the 4×4 evaluation sees in a board. They don't depend on its scale.

use super::bitboard::{Bitboard, ROWS, exponents, row_table};

/// Tiles from 128 on are large: what matters is their order, not their values.
const LARGE: u8 = 7;
/// The sets of large tiles that a board can hold.
const LARGE_SETS: usize = 1 << (16 - LARGE);
/// Stages tell apart the sum of the small tiles (32 ways) and how many tiles from 512 on are due.
pub const STAGES: usize = 32 * 12;
/// Half a patch is three cells. Each is empty, one of the six small tiles, or large.
pub const HALVES: usize = 1 << 9;

/// Hears the patterns of a board, in all its rotations and reflections.
pub trait Visitor {
    /// How far the game has come towards its next large merge, which moves don't change.
    fn stage(&mut self, stage: usize);

    /// A row or column, of kind 0 along an edge or 1 inside. Its large tiles are given by rank:
    /// 15 for the biggest on the board, 14 for the next, and so on.
    fn line(&mut self, kind: usize, line: u16);

    /// Three cells from the end of a line, and the three beside them. Of kind 0 if the first three
    /// lie along an edge, or 1 if all lie in the middle lines.
    fn patch(&mut self, kind: usize, halves: [usize; 2]);
}

/// The tables that find patterns.
pub struct Patterns {
    /// One bit for each large tile in a row.
    large_tiles: Box<[u16; ROWS]>,
    sums: Box<[u32; ROWS]>,
    /// For each set of large tiles, two cells with their ranks in place of those tiles.
    ranked: Vec<[u8; 256]>,
    /// The three cells at each end of a row, with three bits a cell.
    halves: Box<[[u16; 2]; ROWS]>,
}

impl Default for Patterns {
    fn default() -> Self {
        let ranked = (0..LARGE_SETS).map(|set| {
            let rank = |tile: u8| match tile.checked_sub(LARGE) {
                Some(bit) => 15 - (set >> bit >> 1).count_ones() as u8,
                None => tile,
            };
            std::array::from_fn(|pair| rank(pair as u8 >> 4) << 4 | rank(pair as u8 & 15))
        });
        let large_tiles = |row| exponents(row).into_iter().fold(0, |set, tile| set | 1 << tile);
        let half = |row| {
            let cells = exponents(row).into_iter().take(3);
            cells.fold(0, |bits, tile| bits << 3 | u16::from(tile.min(LARGE)))
        };
        Self {
            large_tiles: row_table(|row| large_tiles(row) >> LARGE),
            ranked: ranked.collect(),
            sums: row_table(|row| exponents(row).into_iter().map(|tile| 1 << tile & !1).sum()),
            halves: row_table(|row| [half(row), half(mirrored(row))]),
        }
    }
}

impl Patterns {
    /// The sum of the tiles.
    #[inline]
    pub fn sum(&self, board: Bitboard) -> u32 {
        board.rows().iter().map(|&row| self.sums[usize::from(row)]).sum()
    }

    /// Shows the visitor the stage, 8 lines and 16 patches.
    #[inline]
    pub fn visit(&self, board: Bitboard, visitor: &mut impl Visitor) {
        let sum = self.sum(board);
        visitor.stage(((sum / 512).count_ones() * 32 + sum % 512 / 16) as usize);
        let large = board.rows().iter().fold(0, |set, &row| set | self.large_tiles[row as usize]);
        let ranks = &self.ranked[usize::from(large)];
        let ranked = (0..64).step_by(8).fold(0, |bits, shift| {
            bits | u64::from(ranks[usize::from((board.0 >> shift) as u8)]) << shift
        });
        self.visit_rows(Bitboard(ranked), visitor);
        self.visit_rows(Bitboard(ranked).transposed(), visitor);
    }

    #[inline(always)]
    fn visit_rows(&self, board: Bitboard, visitor: &mut impl Visitor) {
        let rows = board.rows();
        for (kind, row) in [0, 1, 1, 0].into_iter().zip(rows) {
            visitor.line(kind, row);
        }
        let [top, upper, lower, bottom] = rows.map(|row| self.halves[usize::from(row)]);
        for end in 0..2 {
            // The remainder changes nothing; it spares bounds checks.
            let half = |row: [u16; 2]| usize::from(row[end]) % HALVES;
            visitor.patch(0, [half(top), half(upper)]);
            visitor.patch(0, [half(bottom), half(lower)]);
            visitor.patch(1, [half(upper), half(lower)]);
            visitor.patch(1, [half(lower), half(upper)]);
        }
    }
}

/// A row read from its other end.
pub fn mirrored(row: u16) -> u16 {
    let row = row.swap_bytes();
    (row & 0x0f0f) << 4 | row >> 4 & 0x0f0f
}
