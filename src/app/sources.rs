//! The text of scenes, lessons, exercises and shaders: the course's is embedded, and a user's own is read from the disk.

use std::{
    borrow::Cow,
    env, fs,
    path::{Component, Path, PathBuf},
};

use crate::files;

/// By their paths in the project.
const EMBEDDED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The path without `..`, which `#[path]` leaves in it.
fn plain(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        if part != Component::ParentDir || !plain.pop() {
            plain.push(part);
        }
        plain
    })
}

/// The text of a file, by the path that the compiler knows it under.
pub(crate) fn text(path: &Path) -> Option<Cow<'static, str>> {
    let (path, project) = (plain(path), plain(&Path::new(file!()).join("../../..")));
    let own =
        path.strip_prefix(project).ok().and_then(|path| EMBEDDED.iter().find(|it| Path::new(it.0) == path));
    own.map(|it| it.1.into()).or_else(|| {
        // The path starts at the root of the user's workspace, which cargo runs the program in or below.
        let start = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from).or(env::current_dir().ok())?;
        let bytes = start.ancestors().find_map(|folder| fs::read(folder.join(&path)).ok())?;
        Some(files::decode(&bytes).replace("\r\n", "\n").into())
    })
}

/// The course's files by their paths in the project, with their texts.
pub(crate) fn embedded() -> impl Iterator<Item = (&'static str, &'static str)> {
    EMBEDDED.iter().copied()
}

/// The files of `glsl/`, with their texts.
pub(super) fn shaders() -> impl Iterator<Item = (&'static str, &'static str)> {
    embedded().filter(|(path, _)| path.starts_with("glsl/"))
}
