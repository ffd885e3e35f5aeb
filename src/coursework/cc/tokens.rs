//! Splits C and C++ into comments, literals, words and signs, without losing a byte.

use std::ops::Range;

use memchr::memmem::find;

pub fn ranges(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let from = |at: usize| (at < text.len()).then(|| at..at + length(&text[at..]));
    std::iter::successors(from(0), move |last| from(last.end))
}

fn length(text: &[u8]) -> usize {
    let past =
        |from: usize, end: &[u8]| find(&text[from..], end).map_or(text.len(), |at| from + at + end.len());
    let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    match text {
        [b'/', b'/', ..] => text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len()),
        [b'/', b'*', ..] => past(2, b"*/"),
        [b'R', b'"', rest @ ..] => {
            let mark = rest.split(|&byte| byte == b'(').next().unwrap_or_default();
            past(2, &[b")", mark, b"\""].concat())
        }
        [quote @ (b'"' | b'\''), ..] => {
            let mut at = 1;
            while text.get(at).is_some_and(|byte| byte != quote && !b"\r\n".contains(byte)) {
                at += if text[at..].starts_with(b"\\\r\n") { 3 } else { 1 + usize::from(text[at] == b'\\') };
            }
            // One that its line does not close is a mere sign, as in `1'000`.
            if text.get(at) == Some(quote) { at + 1 } else { 1 }
        }
        _ => text.iter().take_while(is_letter).count().max(1),
    }
}
