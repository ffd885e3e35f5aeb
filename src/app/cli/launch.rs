//! `glclassic run`: starts a program that finds our library where it looks for libGL.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    os::unix::{fs::symlink, process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
};

use super::{Outcome, arguments::Launch};
use crate::testing::Api;

const LIBRARY: &str = "libglclassic_capi.so";
/// What programs link to, or open by name. As links to one file, they are loaded once.
const NAMES: [&str; 8] = [
    "libGL.so.1",
    "libGL.so",
    "libOpenGL.so.0",
    "libOpenGL.so",
    "libGLX.so.0",
    "libGLX.so",
    "libEGL.so.1",
    "libEGL.so",
];

/// Returns only if the program cannot be started. Otherwise this process becomes it, so that its streams,
/// signals and exit status are the program's.
pub fn launch(options: &Launch) -> Outcome {
    let library = env::current_exe()?.with_file_name(LIBRARY);
    if !library.is_file() {
        let advice = "`make build` puts it beside the command; keep the two together";
        return Err(format!("{} is missing. {advice}", library.display()).into());
    }
    let mut path = links_to(&library)?.into_os_string();
    // An empty entry would stand for the working directory.
    if let Some(rest) = env::var_os("LD_LIBRARY_PATH").filter(|rest| !rest.is_empty()) {
        path.extend([":".into(), rest]);
    }
    let api = match options.api {
        Api::Core => "core",
        Api::Gles => "gles",
    };
    let mut command = Command::new(&options.command[0]);
    let error =
        command.args(&options.command[1..]).env("LD_LIBRARY_PATH", path).env("GLCLASSIC_API", api).exec();
    Err(format!("cannot run {}: {error}", options.command[0].display()).into())
}

/// A folder with the links: beside the library, or else in the user's cache. The program outlives us, so
/// the folder is kept.
fn links_to(library: &Path) -> Result<PathBuf, String> {
    let mut hasher = DefaultHasher::new();
    library.hash(&mut hasher);
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    let cached = cache.map(|cache| cache.join(format!("glclassic/{:016x}", hasher.finish())));

    let mut failure = String::new();
    for folder in [library.with_file_name("glclassic-links")].into_iter().chain(cached) {
        match fill(&folder, library) {
            Ok(()) => return Ok(folder),
            Err(error) => failure = format!("cannot link to the library from {}: {error}", folder.display()),
        }
    }
    Err(failure)
}

fn fill(folder: &Path, library: &Path) -> io::Result<()> {
    if folder.to_string_lossy().contains([':', ';', '$']) {
        return Err(io::Error::other("a library path cannot hold `:`, `;` or `$`"));
    }
    fs::create_dir_all(folder)?;
    for link in NAMES.map(|name| folder.join(name)) {
        if fs::read_link(&link).ok().as_deref() != Some(library) {
            // Another run may be loading the link, so it is replaced in one step.
            let new = link.with_added_extension(std::process::id().to_string());
            symlink(library, &new)?;
            fs::rename(new, link)?;
        }
    }
    Ok(())
}
