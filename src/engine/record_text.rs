//! A record as one URL-safe word, `g<version>-<length>-<body><checksum>`, and how it is found again
//! in what people paste.

use std::fmt;

use super::codec::{CHECKSUM_LENGTH, checksum, parse_decimal, symbol_value};
use super::paste::percent_decoded;

const VERSION: u64 = 1;
/// Longer text is refused unread. The longest record has about 337,000 characters.
pub const MAX_RECORD_TEXT: usize = 2_000_000;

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

/// The record that holds this body.
pub(super) fn frame(body: &str) -> String {
    let record = header(body.len()) + body;
    format!("{record}{}", checksum(record.as_bytes()))
}

fn header(body_length: usize) -> String {
    format!("g{VERSION}-{body_length}-")
}

/// The checked body of the record in `text`, without the breaks that wrapping put in it.
pub(super) fn find_body(text: &str) -> Result<Vec<u8>, RecordError> {
    if text.len() > MAX_RECORD_TEXT {
        return Err(RecordError::TooLong);
    }
    let bytes = percent_decoded(text);
    let mut error = RecordError::NotARecord;
    let mut start = 0;
    // A host name or a path may begin like a record, so a failed candidate doesn't end the search.
    while start < bytes.len() {
        let mut candidate = Pasted { rest: &bytes[start..] };
        match candidate.record() {
            Ok(record) => return Ok(record),
            Err(RecordError::NotARecord) => start += 1,
            Err(cause) => {
                error = cause;
                start = bytes.len() - candidate.rest.len();
            }
        }
    }
    Err(error)
}

struct Pasted<'a> {
    rest: &'a [u8],
}

impl Pasted<'_> {
    fn record(&mut self) -> Result<Vec<u8>, RecordError> {
        self.rest = self.rest.strip_prefix(b"g").ok_or(RecordError::NotARecord)?;
        let version = self.header_field().ok_or(RecordError::NotARecord)?;
        let Some(body_length) = self.header_field() else {
            let ends_here = version == VERSION && self.why_it_stops() == RecordError::CutShort;
            return Err(if ends_here { RecordError::CutShort } else { RecordError::NotARecord });
        };
        if version > VERSION {
            return Err(RecordError::NewerVersion);
        }
        let mut record = Vec::new();
        while (record.len() as u64) < body_length + CHECKSUM_LENGTH as u64 {
            record.push(self.next_if(is_symbol).ok_or_else(|| self.why_it_stops())?);
        }
        // An underscore or a dash after it is emphasis or punctuation; a letter is an insertion.
        let runs_on = self.rest.first().is_some_and(u8::is_ascii_alphanumeric);
        let (body, stated_checksum) = record.split_at(body_length as usize);
        let checked = [header(body.len()).as_bytes(), body].concat();
        if runs_on || version != VERSION || checksum(&checked).as_bytes() != stated_checksum {
            return Err(RecordError::Altered);
        }
        Ok(body.to_vec())
    }

    fn why_it_stops(&self) -> RecordError {
        let foreign_character_inside = self.rest.get(1).is_some_and(|&byte| is_symbol(byte));
        if foreign_character_inside { RecordError::Altered } else { RecordError::CutShort }
    }

    /// Digits and the dash after them.
    fn header_field(&mut self) -> Option<u64> {
        let mut digits = Vec::new();
        while let Some(digit) = self.next_if(|byte| byte.is_ascii_digit()) {
            digits.push(digit);
        }
        self.next_if(|byte| byte == b'-')?;
        parse_decimal(&digits)
    }

    fn next_if(&mut self, is_wanted: fn(u8) -> bool) -> Option<u8> {
        self.skip_breaks();
        let (&byte, rest) = self.rest.split_first().filter(|(byte, _)| is_wanted(**byte))?;
        self.rest = rest;
        Some(byte)
    }

    /// White space, the `>` of quoted mail, and in UTF-8: the no-break space, the soft hyphen,
    /// the general punctuation spaces and joiners, the ideographic space and the byte-order mark.
    fn skip_breaks(&mut self) {
        while let [b' ' | b'\t' | b'\r' | b'\n' | b'>', rest @ ..]
        | [0xc2, 0xa0 | 0xad, rest @ ..]
        | [0xe2, 0x80, 0x80..=0x8f, rest @ ..]
        | [0xe2, 0x81, 0xa0, rest @ ..]
        | [0xe3, 0x80, 0x80, rest @ ..]
        | [0xef, 0xbb, 0xbf, rest @ ..] = self.rest
        {
            self.rest = rest;
        }
    }
}

fn is_symbol(byte: u8) -> bool {
    symbol_value(byte).is_some()
}
