//! What several commands ask of users' files.

use std::path::Path;

/// Whether both paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Turns UTF-16 into UTF-8, and drops the marks that Windows puts at either end. Other bytes stay as they are.
#[cfg(target_os = "linux")]
pub fn plain_text(bytes: Vec<u8>) -> Vec<u8> {
    use encoding_rs::{UTF_16BE, UTF_16LE};

    let wide = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let decoded = wide.map(|encoding| encoding.decode(&bytes).0);
    let text = decoded.as_deref().map_or(&bytes[..], str::as_bytes);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.strip_suffix(b"\x1a").unwrap_or(text).to_vec()
}
