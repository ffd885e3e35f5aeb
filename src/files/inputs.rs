//! The files that this process has read, which no command's output may replace.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
};

/// What all names of a file have in common.
#[cfg(unix)]
type Identity = (u64, u64);
#[cfg(not(unix))]
type Identity = PathBuf;

static INPUTS: Mutex<BTreeMap<Identity, PathBuf>> = Mutex::new(BTreeMap::new());

/// Returns `None` for a terminal or a pipe, since writing to it replaces nothing.
fn identity(path: &Path) -> Option<Identity> {
    let _metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        Some((_metadata.dev(), _metadata.ino()))
    }
    #[cfg(not(unix))]
    path.canonicalize().ok()
}

/// Reads a file, and notes it as an input.
pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    note_input(&path);
    fs::read(path)
}

/// Notes a file that is read in another way than by [`read`].
pub fn note_input(path: impl AsRef<Path>) {
    if let Some(identity) = identity(path.as_ref()) {
        INPUTS.lock().unwrap_or_else(PoisonError::into_inner).insert(identity, path.as_ref().into());
    }
}

/// Fails if the path leads to an input, by whatever link or spelling.
pub fn check_output(path: impl AsRef<Path>) -> io::Result<()> {
    let inputs = INPUTS.lock().unwrap_or_else(PoisonError::into_inner);
    // The input is looked up again, because a deleted file's inode number is given to new files.
    let wanted = identity(path.as_ref());
    match wanted.as_ref().and_then(|it| inputs.get(it)).filter(|input| identity(input) == wanted) {
        Some(input) => Err(io::Error::other(format!(
            "it would replace {}, which this command reads; give the output another name",
            input.display()
        ))),
        None => Ok(()),
    }
}
