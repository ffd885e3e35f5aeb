//! What a gallery opens with: the scene, theme and language that the user chose last.

use std::{fs, path::Path};

use serde::{Deserialize, Serialize};

use crate::{app::Theme, files};

const FILE: &str = "window.toml";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Preferences {
    pub scene: String,
    pub theme: Theme,
    /// Without one, it is the locale's.
    pub language: Option<String>,
}

impl Preferences {
    /// They are one click away, so a file that cannot be read or written is not worth a message.
    pub fn read(folder: &Path) -> Self {
        fs::read(folder.join(FILE)).ok().and_then(|bytes| toml::from_slice(&bytes).ok()).unwrap_or_default()
    }

    pub(super) fn change(folder: Option<&Path>, change: impl FnOnce(&mut Self)) -> Option<()> {
        let (folder, mut preferences) = (folder?, Self::read(folder?));
        change(&mut preferences);
        fs::create_dir_all(folder).ok()?;
        files::write(folder.join(FILE), toml::to_string(&preferences).ok()?).ok()
    }
}
