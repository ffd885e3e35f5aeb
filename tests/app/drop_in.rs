//! `glclassic run`, with C programs that know nothing of it. They hold the checks, against the pixels that
//! the X server has.

use std::{
    fs,
    io::Write,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{LazyLock, Once},
};

use crate::{
    command_line::{assert_refused, glclassic},
    xvfb::Desktop,
};

static GLX: LazyLock<PathBuf> = LazyLock::new(|| compile("glx", &["-lGL"]));
static EGL: LazyLock<PathBuf> = LazyLock::new(|| compile("egl", &["-lEGL", "-lOpenGL"]));

fn compile(name: &str, libraries: &[&str]) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut gcc = Command::new("gcc");
    gcc.arg(format!("{}/tests/app/programs/{name}.c", env!("CARGO_MANIFEST_DIR"))).arg("-o").arg(&program);
    gcc.args(libraries).args(["-lX11", "-ldl", "-pthread", "-Wl,-z,now"]);
    assert!(gcc.status().expect("gcc runs").success());
    program
}

/// `cargo test` does not put another package's C library beside the command.
pub fn build_library() {
    static BUILT: Once = Once::new();
    BUILT.call_once(|| {
        let mut cargo = Command::new(env!("CARGO"));
        // With a test of each crate among the targets, all gets the features and flags that `cargo test` has built it with.
        cargo
            .args(["build", "--workspace", "--lib", "--test", "app", "--test", "entry_points"])
            .args((!cfg!(debug_assertions)).then_some("--release"));
        let output = cargo.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    });
}

/// Runs a case on both hosts, with the driver's legacy GL out of reach. It must pass, and print one line
/// for each of `notices`.
fn passes(program: &Path, case: &str, notices: &[&str], settings: &[(&str, &str)]) {
    build_library();
    let desktop = Desktop::new(400, 200);
    for api in ["core", "gles"] {
        let mut command = desktop.command(&format!("run --api {api} --"));
        command
            .arg(program)
            .arg(case)
            .env("MESA_GL_VERSION_OVERRIDE", "3.3FC")
            .envs(settings.iter().copied());
        let output = command.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "on {api}, {}: {said}", output.status);
        let ours: Vec<_> = said.lines().filter(|line| line.starts_with("glclassic:")).collect();
        assert_eq!(ours.len(), notices.len(), "on {api}: {said}");
        assert!(ours.iter().zip(notices).all(|(line, words)| line.contains(words)), "on {api}: {said}");
    }
}

macro_rules! cases {
    ($($test:ident: $program:ident $case:ident $($notice:literal)*;)*) => {$(
        #[test]
        fn $test() {
            passes(&$program, stringify!($case), &[$($notice),*], &[]);
        }
    )*};
}

cases! {
    a_swap_shows_the_back_buffer_and_a_flush_the_front: GLX double_buffer;
    the_front_buffer_stays_chosen_in_another_window: GLX front_elsewhere;
    a_single_buffer_is_shown_by_a_flush: GLX single_buffer;
    the_buffers_follow_the_window: GLX resize;
    a_visual_has_an_accumulation_buffer: GLX accumulate;
    a_multisampled_window_has_smooth_edges: GLX multisample;
    windows_keep_their_pictures_across_contexts: GLX two_windows;
    shared_objects_outlive_their_first_context: GLX sharing;
    threads_draw_at_once: GLX threads;
    binding_a_texture_again_shows_what_another_context_did_to_it: GLX rebinding;
    pbuffers_and_pixmaps_are_drawn_and_read: GLX offscreen;
    an_x_font_looks_as_x_draws_it: GLX font;
    a_core_context_is_the_drivers: GLX core_context "OpenGL 3.3, so that context is the driver's";
    every_name_gives_one_loaded_copy: GLX one_copy;
    destroyed_contexts_and_closed_displays_free_their_memory: GLX churn;
    a_thousand_contexts_leak_nothing: GLX thousand_contexts;
    the_depths_of_a_window_are_read_and_copied: GLX depths;
    a_new_thread_has_no_context: GLX heir;
    a_context_can_be_released_by_an_exit_handler: GLX exit_handler;
    a_mistake_is_explained_once: GLX mistakes "glLineWidth";
    counting_past_a_limit_is_one_mistake_and_hides_no_other:
        GLX counting_up "8 texture units" "8 lights" "6 clip planes" "glPointSize" "glEnd";
    buffers_outlive_the_context_that_drew_them: GLX kept_buffers;
    a_resize_keeps_what_still_fits: GLX resize_amid_picture;
    the_buffers_of_windows_that_x_destroyed_are_freed: GLX dead_windows;
    gl_reads_and_keeps_what_x_has_drawn: GLX drawn_by_x;
    a_copy_of_a_context_has_the_groups_of_its_mask: GLX copy_context;
    the_drivers_other_calls_reach_only_its_own_contexts: GLX drivers_calls "glColorMaskIndexedEXT" "OpenGL 3.3";
    a_window_that_is_capable_of_srgb_changes_no_colour: GLX srgb_window;
    a_frame_asks_x_for_no_size: GLX requests;
    images_and_accumulation_follow_a_resize_at_once: GLX quiet_resize;
    egl_draws_after_having_no_surface: EGL surfaceless;
    egl_makes_robust_contexts: EGL robust_pbuffer;
    egl_draws_to_a_window: EGL window;
    egl_shares_and_draws_offscreen: EGL sharing;
    legacy_gl_past_our_version_is_refused: EGL later_legacy "OpenGL 3.0 with legacy calls";
    an_es_context_is_the_drivers: EGL es_context "OpenGL ES 2.0, so that context is the driver's";
}

#[test]
fn threads_share_objects_where_the_driver_defers_their_calls() {
    for case in ["first_use_elsewhere", "threads", "rebinding"] {
        passes(&GLX, case, &[], &[("mesa_glthread", "true")]);
    }
}

#[test]
fn multisampling_is_offered_where_the_driver_has_no_such_config() {
    passes(&GLX, "multisample", &[], &[("DRI_NO_MSAA", "1")]);
    passes(&EGL, "window", &[], &[("DRI_NO_MSAA", "1")]);
}

/// Runs a case with `watched_glx.c` in front of the system's libGLX.
fn passes_watched(case: &str, notices: &[&str]) {
    let (folder, gcc) = (tempfile::tempdir().unwrap(), || Command::new("gcc"));
    let systems =
        String::from_utf8(gcc().arg("-print-file-name=libGLX.so.0").output().unwrap().stdout).unwrap();
    let mut compiler = gcc();
    compiler.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/programs/watched_glx.c"));
    compiler.args(["-shared", "-fPIC", "-ldl", &format!("-DSYSTEMS={:?}", systems.trim()), "-o"]);
    assert!(compiler.arg(folder.path().join("libGLX.so.0")).status().unwrap().success());
    passes(&GLX, case, notices, &[("LD_LIBRARY_PATH", folder.path().to_str().unwrap())]);
}

#[test]
fn only_swaps_wait_for_the_screen() {
    passes_watched("flushes", &[]);
}

#[test]
fn a_robust_context_has_a_robust_host_and_hears_of_its_reset() {
    passes_watched("robust", &["glReadnPixelsARB"]);
}

#[test]
fn es_draws_where_the_driver_has_no_core_context() {
    build_library();
    let desktop = Desktop::new(400, 200);
    let works = |arguments: &str, case: Option<(&Path, &str)>| {
        let mut command = desktop.command(arguments);
        case.map(|(program, case)| command.arg(program).arg(case));
        command.env("MESA_GL_VERSION_OVERRIDE", "3.1").output().unwrap().status.success()
    };
    assert!(works("run --", Some((&GLX, "double_buffer"))) && works("run --", Some((&EGL, "window"))));
    assert!(works("render 02/hello --out .", None));
    assert!(!works("run --api core --", Some((&GLX, "double_buffer"))));
}

#[test]
fn a_driver_that_is_too_old_gives_no_context_and_no_x_error() {
    let old = [("MESA_GL_VERSION_OVERRIDE", "2.1"), ("MESA_GLES_VERSION_OVERRIDE", "2.0")];
    passes(&GLX, "no_host", &["the driver gave no"], &old);
}

fn shell(script: &str) -> Command {
    build_library();
    let mut command = glclassic(Path::new("."), "run -- sh -c");
    command.arg(script);
    command
}

#[test]
fn streams_and_status_are_the_programs() {
    let mut command = shell(r#"cat; echo "$0 ${LD_LIBRARY_PATH#*:}" >&2; exit 42"#);
    command.arg("--api").env("LD_LIBRARY_PATH", "/mine");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"in").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&output.stdout[..], &output.stderr[..]), (&b"in"[..], &b"--api /mine\n"[..]));
    assert_eq!(output.status.code(), Some(42));
    assert_eq!(shell("kill -TERM $$").status().unwrap().signal(), Some(15));
}

#[test]
fn a_missing_program_or_library_gets_one_error() {
    build_library();
    assert_refused(&mut glclassic(Path::new("."), "run -- no-such-program"), "cannot run no-such-program");
    assert_refused(&mut glclassic(Path::new("."), "run"), "PROGRAM");

    let command = Path::new(env!("CARGO_BIN_EXE_glclassic"));
    let folder = tempfile::tempdir_in(command.parent().unwrap()).unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    for (place, remedy) in
        [("glclassic", "`make build`"), ("bin/glclassic", "Run `glclassic install-library`")]
    {
        let alone = folder.path().join(place);
        fs::hard_link(command, &alone).unwrap();
        assert_refused(Command::new(alone).args(["run", "--", "true"]), remedy);
    }
}
