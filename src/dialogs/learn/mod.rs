//! Reviews, lessons, exercises and the study board.

mod exercise;
mod graded;
mod opinion;
mod sequel;
mod widgets;
mod words;

use super::Context;
use crate::engine::{Game, Grid};

/// `id` is the game's in the library, if it is there.
pub(super) fn review(_cx: &mut Context, _game: Game, _id: Option<u64>) {}

pub(super) fn review_game_on_screen(cx: &mut Context) {
    review(cx, cx.game_on_screen(), cx.facts().game_id);
}

pub(super) fn lessons(_cx: &mut Context) {}

pub(super) fn mistakes(_cx: &mut Context) {}

/// Without a position, it starts from the game on screen.
pub(super) fn study(_cx: &mut Context, _position: Option<Grid>) {}
