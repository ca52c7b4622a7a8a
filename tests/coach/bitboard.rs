use game2048::coach::tuning::{Bitboard, Board, bits, exponents};
use game2048::engine::{Direction, Grid};

use crate::support::grid;

fn cells(board: Bitboard) -> Vec<u8> {
    board.rows().into_iter().flat_map(exponents).collect()
}

#[test]
fn every_line_slides_as_in_the_engine_wherever_it_lies() {
    for line in 0..=u16::MAX {
        // An odd multiplier puts each line once in each row, among changing neighbours.
        let rows = [1, 40_503, 12_347, 61_001].map(|odd: u16| line.wrapping_mul(odd));
        let board: Bitboard =
            Bitboard(rows.into_iter().fold(0, |bits, row| bits << 16 | u64::from(row)));
        for board in [board, board.transposed()] {
            let grid = Grid::from_exponents(4, &cells(board)).unwrap();
            for (direction, slid) in Direction::ALL.into_iter().zip(board.slides()) {
                let slide = grid.slide(direction);
                // A search never meets a board that could make 65536.
                if slide.grid.highest() < 65_536 {
                    assert_eq!(
                        slid.map(cells),
                        slide.moved.then(|| slide.grid.exponents().to_vec())
                    );
                }
            }
        }
    }
}

#[test]
fn new_tiles_land_on_the_empty_cells() {
    let board = grid([[0, 2, 4, 8], [2, 2, 0, 2], [256, 2, 2, 2], [2, 2, 2, 0]]);
    let board = Bitboard::<4>::standing_for(&board).unwrap();
    let filled = bits(board.empty_cells()).fold(board, |board, bit| board.with_tile(bit, 2));
    assert_eq!(cells(filled), [2, 1, 2, 3, 1, 1, 2, 1, 8, 1, 1, 1, 1, 1, 1, 2]);
}

#[test]
fn huge_tiles_shrink_but_keep_their_order_and_their_merges() {
    let huge = grid([[1 << 40, 1 << 20, 65_536, 65_536], [2, 4, 8, 16], [0; 4], [0; 4]]);
    let small = cells(Bitboard::standing_for(&huge).unwrap());
    assert_eq!(small[4..8], [1, 2, 3, 4]);
    assert!(small[0] > small[1] && small[1] > small[2] + 1 && small[2] > 7, "{small:?}");
    assert_eq!(small[2], small[3]);
}

#[test]
fn a_chain_that_could_merge_past_32768_is_not_packed() {
    let chain = grid([
        [32_768, 16_384, 8192, 4096],
        [256, 512, 1024, 2048],
        [128, 64, 32, 16],
        [0, 4, 4, 8],
    ]);
    assert_eq!(Bitboard::<4>::standing_for(&chain), None);
}
