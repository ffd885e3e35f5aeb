//! Visual C++ allows `void main`. Other compilers refuse it, or leave the exit status to chance.

use memchr::memmem::find;

/// Turns `void main(` into `int main(`, and its `return;` into `return 0;`. A shader's `void main` stays, as
/// it is in a string or in a macro's argument.
pub fn with_int_main(mut text: Vec<u8>) -> Vec<u8> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let length = token_length(&text[at..]);
        let token = &text[at..at + length];
        if !token[0].is_ascii_whitespace() && !matches!(token, [b'/', _, ..]) {
            tokens.push((at, token));
        }
        at += length;
    }
    let (mut edits, mut depth, mut is_in_main) = (Vec::new(), 0, false);
    for window in tokens.windows(3) {
        let at = window[0].0;
        match [0, 1, 2].map(|index| window[index].1) {
            [b"(" | b"{", ..] => depth += 1,
            [b")", ..] => depth -= 1,
            [b"}", ..] => (depth, is_in_main) = (depth - 1, is_in_main && depth > 1),
            [b"void", b"main", b"("] if depth <= 0 => {
                is_in_main = true;
                edits.push((at..at + 4, "int "));
            }
            [b"return", b";", _] if is_in_main => edits.push((at..at + 6, "return 0")),
            [b";", ..] if depth <= 0 => is_in_main = false,
            _ => {}
        }
    }
    for (place, new) in edits.into_iter().rev() {
        text.splice(place, new.bytes());
    }
    text
}

/// Of the comment, string, word or sign that the text starts with.
fn token_length(text: &[u8]) -> usize {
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
            while text.get(at).is_some_and(|byte| byte != quote && *byte != b'\n') {
                at += if text[at..].starts_with(b"\\\r\n") { 3 } else { 1 + usize::from(text[at] == b'\\') };
            }
            text.len().min(at + 1)
        }
        _ => text.iter().take_while(is_letter).count().max(1),
    }
}
