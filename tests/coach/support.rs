use game2048::engine::{Direction, Game, Grid, RuleSet, Rules, Seed};

pub fn grid<const SIZE: usize>(rows: [[u64; SIZE]; SIZE]) -> Grid {
    let exponents: Vec<u8> =
        rows.as_flattened().iter().map(|&tile| tile.max(1).ilog2() as u8).collect();
    Grid::from_exponents(SIZE, &exponents).unwrap()
}

pub fn new_game(set: RuleSet, size: usize, seed: &str) -> Game {
    Game::new(Rules::new(set, size).unwrap(), Seed::new(seed).unwrap())
}

/// Plays past the target, until `choose` has no move or so many are made.
pub fn play(game: &mut Game, moves: u64, mut choose: impl FnMut(&Game) -> Option<Direction>) {
    while game.move_count() < moves
        && let Some(direction) = choose(game)
    {
        assert!(game.play(direction).is_some(), "{direction:?} is blocked in {:?}", game.grid());
        game.keep_going();
    }
}

/// Takes the legal moves in turn, without looking.
pub fn careless(game: &Game) -> Option<Direction> {
    game.legal_moves().collect::<Vec<_>>().into_iter().cycle().nth(game.cursor() % 12)
}

/// The positions of a careless game, last first.
pub fn last_positions(set: RuleSet, size: usize, seed: &str) -> impl Iterator<Item = Grid> {
    let mut game = new_game(set, size, seed);
    play(&mut game, 3000, careless);
    std::iter::from_fn(move || game.undo().then(|| *game.grid()))
}

/// A board where up and right are blocked, left loses at once, and down goes on.
pub fn one_way_out(size: usize) -> Grid {
    let exponent = |(row, col)| match (row, col) {
        // Down drops this 8 beside the other, which starts a chain of merges along the second row.
        (0, 0) => 3,
        (0, _) => 2 - col % 2,
        (1, 1..) => 2 + col,
        (_, 0) if row == size - 1 => 0,
        // No two of these are equal neighbours, in place or shifted by one cell.
        _ => 12 + (3 * row + col) % 7,
    };
    let cells: Vec<u8> =
        (0..size * size).map(|at| exponent((at / size, at % size)) as u8).collect();
    Grid::from_exponents(size, &cells).unwrap()
}
