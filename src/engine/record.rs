//! A game as one URL-safe word: `g<version>-<length>-<body><checksum>`.

use std::fmt;

use super::codec::{Reader, Writer, checksum, decimal};
use super::{Game, Grid, HISTORY_BLOCK, HISTORY_LIMIT, Position, RuleSet, Rules, Seed, paste};

const VERSION: u64 = 1;
/// Longer text is refused unread. The longest record has about 337,000 characters.
pub const MAX_RECORD_TEXT: usize = 2_000_000;
/// Keeps a starting score and move count exact as JavaScript numbers.
const COUNTER_LIMIT: u64 = 1 << 53;

/// Why some text is no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It holds nothing that looks like a record.
    NotARecord,
    /// The record's end is missing.
    CutShort,
    /// The record doesn't match its checksum, or describes an impossible game.
    Altered,
    /// A later release wrote it.
    NewerVersion,
    /// It is longer than [`MAX_RECORD_TEXT`].
    TooLong,
}

impl RecordError {
    /// The cause, in English.
    pub fn message(self) -> &'static str {
        match self {
            Self::NotARecord => "record must be a 2048 record (g1-…) or a link that holds one",
            Self::CutShort => "record is cut short: copy all of it",
            Self::Altered => "record was altered: it fails its checksum or describes no game",
            Self::NewerVersion => "record comes from a newer version of the game",
            Self::TooLong => "record is too long: the limit is 2,000,000 characters",
        }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

impl std::error::Error for RecordError {}

impl Game {
    /// The rules, start and played moves as URL-safe text. Undone moves are left out.
    pub fn to_record(&self) -> String {
        let mut writer = Writer::new();
        self.write_start(&mut writer);
        writer.number(self.kept_going().into()).moves(&self.moves()[..self.cursor()]);
        let body = writer.finish();
        let record = header(body.len()) + &body;
        let checksum = checksum(record.as_bytes());
        record + &checksum
    }

    /// The game that a record describes, at its last move.
    ///
    /// The record may be as people paste it: quoted, wrapped, percent-encoded or inside a link.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_RECORD_TEXT {
            return Err(RecordError::TooLong);
        }
        let body = paste::find_record(text, VERSION)?;
        read_body(&mut Reader::new(&body)).ok_or(RecordError::Altered)
    }

    pub(crate) fn write_start(&self, writer: &mut Writer) {
        let rules = self.rules();
        writer.number(rules.set() as u64).number(rules.size() as u64);
        writer.number(rules.target().ilog2().into()).bytes(self.seed().as_str().as_bytes());
        let is_dealt = self.has_dealt_start();
        writer.number(is_dealt.into());
        if !is_dealt {
            self.start().write(writer);
        }
    }

    pub(crate) fn read_start(reader: &mut Reader) -> Option<Self> {
        let set = RuleSet::ALL[reader.below(RuleSet::ALL.len())?];
        let rules = Rules::new(set, reader.below(64)?).ok()?;
        let rules = rules.with_target(1 << reader.below(64)?).ok()?;
        let seed = Seed::new(&reader.text()?).ok()?;
        if reader.flag()? {
            return Some(Self::new(rules, seed));
        }
        Some(Self::starting_at(rules, seed, Position::read(reader, rules.size())?))
    }
}

impl Position {
    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.bytes(self.grid.exponents()).number(self.score).number(self.move_count);
    }

    pub(crate) fn read(reader: &mut Reader, size: usize) -> Option<Self> {
        let grid = Grid::from_exponents(size, &reader.bytes()?).ok()?;
        let (score, move_count) = (reader.number()?, reader.number()?);
        (score.max(move_count) < COUNTER_LIMIT).then_some(Self { grid, score, move_count })
    }
}

pub(super) fn header(body_length: usize) -> String {
    ["g", &decimal(VERSION), "-", &decimal(body_length as u64), "-"].concat()
}

fn read_body(reader: &mut Reader) -> Option<Game> {
    let mut game = Game::read_start(reader)?;
    let (kept_going, moves) = (reader.flag()?, reader.moves()?);
    reader.end()?;
    let fits = moves.len() < HISTORY_LIMIT + HISTORY_BLOCK;
    (fits && game.play_stored(&moves, kept_going)).then_some(game)
}
