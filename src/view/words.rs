//! Words that the game and its dialogs share.

use super::{Language, Text};
use crate::app::{CoachFailure, Notice};
use crate::engine::{PositionError, RecordError};

/// Such as 4:05, or 1:04:05.
pub fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn notice_words(notice: Notice, language: Language) -> String {
    let text = match notice {
        Notice::Dropped(games) => return language.count(Text::GamesDropped, games),
        Notice::BadPosition(error) => return position_problem(error, language),
        Notice::Damaged => Text::Damaged,
        Notice::NewerData => Text::NewerData,
        Notice::BadRecord(RecordError::NotARecord) => Text::NotARecord,
        Notice::BadRecord(RecordError::CutShort) => Text::RecordCutShort,
        Notice::BadRecord(RecordError::Altered) => Text::RecordAltered,
        Notice::BadRecord(RecordError::NewerVersion) => Text::RecordNewer,
        Notice::BadRecord(RecordError::TooLong) => Text::RecordTooLong,
        Notice::DayToCome => Text::DayToCome,
        Notice::Coach(CoachFailure::Blocked) => Text::CoachBlocked,
        Notice::Coach(CoachFailure::Download) => Text::CoachDownload,
        Notice::Coach(CoachFailure::Unsupported) => Text::CoachUnsupported,
        Notice::DialogsUnavailable => Text::DialogsUnavailable,
        Notice::LanguageUnavailable => Text::LanguageUnavailable,
    };
    language.text(text).into()
}

fn position_problem(error: PositionError, language: Language) -> String {
    let (text, numbers) = match error {
        PositionError::Empty => (Text::PositionEmpty, [0; 3]),
        PositionError::TooLong => (Text::PositionTooLong, [0; 3]),
        PositionError::NotANumber { row, column } => {
            (Text::PositionNotANumber, [row as u64, column as u64, 0])
        }
        PositionError::NotATile { value } => (Text::PositionNotATile, [value, 0, 0]),
        PositionError::UnevenRow { row, cells, expected } => {
            (Text::PositionUneven, [row as u64, cells as u64, expected as u64])
        }
        PositionError::Shape { rows, columns } => {
            (Text::PositionShape, [rows as u64, columns as u64, 0])
        }
        PositionError::Count { values } => (Text::PositionCount, [values as u64, 0, 0]),
    };
    let [first, second, third] = numbers.map(|number| number.to_string());
    language.fill(text, &[&first, &second, &third])
}
