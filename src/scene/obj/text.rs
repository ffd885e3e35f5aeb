//! What OBJ and MTL files have in common: statements of a keyword and words, comments, and numbers.

use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::{ObjError, report::quoted};

/// In a line that is neither marked nor UTF-8, each byte becomes one character. So names in any old encoding
/// stay distinct, and equal in the OBJ and the MTL.
pub(super) fn decode(bytes: Vec<u8>) -> String {
    // Web pages leave unbreakable spaces, and joining files leaves marks in the middle.
    let spaced = |text: &str| text.replace(['\u{a0}', '\u{feff}'], " ");
    let line =
        |line: &[u8]| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode(line).0.into_owned(), spaced);
    let mut text = match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => spaced(&encoding.decode(&bytes).0),
        None => match String::from_utf8(bytes) {
            Ok(text) if text.is_ascii() => text,
            Ok(text) => spaced(&text),
            Err(error) => error.as_bytes().split_inclusive(|&byte| byte == b'\n').map(line).collect(),
        },
    };
    text.truncate(text.trim_end_matches(['\0', '\x1a']).len());
    text
}

pub(super) struct Statement<'a> {
    /// Where it starts.
    pub line: usize,
    /// How many bytes lie before it.
    pub offset: usize,
    /// In lower case.
    pub keyword: &'a str,
    rest: &'a str,
}

impl<'a> Statement<'a> {
    /// What follows the keyword, up to a comment. Windows prints a NaN as `1.#QNAN`, which is no comment.
    pub fn data(&self) -> &'a str {
        match self.rest.split_once('#') {
            Some((data, _)) if !data.ends_with('.') => data,
            _ => self.rest,
        }
    }

    /// What follows the keyword, where that is a name. It may hold spaces, and 3ds Max's `Material #25`.
    pub fn name(&self) -> &'a str {
        let starts_comment = |&at: &usize| {
            self.rest[..at].ends_with([' ', '\t']) && !self.rest[at + 1..].starts_with(char::is_numeric)
        };
        let end = self.rest.match_indices('#').map(|(at, _)| at).find(starts_comment);
        self.rest[..end.unwrap_or(self.rest.len())].trim_ascii()
    }

    /// The numbers that follow the keyword, of which there may be up to `N`, and how many there are.
    pub fn numbers<const N: usize>(&self) -> Result<([f32; N], usize), String> {
        let (mut numbers, mut count) = ([0.0; N], 0);
        for word in self.data().split_ascii_whitespace() {
            let number = number(word).ok_or_else(|| format!("{} is not a finite number", quoted(word)))?;
            *numbers.get_mut(count).ok_or_else(|| format!("`{}` has too many numbers", self.keyword))? =
                number;
            count += 1;
        }
        Ok((numbers, count))
    }
}

/// Exporters that follow the locale write a decimal comma.
pub(super) fn number(word: &str) -> Option<f32> {
    word.parse().or_else(|_| word.replace(',', ".").parse()).ok().filter(|number: &f32| number.is_finite())
}

/// The line without the backslash that continues it, if it has one. In GBK, that byte also ends characters.
fn continued(line: &str) -> Option<&str> {
    line.strip_suffix('\\')
        .filter(|start| !start.contains('#') && start.bytes().last().is_none_or(|it| it.is_ascii()))
}

/// Calls `visit` with each statement, until it gives the cause of an error.
pub(super) fn for_each_statement(
    path: &Path,
    text: &str,
    mut visit: impl FnMut(&Statement) -> Result<(), String>,
) -> Result<(), ObjError> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let mut lines = lines.map(str::trim_ascii).zip(1..);
    let (mut joined, mut keyword) = (String::new(), String::new());
    while let Some((mut whole, line)) = lines.next() {
        let offset = whole.as_ptr().addr() - text.as_ptr().addr();
        if continued(whole).is_some() {
            joined.clear();
            while let Some(start) = continued(whole) {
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
        first.clone_into(&mut keyword);
        keyword.make_ascii_lowercase();
        visit(&Statement { line, offset, keyword: &keyword, rest: rest.trim_ascii_start() })
            .map_err(|cause| ObjError::at(path, line, cause))?;
    }
    Ok(())
}
