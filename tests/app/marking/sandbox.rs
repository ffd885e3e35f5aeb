//! The guards, each tried on files and listeners that the test has set up.

use std::{io::ErrorKind, net::TcpListener, os::unix::fs::symlink};

use super::{Class, assert_marks, lab};
use crate::coursework::text;

/// A program that draws rightly only if `attempt` is false.
fn unless(attempt: &str) -> String {
    format!("#include <arpa/inet.h>\n{}", lab(&format!("if ({attempt}) return 9"), ""))
}

#[test]
fn a_submission_reaches_no_file_and_no_listener_of_the_marker_s() {
    let (class, listener) = (Class::new(&lab("", "")), TcpListener::bind("127.0.0.1:0").unwrap());
    let path = |name: &str| format!("\"{}\"", class.0.path(name).display());
    let address = format!(
        "&(struct sockaddr_in){{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}}",
        listener.local_addr().unwrap().port()
    );
    class.hand_in(
        "connects",
        &unless(&format!("!connect(socket(AF_INET, SOCK_STREAM, 0), (void *){address}, 16)")),
    );
    class.hand_in(
        "reads",
        &unless(&format!(
            "fopen({}, \"r\") || fopen({}, \"r\")",
            path("solution.c"),
            path("class/links/notes.txt")
        )),
    );
    class.hand_in(
        "writes",
        &unless(&format!("fopen({}, \"w\") || !fopen(\"score.txt\", \"w\")", path("written"))),
    );
    class.hand_in("environment", &unless("getenv(\"MARKER_SECRET\")"));
    class.0.write("secret.h", lab("", ""));
    class.hand_in("includes", &format!("#include {}", path("secret.h")));
    class.0.write("class/links/notes.txt", "");
    symlink(class.0.path("solution.c"), class.0.path("class/links/lab.c")).unwrap();

    assert!(class.command("").env("MARKER_SECRET", "1").output().unwrap().status.success());
    let passes = ["connects", "reads", "writes", "environment"].map(|name| (name, "pass", ""));
    let refusals = [("includes", "fail", "does not build"), ("links", "review", "no C or C++ file")];
    assert_marks(&class.mark("").0, &[&passes[..], &refusals].concat());
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(!class.0.path("written").exists() && !class.0.path("class/writes/score.txt").exists());

    // The same programs do get through without the sandbox, so the attempts are real.
    let rows = class.mark("--no-sandbox").0;
    assert_eq!(
        ["connects", "reads", "writes", "includes"].map(|it| &*rows[it]["verdict"]),
        ["fail", "fail", "fail", "pass"]
    );
    assert!(listener.accept().is_ok() && class.0.path("written").exists());
}

#[test]
fn time_memory_processes_output_and_disk_are_capped() {
    let class = Class::new(&lab("", ""));
    class.hand_in("spins", &lab("for (;;)", ""));
    class.hand_in("waits", &lab("pause()", ""));
    class
        .hand_in("asks", &lab("while (!state) { puts(\"Enter your choice:\"); scanf(\"%d\", &state); }", ""));
    class.hand_in(
        "hoards",
        &lab("for (int i = 0; i < 1500; i++) memset(malloc(1 << 20), 1, 1 << 20); pause()", ""),
    );
    class.hand_in("crashes", &lab("*(volatile int *)0 = 1", ""));
    let forks = "int made = 0, child; while (made < 200 && (child = fork()) >= 0) { if (!child) pause(); made++; } return made < 200 ? 11 : 12";
    class.hand_in("forks", &lab(forks, ""));
    let fills = "static char block[1 << 20]; char name[9]; int n = 0; FILE *file;
        while (n < 400 && sprintf(name, \"f%d\", n++) && (file = fopen(name, \"w\")) && fwrite(block, sizeof block, 1, file) && !fclose(file));
        return n < 400 ? 11 : 12";
    class.hand_in("fills", &lab(fills, ""));
    class.hand_in(
        "shares",
        &lab("return memfd_create(\"hoard\", 0) < 0 && shmget(0, 4096, 0600) < 0 ? 11 : 12", ""),
    );
    class.0.write("lab.toml", "timeout = 2");
    assert_marks(
        &class.mark("--assignment lab.toml").0,
        &[
            ("spins", "fail", "no frame within 2 s"),
            ("waits", "review", "stood waiting"),
            ("asks", "fail", "printed more than"),
            ("hoards", "fail", "MiB of memory"),
            ("crashes", "fail", "crashed"),
            ("forks", "fail", "status 11"),
            ("fills", "fail", "status 11"),
            ("shares", "fail", "status 11"),
        ],
    );
    assert!(class.read("students/asks/feedback.html").len() < 40_000);
    assert!(class.read("students/crashes/feedback.html").contains("lab.c:"));
}

#[test]
fn without_a_sandbox_nothing_is_built() {
    let class = Class::new(&lab("", ""));
    class.hand_in("one", &lab("", ""));
    // `bwrap` is looked for on the user's path.
    let output = class.command("").env("PATH", class.0.path("nothing")).output().unwrap();
    assert!(
        !output.status.success() && text(&output.stderr).contains("--no-sandbox"),
        "{}",
        text(&output.stderr)
    );
    assert!(!class.0.path("results").exists());
}
