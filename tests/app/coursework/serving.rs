//! `run` says when a program does not get our library.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt, chown},
};

use super::{Folder, succeeds, text};

fn said(folder: &Folder, arguments: &str, last: &str) -> String {
    text(&folder.glclassic(arguments).arg(last).output().unwrap().stderr)
}

#[test]
fn a_launcher_or_an_rpath_that_finds_another_libgl_is_reported() {
    let folder = Folder::new();
    folder.write("other/gl.c", "void glFlush(void) {}");
    folder
        .write("lab.c", "#include <unistd.h>\nvoid glFlush(void); int main() { glFlush(); usleep(500000); }");
    for arguments in [
        "-shared -fPIC other/gl.c -Wl,-soname,libGL.so.1 -o other/libGL.so.1",
        "lab.c other/libGL.so.1 -o plain",
        "lab.c other/libGL.so.1 -Wl,--disable-new-dtags,-rpath,other -o pinned",
    ] {
        succeeds(folder.system("gcc").args(arguments.split(' ')));
    }
    for (arguments, last) in [
        ("run -- sh -c", "LD_LIBRARY_PATH=other:$LD_LIBRARY_PATH ./plain; true"),
        ("run --screenshot a.png -- sh -c", "LD_LIBRARY_PATH=other exec ./plain"),
        ("run --", "./pinned"),
    ] {
        let said = said(&folder, arguments, last);
        assert!(
            said.matches("is not served").count() == 1 && said.contains("other/libGL.so.1"),
            "{last}: {said}"
        );
    }
    assert_eq!(said(&folder, "run -- sh -c", "LD_LIBRARY_PATH=/none:$LD_LIBRARY_PATH ./plain"), "");
}

#[test]
fn a_program_that_cannot_load_the_library_is_reported() {
    let folder = Folder::new();
    folder.write("lab.c", "int main() { return 0; }");
    succeeds(folder.system("gcc").args(["lab.c", "-static", "-o", "static"]));
    assert!(said(&folder, "run --", "./static").contains("linked statically"));

    succeeds(folder.system("gcc").args(["lab.c", "-o", "plain"]));
    let mut bytes = fs::read(folder.path("plain")).unwrap();
    // The class and the machine: 32 bits, and none that this system runs.
    (bytes[4], bytes[18]) = (1, 0);
    folder.write("narrow", bytes);
    fs::set_permissions(folder.path("narrow"), fs::Permissions::from_mode(0o755)).unwrap();
    assert!(said(&folder, "run --", "./narrow").contains("32-bit"));

    // Only root can give a file to any group, and one's own group grants nothing.
    let other_group = folder.path("plain").metadata().unwrap().gid() + 1;
    let gains_rights = chown(folder.path("plain"), None, Some(other_group)).is_ok();
    fs::set_permissions(folder.path("plain"), fs::Permissions::from_mode(0o2755)).unwrap();
    assert_eq!(said(&folder, "run --", "./plain").contains("setgid"), gains_rights);
}

#[test]
fn the_links_need_neither_a_home_nor_an_installation_that_can_be_written() {
    crate::drop_in::build_library();
    let command = std::path::Path::new(env!("CARGO_BIN_EXE_glclassic"));
    let folder = tempfile::tempdir_in(command.parent().unwrap()).unwrap();
    for name in ["glclassic", "libglclassic_capi.so"] {
        fs::hard_link(command.with_file_name(name), folder.path().join(name)).unwrap();
    }
    // No folder can be made in the place of a file, even by root.
    let blocked = folder.path().join("glclassic-links");
    fs::write(&blocked, "").unwrap();
    let mut run = std::process::Command::new(folder.path().join("glclassic"));
    run.args(["run", "--", "sh", "-c", r#"readlink "${LD_LIBRARY_PATH%%:*}/libGL.so.1""#]);
    run.env("HOME", blocked).env_remove("XDG_CACHE_HOME").env("TMPDIR", folder.path());
    assert!(text(&succeeds(&mut run).stdout).ends_with("/libglclassic_capi.so\n"));
}
