//! Finds our C library, and builds it after `cargo install`, which installs only programs.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use clap::Args;
use toml::{Table, Value};

use crate::files::{self, interrupt, output::cannot_write};

pub const LIBRARY: &str = "libglclassic_capi.so";
/// Beside a library that we built, this file names the command that it was built for.
const STAMP: &str = "built-for";

#[derive(Args)]
pub struct Install {
    /// glclassic's checkout or unpacked package [default: the one that this command was built from]
    #[arg(long, value_name = "FOLDER", default_value = env!("CARGO_MANIFEST_DIR"), hide_default_value = true)]
    source: PathBuf,
}

/// Where `make install` and `install-library` put the library of a command.
fn installed_place(command: &Path) -> PathBuf {
    match command.parent().filter(|folder| folder.ends_with("bin")) {
        Some(bin) => bin.with_file_name("lib/glclassic").join(LIBRARY),
        None => command.with_file_name(LIBRARY),
    }
}

/// Builds from git share a version, but hardly a size.
fn stamp_of(command: &Path) -> io::Result<String> {
    Ok(format!("{} {}\n", env!("CARGO_PKG_VERSION"), command.metadata()?.len()))
}

/// Finds the library where `make build` leaves it, or else where it is installed.
pub fn find() -> io::Result<PathBuf> {
    let command = env::current_exe()?;
    let found =
        [command.with_file_name(LIBRARY), installed_place(&command)].into_iter().find(|it| it.is_file());
    let stamp = found.as_ref().and_then(|library| fs::read_to_string(library.with_file_name(STAMP)).ok());
    let problem = match found {
        Some(library) if stamp.is_none() || stamp == Some(stamp_of(&command)?) => return Ok(library),
        Some(_) => "was built for another version of this command",
        None => "is missing, since `cargo install` and `cargo run` leave it out",
    };
    let remedy = match command.parent().is_some_and(|folder| folder.ends_with("bin")) {
        true => "`glclassic install-library`",
        false => "`cargo build` or `make build` in the checkout, or `glclassic install-library`",
    };
    Err(io::Error::other(format!("{LIBRARY}, the library for C programs, {problem}. Run {remedy}")))
}

pub fn install(options: &Install) -> Result<(), Box<dyn Error>> {
    let command = env::current_exe()?;
    let (source, place) = (std::path::absolute(&options.source)?, installed_place(&command));
    let manifest = manifest(&source).map_err(|error| {
        let source = source.display();
        format!("cannot read glclassic's sources in {source}: {error}. Install it again, or name them with --source")
    })?;
    let _signal_guard = interrupt::defer();
    // Building beside the library's place shows at once whether that can be written.
    let folder = place.with_file_name("");
    let scratch = fs::create_dir_all(&folder).and_then(|()| tempfile::tempdir_in(&folder));
    let scratch = scratch.map_err(cannot_write(&folder))?;
    fs::write(scratch.path().join("Cargo.toml"), manifest)?;
    // It keeps the dependencies at the versions that were tested.
    fs::read(source.join("Cargo.lock"))
        .and_then(|lock| fs::write(scratch.path().join("Cargo.lock"), lock))
        .ok();

    let target = env::var_os("CARGO_TARGET_DIR").map_or(scratch.path().join("target"), PathBuf::from);
    let (profile, output) = if cfg!(debug_assertions) { ("dev", "debug") } else { ("release", "release") };
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--profile", profile, "--manifest-path"]).arg(scratch.path().join("Cargo.toml"));
    let status = cargo.arg("--target-dir").arg(&target).status();
    if !status.map_err(|error| format!("cannot run cargo: {error}"))?.success() {
        return Err("cargo could not build the library".into());
    }
    let built = target.join(output).join(LIBRARY);
    let library = fs::read(&built).map_err(|error| format!("cannot read {}: {error}", built.display()))?;
    files::write(&place, library).map_err(cannot_write(&place))?;
    files::write(place.with_file_name(STAMP), stamp_of(&command)?).map_err(cannot_write(&folder))?;
    say!("Installed {}", place.display());
    Ok(())
}

/// The library's manifest, changed to stand alone in any folder. Cargo packs no folder that has a `Cargo.toml`, so the
/// package has the library's crate through the links in `capi-packed`.
fn manifest(source: &Path) -> Result<String, Box<dyn Error>> {
    let (folder, name) = match source.join("capi").is_dir() {
        true => (source.join("capi"), "Cargo.toml"),
        false => (source.join("capi-packed"), "manifest.toml"),
    };
    let mut manifest: Table = fs::read_to_string(folder.join(name))?.parse()?;
    manifest.retain(|key, _| key != "lints" && key != "dev-dependencies");
    manifest.insert("workspace".into(), Table::new().into());
    let mut manifest = Value::Table(manifest);
    for (table, key, path) in [
        (&["package"][..], "build", folder.join("build.rs")),
        (&["lib"], "path", folder.join("src/lib.rs")),
        (&["dependencies", "glclassic"], "path", source.into()),
        (&["target", "cfg(target_os = \"linux\")", "dependencies", "glclassic"], "path", source.into()),
    ] {
        let table = table.iter().try_fold(&mut manifest, |value, name| value.get_mut(name));
        let table = table.and_then(Value::as_table_mut).ok_or("the manifest is of another version")?;
        table.insert(key.into(), path.to_str().ok_or("the path is not in UTF-8")?.into());
    }
    Ok(toml::to_string(&manifest)?)
}
