//! What `run` and `cc` leave when they are stopped, or when nobody reads them.

use std::{
    fs,
    io::{self, BufRead, BufReader},
    os::unix::{fs::PermissionsExt, process::ExitStatusExt},
    path::Path,
    process::{Command, Stdio},
};

use super::{Folder, succeeds, text};
use crate::command_line::assert_refused;

/// Prints the numbers of a child that ignores signals, and of one that it has let go.
const STUBBORN: &str = "#!/bin/sh
    trap '' INT TERM HUP
    : >\"$TMPDIR/${LITTER:-../litter}\"
    sleep 60 & echo $! $(setsid sleep 60 >/dev/null & echo $!)
    wait";

#[test]
fn a_signal_leaves_no_process_and_no_temporary_file() {
    let folder = Folder::new();
    folder.write("stubborn", STUBBORN);
    fs::set_permissions(folder.path("stubborn"), fs::Permissions::from_mode(0o755)).unwrap();
    folder.write("lab.c", "int main() {}");
    folder.write("a.out", "old");
    fs::create_dir(folder.path("tmp")).unwrap();
    for (arguments, signal) in [
        ("run --screenshot a.png -- sh stubborn", 15),
        ("run --timeout 60 -- sh stubborn", 1),
        ("cc lab.c", 15),
    ] {
        let mut command = folder.glclassic(arguments);
        command.env("TMPDIR", folder.path("tmp")).env("CC", "./stubborn").stdout(Stdio::piped());
        let mut child =
            command.envs(arguments.starts_with("cc").then_some(("LITTER", "cc1"))).spawn().unwrap();
        let ids = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        succeeds(Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", child.id())));
        assert_eq!(child.wait().unwrap().signal(), Some(signal), "{arguments}");
        let lives = Vec::from_iter(ids.split(' ').map(|id| Path::new("/proc").join(id).exists()));
        assert_eq!(lives, [false; 2], "{arguments}");
        assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 0, "{arguments}");
    }
    assert_eq!(folder.path("").read_dir().unwrap().count(), 5);
    assert_eq!(fs::read(folder.path("a.out")).unwrap(), b"old");
}

#[test]
fn a_timeout_holds_for_what_a_script_leaves_in_the_background() {
    let folder = Folder::new();
    let mut command = folder.glclassic("run --timeout 0.3 -- sh -c");
    let output = command.arg("(sleep 20; echo late) &").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(4), String::new()));
}

#[test]
fn closed_streams_change_no_status() {
    let folder = Folder::with_program("flushing");
    folder.write("warned.c", "#warning hello\nint main() {}");
    folder.write("warned.frag", "void main() { nonsense }");
    for (arguments, status) in [
        ("run --screenshot a.png --frame 2 --timeout 300 -- ./a.out mistake", 0),
        ("run --screenshot b.png -- true", 5),
        ("run -- ./missing", 1),
        ("diff a.png a.png", 0),
        ("diff a.png missing.png", 2),
        ("cc warned.c -o warned", 0),
        ("shader --check warned.frag", 1),
        ("list", 0),
    ] {
        let closed = || io::pipe().unwrap().1;
        let found = folder.glclassic(arguments).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(found.code(), Some(status), "{arguments}");
    }
}

#[test]
fn a_failed_link_keeps_the_old_program_and_no_output_replaces_an_input() {
    let folder = Folder::new();
    folder.write("lab.c", "#include \"table.inc\"\nint missing(); int main() { return missing(); }");
    folder.write("table.inc", "// A table.");
    folder.write("a.out", "old");
    fs::hard_link(folder.path("lab.c"), folder.path("twin")).unwrap();
    assert!(!folder.glclassic("cc lab.c").output().unwrap().status.success());
    assert_refused(&mut folder.glclassic("cc lab.c -o twin"), "would replace lab.c");
    assert_refused(&mut folder.glclassic("cc lab.c -o table.inc"), "would replace table.inc");

    folder.write("keys.png", "1 key a");
    assert_refused(
        &mut folder.glclassic("run --events keys.png --screenshot ./keys.png -- echo"),
        "would replace",
    );
    let mut reader = folder.glclassic("run --screenshot keys.png -- sh -c");
    assert_refused(reader.arg("read line <keys.png; sleep 60"), "was read while the program ran");
    assert_eq!(
        ["a.out", "keys.png"].map(|name| fs::read_to_string(folder.path(name)).unwrap()),
        ["old", "1 key a"]
    );
}
