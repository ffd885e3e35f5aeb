//! Visual C++ allows `void main`. Other compilers refuse it, or leave the exit status to chance.

use super::tokens;

/// Turns `void main(` into `int main(`, and its `return;` into `return 0;`. A shader's `void main` stays, as
/// it is in a string or in a macro's argument.
pub fn with_int_main(text: Vec<u8>) -> Vec<u8> {
    let (mut edits, mut depth, mut is_in_main) = (Vec::new(), 0, false);
    for window in tokens::code(&text).windows(3) {
        match [0, 1, 2].map(|index| window[index].text) {
            ["(" | "{", ..] => depth += 1,
            [")", ..] => depth -= 1,
            ["}", ..] => (depth, is_in_main) = (depth - 1, is_in_main && depth > 1),
            ["void", "main", "("] if depth <= 0 => {
                is_in_main = true;
                edits.push((window[0].range(), "int ".into()));
            }
            ["return", ";", _] if is_in_main => edits.push((window[0].range(), "return 0".into())),
            [";", ..] if depth <= 0 => is_in_main = false,
            _ => {}
        }
    }
    tokens::edited(&text, edits)
}
