//! What a source shows without being compiled: whether it has a `main`, and which files it includes.

use std::{fs, path::Path};

use super::super::tokens;
use crate::files;

const ENTRY_POINTS: [&[u8]; 6] = [b"main", b"_tmain", b"wmain", b"WinMain", b"wWinMain", b"_tWinMain"];

/// The file's text, in an encoding that includes ASCII.
pub fn text_of(path: &Path) -> Vec<u8> {
    let bytes = fs::read(path).unwrap_or_default();
    let is_utf16 = bytes.iter().take(8).any(|&byte| byte == 0 || byte == 0xff);
    if is_utf16 { files::decode(&bytes).into_owned().into() } else { bytes }
}

/// The tokens of each line, without comments and without what `#if 0` turns off.
fn lines(text: &[u8]) -> Vec<Vec<&[u8]>> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let tokens = Vec::from_iter(tokens::ranges(text).map(|place| &text[place]));
    let is_code = |token: &&[u8]| !matches!(token, [b'/', b'/' | b'*', ..] | [b' ' | b'\t']);
    let lines = tokens.split(|token| matches!(token, [b'\r' | b'\n']));
    let mut depth = 0;
    let is_on = |line: &Vec<&[u8]>| {
        match line[..] {
            [b"#", b"if", b"0"] | [b"#", b"if", b"(", b"0", b")"] => depth += 1,
            [b"#", b"if" | b"ifdef" | b"ifndef", ..] if depth > 0 => depth += 1,
            [b"#", b"endif", ..] if depth > 0 => depth -= 1,
            [b"#", b"else" | b"elif", ..] if depth == 1 => depth = 0,
            _ => {}
        }
        depth == 0
    };
    lines.map(|line| line.iter().copied().filter(is_code).collect()).filter(is_on).collect()
}

pub fn has_main(path: &Path) -> bool {
    let text = text_of(path);
    let code =
        Vec::from_iter(lines(&text).into_iter().filter(|line| line.first() != Some(&&b"#"[..])).flatten());
    (0..code.len()).any(|at| match &code[at..] {
        [name, b"(", rest @ ..] if ENTRY_POINTS.contains(name) && (at == 0 || code[at - 1] != b":") => {
            // Old C declares the parameters between the parenthesis and the brace.
            let after = rest.iter().skip_while(|token| **token != b")").nth(1);
            after.is_some_and(|token| token[0] == b'{' || token[0].is_ascii_alphabetic())
        }
        _ => false,
    })
}

/// The names of the C and C++ sources that a file includes, as if they were headers.
pub fn included_sources(path: &Path) -> Vec<Vec<u8>> {
    let text = text_of(path);
    let names_source = |line: &[u8]| {
        let line = line.to_ascii_lowercase();
        line.windows(2).any(|it| it == b".c") && line.windows(7).any(|it| it == b"include")
    };
    // Most files have no such line, and a bundled library may have thousands of files.
    let mut directives =
        memchr::memchr_iter(b'#', &text).filter_map(|at| text[at..].split(|&it| it == b'\n').next());
    if !directives.any(names_source) {
        return Vec::new();
    }
    let name = |line: Vec<&[u8]>| match &line[..] {
        [b"#", b"include", [b'"', name @ .., b'"'], ..] => Some(name.to_vec()),
        [b"#", b"include", b"<", name @ .., b">"] => Some(name.concat()),
        _ => None,
    };
    lines(&text).into_iter().filter_map(name).collect()
}
