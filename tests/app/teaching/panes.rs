//! Presenting, searching, lessons and the source beside the picture.

use egui_kittest::kittest::Queryable;
use glclassic::app::{
    Setup,
    egui::{self, Event, Key, Modifiers, Role},
    prelude::*,
};

use super::window;
use crate::harness::{Clicker, catalog, count};

#[test]
fn presenting_leaves_the_picture_and_the_knobs() {
    let mut window = Clicker::open(&catalog(), "03/affine", [1280.0, 720.0], 1.0);
    window.press(Modifiers::NONE, Key::F11);
    assert_eq!(window.gallery().picture().size(), [940.0, 720.0].into());
    assert!(window.shows("Knobs") && !window.shows("GL state") && !window.shows("Inspect"));
    window.press(Modifiers::NONE, Key::Escape);
    assert!(window.shows("GL state"));
}

#[test]
fn the_light_theme_draws_dark_text_on_white() {
    let mut window = Clicker::open(&catalog(), "03/affine", [1280.0, 720.0], 1.0);
    window.click("Light");
    let picture = window.image();
    assert!(count(&picture, Vec3::ONE) > picture.len() / 6 && count(&picture, palette::BACKGROUND) == 0);
    assert!(count(&picture, palette::themed(palette::INK)) > 50 && palette::themed(palette::INK).x < 0.2);
}

#[test]
fn zooming_enlarges_the_matrix_and_does_not_shrink_the_picture() {
    let mut window = Clicker::open(&catalog(), "03/affine", [1280.0, 720.0], 1.0);
    let measure =
        |window: &mut Clicker| (window.gallery().picture().area(), count(&window.image(), palette::INK));
    let before = measure(&mut window);
    window.0.ctx.set_zoom_factor(1.5);
    window.0.set_size(egui::vec2(1280.0, 720.0) / 1.5).run_steps(6);
    let after = measure(&mut window);
    assert!(after.0 > 0.95 * before.0 && after.1 > 2 * before.1, "{before:?} {after:?}");
    window.click("Lesson");
    assert!(window.shows("Derivation") && window.shows("about pivot"), "a lesson leaves the knobs on show");
}

#[test]
fn the_list_is_searched_by_the_words_of_the_lessons_too() {
    let mut window = Clicker::open(&catalog(), "02/hello", [1280.0, 720.0], 1.0);
    window.press(Modifiers::COMMAND, Key::F);
    window.0.event(Event::Text("gimbal LOCK".into()));
    window.0.run();
    assert!(!window.shows("The ten primitives"));
    window.press(Modifiers::NONE, Key::Enter);
    assert_eq!(window.scene_name(), "03/axis");
}

#[test]
fn a_link_in_a_lesson_sets_the_scene_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window("05/depth", folder.path());
    window.click("Lesson");
    window.0.set_size([1280.0, 2000.0].into()).run();
    let before = window.image();
    window.0.get_all_by_role(Role::Link).next().unwrap().click();
    window.0.run();
    let after = window.image();
    let link = glclassic::app::Lesson::of(window.gallery().entry()).links()[0].to_owned();
    window.click("Undo");
    assert!(window.image() == before && after != before);
    window.0.state_mut().0.apply(Setup::from_link(&link).unwrap());
    window.0.run();
    assert!(window.image() == after);
}

#[derive(Default)]
struct Two;

const LEFT: u32 = line!() + 7;

impl Program for Two {
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        stage::view_2d(gl, [-2.0, -2.0], [2.0, 2.0]);
        gl.translate([-1.0, 0.0, 0.0]);
        shapes::solid_sphere(gl, 0.5, 16, 8);
        glut.dot(gl, [2.0, 0.0], 30.0, palette::RED);
        gl.swap_buffers();
    }
}

#[test]
fn an_object_and_the_line_that_drew_it_point_at_each_other() {
    let scene = Scene::new::<Two>("two", "Two", "Two things.");
    let mut window = Clicker::open(&scene.into(), "two", [1400.0, 900.0], 1.0);
    window.click("Source");
    let picture = window.gallery().picture();
    for (across, line) in [(0.25, LEFT), (0.75, LEFT + 1)] {
        window.0.hover_at(picture.lerp_inside(egui::vec2(across, 0.5)));
        window.0.run_steps(8);
        assert!(window.shows(&format!("line {line} of panes.rs")), "{line}");
    }
    window.0.get_by_label_contains(&format!("{LEFT}●")).hover();
    window.0.run();
    assert!(window.shows(&format!("line {LEFT} of panes.rs")));
}

#[test]
fn the_source_pane_offers_the_shaders_that_drew_the_frame() {
    for (scene, drew, did_not) in [
        ("10/bump", "textures/bump.frag", "textures/wood.frag"),
        ("11/lights", "lighting.glsl", "evaluators.glsl"),
    ] {
        let mut window = Clicker::open(&catalog(), scene, [1280.0, 720.0], 1.0);
        window.click("Source");
        assert!(window.shows("impl Program for"));
        window.0.get_by_role_and_label(Role::ComboBox, "File").click();
        window.0.run();
        assert!(!window.shows(&format!("glsl/{did_not}")));
        window.click(&format!("glsl/{drew}"));
        assert!(window.shows("vec3") && !window.shows("impl Program for"));
    }
}
