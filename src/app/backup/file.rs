//! A backup as lines of text, closed by their checksum.

use super::{Backup, GameCopy, Scores, SlotCopy};
use crate::app::storage::{Choice, Kind, Notes, Settings, key, results};
use crate::engine::Game;
use crate::engine::codec::{CHECKSUM_LENGTH, checksum, parse_decimal};

const TITLE: &str = "2048 backup ";
const VERSION: u64 = 1;
const END: &str = "end ";
/// Twice what a full browser storage makes, even if an editor has saved that as UTF-16.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// Keeps ids and scores exact as JavaScript numbers.
const NUMBER_LIMIT: u64 = 1 << 53;

/// Why a file isn't imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    /// A later release wrote it.
    NewerVersion,
    /// Its last line is missing.
    CutShort,
    /// It fails its checksum, or describes something impossible.
    Altered,
    /// It is larger than [`MAX_BACKUP_BYTES`].
    TooLarge,
    /// It is valid, but storage filled up.
    NoRoom,
}

impl Backup {
    pub fn spell(&self) -> String {
        let mut lines = vec![format!("{TITLE}{VERSION}")];
        lines.extend(self.settings.iter().map(|settings| format!("settings {}", settings.spell())));
        for Scores { rules, best, outcomes } in &self.scores {
            let line =
                format!("scores {} {best} {}", key::variant(*rules), results::spell(outcomes));
            lines.push(line.trim_ascii_end().into());
        }
        for SlotCopy { name, choice, games } in &self.slots {
            lines.push(format!(
                "slot {name} {} {}",
                key::variant(choice.rules),
                choice.track.name()
            ));
            lines.extend(games.iter().map(spell_game));
        }
        let body = lines.join("\n");
        format!("{body}\n{END}{}\n", checksum(body.as_bytes()))
    }

    /// Takes the file as editors and mail programs pass it on: their encoding, line ends, blank
    /// lines and spaces around a line make no difference.
    pub fn parse(file: &[u8]) -> Result<Self, BackupError> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let text = decode(file);
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']).map(str::trim_ascii);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let mut backup = Self::default();
        for line in checked_content(&lines)? {
            backup.read_line(line).ok_or(BackupError::Altered)?;
        }
        Ok(backup)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ')? {
            ("settings", rest) => self.settings = Some(Settings::parse(rest)?),
            ("scores", rest) => self.scores.push(parse_scores(rest)?),
            ("slot", rest) => self.slots.push(parse_slot(rest)?),
            ("game", rest) => self.slots.last_mut()?.games.push(parse_game(rest)?),
            _ => return None,
        }
        Some(())
    }
}

fn decode(file: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = file.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match file {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(file).into(),
    }
}

/// The lines between the title and the checksum.
fn checked_content<'a>(lines: &'a [&'a str]) -> Result<&'a [&'a str], BackupError> {
    let version = lines.first().and_then(|title| number(title.strip_prefix(TITLE)?));
    match version {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(BackupError::NewerVersion),
        _ => return Err(BackupError::NotABackup),
    }
    let is_end = |line: &&str| line.starts_with(END) && line.len() >= END.len() + CHECKSUM_LENGTH;
    let (body, end) = lines.split_at(lines.iter().position(is_end).ok_or(BackupError::CutShort)?);
    if end != [format!("{END}{}", checksum(body.join("\n").as_bytes()))] {
        return Err(BackupError::Altered);
    }
    Ok(&body[1..])
}

fn number(digits: &str) -> Option<u64> {
    parse_decimal(digits.as_bytes()).filter(|&value| value < NUMBER_LIMIT)
}

fn parse_scores(text: &str) -> Option<Scores> {
    let mut fields = text.splitn(3, ' ');
    Some(Scores {
        rules: Choice::parse(&format!("{} own", fields.next()?))?.rules,
        best: number(fields.next()?)?,
        outcomes: results::parse(fields.next().unwrap_or_default())?,
    })
}

fn parse_slot(text: &str) -> Option<SlotCopy> {
    // A colon would let the name reach into another slot's keys.
    let (name, choice) = text.split_once(' ').filter(|(name, _)| !name.contains(':'))?;
    Some(SlotCopy { name: name.into(), choice: Choice::parse(choice)?, games: Vec::new() })
}

fn spell_game(GameCopy { id, is_current, notes, game }: &GameCopy) -> String {
    let Notes { kind, ranked, undos, hints, saved_at } = *notes;
    let (kind, current, ranked) = (kind.name(), u8::from(*is_current), u8::from(ranked));
    // A record holds played moves only, and the undone ones belong in a backup too.
    let mut whole = game.clone();
    whole.seek(usize::MAX);
    let (played, record) = (game.cursor(), whole.to_record());
    format!("game {id} {kind} {current} {ranked} {undos} {hints} {saved_at} {played} {record}")
}

fn parse_game(text: &str) -> Option<GameCopy> {
    let fields: Vec<_> = text.splitn(9, ' ').collect();
    let [id, kind, current, ranked, undos, hints, saved_at, played, record] = fields[..] else {
        return None;
    };
    let flag = |digits| number(digits).filter(|&flag| flag <= 1).map(|flag| flag == 1);
    let notes = Notes {
        kind: Kind::ALL.into_iter().find(|known| known.name() == kind)?,
        ranked: flag(ranked)?,
        undos: number(undos)?,
        hints: number(hints)?,
        saved_at: number(saved_at)?,
    };
    let mut game = Game::from_record(record).ok()?;
    game.seek(number(played).filter(|&played| played <= game.moves().len() as u64)? as usize);
    Some(GameCopy { id: number(id)?, is_current: flag(current)?, notes, game })
}
