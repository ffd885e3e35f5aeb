//! `glclassic trace`, and traced pictures in a window.

use std::{fs, path::Path};

use egui_kittest::kittest::Queryable;
use glclassic::{
    app::{TracedView, egui, prelude::*},
    cg::{
        Ray,
        trace::{Sampler, Tracer},
    },
};
use image::Rgb32FImage;

use crate::{
    command_line::{assert_refused, glclassic},
    harness::Clicker,
};

fn traced(folder: &Path, arguments: &str, out: &str, threads: &str) -> Rgb32FImage {
    let mut command = glclassic(folder, &format!("trace {arguments} --out {out}"));
    let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
    assert_eq!(
        (&*String::from_utf8_lossy(&output.stderr), output.stdout),
        ("", format!("{out}\n").into_bytes())
    );
    image::open(folder.join(out)).unwrap().into_rgb32f()
}

/// A red square that faces the camera, with a hole at its upper left.
fn folder_with_a_card() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let card = "mtllib card.mtl\nusemtl red\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n\
                vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
    fs::write(folder.path().join("card.OBJ"), card).unwrap();
    fs::write(folder.path().join("card.mtl"), "newmtl red\nKd 1 1 1\nKs 0 0 0\nmap_Kd red.png\n").unwrap();
    let texel = |x, y| image::Rgba([255, 0, 0, if x < 8 && y < 8 { 0 } else { 255 }]);
    image::RgbaImage::from_fn(16, 16, texel).save(folder.path().join("red.png")).unwrap();
    folder
}

#[test]
fn a_model_is_traced_with_its_texture_into_any_of_three_formats() {
    let (folder, arguments) =
        (folder_with_a_card(), "card.OBJ --size 40x30 --samples 4 --set yaw=0 --set pitch=0");
    let [png, hdr, exr] = ["图.png", "a.hdr", "a.exr"].map(|out| traced(folder.path(), arguments, out, "2"));
    assert_eq!(png.dimensions(), (40, 30));
    assert!(matches!(png[(24, 19)].0, [red, 0.0, 0.0] if red > 0.7), "{:?}", png[(24, 19)]);
    assert!(png[(15, 10)][2] > 0.5, "{:?}", png[(15, 10)]);
    for ((png, hdr), exr) in png.iter().zip(hdr.iter()).zip(exr.iter()) {
        assert!(
            (png - exr.powf(1.0 / 2.2).min(1.0)).abs() < 0.003 && (hdr - exr).abs() < 0.02,
            "{png} {hdr} {exr}"
        );
    }
}

#[test]
fn the_picture_depends_on_the_seed_and_not_on_the_threads() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |seed, threads| {
        traced(folder.path(), &format!("cornell --size 40x40 --samples 2 --seed {seed}"), "a.exr", threads)
    };
    let first = picture(1, "1");
    assert!(first.iter().all(|light| light.is_finite()) && first.iter().any(|&light| light > 5.0));
    assert_eq!(picture(1, "3"), first);
    assert_ne!(picture(2, "1"), first);
}

#[test]
fn mistakes_are_refused_before_the_work_and_leave_no_file() {
    let folder = folder_with_a_card();
    fs::write(folder.path().join("line.obj"), "v 0 0 0\nv 1 0 0\nl 1 2\n").unwrap();
    for (arguments, words) in [
        ("card.OBJ --out a.jpg", ".png, .hdr or .exr"),
        ("card.OBJ --out no/a.png --samples 65536", "cannot write no/a.png"),
        ("card.OBJ --out a.png --samples 0", "1..=65536"),
        ("card.OBJ --out a.png --set colour=1", "colour"),
        ("missing.obj --out a.png", "missing.obj"),
        ("line.obj --out a.png", "no faces"),
        ("cornel --out a.png", "cornel"),
    ] {
        assert_refused(&mut glclassic(folder.path(), &format!("trace {arguments}")), words);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}

#[cfg(target_os = "linux")]
fn ignores_ctrl_c(status_line: &str) -> bool {
    status_line.strip_prefix("SigIgn:\t").is_some_and(|mask| u64::from_str_radix(mask, 16).unwrap() & 2 != 0)
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_saves_what_there_is_beside_a_finished_picture() {
    use std::{
        os::unix::process::ExitStatusExt,
        process::{Command, Stdio},
    };

    let folder = folder_with_a_card();
    fs::write(folder.path().join("a.png"), "finished").unwrap();
    let mut command = glclassic(folder.path(), "trace card.OBJ --size 16x16 --samples 65536 --out a.png");
    // A shell has its background jobs ignore Ctrl-C, and so would the command.
    let signal =
        if fs::read_to_string("/proc/self/status").unwrap().lines().any(ignores_ctrl_c) { 15 } else { 2 };
    let child = command.stdout(Stdio::piped()).spawn().unwrap();
    // A third of a second of its own processor time is enough to read the model and take some samples.
    let ticks = || {
        let status = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        assert_ne!(status.split(' ').nth(2), Some("Z"), "it has ended");
        status.split(' ').nth(13).unwrap().parse::<u32>().unwrap()
    };
    while ticks() < 33 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(signal));
    assert!(output.stdout.starts_with(b"a.partial-1.png, stopped at"));
    assert_eq!(fs::read(folder.path().join("a.png")).unwrap(), b"finished");
    let picture = image::open(folder.path().join("a.partial-1.png")).unwrap().into_rgb8();
    assert!(picture.pixels().all(|pixel| pixel[0] > 50) && picture[(10, 10)][1] == 0);
}

/// Black or white by chance, which averages to grey.
struct Coin;

impl Tracer for Coin {
    fn radiance(&self, _: Ray, _: f32, sampler: &mut Sampler) -> Vec3 {
        Vec3::splat(sampler.pair().x.round())
    }
}

#[derive(Default)]
struct Tossing {
    started: bool,
    view: TracedView<()>,
}

impl Program for Tossing {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.toggle("start", &mut self.started);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        if self.started {
            let shot = glut.shot(gl, Coin, 20.0);
            self.view.draw(gl, glut, (), shot, 8);
        }
        gl.swap_buffers();
    }
}

#[test]
fn in_a_window_a_view_refines_in_the_background_and_comes_to_rest() {
    let mut clicker = Clicker::of::<Tossing>();
    clicker.0.state_mut().0.work_in_background();
    clicker.click_while_busy("start");
    let is_grey = |_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        clicker.0.try_run().is_ok() && clicker.image().iter().all(|&byte| byte == 186)
    };
    assert!((0..1000).any(is_grey));
}

#[test]
fn any_scene_is_traced_with_a_word_on_what_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let output =
        glclassic(folder.path(), "trace 13/sdf --set cells=12 --size 120x60 --samples 1 --out a.png")
            .output()
            .unwrap();
    let notes = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && notes.contains("note: text and marks are left out"), "{notes}");
    let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    let teal = picture.pixels().filter(|pixel| pixel[1] > 100 && pixel[1] / 2 > pixel[0]).count();
    assert!(picture.dimensions() == (120, 60) && teal > 100, "{teal}");
}

#[derive(Default)]
struct Boxed;

impl Program for Boxed {
    fn display(&mut self, gl: &mut Gl, _: &mut Glut) {
        stage::clear(gl);
        shapes::solid_cube(gl, 0.2);
        gl.primitive(Primitive::Lines, |gl| [-Vec3::X, Vec3::X].into_iter().for_each(|end| gl.vertex(end)));
        gl.swap_buffers();
    }
}

#[test]
fn the_inspector_traces_its_frame_beside_a_divider() {
    let catalog = Scene::new::<Boxed>("test", "Test", "A test.").into();
    let mut clicker = Clicker::open(&catalog, "test", [1300.0, 500.0], 1.0);
    for label in ["Inspect", "Trace this frame", "bounces", "smooth edges"] {
        clicker.click_while_busy(label);
    }
    let is_done = |_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        clicker.0.step();
        clicker.shows("1 of 1 samples")
    };
    assert!((0..3000).any(is_done) && clicker.shows("points and lines are left out (1 draw)"));

    let divider = |clicker: &Clicker| clicker.0.get_by_label("Divider").rect().center();
    let (from, by) = (divider(&clicker), egui::vec2(-60.0, 0.0));
    clicker.0.drag_at(from);
    clicker.0.run_steps(2);
    clicker.0.hover_at(from + by);
    clicker.0.run_steps(2);
    clicker.0.drop_at(from + by);
    clicker.0.run_steps(2);
    assert!(divider(&clicker).distance(from + by) < 1.0, "{from} {}", divider(&clicker));
}
