//! What OBJ and MTL files have in common: statements of a keyword and words, comments, and numbers.

use std::{borrow::Cow, path::Path};

use encoding_rs::{Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;

use super::{ObjError, report::quoted};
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
        // Web pages leave unbreakable spaces, and joining files leaves marks in the middle.
        text = text.replace(['\u{a0}', '\u{feff}'], " ");
    }
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    (text, encoding)
}

/// A name as it was read, and then all else that its bytes can stand for. A few names are too little to tell a file's
/// encoding by, so what counts is which spelling is found in a folder or a library.
pub(super) fn spellings(name: &str, encoding: &'static Encoding) -> Vec<String> {
    let bytes = encoding.encode(name).0;
    let others = files::readings(&bytes).filter(|other| other != name);
    [Cow::from(name)].into_iter().chain(others).map(Cow::into_owned).collect()
}

/// The line of the first zero byte, and what is wrong with a file that has one.
pub(super) fn zero_byte(text: &str) -> Option<(usize, &'static str)> {
    let cause = "this is not text, for it has a zero byte, as binary files have; save it as Wavefront text";
    text.find('\0').map(|zero| (text[..=zero].lines().count(), cause))
}

/// A name without what differs between computers: its letter case, and whether `ü` is one character or two.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// What a name may be, for ` #` starts comments and is also found in names: all of the text, the text up to a
/// `#` that stands alone, and the text up to any ` #` but that of 3ds Max's `Material #25`.
pub(super) fn readings(text: &str) -> [&str; 3] {
    let up_to = |starts_comment: fn(char) -> bool| {
        let is_end = |&at: &usize| {
            text[..at].ends_with([' ', '\t']) && text[at + 1..].chars().next().is_none_or(starts_comment)
        };
        text[..text.match_indices('#').map(|(at, _)| at).find(is_end).unwrap_or(text.len())].trim_ascii()
    };
    [text, up_to(char::is_whitespace), up_to(|next| !next.is_numeric())]
}

pub(super) struct Statement<'a> {
    /// Where it starts.
    pub line: usize,
    /// How many bytes lie before it.
    pub offset: usize,
    /// In lower case.
    pub keyword: &'a str,
    /// All that follows the keyword. Where that is a name, it has several [`readings`].
    pub rest: &'a str,
    /// What follows the keyword, up to a comment.
    pub data: &'a str,
}

impl Statement<'_> {
    /// How many numbers follow the keyword, if all are as plain as `-1.25` or `3e-05`. Nearly all in a file are, and this
    /// shows them to be good in a fraction of the time that converting them takes.
    pub fn plain_numbers(&self) -> Option<usize> {
        /// Before the point. With an exponent of 9, the number still fits an `f32`.
        const MOST_DIGITS: usize = 20;
        let digits = |bytes: &[u8]| bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let (mut rest, mut count) = (self.data.as_bytes(), 0);
        while !rest.is_empty() {
            rest = rest.strip_prefix(b"-").unwrap_or(rest);
            let whole = digits(rest);
            rest = rest[whole..]
                .strip_prefix(b".")
                .map_or(&rest[whole..], |fraction| &fraction[digits(fraction)..]);
            if let [b'e' | b'E', b'-', power @ ..] = rest
                && digits(power) > 0
            {
                rest = &power[digits(power)..];
            } else if let [b'e' | b'E', b'+', b'0', b'0'..=b'9', after @ ..] = rest {
                rest = after;
            }
            if !(1..=MOST_DIGITS).contains(&whole) || !rest.first().is_none_or(u8::is_ascii_whitespace) {
                return None;
            }
            (rest, count) = (rest.trim_ascii_start(), count + 1);
        }
        Some(count)
    }

    /// The numbers that follow the keyword, of which there may be up to `N`, and how many there are. They need
    /// not be finite.
    pub fn numbers<const N: usize>(&self) -> Result<([f32; N], usize), String> {
        let (mut numbers, mut count) = ([0.0; N], 0);
        for word in self.data.split_ascii_whitespace() {
            let number = any_number(word).ok_or_else(|| format!("{} is not a number", quoted(word)))? as f32;
            *numbers.get_mut(count).ok_or_else(|| format!("`{}` has too many numbers", self.keyword))? =
                number;
            count += 1;
        }
        Ok((numbers, count))
    }
}

/// Exporters that follow the locale write a decimal comma. Windows prints what is not finite as `1.#QNAN`, `-1.#IND00`,
/// `1.#INF` or `-nan(ind)`.
pub(super) fn any_number(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| {
        let word = word.replace(',', ".").to_ascii_lowercase();
        let is_nan = ["1.#", "nan(", "nanq", "nans"]
            .iter()
            .any(|it| word.trim_start_matches(['+', '-']).starts_with(it));
        if is_nan { Some(f64::NAN) } else { word.parse().ok() }
    })
}

pub(super) fn number(word: &str) -> Option<f32> {
    any_number(word).map(|number| number as f32).filter(|number| number.is_finite())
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

/// Windows prints a NaN as `1.#QNAN`, which is no comment.
fn uncommented(text: &str) -> &str {
    let mut before = memchr::memchr_iter(b'#', text.as_bytes()).map(|at| &text[..at]);
    before.find(|data| !data.ends_with("1.") && !data.ends_with("1,")).unwrap_or(text)
}

/// The lines, which end in LF after up to two CRs, or in CR alone.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let (line, rest) = Some(text).filter(|text| !text.is_empty())?.split_at(end);
        let returns = rest.bytes().take(2).take_while(|&byte| byte == b'\r').count();
        text = rest[returns..].strip_prefix('\n').unwrap_or(&rest[returns.min(1)..]);
        Some(line)
    })
}

/// Calls `visit` with each statement, until it gives the cause of an error.
pub(super) fn for_each_statement(
    path: &Path,
    text: &str,
    mut visit: impl FnMut(&Statement) -> Result<(), String>,
) -> Result<(), ObjError> {
    let mut lines = lines(text).map(str::trim_ascii).zip(1..);
    let mut joined = String::new();
    while let Some((mut whole, line)) = lines.next() {
        let offset = whole.as_ptr().addr() - text.as_ptr().addr();
        if continued(whole, whole).is_some() {
            let first = whole;
            joined.clear();
            while let Some(start) = continued(whole, first) {
                joined.extend([start, " "]);
                whole = lines.next().map_or("", |(next, _)| next);
            }
            joined.push_str(whole);
            whole = joined.trim_ascii();
        }
        if whole.is_empty() || whole.starts_with('#') {
            continue;
        }
        let (first, rest) =
            whole.split_at(whole.bytes().position(|it| it.is_ascii_whitespace()).unwrap_or(whole.len()));
        let (rest, is_lower) =
            (rest.trim_ascii_start(), !first.bytes().any(|byte| byte.is_ascii_uppercase()));
        let keyword = if is_lower { first } else { &first.to_ascii_lowercase() };
        visit(&Statement { line, offset, keyword, rest, data: uncommented(rest) })
            .map_err(|cause| ObjError::at(path, line, cause))?;
    }
    Ok(())
}
