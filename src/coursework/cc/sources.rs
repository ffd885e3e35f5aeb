//! Copies of the user's files that a compiler for Linux accepts. They keep their names and line numbers in
//! its messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

use encoding_rs::UTF_8;

use super::{
    code_page, dialect, errors, headers,
    names::Names,
    options::{Options, Word},
    prelude,
};
use crate::files::{self, output::cannot_write};

/// The standard headers that end in `.h`.
const C_HEADERS: &str = "assert ctype errno float inttypes limits locale malloc math memory setjmp signal \
                         stdarg stdbool stddef stdint stdlib string time wchar";
/// A file with more constants of GL is a copy of a system's header, and no work of the user's.
const MOST_GL_CONSTANTS: usize = 20;

/// The byte order mark of UTF-8.
const BOM: &[u8] = "\u{feff}".as_bytes();

/// The headers of libraries that a project brings for Windows alone, unless it also compiles their source.
const LIBRARY_HEADERS: [&str; 5] = ["glaux", "soil", "soil2", "wglew", "wglext"];

#[derive(Default)]
struct File {
    text: Vec<u8>,
    names: Names,
    /// The copies that it includes, and the other headers.
    copies: Vec<PathBuf>,
    headers: Vec<String>,
    is_source: bool,
}

pub struct Copies<'a> {
    folder: &'a Path,
    options: &'a Options,
    source_folders: Vec<PathBuf>,
    /// The key is the original's canonical path, so each file has one copy and `#pragma once` still works.
    copies: BTreeMap<PathBuf, PathBuf>,
    pending: Vec<(PathBuf, PathBuf)>,
    /// The key is the copy's path.
    files: BTreeMap<PathBuf, File>,
    pub has_utf16: bool,
    pub has_windows_h: bool,
}

impl<'a> Copies<'a> {
    pub fn new(folder: &'a Path, options: &'a Options) -> Self {
        let (source_folders, copies, pending, files) = Default::default();
        Self {
            folder,
            options,
            source_folders,
            copies,
            pending,
            files,
            has_utf16: false,
            has_windows_h: false,
        }
    }

    pub fn source_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.source_folders.iter().map(|folder| Path::new(".").join(folder))
    }

    /// Each original's canonical path, with its copy.
    pub fn all(&self) -> impl Iterator<Item = (&PathBuf, &PathBuf)> {
        self.copies.iter()
    }

    /// Copies a file and all that it includes. The copy has its name, which `-c` gives to the object.
    pub fn of_source(&mut self, path: &Path) -> Result<PathBuf, String> {
        self.source_folders.extend(path.parent().map(PathBuf::from));
        let copy = self.plan(path, path.file_name().unwrap_or_default().as_ref())?;
        while let Some((original, copy)) = self.pending.pop() {
            let file = self.converted(&original)?;
            self.files.insert(copy.clone(), file);
            self.write(&copy)?;
        }
        self.files.entry(copy.clone()).or_default().is_source = true;
        self.write(&copy).map(|()| copy)
    }

    /// Changes the copies so as to cure some of the compiler's errors, and returns whether it found a way.
    pub fn repair(&mut self, messages: &[u8]) -> Result<bool, String> {
        let names = Vec::from_iter(self.files.values().map(|it| &it.names));
        let (repairs, mut has_changed) = (errors::repairs(&String::from_utf8_lossy(messages), &names), false);
        for file in self.files.values_mut() {
            let text = repairs.iter().fold(file.text.clone(), |text, repair| repair.applied(&text));
            if text != file.text {
                (file.names, file.text, has_changed) = (Names::of(&text), text, true);
            }
        }
        self.files.keys().filter(|_| has_changed).try_for_each(|copy| self.write(copy)).map(|()| has_changed)
    }

    fn write(&self, copy: &Path) -> Result<(), String> {
        let file = &self.files[copy];
        let prelude = if file.is_source { self.prelude(file) } else { String::new() };
        fs::create_dir_all(copy.with_file_name(""))
            .and_then(|()| fs::write(copy, [prelude.as_bytes(), &file.text].concat()))
            .map_err(cannot_write(copy))
    }

    fn prelude(&self, source: &File) -> String {
        let (mut files, mut seen, mut waiting) =
            (vec![source], BTreeSet::new(), Vec::from_iter(&source.copies));
        while let Some(copy) = waiting.pop() {
            if seen.insert(copy) {
                files.push(&self.files[copy]);
                waiting.extend(&self.files[copy].copies);
            }
        }
        let headers = Vec::from_iter(files.iter().flat_map(|it| &it.headers).map(String::as_str));
        prelude::before(&Vec::from_iter(files.iter().map(|it| &it.names)), &headers)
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

    fn converted(&mut self, path: &Path) -> Result<File, String> {
        let mut file = File::default();
        let mut bytes = files::read(path).map_err(|error| unreadable(path, error))?;
        let mut encoding = files::encoding_of(&bytes);
        let is_utf16 = !encoding.is_ascii_compatible();
        self.has_utf16 |= is_utf16;
        if self.options.has_input_charset && (is_utf16 || bytes.starts_with(BOM)) {
            // The flag is meant for the files that do not say what they are.
            (bytes, encoding) = (in_ascii(&files::decode(&bytes)).into(), UTF_8);
        } else if is_utf16 {
            (bytes, encoding) = (files::decode(&bytes).into_owned().into(), UTF_8);
        }
        let bytes = bytes.strip_prefix(BOM).unwrap_or(&bytes);
        // Ctrl-Z ends a file of DOS.
        let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);

        let mut text = format!("#line 1 \"{}\"\n", escaped(path)).into_bytes();
        for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
            match Include::parse(line) {
                Some(include) => text.extend(
                    [b"#include ", &self.resolve(&include, path, &mut file)?[..], include.rest].concat(),
                ),
                None => text.extend(line),
            }
        }
        if encoding != UTF_8 && !self.options.has_input_charset {
            let is_in_doubt;
            (text, is_in_doubt) = code_page::converted(&text, encoding);
            if is_in_doubt {
                say!(
                    "glclassic: a string in {} has a backslash that may be half a character, and the file's \
                     encoding is taken to be {}. If that is wrong, name it with -finput-charset",
                    path.display(),
                    encoding.name()
                );
            }
        }
        let text = dialect::for_linux(text);
        Ok(File { names: Names::of(&text), text, ..file })
    }

    /// What to include instead, with its quotes or brackets.
    fn resolve(&mut self, include: &Include, includer: &Path, file: &mut File) -> Result<Vec<u8>, String> {
        let Include { name: bytes, is_quoted, .. } = include;
        // Windows saves its own code page, but the names on this disk are most likely in UTF-8.
        let with_slashes = |name: &str| name.trim().replace('\\', "/").replace("//", "/");
        let names = Vec::from_iter(files::readings(bytes).map(|name| with_slashes(&name)));
        let name = &names[0];
        let lower = name.to_lowercase();
        let is_standard =
            lower.strip_suffix(".h").is_some_and(|stem| C_HEADERS.split(' ').any(|it| it == stem));
        let is_cpp_header = !is_quoted && !name.contains(['.', '/']);
        let ours = headers::named(&lower);

        let beside = includer.parent().into_iter().chain(self.source_folders.iter().map(PathBuf::as_path));
        let folders =
            beside.filter(|_| *is_quoted).chain(self.options.include_folders.iter().map(PathBuf::as_path));
        let local = folders.filter(|_| *is_quoted || !is_standard).find_map(|folder| {
            let folder = if name.starts_with('/') { Path::new("/") } else { folder };
            names.iter().find_map(|name| files::follow(folder, name).filter(|path| path.is_file()))
        });
        let stray = || self.options.stray_header(bytes, *is_quoted, includer).filter(|_| !is_standard);
        let local = local.or_else(|| stray().filter(|_| *is_quoted || ours.is_none()));
        // An installed library's headers need no help.
        let is_installed = local.as_ref().is_some_and(|path| path.starts_with("/usr/include"));
        let local = local.filter(|path| !(is_installed || ours.is_some() && self.is_replaced(path)));

        let resolved = match (local, ours) {
            (Some(path), _) => {
                let copy = self.plan(&path, "header".as_ref())?;
                file.copies.push(copy.clone());
                format!("\"../{}\"", copy.strip_prefix(self.folder).unwrap_or(&copy).display())
            }
            (None, Some(ours)) => {
                self.has_windows_h |= ours == "windows.h";
                format!("<{ours}>")
            }
            _ if is_standard || is_cpp_header && !is_installed => format!("<{lower}>"),
            _ if *is_quoted => format!("\"{name}\""),
            _ => format!("<{name}>"),
        };
        file.headers.push(resolved.trim_matches(['<', '>', '"']).into());
        Ok(resolved.into())
    }

    /// Whether our header stands in for one that the project brings.
    fn is_replaced(&self, header: &Path) -> bool {
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_its_source = |word: &Word| matches!(word, Word::Source(path, _) if stem(path) == stem(header));
        LIBRARY_HEADERS.contains(&&*stem(header)) && !self.options.words.iter().any(is_its_source)
            || is_gl_header(header)
    }
}

/// Replaces other characters with C's universal character names, which every code page spells alike.
fn in_ascii(text: &str) -> String {
    let mut lines = String::new();
    for line in text.trim_end_matches('\x1a').split_inclusive(['\r', '\n']) {
        // A header's name has no escapes.
        let stays = |character: char| character.is_ascii() || Include::parse(line.as_bytes()).is_some();
        line.chars().for_each(|character| match stays(character) {
            true => lines.push(character),
            false => _ = write!(lines, "\\U{:08x}", u32::from(character)),
        });
    }
    lines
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
    name: &'a [u8],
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
        Some(Self { name: &line[..end], is_quoted: close == b'"', rest: &line[end + 1..] })
    }
}

/// Whether a file is a copy of a GL header. Projects often bring those of the system that they were written on.
fn is_gl_header(path: &Path) -> bool {
    let bytes = files::read(path).unwrap_or_default();
    let text = files::decode(&bytes);
    let words = Vec::from_iter(text.split_ascii_whitespace());
    let constants = words.windows(2).filter(|pair| pair[0].ends_with("define") && pair[1].starts_with("GL"));
    constants.count() > MOST_GL_CONSTANTS
}
