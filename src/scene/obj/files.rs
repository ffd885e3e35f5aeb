//! Finds the files that a model names, though the names were written on another computer.

use std::{
    fs,
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;

use super::{MOST_BYTES, ObjError, names, text};
use crate::files;

#[derive(Clone, Copy)]
pub(super) enum Files<'a> {
    Disk,
    Memory(&'a [(&'a str, &'a [u8])]),
}

impl Files<'_> {
    pub fn read(self, path: &Path) -> Result<Vec<u8>, ObjError> {
        let refuse = |cause: &dyn std::fmt::Display| ObjError::new(path, cause);
        if let Self::Memory(files) = self {
            let file = files.iter().find(|(name, _)| Path::new(name) == path);
            return file.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| refuse(&"there is no such file"));
        }
        let metadata = fs::metadata(path).map_err(|error| refuse(&error))?;
        if !metadata.is_file() {
            return Err(refuse(&"this is not a file"));
        }
        if metadata.len() > MOST_BYTES {
            let (size, limit) = (metadata.len().div_ceil(1 << 20), MOST_BYTES >> 20);
            return Err(refuse(&format!("the file has {size} MiB, and the limit is {limit} MiB")));
        }
        files::read(path).map_err(|error| refuse(&error))
    }

    pub fn read_text(self, path: &Path) -> Result<(String, &'static Encoding), ObjError> {
        self.read(path).map(text::decode)
    }

    /// The file that `name` means in the file `from`. The name may have quotes, backslashes, another letter
    /// case, encoding or Unicode form, and leading folders that only its author had.
    pub fn find(self, from: &Path, name: &str, encoding: &'static Encoding) -> Option<PathBuf> {
        const MOST_FOLDERS: usize = 16;
        let (folder, name) = (from.parent()?, name.trim_matches('"'));
        names::decodings(name, encoding).into_iter().find_map(|name| {
            let name = name.replace('\\', "/");
            let steps: Vec<_> = name.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
            let tails = (steps.len().saturating_sub(MOST_FOLDERS)..steps.len()).map(|first| &steps[first..]);
            let nearby =
                tails.filter_map(|tail| tail.iter().try_fold(folder.into(), |at, step| self.enter(at, step)));
            nearby.chain([folder.join(&name)]).find(|path| self.has(path))
        })
    }

    fn has(self, path: &Path) -> bool {
        match self {
            Self::Disk => path.is_file(),
            Self::Memory(files) => files.iter().any(|(name, _)| Path::new(name) == path),
        }
    }

    /// The entry of a folder that has this name, in this letter case if there is one.
    fn enter(self, folder: PathBuf, name: &str) -> Option<PathBuf> {
        let exact = folder.join(name);
        if matches!(self, Self::Memory(_)) || exact.exists() {
            return Some(exact);
        }
        let wanted = names::folded(name);
        let entries =
            fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten().map(|entry| entry.file_name());
        // An archive from another computer can leave names in an old encoding on the disk.
        let matches = entries.filter(|entry| match entry.to_str() {
            Some(entry) => names::folded(entry) == wanted,
            None => files::readings(entry.as_encoded_bytes()).any(|entry| names::folded(&entry) == wanted),
        });
        matches.min().map(|entry| folder.join(entry))
    }
}
