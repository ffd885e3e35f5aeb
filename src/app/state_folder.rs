//! Where the window keeps what should outlast it.

use std::{env, path::PathBuf};

pub(crate) fn state_folder() -> Option<PathBuf> {
    let named = ["XDG_STATE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let base = named
        .chain(env::home_dir().map(|home| home.join(".local/state")))
        .find(|folder| folder.is_absolute());
    base.map(|base| base.join("glclassic"))
}
