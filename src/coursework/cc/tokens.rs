//! Splits C and C++ into comments, literals, words and signs, without losing a byte.

use std::ops::Range;

use memchr::memmem::find;

pub fn ranges(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let from = |at: usize| (at < text.len()).then(|| at..at + length(&text[at..]));
    std::iter::successors(from(0), move |last| from(last.end))
}

/// A token that is neither a comment nor a space.
#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub start: usize,
    /// A literal in an old code page has none.
    pub text: &'a str,
    pub is_in_directive: bool,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(|it: char| it.is_ascii_alphabetic() || it == '_') && !self.text.ends_with('"')
    }

    /// `texts` are separated by spaces.
    pub fn is_any(&self, texts: &str) -> bool {
        texts.as_bytes().split(|&it| it == b' ').any(|it| it == self.text.as_bytes())
    }
}

/// The tokens of a file, except for those of its includes.
pub fn code(text: &[u8]) -> Vec<Token<'_>> {
    let (mut code, mut is_in_directive, mut is_in_include) = (Vec::<Token>::new(), false, false);
    for place in ranges(text) {
        let (start, bytes) = (place.start, &text[place]);
        let is_continued = || text[..start].ends_with(b"\\") || text[..=start].ends_with(b"\\\r\n");
        match bytes {
            b"\r" | b"\n" if !is_continued() => (is_in_directive, is_in_include) = (false, false),
            b"include" if code.last().is_some_and(|it| it.text == "#") => is_in_include = true,
            [b'/', _, ..] | b"\\" => {}
            _ if is_in_include || bytes[0].is_ascii_whitespace() => {}
            _ => {
                is_in_directive |= bytes == b"#";
                code.push(Token { start, text: str::from_utf8(bytes).unwrap_or_default(), is_in_directive });
            }
        }
    }
    code
}

/// The token at an offset from another, which is empty beyond the ends.
pub fn at<'a>(code: &[Token<'a>], at: usize, offset: isize) -> Token<'a> {
    code.get(at.wrapping_add_signed(offset)).copied().unwrap_or_default()
}

/// The place of the brace that closes the one at `opening`, or else the end.
pub fn closing(code: &[Token], opening: usize) -> usize {
    let mut depth = 0;
    let closes = |&at: &usize| {
        depth += i32::from(code[at].text == "{") - i32::from(code[at].text == "}");
        depth == 0
    };
    (opening..code.len()).find(closes).unwrap_or(code.len())
}

/// Some bytes, and what replaces them.
pub type Edit = (Range<usize>, String);

/// The edits come in order. One that overlaps the one before it is left out.
pub fn edited(text: &[u8], edits: Vec<Edit>) -> Vec<u8> {
    let (mut out, mut done) = (Vec::new(), 0);
    for (place, new) in edits {
        if let Some(kept) = text.get(done..place.start) {
            out.extend([kept, new.as_bytes()].concat());
            done = place.end;
        }
    }
    out.extend(&text[done..]);
    out
}

fn length(text: &[u8]) -> usize {
    let past =
        |from: usize, end: &[u8]| find(&text[from..], end).map_or(text.len(), |at| from + at + end.len());
    let is_letter = |byte: &&u8| byte.is_ascii_alphanumeric() || **byte == b'_';
    match text {
        [b'/', b'/', ..] => text.iter().position(|byte| b"\r\n".contains(byte)).unwrap_or(text.len()),
        [b'/', b'*', ..] => past(2, b"*/"),
        [b':', b':', ..] | [b'-', b'>', ..] | [0xc2, 0xa0, ..] => 2,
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
