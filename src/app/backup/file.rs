//! A backup as lines of text, closed by their checksum.

use super::{Backup, Scores, first_format};
use crate::app::storage::{Choice, Entry, Home, Progress, Settings, key, results};
use crate::engine::codec::{CHECKSUM_LENGTH, checksum};

const TITLE: &str = "2048 backup ";
const VERSION: u64 = 2;
const END: &str = "end ";
/// Twice what a full browser storage makes, even if an editor has saved that as UTF-16.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;
/// Keeps ids and scores exact as JavaScript numbers.
const NUMBER_LIMIT: u64 = 1 << 53;
/// One step of reading replays about three times this many moves.
const STEP_CHARACTERS: usize = 10_000;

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
    Unreadable,
}

impl Backup {
    pub fn encode(&self) -> String {
        let mut lines = vec![format!("{TITLE}{VERSION}")];
        lines
            .extend(self.settings.iter().map(|settings| format!("settings {}", settings.encode())));
        if self.progress != Progress::default() {
            lines.push(format!("progress {}", self.progress.encode()));
        }
        for Scores { rules, best, outcomes } in &self.scores {
            let line =
                format!("scores {} {best} {}", key::variant(*rules), results::encode(outcomes));
            lines.push(line.trim_ascii_end().into());
        }
        lines.extend(
            self.slots.iter().map(|(name, choice)| format!("slot {name} {}", choice.encode())),
        );
        lines.extend(self.games.iter().map(|game| match &game.home {
            Home::Slot { name, track: Some(track) } => {
                format!("current {name} {track} {} {}", game.id, game.encode())
            }
            Home::Slot { track: None, .. } | Home::Archive => {
                format!("past {} {}", game.id, game.encode())
            }
        }));
        let body = lines.join("\n");
        format!("{body}\n{END}{}\n", checksum(body.as_bytes()))
    }

    /// Reads a file in one go.
    pub fn parse(text: &str) -> Result<Self, BackupError> {
        let mut reading = Reading::new(text)?;
        loop {
            if let Some(backup) = reading.step()? {
                return Ok(backup);
            }
        }
    }

    fn read_line(&mut self, line: &str, version: u64) -> Option<()> {
        match (line.split_once(' ')?, version) {
            (("settings", rest), _) => self.settings = Some(Settings::parse(rest)?),
            (("scores", rest), _) => self.scores.push(parse_scores(rest)?),
            (("slot", rest), _) => {
                let (name, choice) = first_name(rest)?;
                self.slots.push((name, Choice::parse(choice)?));
            }
            (("game", rest), 1) => {
                self.games.push(first_format::parse_game(rest, &self.slots.last()?.0)?)
            }
            (("progress", rest), 2) => self.progress = Progress::parse(rest)?,
            (("past", rest), 2) => self.games.push(parse_game(rest)?),
            (("current", rest), 2) => {
                let (name, rest) = first_name(rest)?;
                let (track, rest) = first_name(rest)?;
                let game = parse_game(rest)?;
                track.starts_with(&game.notes().kind.track().pointer(game.rules())).then_some(())?;
                self.games.push(Entry { home: Home::Slot { name, track: Some(track) }, ..game });
            }
            _ => return None,
        }
        Some(())
    }
}

/// A file that is being read. Every game in it is replayed, so that is done a step at a time.
pub struct Reading {
    version: u64,
    lines: Vec<String>,
    lines_read: usize,
    backup: Backup,
}

impl Reading {
    /// Takes the file as editors and mail programs pass it on: their line ends, blank lines and
    /// spaces around a line make no difference.
    pub fn new(text: &str) -> Result<Self, BackupError> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupError::TooLarge);
        }
        let lines = text.trim_start_matches('\u{feff}').split('\n');
        // Faster than one search for either.
        let lines = lines.flat_map(|line| line.split('\r')).map(str::trim_ascii);
        let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
        let version = match lines.first().and_then(|title| number(title.strip_prefix(TITLE)?)) {
            Some(version @ 1..=VERSION) => version,
            Some(0) | None => return Err(BackupError::NotABackup),
            Some(_) => return Err(BackupError::NewerVersion),
        };
        let is_end =
            |line: &&str| line.starts_with(END) && line.len() >= END.len() + CHECKSUM_LENGTH;
        let (body, end) =
            lines.split_at(lines.iter().position(is_end).ok_or(BackupError::CutShort)?);
        if end != [format!("{END}{}", checksum(body.join("\n").as_bytes()))] {
            return Err(BackupError::Altered);
        }
        let lines = body[1..].iter().copied().map(String::from).collect();
        Ok(Self { version, lines, lines_read: 0, backup: Backup::default() })
    }

    /// Gives the backup once its last line is read.
    pub fn step(&mut self) -> Result<Option<Backup>, BackupError> {
        let mut characters = 0;
        while let Some(line) = self.lines.get(self.lines_read) {
            if characters >= STEP_CHARACTERS {
                return Ok(None);
            }
            self.backup.read_line(line, self.version).ok_or(BackupError::Altered)?;
            characters += line.len();
            self.lines_read += 1;
        }
        Ok(Some(std::mem::take(&mut self.backup)))
    }

    /// The lines read, and the lines in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.lines_read, self.lines.len())
    }
}

pub(super) fn number(digits: &str) -> Option<u64> {
    digits.parse().ok().filter(|&value| value < NUMBER_LIMIT)
}

/// A name that becomes part of a key, where a colon would let it reach into another item's.
fn first_name(text: &str) -> Option<(String, &str)> {
    let (name, rest) = text.split_once(' ').filter(|(name, _)| !name.contains(':'))?;
    Some((name.into(), rest))
}

fn parse_scores(text: &str) -> Option<Scores> {
    let mut fields = text.splitn(3, ' ');
    Some(Scores {
        rules: Choice::parse(&format!("{} own", fields.next()?))?.rules,
        best: number(fields.next()?)?,
        outcomes: results::parse(fields.next().unwrap_or_default())?,
    })
}

fn parse_game(text: &str) -> Option<Entry> {
    let (id, payload) = text.split_once(' ')?;
    Entry::parse(number(id)?, payload).filter(|entry| entry.replay().is_some())
}
