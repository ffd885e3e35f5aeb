//! Finds files by the names that they had on their author's machine.

use std::{
    collections::VecDeque,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use super::readings;

/// A program may be started in a home folder, so a listing ends after this many entries.
const MOST_ENTRIES: usize = 20_000;

/// The files in some folders and below them, the shallowest first.
#[derive(Default)]
pub struct Tree {
    pub files: Vec<PathBuf>,
}

impl Tree {
    /// Leaves out hidden files and what tools keep for themselves, and follows no link to a folder.
    pub fn of(roots: impl IntoIterator<Item = PathBuf>) -> Self {
        let (mut folders, mut files, mut left) = (VecDeque::from_iter(roots), Vec::new(), MOST_ENTRIES);
        let roots = folders.clone();
        while let Some(folder) = folders.pop_front().filter(|_| left > 0) {
            let listing = fs::read_dir(Path::new(".").join(&folder)).into_iter().flatten().flatten();
            let mut entries = Vec::from_iter(listing.take(left).map(|it| (it.file_name(), it.file_type())));
            entries.sort_by(|a, b| a.0.cmp(&b.0));
            left -= entries.len();
            for (name, kind) in entries {
                let (path, Ok(kind)) = (folder.join(&name), kind) else { continue };
                if name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX" || name == "CMakeFiles" {
                    continue;
                } else if kind.is_dir() && !roots.contains(&path) {
                    folders.push_back(path);
                } else if kind.is_file() || kind.is_symlink() && path.is_file() {
                    files.push(path);
                }
            }
        }
        Self { files }
    }

    /// The files whose paths end most like `name`, whatever its letter case, separators and code page, and the
    /// number of parts that they share with it.
    pub fn matches(&self, name: &[u8]) -> (Vec<&Path>, usize) {
        let names = Vec::from_iter(readings(name).map(|name| name.to_lowercase()));
        let names = Vec::from_iter(names.iter().map(|name| Vec::from_iter(parts(name).rev())));
        let shared = |file: &Path| {
            let with =
                |name: &Vec<&str>| file.iter().rev().zip(name).take_while(|it| is_named(it.0, it.1)).count();
            names.iter().map(with).max().unwrap_or(0)
        };
        let found = Vec::from_iter(self.files.iter().map(|it| (&**it, shared(it))).filter(|it| it.1 > 0));
        let longest = found.iter().map(|it| it.1).max().unwrap_or(0);
        (found.into_iter().filter(|it| it.1 == longest).map(|it| it.0).collect(), longest)
    }
}

fn parts(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    // Windows ignores the spaces that end a name, and the name may be a line of a file with its line ends.
    name.trim().split(['/', '\\', ':']).filter(|part| !["", "."].contains(part))
}

fn is_named(name: &OsStr, lower: &str) -> bool {
    match name.to_str() {
        Some(name) if name.is_ascii() => name.eq_ignore_ascii_case(lower),
        Some(name) => name.to_lowercase() == lower,
        // `unzip` leaves names in the code page of the archive.
        None => readings(name.as_encoded_bytes()).any(|name| name.to_lowercase() == lower),
    }
}

/// Follows a relative path from a folder as Windows does, to a file or a folder.
pub fn follow(folder: &Path, name: &str) -> Option<PathBuf> {
    parts(name).try_fold(folder.to_owned(), |folder, part| {
        Some(folder.join(part)).filter(|exact| exact.exists()).or_else(|| {
            let lower = part.to_lowercase();
            let names = fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten().map(|it| it.file_name());
            Some(folder.join(names.filter(|name| is_named(name, &lower)).min()?))
        })
    })
}
