//! Layout, numerals and animation.

use game2048::app::Animation;
use game2048::app::storage::Speed;
use game2048::engine::{Cell, Direction, Game, SIZES};
use game2048::view::{Layout, Numeral, Scene, Square, Timeline};

use crate::boards::set_up;

const FULL_SIDE: i32 = 495;

fn square(row: usize, col: usize) -> Square {
    Layout::new(FULL_SIDE, 4).cell(Cell { row, col })
}

/// A game after a move that merges its two tiles at the top left.
fn merged() -> (Game, Animation) {
    let mut game = set_up(
        "8 _ _ 8
         _ _ _ _
         _ _ _ _
         _ _ _ _",
    );
    let turn = game.play(Direction::Left).unwrap();
    (game, Animation::Move(turn))
}

/// The scenes at 60 frames a second, up to the one at rest.
fn film(game: &Game, animation: Animation, speed: Speed) -> Vec<Scene> {
    let mut timeline = Timeline::default();
    timeline.start(animation, speed);
    let mut scenes = Vec::new();
    loop {
        timeline.advance(5000.0 + scenes.len() as f64 * 1000.0 / 60.0);
        scenes.push(Scene::new(&Layout::new(FULL_SIDE, 4), game.grid(), timeline.moment()));
        if timeline.moment().is_none() {
            return scenes;
        }
    }
}

#[test]
fn at_full_size_a_tile_is_105_and_a_gap_15() {
    assert_eq!(square(0, 0), Square { x: 15, y: 15, side: 105 });
    assert_eq!(square(1, 3), Square { x: 375, y: 135, side: 105 });
}

#[test]
fn every_size_is_centred_and_keeps_the_ratio_on_every_canvas() {
    for (size, side) in SIZES.flat_map(|size| (200..4096).map(move |side| (size, side))) {
        let layout = Layout::new(side, size);
        let (first, last) = (
            layout.cell(Cell { row: 0, col: 0 }),
            layout.cell(Cell { row: size - 1, col: size - 1 }),
        );
        let far_margin = side - last.x - last.side;
        assert!(first.x >= layout.gap && (0..=1).contains(&(far_margin - first.x)), "{layout:?}");
        assert!((f64::from(layout.gap) - f64::from(layout.tile) / 7.0).abs() < 0.8, "{layout:?}");
    }
}

#[test]
fn a_number_too_long_to_read_is_shortened() {
    let text = |exponent, tile_px| Numeral::new(exponent, tile_px).text;
    assert_eq!([1, 11, 17].map(|exponent| text(exponent, 105.0)), ["2", "2048", "131072"]);
    assert_eq!(
        [9, 17, 20, 30, 36].map(|exponent| text(exponent, 28.0)),
        ["512", "128K", "1M", "1G", "64G"]
    );
}

#[test]
fn every_numeral_is_legible_on_the_smallest_tile() {
    let smallest = f64::from(Layout::new(264, 8).tile);
    for exponent in 1..=52 {
        let numeral = Numeral::new(exponent, smallest);
        assert!(
            (numeral.scale * smallest).round() >= 9.0 && numeral.text.len() <= 4,
            "{numeral:?}"
        );
    }
}

#[test]
fn tiles_slide_from_the_first_frame_then_the_merged_one_pops_and_the_new_one_grows() {
    let (game, animation) = merged();
    let scenes = film(&game, animation, Speed::Normal);
    let sprites = || scenes.iter().flat_map(|scene| &scene.sprites);

    let travel = Vec::from_iter(
        sprites()
            .filter(|sprite| sprite.exponent == 3)
            .map(|sprite| sprite.square.x)
            .filter(|x| *x > 15),
    );
    assert!(travel[0] < square(0, 3).x && travel.is_sorted_by(|a, b| a > b), "{travel:?}");
    assert!((4..=7).contains(&travel.len()), "about 100 ms");
    assert!(sprites().any(|sprite| sprite.exponent == 4 && sprite.square.side > 110));
    let growth = Vec::from_iter(
        sprites().filter(|sprite| sprite.exponent < 3).map(|sprite| sprite.square.side),
    );
    assert!(growth[0] < 80 && growth.is_sorted() && growth.last() == Some(&105), "{growth:?}");
}

#[test]
fn every_animation_moves_stays_on_the_board_and_ends_at_rest() {
    let (game, moved) = merged();
    let Animation::Move(turn) = moved else { unreachable!() };
    let rest = film(&game, Animation::Cut, Speed::Normal);
    let nudges = Direction::ALL.map(Animation::Blocked);
    for animation in [moved, Animation::Undo(turn), Animation::Deal].into_iter().chain(nudges) {
        let scenes = film(&game, animation, Speed::Normal);
        assert!(scenes[0] != rest[0] && scenes.last() == rest.last(), "{animation:?}");
        for Square { x, y, side } in
            scenes.iter().flat_map(|scene| &scene.sprites).map(|sprite| sprite.square)
        {
            assert!(x.min(y) >= 0 && x.max(y) + side <= FULL_SIDE);
        }
        assert!(film(&game, animation, Speed::Fast).len() < scenes.len());
        assert_eq!(film(&game, animation, Speed::Off), rest);
    }
}
