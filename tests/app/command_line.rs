//! The `glclassic` command, with no display.

use std::{path::Path, process::Command};

use image::RgbImage;

use crate::harness::catalog;

/// The command in `folder`, cut off from any display.
pub fn glclassic(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glclassic"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .env_remove("RUST_LOG");
    command
}

fn succeeds(folder: &Path, arguments: &str) -> String {
    let output = glclassic(folder, arguments).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

fn rendered(arguments: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = succeeds(folder.path(), &format!("render --out new/图片 --size 400x300 {arguments}"));
    image::open(folder.path().join(path.trim())).unwrap().into_rgb8()
}

/// Checks that the command fails with one error that has these words.
pub fn assert_refused(command: &mut Command, words: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{command:?}: {message}"
    );
    assert!(message.matches("error:").count() == 1 && message.contains(words), "{command:?}: {message}");
}

#[test]
fn list_names_every_scene_and_the_knobs_of_one() {
    let listing = succeeds(Path::new("."), "list");
    let names: Vec<_> = listing.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, catalog().entries().iter().map(|entry| &entry.name).collect::<Vec<_>>());
    let description = succeeds(Path::new("."), "list 02/primitives");
    assert!(
        description.contains("--set polygon_mode=fill") && description.contains("one of point, line, fill")
    );
}

#[test]
fn render_all_writes_a_picture_for_each_scene_as_if_it_ran_alone() {
    let folder = tempfile::tempdir().unwrap();
    let open = |path: &str| image::open(folder.path().join(path.trim())).unwrap().into_rgb8();
    succeeds(folder.path(), "render --all --out . --size 160x120");
    assert_eq!(folder.path().read_dir().unwrap().count(), catalog().entries().len());
    for entry in catalog().entries() {
        let image = open(&(entry.name.replace('/', "_") + ".png"));
        assert!(image.pixels().any(|pixel| *pixel != image[(0, 0)]), "{} is blank", entry.name);
        let alone = succeeds(folder.path(), &format!("render {} --out alone --size 160x120", entry.name));
        assert!(image == open(&alone), "{}", entry.name);
    }
}

#[test]
fn render_takes_knobs_time_and_either_api() {
    for api in ["core", "gles"] {
        let image = rendered(&format!("hello --api {api} --set color=#102030 --set background=1,1,0"));
        assert_eq!([image[(200, 150)].0, image[(0, 0)].0], [[0x10, 0x20, 0x30], [255, 255, 0]]);
    }
    let spun = |time| rendered(&format!("02/callbacks --set spin_when_idle=on --time {time}"));
    assert!(spun("1") == spun("1.0"));
    // In a second, the orange blade turns from the right to the top.
    assert_eq!(spun("1")[(300, 85)], spun("0")[(365, 150)]);
    assert_ne!(spun("1")[(300, 85)], spun("0")[(300, 85)]);
    // Two buffers show the last whole frame while the next is drawn.
    assert!(rendered("02/callbacks --set draw_slowly=on --time 1.3") == spun("0"));
}

#[test]
fn twice_the_size_at_twice_the_scale_is_the_same_picture() {
    let folder = tempfile::tempdir().unwrap();
    let shrunk = |options: &str| {
        let path = succeeds(folder.path(), &format!("render 03/vectors --out . {options}"));
        image::open(folder.path().join(path.trim())).unwrap().thumbnail_exact(100, 75).into_rgb8()
    };
    let small = shrunk("--size 800x600");
    let difference = |options| -> u32 {
        shrunk(options).iter().zip(small.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
    };
    let (scaled, unscaled) = (difference("--size 1600x1200 --scale 2"), difference("--size 1600x1200"));
    assert!(3 * scaled < unscaled, "{scaled} against {unscaled}");
}

#[test]
fn each_mistake_gets_one_clear_message_and_leaves_no_folder() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let mistakes = [
        ("02/helo", "no scene named `02/helo`; the scenes are 01/lines, "),
        ("list bezier", "`bezier` may be 07/bezier or 08/bezier"),
        ("render 02/hello --out out.png", "takes a folder"),
        ("trace cornell --out out.png --set samples=9", "use --samples"),
        ("list nothing", "no scene named `nothing`"),
        ("02/hello --set size=3", "no knob named `size`"),
        ("02/hello", "no display was found; `render"),
        ("render --out out", "<SCENE>"),
        ("render nothing --out out", "no scene named"),
        ("render --all 02/hello --out out", "cannot be used with"),
        ("render 02/hello --out out --set colour=1,1,1", "the knobs are background, color, change_half_way"),
        ("render 02/hello --out out --set color=red", "#rrggbb"),
        ("render 02/hello --out out --set color", "a knob and its value"),
        ("render 02/hello --out out --size 0x10", "from 1 to 8192"),
        ("render 02/hello --out out --size 99999x99999", "from 1 to 8192"),
        ("render 02/hello --out out --size -4x4", "from 1 to 8192"),
        ("render 02/hello --out out --scale 0", "from 1 to 4"),
        ("render 02/hello --out out --scale nan", "from 1 to 4"),
        ("render 02/hello --out out --size 640", "such as 640x480"),
        ("render 02/hello --out out --time -1", "from 0 to 3600"),
        ("render 02/hello --out out --time NaN", "from 0 to 3600"),
        ("render 02/hello --out out --api vulkan", "core, gles"),
        ("render 02/hello --out file/out", "cannot make the folder file/out"),
    ];
    for (arguments, words) in mistakes {
        assert_refused(&mut glclassic(folder.path(), arguments), words);
    }
    // With no EGL vendor and no display, there is no GL at all.
    let mut without_gl = glclassic(folder.path(), "render --all --out out");
    assert_refused(
        without_gl.env("__EGL_VENDOR_LIBRARY_FILENAMES", folder.path().join("none.json")),
        "OpenGL",
    );
    assert!(!folder.path().join("out").exists());
}
