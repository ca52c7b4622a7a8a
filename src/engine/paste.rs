//! Undoes the encoding that text picks up in a link.

/// Some chat and mail programs encode a link that is already encoded.
const PERCENT_DECODINGS: usize = 3;

pub(super) fn percent_decoded(text: &str) -> Vec<u8> {
    (0..PERCENT_DECODINGS).fold(text.as_bytes().to_vec(), |bytes, _| percent_decode(&bytes))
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
