//! The names of materials and files, which two programs seldom write in the same way.

use std::{borrow::Cow, collections::HashMap};

use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;

use crate::files;

/// The name as it was decoded, and then its bytes in every other encoding. A file with few names can be
/// decoded wrongly, so each is tried against the names in a folder or a library.
pub(super) fn decodings(name: &str, encoding: &'static Encoding) -> Vec<String> {
    let bytes = encoding.encode(name).0;
    let others = files::readings(&bytes).filter(|other| other != name);
    [Cow::from(name)].into_iter().chain(others).map(Cow::into_owned).collect()
}

/// The name without what differs between computers: its letter case, and whether `ü` is one character or two.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// The three places where a name may end, since ` #` starts comments and is also found in names. They are the
/// end of the text, a `#` that stands alone, and any ` #` but that of 3ds Max's `Material #25`.
pub(super) fn comment_cuts(text: &str) -> [&str; 3] {
    let up_to = |starts_comment: fn(char) -> bool| {
        let is_end = |&at: &usize| {
            text[..at].ends_with([' ', '\t']) && text[at + 1..].chars().next().is_none_or(starts_comment)
        };
        text[..text.match_indices('#').map(|(at, _)| at).find(is_end).unwrap_or(text.len())].trim_ascii()
    };
    [text, up_to(char::is_whitespace), up_to(|next| !next.is_numeric())]
}

/// The keys of a material's name, each with the number of its [cut](comment_cuts) and whether it is loose.
/// A loose key is [`folded`], has no quotes, and has `_` for spaces.
fn keys(name: &str) -> impl Iterator<Item = (String, usize, bool)> {
    comment_cuts(name).into_iter().enumerate().flat_map(|(cut, name)| {
        let loose = Vec::from_iter(folded(name.trim_matches('"')).split_ascii_whitespace()).join("_");
        [(name.into(), cut, false), (loose, cut, true)]
    })
}

/// How a key leads to a `newmtl` name. Where several names have the same key, the least match holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Match {
    pub cut: usize,
    is_loose: bool,
    is_recoded: bool,
    pub definition: usize,
}

/// The `newmtl` names of all libraries, by their [`keys`].
#[derive(Default)]
pub(super) struct MaterialNames(HashMap<String, Match>);

impl MaterialNames {
    pub fn add(&mut self, name: &str, encoding: &'static Encoding, definition: usize) {
        for (number, name) in decodings(name, encoding).iter().enumerate() {
            for (key, cut, is_loose) in keys(name) {
                let new = Match { cut, is_loose, is_recoded: number > 0, definition };
                self.0.entry(key).and_modify(|old| *old = new.min(*old)).or_insert(new);
            }
        }
    }

    /// Decides which `newmtl` name a `usemtl` name means. The two must share a key, and the pair that cuts off
    /// the least wins. Only one may take the last cut, or `Color #FF0000` would match `Color #FFFF00`.
    pub fn find(&self, name: &str, encoding: &'static Encoding) -> Option<Match> {
        decodings(name, encoding).iter().find_map(|name| {
            let pairs = keys(name).filter_map(|(key, cut, _)| Some((cut, *self.0.get(&key)?)));
            let allowed = pairs.filter(|(cut, found)| found.cut.min(*cut) < 2);
            allowed.min_by_key(|(cut, found)| (found.cut.max(*cut), found.cut)).map(|(_, found)| found)
        })
    }
}
