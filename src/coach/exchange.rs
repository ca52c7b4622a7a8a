//! Questions for a [`Coach`](super::Coach) in another thread or wasm module, and its answers.
//!
//! They travel as bytes, which only the same release can read. This module links none of the search.
//!
//! ```
//! use game2048::coach::exchange::{decode_hint, encode_hint_question};
//! use game2048::coach::{Coach, Effort};
//! use game2048::engine::{Game, Rules, Seed};
//!
//! let game = Game::new(Rules::default(), Seed::new("an example")?);
//! let question = encode_hint_question(game.grid(), game.rules(), Effort::Strong);
//! let answer = Coach::new().exchange(&question)?;
//! assert!(decode_hint(&answer)?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Effort;
use super::appraisal::JudgedTurn;
use super::judge::{Hint, Verdict};
use crate::engine::{Grid, Rules, Turn};

/// Something to ask the coach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Answered by [`Answer::Hint`].
    Hint {
        /// The board.
        grid: Grid,
        /// Give the odds of a 4 and the target.
        rules: Rules,
        /// How much work the answer may take.
        effort: Effort,
    },
    /// Answered by [`Answer::Verdict`].
    Judge {
        /// The board.
        grid: Grid,
        /// Give the odds of a 4 and the target.
        rules: Rules,
        /// Reviews agree with [`Effort::Strong`].
        effort: Effort,
    },
    /// A few moves of a game under [appraisal](super::appraisal). Answered by [`Answer::Turns`].
    Turns {
        /// Give the odds of a 4 and the target.
        rules: Rules,
        /// Each is judged on its own, and its new tile counts only as luck.
        turns: Vec<Turn>,
    },
}

/// The coach's answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// `None` if no move is left.
    Hint(Option<Hint>),
    /// The grade of every move.
    Verdict(Verdict),
    /// One for each turn.
    Turns(Vec<JudgedTurn>),
}

/// A message that can't be read, or that answers another question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExchangeError;

impl fmt::Display for ExchangeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the message is not one that this coach expects")
    }
}

impl std::error::Error for ExchangeError {}

impl Question {
    /// The bytes to send.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// The question that these bytes [`encode`](Self::encode).
    pub fn decode(bytes: &[u8]) -> Result<Self, ExchangeError> {
        postcard::from_bytes(bytes).map_err(|_| ExchangeError)
    }
}

impl Answer {
    /// The bytes to send.
    pub fn encode(&self) -> Vec<u8> {
        encode(self)
    }

    /// The answer that these bytes [`encode`](Self::encode).
    pub fn decode(bytes: &[u8]) -> Result<Self, ExchangeError> {
        postcard::from_bytes(bytes).map_err(|_| ExchangeError)
    }
}

/// Has the bytes of the first variant of [`Question`] or [`Answer`], and links none of the others.
#[derive(Serialize, Deserialize)]
enum HintOnly<T> {
    Hint(T),
}

/// The bytes of a [`Question::Hint`], for a module that asks nothing else.
pub fn encode_hint_question(grid: &Grid, rules: Rules, effort: Effort) -> Vec<u8> {
    encode(&HintOnly::Hint((grid, rules, effort)))
}

/// Reads an [`Answer::Hint`], for a module that expects nothing else.
pub fn decode_hint(answer: &[u8]) -> Result<Option<Hint>, ExchangeError> {
    postcard::from_bytes(answer).map(|HintOnly::Hint(hint)| hint).map_err(|_| ExchangeError)
}

fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message has a known length")
}
