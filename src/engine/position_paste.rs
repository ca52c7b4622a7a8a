//! A position as people paste one: in a link, or from a chat, a spreadsheet or a program's output.

use super::paste::{after, percent_decoded};
use super::{Grid, MAX_POSITION_TEXT, PositionError};

const LINK_MARKER: &str = "#position=";

/// A row as written, with an empty word where nothing stands between two separators.
type Row<'a> = Vec<&'a str>;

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
        let rows = Vec::from_iter(text.split('\n').filter(|line| is_row(line)).map(words));
        // Margins go only when they must: in a spreadsheet they may be empty cells.
        board(&rows).or_else(|_| board(&without_margins(rows)))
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

fn words(line: &str) -> Row<'_> {
    let framed = line.trim_ascii().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    // Beside another separator, a tab only lines things up.
    let separators = if line.contains([',', '|']) { [',', '|'] } else { ['\t', '\t'] };
    let mut cells = Row::new();
    for field in framed.unwrap_or(line).split(separators) {
        if field.trim_ascii().is_empty() {
            cells.push("");
        }
        cells.extend(field.split_ascii_whitespace().map(without_fraction));
    }
    cells
}

/// Numerical tools print a whole number as `2.0` or `2.`.
fn without_fraction(word: &str) -> &str {
    let whole = word.strip_suffix(".0").unwrap_or(word).trim_end_matches('.');
    if whole.starts_with(|first: char| first.is_ascii_digit()) { whole } else { word }
}

/// Drops blank rows, an indent that all rows share, and separators that only end a row.
fn without_margins(mut rows: Vec<Row>) -> Vec<Row> {
    let has_commas_between_rows = rows.iter().rev().skip(1).all(|row| row.last() == Some(&""));
    let is_filled = |word: &&str| !word.is_empty();
    rows.retain(|row| row.iter().any(is_filled));
    let indent = rows.iter().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let end = |row: &Row| row.iter().rposition(is_filled).map_or(0, |last| last + 1);
    let width = rows.iter().map(end).max().unwrap_or(0);
    for row in &mut rows {
        row.truncate(width);
        row.drain(..indent);
    }
    // A flat array, printed a value a line.
    if width == indent + 1 && has_commas_between_rows { vec![rows.concat()] } else { rows }
}

fn board(rows: &[Row]) -> Result<Grid, PositionError> {
    if rows.iter().flatten().all(|word| word.is_empty()) {
        return Err(PositionError::Empty);
    }
    let line = |row: &Row| {
        Vec::from_iter(row.iter().map(|&word| if word.is_empty() { "0" } else { word })).join(",")
    };
    Grid::from_plain_text(&Vec::from_iter(rows.iter().map(line)).join("/"))
}
