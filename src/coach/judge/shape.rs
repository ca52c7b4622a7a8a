//! What a player can see on one board: corners, locked rows, trapped tiles, chains and pairs.

use crate::coach::board::bits;
use crate::engine::Grid;

/// The exponent of 16. No smaller tile counts as large.
pub(super) const LARGE: u8 = 4;

/// The cells that pass a test, which is given each one's index and exponent.
pub(super) fn cells_where(grid: &Grid, test: impl Fn(usize, u8) -> bool) -> u64 {
    let cells = grid.exponents().iter().enumerate();
    cells.fold(0, |mask, (at, &tile)| mask | u64::from(test(at, tile)) << at)
}

pub(super) fn indices(mask: u64) -> impl Iterator<Item = usize> {
    bits(mask).map(|bit| bit as usize)
}

/// The greatest exponent on these cells.
pub(super) fn biggest_among(grid: &Grid, mask: u64) -> u8 {
    indices(mask).map(|at| grid.exponents()[at]).max().unwrap_or(0)
}

pub(super) fn biggest(grid: &Grid) -> u8 {
    grid.exponents().iter().copied().max().unwrap_or(0)
}

pub(super) fn biggest_tiles(grid: &Grid) -> u64 {
    let biggest = biggest(grid);
    cells_where(grid, |_, tile| tile == biggest)
}

/// The corners that hold a tile as big as any.
pub(in crate::coach) fn corners_with_biggest(grid: &Grid) -> u64 {
    let (size, count) = (grid.size(), grid.exponents().len());
    biggest_tiles(grid) & (1 | 1 << (size - 1) | 1 << (count - size) | 1 << (count - 1))
}

/// The cells that share a side with this one.
pub(super) fn neighbours(grid: &Grid, at: usize) -> u64 {
    let (size, cell) = (grid.size(), grid.cell(at));
    let only = |is_on_board: bool, mask: u64| if is_on_board { mask } else { 0 };
    only(cell.col > 0, 1 << at >> 1)
        | only(cell.col < size - 1, 1 << at << 1)
        | only(cell.row > 0, 1 << at >> size)
        | only(cell.row < size - 1, 1 << at << size)
}

/// The heavier of the two edges at the biggest tile's corner. No cells if it isn't in one.
pub(super) fn home_row(grid: &Grid) -> u64 {
    let edges = indices(corners_with_biggest(grid)).flat_map(|corner| {
        let corner = grid.cell(corner);
        [
            cells_where(grid, |at, _| grid.cell(at).row == corner.row),
            cells_where(grid, |at, _| grid.cell(at).col == corner.col),
        ]
    });
    let weight = |&edge: &u64| indices(edge).map(|at| grid.value(grid.cell(at))).sum::<u64>();
    edges.max_by_key(weight).unwrap_or(0)
}

pub(super) fn is_full(grid: &Grid, row: u64) -> bool {
    indices(row).all(|at| grid.exponents()[at] != 0)
}

/// Whether a slide along this row can't shift it: it is full, and has no equal neighbours.
pub(super) fn is_locked(grid: &Grid, row: u64) -> bool {
    let tiles = || indices(row).map(|at| grid.exponents()[at]);
    row != 0 && is_full(grid, row) && tiles().zip(tiles().skip(1)).all(|(a, b)| a != b)
}

/// The tiles whose neighbours are all large, and at least four times their size.
pub(super) fn trapped(grid: &Grid) -> u64 {
    cells_where(grid, |at, tile| {
        let is_wall = |beside: usize| grid.exponents()[beside] >= LARGE.max(tile + 2);
        tile != 0 && indices(neighbours(grid, at)).all(is_wall)
    })
}

/// The tiles that make up the chain: large, and at least a sixteenth of the biggest.
pub(super) fn chain_tiles(grid: &Grid) -> u64 {
    let least = LARGE.max(biggest(grid).saturating_sub(4));
    cells_where(grid, |_, tile| tile >= least)
}

/// The empty cells that have tiles of the chain on two sides or more.
pub(super) fn gaps(grid: &Grid) -> u64 {
    let chain = chain_tiles(grid);
    cells_where(grid, |at, tile| tile == 0 && (neighbours(grid, at) & chain).count_ones() >= 2)
}

/// Each two neighbours among these cells, as their indices.
pub(super) fn touching(grid: &Grid, mask: u64) -> impl Iterator<Item = (usize, usize)> {
    let later = move |at: usize| indices(neighbours(grid, at) & mask).filter(move |&to| to > at);
    indices(mask).flat_map(move |at| later(at).map(move |other| (at, other)))
}

/// The largest equal tiles that stand side by side.
pub(super) fn largest_pair(grid: &Grid) -> u64 {
    let tiles = grid.exponents();
    let pairs = touching(grid, cells_where(grid, |_, tile| tile != 0));
    let pairs = pairs.filter(|&(a, b)| tiles[a] == tiles[b]);
    pairs.max_by_key(|&(a, _)| tiles[a]).map_or(0, |(a, b)| 1 << a | 1 << b)
}
