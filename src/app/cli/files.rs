//! What several commands ask of users' files.

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use image::ImageFormat;

/// Reads the name of a PNG file to write. It need not be UTF-8.
pub fn picture_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| {
        if ImageFormat::from_path(&path).ok() != Some(ImageFormat::Png) || path.is_dir() {
            return Err("give the name of a file that ends in .png".into());
        }
        match path.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            Some(folder) => Err(format!("there is no folder {}", folder.display())),
            None => Ok(path),
        }
    })
}

/// Whether both paths lead to one file that exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Turns UTF-16 and GBK into UTF-8, and drops the marks that Windows puts at either end. Other bytes stay as they are.
#[cfg(target_os = "linux")]
pub fn plain_text(bytes: Vec<u8>) -> Vec<u8> {
    use encoding_rs::{GBK, UTF_16BE, UTF_16LE};

    let wide = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let chinese = || {
        str::from_utf8(&bytes)
            .err()
            .and_then(|_| GBK.decode_without_bom_handling_and_without_replacement(&bytes))
    };
    let decoded = wide.map(|encoding| encoding.decode(&bytes).0).or_else(chinese);
    let text = decoded.as_deref().map_or(&bytes[..], str::as_bytes);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.strip_suffix(b"\x1a").unwrap_or(text).to_vec()
}
