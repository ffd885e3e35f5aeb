//! The files that commands write: whole or not at all, and never over an input.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    os::unix::fs::{PermissionsExt, symlink},
    path::Path,
    process::Command,
};

use glclassic::files;

use crate::command_line::{assert_refused, glclassic};

/// The command under a shell's `ulimit`.
fn limited(folder: &Path, limit: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("ulimit {limit}; exec \"$0\" {arguments}"));
    command.arg(env!("CARGO_BIN_EXE_glclassic")).current_dir(folder).env_remove("DISPLAY");
    // The driver's own threads and files would count too.
    command.env("MESA_SHADER_CACHE_DISABLE", "true").env("LP_NUM_THREADS", "1").env("RAYON_NUM_THREADS", "1");
    command
}

fn folder_with_a_model() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let model = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    fs::write(folder.path().join("a.obj"), model).unwrap();
    fs::write(folder.path().join("a.mtl"), "newmtl a\nmap_Kd skin.png\n").unwrap();
    image::RgbImage::new(4, 4).save(folder.path().join("skin.png")).unwrap();
    folder
}

#[test]
fn a_write_keeps_links_and_permissions_and_a_failure_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    files::write(&link, "first").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    files::write(&link, "second").unwrap();
    let fails = |out: &mut dyn Write| out.write_all(&[0; 100_000]).and(Err(io::Error::other("no room")));
    assert!(files::write_with(&link, fails).is_err());
    assert_eq!(fs::read(&file).unwrap(), b"second");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert!(link.is_symlink() && folder.path().read_dir().unwrap().count() == 2);

    files::write("/dev/null", "nothing").unwrap();
    assert_eq!(files::write("/dev/full", "little").unwrap_err().kind(), io::ErrorKind::StorageFull);
}

#[test]
fn without_room_a_command_fails_and_the_old_picture_stays() {
    let folder = folder_with_a_model();
    fs::write(folder.path().join("02_hello.png"), "old").unwrap();
    for arguments in [
        "render 02/hello --size 8x8 --out .",
        "view a.obj --size 8x8 --out 02_hello.png",
        "trace a.obj --size 8x8 --samples 1 --out 02_hello.png",
        "diff skin.png skin.png --out 02_hello.png",
    ] {
        assert_refused(&mut limited(folder.path(), "-f 0", arguments), "cannot write");
        assert_eq!(fs::read(folder.path().join("02_hello.png")).unwrap(), b"old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    }
    let full = fs::File::create("/dev/full").unwrap();
    assert_refused(glclassic(folder.path(), "diff skin.png skin.png").stdout(full), "standard output");
}

#[test]
fn no_output_replaces_an_input_under_any_name() {
    let folder = folder_with_a_model();
    let path = |name| folder.path().join(name);
    fs::hard_link(path("skin.png"), path("10_mapping.png")).unwrap();
    symlink("a.mtl", path("link.png")).unwrap();
    for arguments in [
        "view a.obj --out skin.png",
        "view a.obj --out link.png",
        "trace a.obj --samples 65536 --out 10_mapping.png",
        "trace 10/mapping --set image=skin.png --size 80x60 --samples 65536 --out ./skin.png",
        "render 10/mapping --set image=skin.png --size 80x60 --out .",
        "diff skin.png skin.png --out 10_mapping.png",
    ] {
        assert_refused(&mut glclassic(folder.path(), arguments), "which this command reads");
    }
}

#[test]
fn a_picture_that_memory_cannot_hold_is_refused() {
    let folder = folder_with_a_model();
    for arguments in ["render 02/hello --out .", "view a.obj --out a.png", "trace a.obj --out a.png"] {
        let mut command = limited(folder.path(), "-v 1800000", &format!("{arguments} --size 8192x8192"));
        assert_refused(&mut command, "memory");
    }
}

#[test]
fn linked_programs_are_kept_for_the_next_start_and_damaged_ones_are_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let render = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glclassic"));
        command.args(["render", "11/lights", "--size", "96x60", "--out", "."]).current_dir(&folder);
        command.env("XDG_CACHE_HOME", folder.path()).env("MESA_SHADER_CACHE_DISABLE", "false");
        let output = command.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        fs::read(folder.path().join(String::from_utf8(output.stdout).unwrap().trim())).unwrap()
    };
    let binaries = || {
        let files =
            fs::read_dir(folder.path().join("glclassic/programs")).unwrap().map(|it| it.unwrap().path());
        BTreeMap::from_iter(files.map(|file| (file.clone(), fs::metadata(file).unwrap().modified().unwrap())))
    };
    let (picture, first) = (render(), binaries());
    assert!(render() == picture);
    assert!(first.len() > 1 && binaries() == first, "they were compiled again");

    for file in first.keys() {
        let mut bytes = fs::read(file).unwrap();
        bytes.truncate(100);
        fs::write(file, bytes).unwrap();
    }
    assert!(render() == picture);
    assert!(first.keys().all(|file| fs::metadata(file).unwrap().len() > 100));
}
