//! Set-ups and lectures in the window.

use std::{fs, process::Command};

use egui_kittest::kittest::Queryable;
use glclassic::app::{
    egui::{Event, Key, Modifiers, OutputCommand, Role},
    prelude::*,
};

use super::window;
use crate::harness::Clicker;

/// Changes a knob, the camera and an override of 11/lights, and returns the picture before each and after all.
fn change_three_things(window: &mut Clicker) -> [image::RgbImage; 4] {
    let mut pictures = vec![window.image()];
    window.choose("light", "spot");
    pictures.push(window.image());
    window.drag_picture([0.05, 0.2], [60.0, 20.0]);
    pictures.push(window.image());
    window.choose("polygon mode", "GL_LINE");
    pictures.push(window.image());
    assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    pictures.try_into().unwrap()
}

#[test]
fn a_scene_keeps_its_setup_until_it_is_reset() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = window("11/lights", folder.path());
    let [default, .., changed] = change_three_things(&mut first);
    first.press(Modifiers::NONE, Key::PageDown);
    assert!(first.scene_name() == "11/frequency" && !first.shows("overridden"));
    first.press(Modifiers::NONE, Key::PageUp);
    assert!(first.image() == changed);
    let stored = fs::read_to_string(folder.path().join("state/11_lights.toml")).unwrap();
    assert!(stored.contains("light = \"spot\"") && !stored.contains("shininess"), "{stored}");
    assert!(!folder.path().join("state/11_frequency.toml").exists());
    drop(first);

    let mut second = window("11/lights", folder.path());
    assert!(second.image() == changed);
    second.click("Reset");
    assert!(second.image() == default);
    drop(second);
    assert!(window("11/lights", folder.path()).image() == default);
}

#[test]
fn each_gesture_and_a_reset_can_be_undone_and_redone() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window("11/lights", folder.path());
    let pictures = change_three_things(&mut window);
    window.click("Reset");
    for (step, picture) in pictures.iter().enumerate().rev() {
        window.press(Modifiers::COMMAND, Key::Z);
        assert!(window.image() == *picture, "back to {step}");
    }
    for (step, picture) in pictures.iter().enumerate().skip(1) {
        window.click("Redo");
        assert!(window.image() == *picture, "on to {step}");
    }
}

#[test]
fn a_running_animation_does_not_hide_a_change_from_undo() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window("02/callbacks", folder.path());
    window.click_while_busy("spin when idle");
    window.click_while_busy("count seconds");
    window.click_while_busy("Panel");
    window.click_while_busy("Undo");
    assert!(window.0.try_run().is_err(), "it still spins");
    window.click_while_busy("Undo");
    window.0.run();
}

#[test]
fn a_saved_picture_gives_the_scene_back_and_render_draws_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = window("11/lights", folder.path());
    let [.., changed] = change_three_things(&mut first);
    first.press(Modifiers::COMMAND, Key::S);
    first.click_while_busy("Save set-up");
    assert!(first.image() == changed && first.shows("11_lights.toml"));
    let saved = folder.path().join("11_lights.png");
    assert_eq!(image::image_dimensions(&saved).unwrap(), (1920, 1080));
    drop(first);

    for file in [&saved, &saved.with_extension("toml")] {
        let elsewhere = tempfile::tempdir().unwrap();
        // This scene takes any other PNG as its texture.
        let mut second = window("10/mapping", elsewhere.path());
        second.drop_file(file);
        assert!(second.scene_name() == "11/lights" && second.image() == changed);
    }
    let mut render = Command::new(env!("CARGO_BIN_EXE_glclassic"));
    assert!(
        render
            .args(["render", "--setup"])
            .arg(&saved)
            .arg("--out")
            .arg(folder.path().join("again"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(image::open(folder.path().join("again/11_lights.png")).unwrap() == image::open(&saved).unwrap());
}

#[test]
fn a_picture_can_be_copied_and_saving_replaces_no_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("02_hello.png"), "mine").unwrap();
    let mut window = window("02/hello", folder.path());
    window.click_while_busy("Save picture");
    assert_eq!(fs::read(folder.path().join("02_hello.png")).unwrap(), b"mine");
    let saved = image::open(folder.path().join("02_hello-2.png")).unwrap().into_rgba8();
    window.0.event(Event::Copy);
    window.0.step();
    let [OutputCommand::CopyImage(copied)] = &window.0.output().platform_output.commands[..] else {
        panic!("nothing was copied")
    };
    assert!(copied.as_raw() == saved.as_raw());
}

struct Loose(Vec3, Orbit, [f32; 2]);

impl Default for Loose {
    fn default() -> Self {
        Self(Vec3::ZERO, Orbit::new(Vec3::ZERO, 5.0, 0.0, 0.0), [0.2, 0.9])
    }
}

impl Program for Loose {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.slider("same name", &mut self.2[0], 0.0..=1.0);
        knobs.slider("same name", &mut self.2[1], 0.0..=1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        self.1.apply(gl, glut);
        glut.drag(gl, &mut self.0);
        glut.handle(gl, self.0, [self.2[0], self.2[1], 1.0]);
        gl.swap_buffers();
    }
}

#[test]
fn knobs_of_one_name_and_a_point_that_no_knob_holds_are_kept_too() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Clicker::of::<Loose>());
    window.0.state_mut().0.save_into(folder.path().into());
    let before = window.image();
    window.drag_picture([0.5, 0.5], [40.0, 30.0]);
    let dragged = window.image();
    window.click_while_busy("Save set-up");
    window.click_while_busy("Undo");
    assert!(window.image() == before && dragged != before);
    window.drop_file(&folder.path().join("test.toml"));
    assert!(window.image() == dragged);
}

#[test]
fn a_lecture_is_made_kept_saved_and_paged_through() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = window("02/hello", folder.path());
    first.click("Lecture");
    first.click("Add slide");
    let plain = first.image();
    first.choose("polygon mode", "GL_LINE");
    let outlined = first.image();
    first.click("Add slide");
    first.0.get_by_role_and_label(Role::TextInput, "Title 2").click();
    first.0.run();
    first.0.event(Event::Text(" 的边".into()));
    first.0.run();
    first.click("Move up 2");
    first.click("Remove 1");
    first.click("Bring back");
    drop(first);

    let mut second = window("01/lines", folder.path());
    second.click("Lecture");
    assert!(second.shows("not saved"));
    let save_as = |window: &mut Clicker, name: &str| {
        window.0.get_by_role_and_label(Role::TextInput, "save as").click();
        window.0.run();
        window.0.event(Event::Text(folder.path().join(name).display().to_string()));
        window.press(Modifiers::NONE, Key::Enter);
    };
    fs::write(folder.path().join("Cargo.toml"), "[package]").unwrap();
    save_as(&mut second, "Cargo.toml");
    assert!(
        second.shows("exists already") && fs::read(folder.path().join("Cargo.toml")).unwrap() == b"[package]"
    );
    save_as(&mut second, "week 1");
    assert!(!second.shows("not saved"));
    drop(second);

    let mut third = window("01/lines", folder.path());
    third.drop_file(&folder.path().join("week 1.toml"));
    assert!(third.image() == outlined && third.shows("的边"));
    let stored = fs::read(folder.path().join("state/02_hello.toml")).unwrap();
    for (key, picture) in [(Key::PageDown, &plain), (Key::PageDown, &plain), (Key::PageUp, &outlined)] {
        third.press(Modifiers::NONE, key);
        assert!(third.image() == *picture);
    }

    assert_eq!(fs::read(folder.path().join("state/02_hello.toml")).unwrap(), stored, "slides are only shown");
    third.press(Modifiers::NONE, Key::F11);
    third.press(Modifiers::COMMAND, Key::F);
    third.0.event(Event::Text("05/depth".into()));
    for (key, scene) in [(Key::Enter, "05/depth"), (Key::PageDown, "02/hello")] {
        third.press(Modifiers::NONE, key);
        assert_eq!(third.scene_name(), scene);
    }
    assert!(third.shows("2/2"), "the lecture goes on after a detour");
    third.press(Modifiers::NONE, Key::F11);
    third.click("Add slide");
    third.drop_file(&folder.path().join("week 1.toml"));
    let aside = fs::read_to_string(folder.path().join("state/unsaved-lecture.toml")).unwrap();
    assert!(aside.matches("[[slide]]").count() == 3 && third.shows("had not saved"));
}

#[test]
fn two_windows_lose_no_slide_and_bringing_one_back_loses_no_later_one() {
    let folder = tempfile::tempdir().unwrap();
    let slides = |name: &str| {
        fs::read_to_string(folder.path().join("state").join(name)).unwrap().matches("[[slide]]").count()
    };
    let mut windows = [(); 2].map(|()| window("02/hello", folder.path()));
    for (at, button) in [
        (0, "Lecture"),
        (1, "Lecture"),
        (0, "Add slide"),
        (1, "Add slide"),
        (0, "Remove 1"),
        (0, "Add slide"),
        (0, "Bring back"),
    ] {
        windows[at].click(button);
    }
    assert_eq!([slides("lecture.toml"), slides("unsaved-lecture.toml")], [2, 1]);
}

/// Its knob exists only after `init`, and its camera turns by itself.
#[derive(Default)]
struct Turntable(Option<(f32, Orbit)>);

impl Program for Turntable {
    fn init(&mut self, _: &mut Gl, _: &mut Glut) {
        self.0 = Some((1.0, Orbit::new(Vec3::ZERO, 5.0, 0.0, 0.0)));
    }

    fn knobs(&mut self, knobs: &mut Knobs) {
        let (red, _) = self.0.as_mut().unwrap();
        *red = if knobs.button("darken") { 0.0 } else { *red };
        knobs.slider("red", red, 0.0..=1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let (red, orbit) = self.0.as_mut().unwrap();
        orbit.yaw += 1.0;
        orbit.apply(gl, glut);
        gl.clear_color([*red, 0.0, 0.0]);
        gl.clear(ClearMask::COLOR);
        gl.swap_buffers();
        if glut.time() > 10.0 {
            glut.post_redisplay();
        }
    }
}

#[test]
fn undo_and_reset_suit_a_program_that_sets_itself_up_in_init_and_keeps_moving() {
    let mut window = Clicker::of::<Turntable>();
    window.0.run_steps(50);
    for (button, red) in [("darken", 0), ("Light", 0), ("Undo", 255), ("Redo", 0), ("Reset", 255)] {
        window.click_while_busy(button);
        assert_eq!(window.pixel(0.5, 0.5), [red, 0, 0], "{button}");
    }
}
