//! The coach: its moves, grades, chances of survival and reviews.

mod appraisal;
mod bitboard;
mod endgame;
mod judge;
mod moves;
mod reasons;
mod review;
mod support;
mod survival;
