//! A board as text: `2,4,8/0,0,0/0,0,16`, and the other ways in which people write one.

use std::fmt;

use super::Grid;
use super::grid::{LARGEST_SET_UP_TILE, is_set_up_value};
use super::paste::{after, percent_decoded};

/// Longer text is refused unread. The longest position has about 700 characters.
pub const MAX_POSITION_TEXT: usize = 10_000;
const LINK_MARKER: &str = "#position=";

/// Why some text is no position. Rows and columns are counted from 1, as a message counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum PositionError {
    /// It holds no cells.
    Empty,
    /// It is longer than [`MAX_POSITION_TEXT`].
    TooLong,
    /// A cell is neither a whole number nor a sign for an empty cell.
    NotANumber {
        /// The cell's row.
        row: usize,
        /// The cell's place in its row.
        column: usize,
    },
    /// A number is not a power of two from 2 to 2^30.
    NotATile {
        /// The number.
        value: u64,
    },
    /// A row differs in length from the first.
    UnevenRow {
        /// Which row.
        row: usize,
        /// Its length.
        cells: usize,
        /// The first row's length.
        expected: usize,
    },
    /// The rows are even, but no square of an allowed size.
    Shape {
        /// How many rows there are.
        rows: usize,
        /// How many cells each has.
        columns: usize,
    },
    /// The values on a single line don't fill a board.
    Count {
        /// How many there are.
        values: usize,
    },
}

impl fmt::Display for PositionError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let noun = |count| if count == 1 { "cell" } else { "cells" };
        match *self {
            Self::Empty => write!(out, "position is empty: write it like 2,4,8/0,0,0/0,0,16"),
            Self::TooLong => write!(out, "position is too long: the limit is 10,000 characters"),
            Self::NotANumber { row, column } => {
                write!(out, "row {row}, cell {column} is not a tile: write a number, or 0 for none")
            }
            Self::NotATile { value } if value > LARGEST_SET_UP_TILE => {
                write!(out, "{value} is not a tile: the largest is {LARGEST_SET_UP_TILE}")
            }
            Self::NotATile { value } => write!(out, "{value} is not a tile"),
            Self::UnevenRow { row, cells, expected } => {
                write!(out, "row {row} has {cells} {}, but row 1 has {expected}", noun(cells))
            }
            Self::Shape { rows, columns } => write!(
                out,
                "there are {rows} rows of {columns} {}, but a board is a square from 3×3 to 8×8",
                noun(columns)
            ),
            Self::Count { values } => write!(
                out,
                "the line has {values} {}, but a board has 9, 16, 25, 36, 49 or 64",
                noun(values)
            ),
        }
    }
}

impl std::error::Error for PositionError {}

/// A row as written: `None` where nothing stands between two separators.
type Row = Vec<Option<u64>>;

impl Grid {
    /// The board that some text describes, or a `#position=` link to it.
    ///
    /// Rows, top first, are separated by `/`, `;` or line ends, and cells by commas, spaces, tabs
    /// or `|`. An empty cell is `0`, `.`, `_` or `-`. A JSON array, a block from a spreadsheet and
    /// a whole board on one line work too.
    ///
    /// ```
    /// use game2048::engine::Grid;
    ///
    /// let grid = Grid::from_text("2 4 8\n. . .\n. . 16")?;
    /// assert_eq!(grid.to_text(), "2,4,8/0,0,0/0,0,16");
    /// # Ok::<(), game2048::engine::PositionError>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, PositionError> {
        if text.chars().nth(MAX_POSITION_TEXT).is_some() {
            return Err(PositionError::TooLong);
        }
        let decoded = percent_decoded(text);
        let decoded = str::from_utf8(&decoded).unwrap_or(text);
        let text = one_row_a_line(linked_position(decoded).unwrap_or(decoded));

        let mut rows = Vec::new();
        for line in text.split('\n').filter(|line| is_row(line)) {
            rows.push(read_row(line, rows.len() + 1)?);
        }
        // Margins go only when they must: in a spreadsheet they may be empty cells.
        square(&rows).or_else(|_| square(&without_margins(rows)))
    }

    /// The board as [`from_text`](Self::from_text) reads it: `2,4,8/0,0,0/0,0,16`.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for (index, value) in self.rows().into_iter().flatten().enumerate() {
            if index > 0 {
                text.push(if index % self.size() == 0 { '/' } else { ',' });
            }
            text += &value.to_string();
        }
        text
    }
}

/// What follows a link's marker, less other parameters and the sentence around the link.
fn linked_position(text: &str) -> Option<&str> {
    let rest = after(text, LINK_MARKER).next()?;
    let mut previous = '=';
    let is_past = |next: char| {
        let starts_word = previous.is_whitespace() && next.is_ascii_alphabetic();
        previous = next;
        starts_word || matches!(next, '&' | '>' | '!' | '?' | '。')
    };
    let position = rest.split(is_past).next()?.trim_end();
    let full_stop = position.strip_suffix('.');
    let follows_number = |rest: &&str| rest.ends_with(|last: char| last.is_ascii_digit());
    Some(full_stop.filter(follows_number).unwrap_or(position))
}

/// The same cells in plain ASCII, with a line end after each row and no brackets or quotes.
fn one_row_a_line(text: &str) -> String {
    // A chat's code fence may name a language on its first line.
    let fenced = text
        .trim_ascii()
        .strip_prefix("```")
        .map(|rest| rest.trim_start_matches(|mark: char| mark.is_ascii_alphabetic()));
    let text: String = fenced.unwrap_or(text).chars().map(plain).collect();
    let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
    // In an array of arrays the brackets say where rows end, however it is laid out.
    let is_nested = marks.next() == Some('[') && marks.next() == Some('[');
    // Many countries' spreadsheets put semicolons between cells.
    let has_semicolons = |line: &&str| line.split(';').count() > 2;
    let semicolons_part_cells = text.split('\n').filter(has_semicolons).count() > 2;

    let (mut lines, mut is_between_rows) = (String::new(), false);
    for mark in text.chars() {
        is_between_rows = is_nested && mark != '[' && (is_between_rows || mark == ']');
        lines.push(match mark {
            ']' | ',' if is_between_rows => '\n',
            '\n' | '\t' if is_nested => ' ',
            ';' if semicolons_part_cells => ',',
            ';' | '/' => '\n',
            '[' | ']' => ' ',
            _ => mark,
        });
    }
    lines
}

/// Undoes what keyboards, word processors and chat programs do to a character.
fn plain(mark: char) -> char {
    match mark {
        '！'..='～' => plain(char::from((u32::from(mark) - 0xfee0) as u8)),
        '(' | '{' => '[',
        ')' | '}' => ']',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '\r' | '\n' => '\n',
        '\t' => '\t',
        // A plus is a space in a link, and a corner in a drawn table.
        '"' | '\'' | '`' | '‘'..='”' | '+' => ' ',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ' ',
        _ if mark.is_whitespace() => ' ',
        _ => mark,
    }
}

/// Whether a line is neither blank nor a rule of a drawn table.
fn is_row(line: &str) -> bool {
    let has_dashes = line.as_bytes().windows(2).any(|pair| pair == b"--");
    let is_rule = has_dashes && line.bytes().all(|mark| b"-|: ".contains(&mark));
    !is_rule && line.bytes().any(|mark| mark != b' ')
}

fn read_row(line: &str, row: usize) -> Result<Row, PositionError> {
    let framed = line.trim_ascii().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // Beside another separator, a tab only lines things up.
    let separators = if line.contains([',', '|']) { [',', '|'] } else { ['\t', '\t'] };
    let mut cells = Row::new();
    for field in framed.unwrap_or(line).split(separators) {
        if field.trim_ascii().is_empty() {
            cells.push(None);
        }
        for word in field.split_ascii_whitespace() {
            let not_a_number = PositionError::NotANumber { row, column: cells.len() + 1 };
            let value = match word {
                "." | "_" | "-" => 0,
                // Numerical tools print a whole number as `2.0` or `2.`.
                _ => word
                    .strip_suffix(".0")
                    .unwrap_or(word)
                    .trim_end_matches('.')
                    .parse()
                    .map_err(|_| not_a_number)?,
            };
            if !is_set_up_value(value) {
                return Err(PositionError::NotATile { value });
            }
            cells.push(Some(value));
        }
    }
    Ok(cells)
}

/// Drops blank rows, an indent that all rows share, and separators that only end a row.
fn without_margins(mut rows: Vec<Row>) -> Vec<Row> {
    let has_commas_between_rows = rows.iter().rev().skip(1).all(|row| row.last() == Some(&None));
    rows.retain(|row| row.iter().any(Option::is_some));
    let blanks = |row: &Row| row.iter().take_while(|cell| cell.is_none()).count();
    let indent = rows.iter().map(blanks).min().unwrap_or(0);
    let end = |row: &Row| row.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let width = rows.iter().map(end).max().unwrap_or(0);
    for row in &mut rows {
        row.truncate(width);
        row.drain(..indent);
    }
    // A flat array, printed a value a line.
    if width == indent + 1 && has_commas_between_rows { vec![rows.concat()] } else { rows }
}

fn square(rows: &[Row]) -> Result<Grid, PositionError> {
    let values: Vec<u64> = rows.iter().flatten().map(|cell| cell.unwrap_or(0)).collect();
    if rows.iter().flatten().all(Option::is_none) {
        return Err(PositionError::Empty);
    }
    let expected = rows[0].len();
    if let Some(index) = rows.iter().position(|row| row.len() != expected) {
        let cells = rows[index].len();
        return Err(PositionError::UnevenRow { row: index + 1, cells, expected });
    }
    let (size, error) = match rows.len() {
        1 => (expected.isqrt(), PositionError::Count { values: expected }),
        rows => (rows, PositionError::Shape { rows, columns: expected }),
    };
    if values.len() != size * size {
        return Err(error);
    }
    Grid::from_rows(&values.chunks(size).collect::<Vec<_>>()).map_err(|_| error)
}
