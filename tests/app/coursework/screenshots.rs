//! Which frame `run --screenshot` saves, and what it says when there is none.

use super::{Folder, succeeds, text};
use crate::{command_line::assert_refused, xvfb::Desktop};

#[test]
fn the_nth_frame_is_saved_and_the_clock_goes_by_frames() {
    let folder = Folder::with_program("conduct");
    for (conduct, frame, times) in [
        ("idle", 4, "0 16 33 50 "),
        ("direct", 4, "0 16 33 50 "),
        ("own-loop", 4, "0 16 33 50 "),
        ("flushes", 4, "0 16 33 50 "),
        ("slow", 4, "0 20000 40000 60000 "),
        ("busy", 4, "33 83 133 183 "),
        ("still", 1, "0 "),
        ("vain", 1, "0 "),
        ("paused", 1, "0 "),
        ("quit", 2, "0 16 "),
    ] {
        let (picture, output) = folder.screenshot(&format!("--frame 4 -- ./a.out {conduct}"));
        assert_eq!((picture.dimensions(), picture[(5, 5)].0), ((20, 10), [frame, 0, 0]), "{conduct}");
        assert_eq!(text(&output.stdout), times, "{conduct}");
        assert_eq!(text(&output.stderr).contains("stopped drawing before frame 4"), frame < 4, "{conduct}");
    }
    assert_eq!(folder.screenshot("--api gles --frame 3 -- ./a.out idle").0[(5, 5)].0, [3, 0, 0]);
}

#[test]
fn a_single_buffer_gives_its_picture_however_its_callback_ends() {
    let folder = Folder::with_program("flushing");
    let run = |arguments: &str| {
        let output = folder.glclassic(&format!("run --screenshot shot.png {arguments}")).output().unwrap();
        let red = || image::open(folder.path("shot.png")).unwrap().into_rgb8()[(5, 5)][0];
        (output.status.success().then(red), text(&output.stderr))
    };
    assert_eq!(run("-- ./a.out returns"), (Some(9), String::new()));
    assert_eq!(run("-- ./a.out exits"), (Some(9), String::new()));
    for (arguments, red, words) in [
        ("--timeout 3 --frame 4 -- ./a.out loops", Some(4), "picture 4 of those that it flushed"),
        ("--timeout 3 -- ./a.out waits", Some(1), "did not return"),
        ("--timeout 2 -- ./a.out spins", None, "was ended after 2 s"),
        ("-- ./a.out twins", Some(9), "has opened 2 windows"),
    ] {
        let (found, said) = run(arguments);
        assert!(found == red && said.contains(words), "{arguments}: {found:?}, {said}");
    }
}

#[test]
fn a_crash_a_hang_and_no_frame_each_have_their_status() {
    let folder = Folder::with_program("conduct");
    for (arguments, status, words) in [
        ("-- ./a.out crash", 3, "crashed (signal: 11 (SIGSEGV)"),
        ("-- ./a.out fail", 3, "failed (exit status: 9), having shown 2 of 4 frames"),
        ("--timeout 1 -- ./a.out hang", 4, "was ended after 1 s"),
        ("-- ./a.out forget", 5, "glutSwapBuffers"),
        ("-- true", 5, "without showing a frame"),
    ] {
        let output =
            folder.glclassic(&format!("run --screenshot shot.png --frame 4 {arguments}")).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
        assert!(text(&output.stderr).contains(words), "{}", text(&output.stderr));
        assert!(!folder.path("shot.png").exists());
    }
}

#[test]
fn a_timeout_ends_what_the_program_has_started_and_else_leaves_its_status() {
    let folder = Folder::new();
    // The output would stay open for as long as `sleep` lives.
    let output = folder
        .glclassic("run --timeout 0.5 -- sh -c")
        .arg("(sleep 20; echo late); echo later")
        .output()
        .unwrap();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(4), String::new()));
    assert_eq!(
        folder.glclassic("run --timeout 300 -- sh -c").arg("exit 42").status().unwrap().code(),
        Some(42)
    );
}

#[test]
fn a_program_that_opens_x_itself_needs_a_display() {
    let folder = Folder::with_program("plain_x");
    let output = folder.glclassic("run --screenshot shot.png -- ./a.out").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr).contains("xvfb-run")), (Some(5), true));

    let desktop = Desktop::new(100, 100);
    // A black picture is a frame, unless it is a toolkit's, which then releases the context.
    for (frame, wipe, color) in
        [(1, "", [0, 255, 0]), (9, "", [0, 0, 255]), (1, "release", [0, 255, 0]), (1, "keep", [0; 3])]
    {
        let arguments = format!("run --screenshot shot.png --frame {frame} -- ./a.out {wipe}");
        succeeds(desktop.serve(&mut folder.glclassic(&arguments)));
        assert_eq!(image::open(folder.path("shot.png")).unwrap().into_rgb8()[(3, 3)].0, color);
    }
}

#[test]
fn mistakes_are_refused_before_the_program_starts() {
    let folder = Folder::new();
    for (options, words) in [
        ("--screenshot lab.cpp", "ends in .png"),
        ("--screenshot no/shot.png", "there is no folder no"),
        ("--screenshot shot.png --frame 0", "--frame"),
        ("--frame 3", "--screenshot"),
        ("--timeout -1", "seconds above 0"),
        ("--events none.txt", "cannot read none.txt"),
        ("--events none.txt --system-glut", "cannot be used with"),
    ] {
        assert_refused(&mut folder.glclassic(&format!("run {options} -- echo started")), words);
    }
}

#[test]
fn the_doctor_sees_glus_calls_the_display_mode_and_the_end_of_a_display() {
    let folder = Folder::new();
    folder.write(
        "lab.c",
        "#include <GL/glut.h>
         void display(void) { glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT); glutSolidCube(1); glFlush(); }
         int main(int argc, char **argv) {
             glutInit(&argc, argv); glutInitDisplayMode(GLUT_DOUBLE); glutCreateWindow(\"lab\");
             glEnable(GL_DEPTH_TEST); glMatrixMode(GL_PROJECTION); gluPerspective(45, 3 / 4, 1, 9);
             glutDisplayFunc(display); glutMainLoop();
         }",
    );
    succeeds(&mut folder.glclassic("cc lab.c"));
    let said =
        text(&folder.glclassic("run --doctor --screenshot shot.png -- ./a.out").output().unwrap().stderr);
    let warnings = Vec::from_iter(said.lines().filter(|line| line.starts_with("glclassic: warning at")));
    let remedies = ["(float) w / h", "GLUT_DEPTH", "glutSwapBuffers"];
    assert!(
        warnings.len() == 3 && warnings.iter().zip(remedies).all(|(line, it)| line.contains(it)),
        "{said}"
    );
}

#[test]
fn a_paused_idle_callback_does_not_run_the_clock_up() {
    let folder = Folder::new();
    let source = r#"#include <GL/glut.h>
        #include <stdio.h>
        int spins;
        void idle(void) { if (spins) glutPostRedisplay(); }
        void key(unsigned char key, int x, int y) { printf("%d 载入\n", glutGet(GLUT_ELAPSED_TIME)); glutPostRedisplay(); }
        void display(void) { glClear(GL_COLOR_BUFFER_BIT); glutSwapBuffers(); }
        int main(int argc, char **argv) {
            glutInit(&argc, argv); glutInitDisplayMode(GLUT_DOUBLE); glutCreateWindow("lab");
            glutDisplayFunc(display); glutIdleFunc(idle); glutKeyboardFunc(key); glutMainLoop();
        }"#;
    let [before, after] = source.split_once("载入").map(<[_; 2]>::from).unwrap().map(str::as_bytes);
    // As Windows in Chinese saves it.
    folder.write("lab.c", [before, b"\xd4\xd8\xc8\xeb", after].concat());
    folder.write("keys.txt", "3 key a\n5 key a\n");
    succeeds(&mut folder.glclassic("cc -finput-charset=GBK lab.c"));
    assert_refused(&mut folder.glclassic("cc -o other.c lab.c"), "is a source");
    let (_, output) = folder.screenshot("--frame 5 --events keys.txt -- ./a.out");
    assert_eq!(text(&output.stdout), "33 载入\n66 载入\n");
}
