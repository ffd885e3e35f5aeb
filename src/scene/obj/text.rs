//! What OBJ and MTL files have in common: statements of a keyword and words, comments, and numbers.

use encoding_rs::{Encoding, UTF_8};

use super::report::quoted;
use crate::files;

/// A file's text, and the encoding that it was read in.
pub(super) fn decode(bytes: Vec<u8>) -> (String, &'static Encoding) {
    let encoding = files::encoding_of(&bytes);
    // A large file is not copied.
    let mut text = if encoding == UTF_8 {
        String::from_utf8(bytes).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    } else {
        encoding.decode_with_bom_removal(&bytes).0.into()
    };
    if encoding.output_encoding() == UTF_8 && !text.is_ascii() {
        // Web pages leave no-break spaces, and joining files leaves byte order marks in the middle.
        text = text.replace(['\u{a0}', '\u{feff}'], " ");
    }
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    (text, encoding)
}

/// The line of the first zero byte, and what is wrong with a file that has one.
pub(super) fn zero_byte(text: &str) -> Option<(usize, &'static str)> {
    let cause = "this is not text, for it has a zero byte, as binary files have; save it as Wavefront text";
    text.find('\0').map(|zero| (text[..=zero].lines().count(), cause))
}

pub(super) struct Statement<'a> {
    /// The line where it starts.
    pub line: usize,
    /// The first word in lower case. It is empty for a blank line or a comment.
    pub keyword: &'a str,
    /// All that follows the keyword. A name is taken from here, because it may have a `#`.
    pub rest: &'a str,
    /// What follows the keyword, up to a comment.
    pub data: &'a str,
}

impl Statement<'_> {
    /// How many numbers follow the keyword, if all are as plain as `-1.25` or `3e-05`. Such numbers are small and
    /// tobj reads them rightly, so they need not be converted here.
    pub fn plain_numbers(&self) -> Option<usize> {
        /// A number with more digits before the point may be a map coordinate, unless it is below 50,000.
        const MOST_DIGITS: usize = 4;
        let digits = |bytes: &[u8]| bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (mut rest, mut count) = (self.data.as_bytes(), 0);
        while !rest.is_empty() {
            rest = rest.strip_prefix(b"-").unwrap_or(rest);
            let (whole, mut scale) = (digits(rest), 0);
            let below_half = usize::from(matches!(rest, [b'0'..=b'4', ..]));
            rest = rest[whole..]
                .strip_prefix(b".")
                .map_or(&rest[whole..], |fraction| &fraction[digits(fraction)..]);
            if let [b'e' | b'E', b'-', power @ ..] = rest
                && digits(power) > 0
            {
                rest = &power[digits(power)..];
            } else if let [b'e' | b'E', b'+', b'0', power @ b'0'..=b'9', after @ ..] = rest {
                (rest, scale) = (after, usize::from(power - b'0'));
            }
            if whole == 0
                || whole + scale > MOST_DIGITS + below_half
                || !rest.first().is_none_or(u8::is_ascii_whitespace)
            {
                return None;
            }
            (rest, count) = (rest.trim_ascii_start(), count + 1);
        }
        Some(count)
    }

    /// The numbers that follow the keyword. They need not be finite.
    pub fn numbers(&self) -> Result<Vec<f64>, String> {
        let number = |word| number(word).ok_or_else(|| format!("{} is not a number", quoted(word)));
        self.data.split_ascii_whitespace().map(number).collect()
    }
}

/// A number, or NaN for one that is no finite `f32`. Exporters that follow the locale write a decimal comma,
/// and Windows prints what is not finite as `1.#QNAN`, `-1.#IND00`, `1.#INF` or `-nan(ind)`.
pub(super) fn number(word: &str) -> Option<f64> {
    let number = word.parse().ok().or_else(|| {
        let word = word.replace(',', ".").to_ascii_lowercase();
        let unsigned = word.trim_start_matches(['+', '-']);
        let is_nan = ["1.#", "nan(", "nanq", "nans"].iter().any(|start| unsigned.starts_with(start));
        if is_nan { Some(f64::NAN) } else { word.parse().ok() }
    })?;
    Some(if (number as f32).is_finite() { number } else { f64::NAN })
}

/// The line without the backslash that continues it, if it has one. In GBK, that byte also ends characters.
/// `first` is the first line of the statement.
fn continued<'a>(line: &'a str, first: &str) -> Option<&'a str> {
    let start = line.strip_suffix('\\')?;
    let last = start.bytes().last().unwrap_or(b' ');
    let ends_name = !last.is_ascii_whitespace() && takes_name(first);
    (last.is_ascii() && !ends_name && !start.contains('#')).then_some(start)
}

/// Whether a statement ends in a name, which may be that of a folder: `map_Kd textures\`.
fn takes_name(statement: &str) -> bool {
    const KEYWORDS: [&str; 10] =
        ["mtllib", "usemtl", "newmtl", "o", "g", "bump", "norm", "disp", "decal", "refl"];
    let start = statement.bytes().take(8).take_while(|byte| !byte.is_ascii_whitespace());
    let keyword: String = start.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
    keyword.starts_with("map_") || KEYWORDS.contains(&keyword.as_str())
}

/// The text up to its comment. The `#` in Windows's `1.#QNAN` does not start one.
fn uncommented(text: &str) -> &str {
    let mut before = memchr::memchr_iter(b'#', text.as_bytes()).map(|at| &text[..at]);
    before.find(|data| !data.ends_with("1.") && !data.ends_with("1,")).unwrap_or(text)
}

/// Splits a text into statements.
#[derive(Default)]
pub(super) struct Statements {
    text: String,
    offset: usize,
    lines_read: usize,
    /// A statement that is continued over several lines.
    joined: String,
    /// A keyword that the file has in capitals.
    lowered: String,
}

impl Statements {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn share_read(&self) -> f32 {
        self.offset as f32 / self.text.len() as f32
    }

    pub fn read(&mut self) -> Option<Statement<'_>> {
        let (text, line) = (self.text.as_str(), self.lines_read + 1);
        let mut next_line = || {
            let rest = Some(&text[self.offset..]).filter(|rest| !rest.is_empty())?;
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            self.offset += match rest.as_bytes()[end..] {
                [b'\r', b'\r', b'\n', ..] => end + 3,
                [b'\r', b'\n', ..] => end + 2,
                [_, ..] => end + 1,
                [] => end,
            };
            self.lines_read += 1;
            Some(rest[..end].trim_ascii())
        };
        let mut whole = next_line()?;
        if continued(whole, whole).is_some() {
            let first = whole;
            self.joined.clear();
            while let Some(start) = continued(whole, first) {
                self.joined.extend([start, " "]);
                whole = next_line().unwrap_or("");
            }
            self.joined.push_str(whole);
            whole = self.joined.trim_ascii();
        }
        if whole.starts_with('#') {
            whole = "";
        }
        let (mut keyword, rest) =
            whole.split_at(whole.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(whole.len()));
        if keyword.bytes().any(|byte| byte.is_ascii_uppercase()) {
            self.lowered = keyword.to_ascii_lowercase();
            keyword = &self.lowered;
        }
        let rest = rest.trim_ascii_start();
        Some(Statement { line, keyword, rest, data: uncommented(rest) })
    }
}
