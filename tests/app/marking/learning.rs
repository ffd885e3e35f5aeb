//! The chapters' exercises, and `glclassic learn`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::Stdio,
};

use regex_lite::Regex;

use crate::{
    coursework::{Folder, text},
    layout::files,
    xvfb::Desktop,
};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");

/// The solution of a learner's file, such as `work/01_raster/2_circle.c`.
fn solution(path: &Path) -> String {
    let chapter = path.parent().unwrap().file_name().unwrap();
    let source =
        PathBuf::from_iter([EXAMPLES.as_ref(), chapter, "exercises".as_ref(), path.file_name().unwrap()]);
    format!("#define SOLUTION\n{}", fs::read_to_string(source).unwrap())
}

#[test]
fn each_starter_draws_but_fails_and_each_solution_passes() {
    let folder = Folder::new();
    let output = folder.glclassic("learn work --check").output().unwrap();
    let (said, sure) = (
        text(&output.stdout),
        Regex::new(r"(?m)^\d\d/[12] .*: Not yet\.\n(  - Perhaps.*\n)*  - [A-OQ-Z]").unwrap(),
    );
    assert!(
        output.status.code() == Some(1) && sure.find_iter(&said).count() == 32,
        "{said}{}",
        text(&output.stderr)
    );
    assert!(!["does not build", "crashed", "no frame"].iter().any(|it| said.contains(it)), "{said}");

    for path in files(&folder.path("work")) {
        assert!(!fs::read_to_string(&path).unwrap().contains("SOLUTION"));
        fs::write(&path, solution(&path)).unwrap();
    }
    let output = folder.glclassic("learn work --check").output().unwrap();
    assert!(
        output.status.success() && text(&output.stdout).matches(": Solved.").count() == 32,
        "{}",
        text(&output.stdout)
    );
}

#[test]
fn each_save_is_checked_and_the_work_is_kept() {
    let folder = Folder::new();
    let start =
        |arguments| folder.glclassic(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut learn = start("learn work");
    let (mut keys, mut lines) =
        (learn.stdin.take().unwrap(), BufReader::new(learn.stdout.take().unwrap()).lines());
    let mut expect = |words: &str| assert!(lines.any(|line| line.unwrap().contains(words)), "{words}");
    ["== 01/1 ", "Not yet.", "0 of 32 solved"].into_iter().for_each(&mut expect);
    let picture = image::open(folder.path("work/picture.png")).unwrap();
    assert!(picture.width() > 2 * picture.height());
    keys.write_all(b"h\nh\n").unwrap();
    expect("Hint 2 of 3");

    let path = folder.path("work/01_raster/1_bresenham.c");
    fs::write(&path, "int main() { oops }").unwrap();
    ["1_bresenham.c:1:", "It does not build."].into_iter().for_each(&mut expect);
    fs::write(&path, solution(&path)).unwrap();
    ["Solved.", "1 of 32 solved"].into_iter().for_each(&mut expect);
    keys.write_all(b"q\n").unwrap();
    assert!(learn.wait().unwrap().success());

    let mut learn = start("learn work --lang zh");
    let heading = BufReader::new(learn.stdout.take().unwrap()).lines().nth(1).unwrap().unwrap();
    learn.stdin.take().unwrap().write_all(b"q\n").unwrap();
    assert!(
        learn.wait().unwrap().success() && heading.starts_with("== 01/2 ") && !heading.is_ascii(),
        "{heading}"
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), solution(&path));
}

#[test]
fn the_window_shows_both_pictures_and_follows_each_save() {
    let (folder, mut desktop) = (Folder::new(), Desktop::new(1280, 720));
    let mut command = folder.glclassic("learn work 11/1");
    desktop.start(command.env("RUST_LOG", "glclassic=debug"));
    // The starter's teapot is this flat colour all over, and the goal's is shaded.
    let flat = |desktop: &Desktop| desktop.screenshot().pixels().filter(|it| it.0 == [242, 102, 107]).count();
    desktop.wait_until("the starter's picture", |it| flat(it) > 10_000);
    let path = folder.path("work/11_shading/1_light.c");
    fs::write(&path, solution(&path)).unwrap();
    desktop.wait_until("the solved exercise", |it| it.log().contains("1 of 32 solved") && flat(it) < 2000);
}
