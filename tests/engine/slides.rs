use game2048::engine::{Cell, Direction, Grid, Motion};
use serde_json::Value;

use crate::support::{grid, grid_from_json, set_up};

#[test]
fn the_pair_nearest_the_wall_merges_first_and_only_once() {
    let before = grid(
        "2 2 4 4
         _ 2 _ 8
         2 2 2 _
         4 2 2 _",
    );
    let after = grid(
        "_ _ 4 8
         _ _ 2 8
         _ _ 2 4
         _ _ 4 4",
    );
    let slide = before.slide(Direction::Right);
    assert_eq!((slide.grid, slide.gained, slide.moved), (after, 4 + 8 + 4 + 4, true));
}

#[test]
fn tiles_merge_far_past_65536() {
    let before = grid(
        "1073741824 65536 _
         1073741824 65536 _
         _          _     _",
    );
    let slide = before.slide(Direction::Down);
    assert_eq!(slide.grid.rows(), [[0, 0, 0], [0, 0, 0], [1 << 31, 131_072, 0]]);
    assert_eq!(slide.gained, (1 << 31) + 131_072);
}

#[test]
fn a_turn_says_where_each_tile_went() {
    let mut game = set_up(
        "2 _ 2
         8 _ _
         _ 4 _",
    );
    let motion = |(row, col), to, value, merged| Motion {
        from: Cell { row, col },
        to: Cell { row, col: to },
        value,
        merged,
    };
    let expected = [
        motion((0, 0), 0, 2, true),
        motion((0, 2), 0, 2, true),
        motion((1, 0), 0, 8, false),
        motion((2, 1), 0, 4, false),
    ];
    assert_eq!(game.play(Direction::Left).unwrap().motions(), expected);
}

/// The results were computed by running Gabriele Cirulli's original game.
#[test]
fn slides_agree_with_the_original_game() {
    let lines: Vec<_> = include_str!("../data/slides.jsonl").lines().collect();
    assert_eq!(lines.len(), 500);
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let before = grid_from_json(&case["cells"]);
        let slide =
            before.slide(Direction::from_name(case["direction"].as_str().unwrap()).unwrap());
        assert_eq!(slide.grid, grid_from_json(&case["after"]), "{line}");
        assert_eq!(case["gained"], slide.gained, "{line}");
        assert_eq!(case["moved"], slide.moved, "{line}");
        assert_eq!(case["stuck"], before.is_stuck(), "{line}");
    }
}

/// The rule as the manual words it, towards the start of the line.
pub fn plain_slide(line: &[u64]) -> (Vec<u64>, u64) {
    let mut tiles = line.iter().copied().filter(|&tile| tile != 0).peekable();
    let (mut slid, mut gained) = (Vec::new(), 0);
    while let Some(tile) = tiles.next() {
        if tiles.next_if_eq(&tile).is_some() {
            slid.push(2 * tile);
            gained += 2 * tile;
        } else {
            slid.push(tile);
        }
    }
    slid.resize(line.len(), 0);
    (slid, gained)
}

/// A board that holds only this line, starting at the wall that `direction` slides to.
fn board_with(line: &[u64], direction: Direction, lane: usize) -> Grid {
    let mut rows = [[0; 4]; 4];
    for (depth, &tile) in line.iter().enumerate() {
        match direction {
            Direction::Up => rows[depth][lane] = tile,
            Direction::Down => rows[3 - depth][lane] = tile,
            Direction::Left => rows[lane][depth] = tile,
            Direction::Right => rows[lane][3 - depth] = tile,
        }
    }
    Grid::from_rows(&rows).unwrap()
}

#[test]
fn all_65536_lines_slide_as_the_plain_rule_says() {
    for code in 0..65_536 {
        let line = [0, 4, 8, 12].map(|shift| match code >> shift & 15 {
            0 => 0,
            exponent => 1 << exponent,
        });
        let (slid, gained) = plain_slide(&line);
        for direction in Direction::ALL {
            let slide = board_with(&line, direction, code % 4).slide(direction);
            let expected = (board_with(&slid, direction, code % 4), gained, slid != line);
            assert_eq!((slide.grid, slide.gained, slide.moved), expected, "{line:?} {direction:?}");
        }
    }
}
