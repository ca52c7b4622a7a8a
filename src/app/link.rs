//! What a link to the hosted page can hold after its `#`. docs/formats.md describes each kind.

use super::rival::restarted;
use super::{Date, Notice, Rival};
use crate::engine::paste::{after, percent_decoded};
use crate::engine::{Game, MAX_RECORD_TEXT, RecordError};

/// A challenge keeps its rival's moves in an item that is rewritten as it is played.
const MOST_RIVAL_MOVES: usize = 30_000;

#[derive(Clone, Debug)]
pub enum Link {
    Replay(Game),
    /// The game before its first move, and the result to beat.
    Challenge(Game, Option<Rival>),
    Daily(Date),
    /// Its text, which the dialogs read, so that a first visit needn't download how.
    Position(String),
}

impl Link {
    /// Takes a link, a bare record or a bare position, as people paste them.
    pub fn parse(text: &str, today: Date) -> Result<Self, Notice> {
        if text.len() > MAX_RECORD_TEXT {
            return Err(Notice::BadRecord(RecordError::TooLong));
        }
        let fields = Fields::new(text);
        match Game::from_record(text) {
            Ok(game) => Ok(Self::with_record(game, &fields)),
            Err(RecordError::NotARecord)
                if fields.get("position").is_some() || is_all_tiles(text) =>
            {
                Ok(Self::Position(text.into()))
            }
            Err(error) => {
                let date = fields.get("daily").and_then(|rest| Date::parse(rest.get(..10)?));
                match date.ok_or(Notice::BadRecord(error))? {
                    // The sender's day may have begun before this player's.
                    date if date > today.plus_days(1) => Err(Notice::DayToCome),
                    date => Ok(Self::Daily(date)),
                }
            }
        }
    }

    fn with_record(game: Game, fields: &Fields) -> Self {
        let (undos, hints) = (fields.number("undos"), fields.number("hints"));
        let stated = || {
            Some(Rival {
                score: fields.number("score")?,
                highest_tile: fields.number("tile").filter(|tile| tile.is_power_of_two())?,
                move_count: fields.number("moves")?,
                undos,
                hints,
                moves: Vec::new(),
            })
        };
        if game.moves().is_empty() && game.has_dealt_start() {
            Self::Challenge(game, stated())
        } else if fields.get("challenge").is_some() && !game.moves().is_empty() {
            let mut rival = Rival::playing(&game, undos, hints);
            if rival.moves.len() > MOST_RIVAL_MOVES {
                rival.moves = Vec::new();
            }
            Self::Challenge(restarted(&game), Some(rival))
        } else {
            Self::Replay(game)
        }
    }

    /// The link from its `#` on.
    pub fn fragment(&self) -> String {
        match self {
            Self::Replay(game) => format!("#replay={}", game.to_record()),
            Self::Challenge(game, None) => format!("#challenge={}", game.to_record()),
            Self::Challenge(game, Some(rival)) => {
                let Rival { score, highest_tile, move_count, undos, hints, .. } = rival;
                let result = match rival.game_at(game, usize::MAX) {
                    Some(played) => played.to_record(),
                    None => format!(
                        "{}&score={score}&tile={highest_tile}&moves={move_count}",
                        game.to_record()
                    ),
                };
                let help =
                    undos.zip(*hints).map(|(undos, hints)| format!("&undos={undos}&hints={hints}"));
                format!("#challenge={result}{}", help.unwrap_or_default())
            }
            Self::Daily(date) => format!("#daily={date}"),
            Self::Position(text) => format!("#position={text}"),
        }
    }
}

/// Whether text without a link around it is meant as a position: it has digits, and no word.
fn is_all_tiles(text: &str) -> bool {
    let has_word = text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    !has_word && text.bytes().any(|byte| byte.is_ascii_digit())
}

/// A link's `name=value` pairs, without what wrapping, quoting and percent-encoding did to them.
struct Fields(String);

impl Fields {
    fn new(text: &str) -> Self {
        let is_kept = |character: &char| character.is_ascii_graphic() && *character != '>';
        let decoded = percent_decoded(&String::from_iter(text.chars().filter(is_kept)));
        Self(decoded.iter().map(|byte| char::from(byte.to_ascii_lowercase())).collect())
    }

    /// All that follows `name=`.
    fn get(&self, name: &str) -> Option<&str> {
        after(&self.0, &format!("{name}=")).next_back()
    }

    fn number(&self, name: &str) -> Option<u64> {
        let digits = self.get(name)?.split(|other: char| !other.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|&number| number < 1 << 53)
    }
}
