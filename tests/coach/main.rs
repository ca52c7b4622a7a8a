//! The coach: its moves, grades, chances of survival and reviews.

mod appraisal;
mod bitboard;
mod judge;
mod moves;
mod reasons;
mod review;
mod support;
mod survival;
