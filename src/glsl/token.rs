//! Cuts text into words, numbers and signs.

use glsl_lang::ast::SmolStr;

use super::source::{Checked, Span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Word,
    Number,
    /// Also any character that GLSL does not have, which is a mistake only if it gets past the preprocessor.
    Sign,
    LineEnd,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub text: SmolStr,
    /// What a macro's body brings in has the span of the macro's use.
    pub span: Span,
    /// The name of a macro, met inside that macro's own expansion. It stays as it is for good.
    pub frozen: bool,
}

const LONG_SIGNS: [&str; 22] = [
    "<<=", ">>=", "++", "--", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=", "<<", ">>", "##",
];

pub(super) fn tokens(text: &str) -> Checked<Vec<Token>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    while start < text.len() {
        let rest = &text[start..];
        let until = |stop: fn(char) -> bool| rest.find(stop).unwrap_or(rest.len());
        let (kind, length) = match rest.as_bytes() {
            // C programs often count the closing NUL as part of the source.
            [b' ' | b'\t' | b'\x0B' | b'\x0C' | 0, ..] => (None, 1),
            [b'\r', b'\n', ..] => (Some(Kind::LineEnd), 2),
            [b'\r' | b'\n', ..] => (Some(Kind::LineEnd), 1),
            // Drivers join such lines, though the specification does not. Comments are never joined,
            // because in GBK and Shift JIS a character can end in the byte of a backslash.
            [b'\\', b'\r', b'\n', ..] => (None, 3),
            [b'\\', b'\r' | b'\n', ..] => (None, 2),
            [b'/', b'/', ..] => (None, until(|it| it == '\n' || it == '\r')),
            [b'/', b'*', ..] => match rest[2..].find("*/") {
                Some(inside) => (None, inside + 4),
                None => {
                    refuse!(Span { start, end: start + 2 }, "this comment never ends", "close it with `*/`")
                }
            },
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Some(Kind::Number), number_length(rest)),
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                (Some(Kind::Word), until(|it| !it.is_ascii_alphanumeric() && it != '_'))
            }
            _ => {
                let long = LONG_SIGNS.iter().find(|sign| rest.starts_with(**sign));
                (Some(Kind::Sign), long.map_or(rest.ceil_char_boundary(1), |sign| sign.len()))
            }
        };
        let span = Span { start, end: start + length };
        tokens.extend(kind.map(|kind| Token { kind, text: rest[..length].into(), span, frozen: false }));
        start = span.end;
    }
    Ok(tokens)
}

/// As in C, a number runs on through letters, so that `1.0x` is one bad number.
fn number_length(text: &str) -> usize {
    let (bytes, hexadecimal) = (text.as_bytes(), text.starts_with("0x") || text.starts_with("0X"));
    let belongs = |&at: &usize| match bytes[at] {
        b'+' | b'-' => !hexadecimal && matches!(bytes[at - 1], b'e' | b'E'),
        byte => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
    };
    1 + (1..bytes.len()).take_while(belongs).count()
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        self.text == text
    }

    /// The value of a decimal, octal or hexadecimal integer.
    pub fn integer(&self) -> Option<u32> {
        let (digits, radix) = match self.text.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&self.text[2..], 16),
            [b'0', _, ..] => (&self.text[1..], 8),
            _ => (&self.text[..], 10),
        };
        u32::from_str_radix(digits, radix).ok()
    }
}
