//! Reads a link: undoes the encoding that its text picks up, and finds its parts.

/// Some chat and mail programs encode a link that is already encoded.
const PERCENT_DECODINGS: usize = 3;

pub fn percent_decoded(text: &str) -> Vec<u8> {
    (0..PERCENT_DECODINGS).fold(text.as_bytes().to_vec(), |bytes, _| percent_decode(&bytes))
}

/// What follows each `marker` in `text`. The standard search for a string would add 8 KB to a first
/// visit, with the tables that its panics need.
pub fn after<'a>(text: &'a str, marker: &str) -> impl DoubleEndedIterator<Item = &'a str> {
    (0..text.len()).filter_map(move |start| text.get(start..)?.strip_prefix(marker))
}

fn percent_decode(mut rest: &[u8]) -> Vec<u8> {
    let hex = |digit: &u8| char::from(*digit).to_digit(16);
    let mut decoded = Vec::with_capacity(rest.len());
    while let [byte, after @ ..] = rest {
        if let [b'%', high, low, after @ ..] = rest
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            decoded.push((high * 16 + low) as u8);
            rest = after;
        } else {
            decoded.push(*byte);
            rest = after;
        }
    }
    decoded
}
