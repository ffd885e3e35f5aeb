//! Our C library, under the names that programs ask for.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    os::unix::fs::{DirBuilderExt, MetadataExt, symlink},
    path::{Path, PathBuf},
    process::Command,
};

use super::library::LIBRARY;
use crate::files::{self, interrupt};

/// What programs link to, or open by name. As links to one file, they are loaded once.
const GL_NAMES: [&str; 9] = [
    LIBRARY,
    "libGL.so.1",
    "libGL.so",
    "libOpenGL.so.0",
    "libOpenGL.so",
    "libGLX.so.0",
    "libGLX.so",
    "libEGL.so.1",
    "libEGL.so",
];
const GLUT_NAMES: [&str; 5] = ["libglut.so.3.12", "libglut.so.3", "libglut.so", "libGLU.so.1", "libGLU.so"];

/// The system's GLUT and GLU, for `LD_PRELOAD`. Ours are part of our libGL, so the system's must come first.
pub fn system_glut() -> Result<String, String> {
    let listing = Command::new("/sbin/ldconfig").arg("-p").output();
    let listing = listing.map_err(|error| format!("cannot run /sbin/ldconfig: {error}"))?.stdout;
    let listing = files::decode(&listing);
    let find = |stem: &str| {
        let name = listing.split_whitespace().find(|word| word.starts_with(&format!("{stem}.so.")));
        name.ok_or_else(|| format!("the system has no {stem}. Install it, or leave out --system-glut"))
    };
    Ok(format!("{}:{}", find("libglut")?, find("libGLU")?))
}

/// Returns a folder with the links: beside the library, in the user's cache, or else among the temporary files. The
/// program outlives us, so the folder is kept.
pub fn link_folder(library: &Path, with_glut: bool) -> Result<PathBuf, String> {
    let mut hasher = DefaultHasher::new();
    (library, with_glut).hash(&mut hasher);
    let name = format!("{:016x}", hasher.finish());
    let caches = crate::backend::cache_folder()
        .into_iter()
        .chain(std::iter::once_with(private_temporary_folder).flatten());

    let mut failure = String::new();
    let (beside, glut_names) =
        if with_glut { ("glclassic-links", &GLUT_NAMES[..]) } else { ("glclassic-links-gl", &[][..]) };
    for folder in [library.with_file_name(beside)].into_iter().chain(caches.map(|cache| cache.join(&name))) {
        match fill(&folder, library, &[&GL_NAMES, glut_names].concat()) {
            Ok(()) => return Ok(folder),
            Err(error) => failure = format!("cannot link to the library from {}: {error}", folder.display()),
        }
    }
    Err(failure + ". Name a folder that can be written in XDG_CACHE_HOME")
}

/// Programs load code from this folder, so it must be out of other users' reach.
fn private_temporary_folder() -> Option<PathBuf> {
    // SAFETY: the call takes nothing.
    let user = unsafe { libc::geteuid() };
    let folder = std::path::absolute(env::temp_dir()).ok()?.join(format!("glclassic-{user}"));
    fs::DirBuilder::new().mode(0o700).create(&folder).ok();
    let found = folder.symlink_metadata().ok()?;
    (found.is_dir() && found.uid() == user && found.mode() & 0o077 == 0).then_some(folder)
}

fn fill(folder: &Path, library: &Path, names: &[&str]) -> io::Result<()> {
    if folder.to_string_lossy().contains([':', ';', '$']) {
        return Err(io::Error::other("a library path cannot hold `:`, `;` or `$`"));
    }
    fs::create_dir_all(folder)?;
    for link in names.iter().map(|name| folder.join(name)) {
        if fs::read_link(&link).ok().as_deref() != Some(library) {
            // Another run may be loading the link, so it is replaced in one step.
            let new = link.with_added_extension(std::process::id().to_string());
            let _signal_guard = interrupt::defer();
            symlink(library, &new)?;
            fs::rename(new, link)?;
        }
    }
    Ok(())
}
