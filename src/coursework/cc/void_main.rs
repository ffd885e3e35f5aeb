//! Visual C++ allows `void main`. Other compilers refuse it, or leave the exit status to chance.

use super::tokens;

/// Turns `void main(` into `int main(`, and its `return;` into `return 0;`. A shader's `void main` stays, as
/// it is in a string or in a macro's argument.
pub fn with_int_main(mut text: Vec<u8>) -> Vec<u8> {
    let tokens = tokens::ranges(&text).map(|place| (place.start, &text[place]));
    let tokens =
        Vec::from_iter(tokens.filter(|(_, it)| !it[0].is_ascii_whitespace() && !matches!(it, [b'/', _, ..])));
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
