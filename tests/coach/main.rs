//! The coach: its moves, its chances of survival and its reviews.

mod bitboard;
mod moves;
mod review;
mod support;
mod survival;
