//! Keeps what was typed and not saved, for when the same shader is opened again.
//!
//! A draft is written at each key, so it does not matter how the program ends. Drafts hang on egui's context, which
//! outlives a scene, and only a real window gives them a folder. So nothing without a window depends on them.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
};

use egui::{Context, Id};

use crate::{app::state_folder::state_folder, files};

#[derive(Clone, Default)]
pub(crate) struct Drafts {
    /// The drafts by name. `None` marks one that was discarded, since its file may remain if the folder is read-only.
    texts: HashMap<String, Option<String>>,
    folder: Option<PathBuf>,
}

/// The name of a draft's file: that of its shader, after a hash of `origin`, which tells shaders of one name apart.
pub(super) fn name(shader: &str, origin: &[u8]) -> String {
    // FNV-1a. Unlike the hashers of libraries, it is the same in every version.
    let hash = origin.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    let name = Path::new(shader).file_name().unwrap_or_default().to_string_lossy();
    // A file's name may have at most 255 bytes.
    format!("{hash:016x}-{}", &name[name.ceil_char_boundary(name.len().saturating_sub(200))..])
}

impl Drafts {
    /// Stores the drafts of this window on disk, so that they outlast it.
    pub fn persist_on_disk(context: &Context) {
        Self::of(context, |drafts| drafts.folder = state_folder().map(|it| it.join("drafts")));
    }

    pub(super) fn of<T>(context: &Context, act: impl FnOnce(&mut Self) -> T) -> T {
        context.data_mut(|data| act(data.get_temp_mut_or_default(Id::NULL)))
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        self.texts.get(name).cloned().unwrap_or_else(|| {
            Some(files::decode(&fs::read(self.folder.as_ref()?.join(name)).ok()?).into_owned())
        })
    }

    /// Keeps a text, or with `None` drops it. After an error it still lasts as long as the window.
    pub(super) fn set(&mut self, name: &str, text: Option<&str>) -> io::Result<()> {
        self.texts.insert(name.into(), text.map(String::from));
        let Some(folder) = &self.folder else { return Ok(()) };
        let path = folder.join(name);
        let outcome = match text {
            Some(text) => fs::create_dir_all(folder).and_then(|()| files::write(&path, text)),
            None if path.exists() => fs::remove_file(&path),
            None => Ok(()),
        };
        outcome.map_err(|error| io::Error::other(format!("{}: {error}", folder.display())))
    }
}
