use game2048::app::Options;
use game2048::engine::Game;
use game2048::web::js;
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::{arguments, values};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("board.d.ts");

/// One game of 2048, with no screen and no storage. Call `init` first.
#[wasm_bindgen]
pub struct Board {
    game: Game,
}

#[wasm_bindgen]
impl Board {
    /// Starts a game. Throws an `Error` that names a bad option and what it allows.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "BoardOptions")] options: &JsValue,
    ) -> Result<Board, JsValue> {
        Ok(Self { game: arguments::game(options, &Options::default())? })
    }

    /// @internal The inside of `fromRecord`, which www/board.js adds.
    #[wasm_bindgen(js_name = _open)]
    pub fn open(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
    ) -> Result<(), JsValue> {
        self.game = arguments::record(record)?;
        Ok(())
    }

    /// A copy of the tiles.
    #[wasm_bindgen(getter, unchecked_return_type = "Cells")]
    pub fn cells(&self) -> JsValue {
        values::cells(self.game.grid())
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.game.rules().size()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "RuleSet")]
    pub fn rules(&self) -> JsValue {
        self.game.rules().set().name().into()
    }

    #[wasm_bindgen(getter)]
    pub fn target(&self) -> f64 {
        self.game.rules().target() as f64
    }

    #[wasm_bindgen(getter, unchecked_return_type = "string")]
    pub fn seed(&self) -> JsValue {
        self.game.seed().as_str().into()
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.game.score() as f64
    }

    /// The moves that changed the board, less the undone ones.
    #[wasm_bindgen(getter, js_name = moveCount)]
    pub fn move_count(&self) -> f64 {
        self.game.move_count() as f64
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        values::status(&self.game)
    }

    /// Slides the tiles and adds one. A blocked move, or one after the end, changes nothing.
    #[wasm_bindgen(js_name = move, unchecked_return_type = "Turn")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(values::play(&mut self.game, arguments::direction(direction)?))
    }

    /// The slide alone, without a new tile. The game doesn't change.
    #[wasm_bindgen(unchecked_return_type = "Peek")]
    pub fn peek(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<JsValue, JsValue> {
        let slide = self.game.grid().slide(arguments::direction(direction)?);
        let fields = [
            ("cells", values::cells(&slide.grid)),
            ("gained", js::number(slide.gained)),
            ("moved", slide.moved.into()),
        ];
        Ok(js::object(&fields).into())
    }

    /// The directions in which `move` would move: none once the game is won or lost.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "Direction[]")]
    pub fn legal_moves(&self) -> Array {
        let names = Array::new();
        for direction in self.game.legal_moves() {
            names.push(&direction.name().into());
        }
        names
    }

    /// Plays on after a win, for the rest of this game. Does nothing unless the game is won.
    #[wasm_bindgen(js_name = keepGoing)]
    pub fn keep_going(&mut self) {
        self.game.keep_going();
    }

    /// Takes back a move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.game.undo()
    }

    /// Repeats an undone move. False if there is none.
    pub fn redo(&mut self) -> bool {
        self.game.redo().is_some()
    }

    /// Deals a new game with the same rules, size and target: by default from a new random seed.
    pub fn restart(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "string | number")] seed: &JsValue,
    ) -> Result<(), JsValue> {
        self.game = Game::new(self.game.rules(), arguments::seed(seed)?);
        Ok(())
    }

    /// The game so far as URL-safe text.
    #[wasm_bindgen(js_name = toRecord)]
    pub fn to_record(&self) -> String {
        self.game.to_record()
    }
}
