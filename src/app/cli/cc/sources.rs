//! Copies of the user's files that a compiler for Linux accepts. They keep their names and line numbers in
//! its messages.

use std::{
    collections::BTreeMap,
    fmt::Write,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use super::{headers, void_main::with_int_main};
use crate::app::cli::files::plain_text;

/// The standard headers that end in `.h`.
const C_HEADERS: &str = "assert ctype errno float inttypes limits locale malloc math memory setjmp signal \
                         stdarg stdbool stddef stdint stdlib string time wchar";
/// A file with more constants of GL is a copy of a system's header, and no work of the user's.
const MOST_GL_CONSTANTS: usize = 20;

pub struct Copies<'a> {
    folder: &'a Path,
    /// Those of `-I`.
    include_folders: &'a [PathBuf],
    source_folders: Vec<PathBuf>,
    /// By the original's canonical path, so that `#pragma once` holds.
    copies: BTreeMap<PathBuf, PathBuf>,
    pending: Vec<(PathBuf, PathBuf)>,
    pub has_utf16: bool,
    pub has_windows_h: bool,
}

impl<'a> Copies<'a> {
    pub fn new(folder: &'a Path, include_folders: &'a [PathBuf]) -> Self {
        let (source_folders, copies, pending) = Default::default();
        Self {
            folder,
            include_folders,
            source_folders,
            copies,
            pending,
            has_utf16: false,
            has_windows_h: false,
        }
    }

    pub fn originals(&self) -> impl Iterator<Item = &PathBuf> {
        self.copies.keys()
    }

    pub fn source_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.source_folders.iter().map(|folder| Path::new(".").join(folder))
    }

    /// Copies a file and all that it includes. The copy has its name, which `-c` gives to the object.
    pub fn of_source(&mut self, path: &Path) -> Result<PathBuf, String> {
        self.source_folders.extend(path.parent().map(PathBuf::from));
        let copy = self.plan(path, path.file_name().unwrap_or_default().as_ref())?;
        while let Some((original, copy)) = self.pending.pop() {
            let text = self.converted(&original)?;
            fs::create_dir_all(copy.with_file_name(""))
                .and_then(|()| fs::write(&copy, text))
                .map_err(|error| format!("cannot write {}: {error}", copy.display()))?;
        }
        Ok(copy)
    }

    fn plan(&mut self, original: &Path, name: &Path) -> Result<PathBuf, String> {
        let key = original.canonicalize().map_err(|error| unreadable(original, error))?;
        let copy = self.folder.join(self.copies.len().to_string()).join(name);
        let copy = self.copies.entry(key).or_insert_with(|| {
            self.pending.push((original.into(), copy.clone()));
            copy
        });
        Ok(copy.clone())
    }

    fn converted(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let bytes = fs::read(path).map_err(|error| unreadable(path, error))?;
        self.has_utf16 |= bytes.contains(&0);
        let mut text = format!("#line 1 \"{}\"\n", escaped(path)).into_bytes();
        for line in with_int_main(plain_text(bytes)).split_inclusive(|byte| b"\r\n".contains(byte)) {
            match Include::parse(line) {
                Some(include) => {
                    text.extend(format!("#include {}", self.resolve(&include, path)?).bytes());
                    text.extend(include.rest);
                }
                None => text.extend(line),
            }
        }
        Ok(text)
    }

    /// What to include instead, with its quotes or brackets.
    fn resolve(&mut self, include: &Include, includer: &Path) -> Result<String, String> {
        let Include { name, is_quoted, .. } = include;
        let lower = name.to_lowercase();
        let is_standard =
            lower.strip_suffix(".h").is_some_and(|stem| C_HEADERS.split(' ').any(|it| it == stem));
        let is_cpp_header = !is_quoted && !name.contains(['.', '/']);
        let ours = headers::named(&lower);

        let beside = includer.parent().into_iter().chain(self.source_folders.iter().map(PathBuf::as_path));
        let folders = beside.filter(|_| *is_quoted).chain(self.include_folders.iter().map(PathBuf::as_path));
        let local = folders.filter(|_| *is_quoted || !is_standard).find_map(|folder| find(folder, name));
        // An installed library's headers need no help.
        let is_installed = local.as_ref().is_some_and(|path| path.starts_with("/usr/include"));
        let local = local.filter(|path| !(is_installed || ours.is_some() && is_gl_header(path)));

        Ok(match (local, ours) {
            (Some(path), _) => {
                let copy = self.plan(&path, "header".as_ref())?;
                format!("\"../{}\"", copy.strip_prefix(self.folder).unwrap_or(&copy).display())
            }
            (None, Some(ours)) => {
                self.has_windows_h |= ours == "windows.h";
                format!("<{ours}>")
            }
            _ if is_standard || is_cpp_header && !is_installed => format!("<{lower}>"),
            _ if *is_quoted => format!("\"{name}\""),
            _ => format!("<{name}>"),
        })
    }
}

fn unreadable(path: &Path, error: std::io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

/// A path as the inside of a C string.
fn escaped(path: &Path) -> String {
    path.as_os_str().as_bytes().iter().fold(String::new(), |mut text, &byte| {
        match byte.is_ascii_alphanumeric() {
            true => text.push(byte.into()),
            false => _ = write!(text, "\\{byte:03o}"),
        }
        text
    })
}

struct Include<'a> {
    /// With `/` between its parts.
    name: String,
    is_quoted: bool,
    rest: &'a [u8],
}

impl<'a> Include<'a> {
    fn parse(line: &'a [u8]) -> Option<Self> {
        let line = line.trim_ascii_start().strip_prefix(b"#")?.trim_ascii_start();
        let (close, line) = match line.strip_prefix(b"include")?.trim_ascii_start() {
            [b'"', line @ ..] => (b'"', line),
            [b'<', line @ ..] => (b'>', line),
            _ => return None,
        };
        let end = line.iter().position(|&byte| byte == close)?;
        // Windows in Chinese saves its own encoding, but the names on this disk are in UTF-8.
        let name =
            str::from_utf8(&line[..end]).map_or_else(|_| encoding_rs::GBK.decode(&line[..end]).0, Into::into);
        let name = name.trim().replace('\\', "/").replace("//", "/");
        Some(Self { name, is_quoted: close == b'"', rest: &line[end + 1..] })
    }
}

/// Finds a file as Windows and macOS do, whatever its letter case.
fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let step = |folder: PathBuf, part: std::path::Component| {
        let lower = part.as_os_str().to_string_lossy().to_lowercase();
        Some(folder.join(part)).filter(|exact| exact.exists()).or_else(|| {
            let names = fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten().map(|it| it.file_name());
            Some(folder.join(names.filter(|name| name.to_string_lossy().to_lowercase() == lower).min()?))
        })
    };
    Path::new(name).components().try_fold(folder.to_owned(), step).filter(|path| path.is_file())
}

/// Projects often bring the headers of the system that they were written on.
fn is_gl_header(path: &Path) -> bool {
    let text = plain_text(fs::read(path).unwrap_or_default());
    let words = Vec::from_iter(text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()));
    let constants =
        words.windows(2).filter(|pair| pair[0].ends_with(b"define") && pair[1].starts_with(b"GL"));
    constants.count() > MOST_GL_CONSTANTS
}
