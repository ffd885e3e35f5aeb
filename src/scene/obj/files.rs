//! Finds the files that a model names, though the names were written on another computer.

use std::{
    fs,
    path::{Path, PathBuf},
};

use encoding_rs::{GBK, WINDOWS_1252};

use super::{MOST_BYTES, ObjError, text};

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
        fs::read(path).map_err(|error| refuse(&error))
    }

    pub fn read_text(self, path: &Path) -> Result<String, ObjError> {
        self.read(path).map(text::decode)
    }

    /// The file that `name` means in the file `from`. The name may have quotes, backslashes, another letter
    /// case or Unicode form, and leading folders that only its author had.
    pub fn find(self, from: &Path, name: &str) -> Option<PathBuf> {
        const MOST_FOLDERS: usize = 16;
        let (folder, name) = (from.parent()?, name.trim_matches('"'));
        // A name in GBK is Unicode on the disk. It was read as one character to a byte, or by chance as UTF-8.
        let chinese =
            [&WINDOWS_1252.encode(name).0, name.as_bytes()].map(|bytes| GBK.decode(bytes).0.into_owned());
        let mut spellings = vec![name, &chinese[0], &chinese[1]];
        spellings.dedup();
        spellings.into_iter().find_map(|name| {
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
        let wanted = text::folded(name);
        let entries =
            fs::read_dir(Path::new(".").join(&folder)).ok()?.flatten().map(|entry| entry.file_name());
        let matches =
            entries.filter(|entry| text::folded(&text::decode(entry.as_encoded_bytes().into())) == wanted);
        matches.min().map(|entry| folder.join(entry))
    }
}
