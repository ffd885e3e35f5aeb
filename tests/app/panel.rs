//! Clicks in the gallery and the state panel change the picture, and never the program's own state.

use egui_kittest::kittest::Queryable;
use glclassic::app::{egui, prelude::*};

use crate::harness::{Clicker, bytes, catalog};

const BLACK: [u8; 3] = [0; 3];

/// A quad in each quarter of the picture. The upper left one is lit, the upper right one textured, and the
/// lower left one clockwise. The lower right one is shaded from red to green, behind a white one drawn first.
#[derive(Default)]
struct Quarters;

fn quad(gl: &mut Gl, corner: [f32; 3], mut before_vertex: impl FnMut(&mut Gl, usize)) {
    gl.with_matrix(|gl| {
        gl.translate(corner);
        gl.primitive(Primitive::Quads, |gl| {
            for (index, at) in [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]].into_iter().enumerate() {
                before_vertex(gl, index);
                gl.vertex(at);
            }
        });
    });
}

impl Program for Quarters {
    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        texture::from_image(gl, &texture::checkerboard(1, [Vec3::Z; 2]));
        gl.light_model(LightModelParam::Ambient, [0.0; 4]);
        gl.enable(Light::L0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        gl.color([1.0; 3]);
        gl.enable(Capability::Lighting);
        quad(gl, [-1.0, 0.0, 0.0], |_, _| {});
        gl.disable(Capability::Lighting);
        gl.enable(Capability::Texture2D);
        quad(gl, [0.0, 0.0, 0.25], |_, _| {});
        gl.disable(Capability::Texture2D);
        gl.rect([-0.9, -0.1], [-0.1, -0.9]);
        quad(gl, [0.0, -1.0, 0.0], |_, _| {});
        quad(gl, [0.0, -1.0, 0.5], |gl, index| gl.color(if index < 3 { Vec3::X } else { Vec3::Y }));
        glut.dot(gl, [0.0, 0.0], 5.0, palette::PINK);
        gl.swap_buffers();
    }
}

fn quarters(gallery: &mut Clicker) -> [[u8; 3]; 4] {
    [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.9, 0.9)].map(|(across, down)| gallery.pixel(across, down))
}

const LIT: [u8; 3] = [204; 3];
const WHITE: [u8; 3] = [255; 3];
const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

#[test]
fn culling_is_overridden_marked_and_reset() {
    let mut gallery = Clicker::of::<Quarters>();
    let original = gallery.image();
    assert_eq!(quarters(&mut gallery)[..3], [LIT, BLUE, WHITE]);
    assert!(!gallery.shows("overridden"));

    gallery.click("GL_CULL_FACE");
    assert_eq!(quarters(&mut gallery)[..3], [LIT, BLUE, BLACK]);
    gallery.choose("front face", "GL_CW");
    assert_eq!(quarters(&mut gallery), [BLACK, BLACK, WHITE, BLACK]);
    gallery.choose("cull face", "GL_FRONT_AND_BACK");
    assert_eq!(quarters(&mut gallery), [BLACK; 4]);
    assert_eq!(gallery.pixel(0.5, 0.5), bytes(palette::PINK), "marks are exempt");
    assert!(gallery.shows("3 overridden"));
    assert!(!gallery.gl().is_enabled(Capability::CullFace), "the program sees its own state");

    gallery.click("Reset GL_CULL_FACE");
    assert!(gallery.image() == original && gallery.shows("2 overridden"));
    gallery.click("Reset all");
    assert!(!gallery.shows("overridden") && !gallery.shows("Reset GL_"));
}

#[test]
fn depth_shading_and_polygon_mode_are_overridden() {
    let mut gallery = Clicker::of::<Quarters>();
    gallery.choose("shade model", "GL_FLAT");
    assert_eq!(quarters(&mut gallery)[3], [0, 255, 0]);
    gallery.click("GL_DEPTH_TEST");
    assert_eq!(quarters(&mut gallery)[3], WHITE);
    gallery.choose("depth func", "GL_NEVER");
    assert_eq!(quarters(&mut gallery), [BLACK; 4]);
    gallery.click("Reset all");
    gallery.choose("polygon mode", "GL_LINE");
    assert_eq!(quarters(&mut gallery), [BLACK; 4]);
    assert_ne!(gallery.pixel(0.05, 0.75), BLACK, "a back face has its outline too");
}

#[test]
fn lighting_lights_and_material_are_overridden() {
    let mut gallery = Clicker::of::<Quarters>();
    gallery.click("Lights");
    gallery.click("Material");
    gallery.enter("diffuse light 1", "0.25");
    assert_eq!(quarters(&mut gallery)[0], [51, 204, 204]);
    gallery.enter("emission 1", "0.4");
    assert_eq!(quarters(&mut gallery)[0], [153, 204, 204]);
    gallery.click("GL_LIGHT0");
    assert_eq!(quarters(&mut gallery)[0], [102, 0, 0]);
    gallery.click("GL_LIGHTING");
    assert_eq!(quarters(&mut gallery)[0], WHITE);
}

#[test]
fn the_panel_shows_the_chosen_draw_and_its_matrices() {
    let mut gallery = Clicker::of::<Quarters>();
    assert!(gallery.shows("modelview (2)") && gallery.shows("   1.000    0.000    0.000   -1.000"));
    gallery.enter("at draw", "2");
    assert!(gallery.shows("   0.000    0.000    1.000    0.250"));
    // Texturing is on at this draw, so the click turns it off.
    gallery.click("GL_TEXTURE_2D");
    assert_eq!(quarters(&mut gallery)[1], WHITE);
    gallery.enter("at draw", "3");
    assert!(gallery.shows("modelview (1)"));
}

#[derive(Default)]
struct Faulty;

impl Program for Faulty {
    fn display(&mut self, gl: &mut Gl, _: &mut Glut) {
        gl.set_strict(false);
        gl.pop_matrix();
        gl.clear_color(RED);
        gl.clear(ClearMask::COLOR);
        gl.swap_buffers();
    }
}

#[test]
fn the_panel_lists_the_errors_of_a_frame() {
    let mut gallery = Clicker::of::<Faulty>();
    assert!(gallery.shows("GL_STACK_UNDERFLOW in glPopMatrix") && gallery.shows("drew no primitive"));
    assert_eq!(gallery.pixel(0.5, 0.5), RED);
}

#[test]
fn every_scene_opens_from_the_list_and_leaves_nothing_behind() {
    let catalog = catalog();
    let mut gallery = Clicker::open(&catalog, "02/hello", [900.0, 900.0], 1.0);
    let original = gallery.image();
    gallery.choose("polygon mode", "GL_LINE");
    assert!(gallery.image() != original);
    for entry in catalog.entries().iter().chain([catalog.find("02/hello").unwrap()]) {
        gallery.0.get_by_role_and_label(egui::Role::Button, entry.scene.title).click_accesskit();
        // Some scenes never stop moving.
        gallery.0.run_steps(3);
        assert_eq!(gallery.gallery().entry().name, entry.name);
        assert!(gallery.shows(entry.scene.caption) && gallery.gallery().frames() > 0);
    }
    gallery.click("Reset all");
    assert!(gallery.image() == original);
}

#[test]
fn the_picture_grows_when_panels_close_and_is_left_alone_by_the_mouse() {
    let mut gallery = Clicker::open(&catalog(), "02/hello", [1000.0, 600.0], 2.0);
    let frames = gallery.gallery().frames();
    gallery.0.hover_at(egui::pos2(400.0, 300.0));
    gallery.click("Lights");
    assert_eq!(gallery.gallery().frames(), frames);
    gallery.click("Scenes");
    gallery.click("Panel");
    assert_eq!(gallery.image().width(), 2000);
}

#[test]
fn a_menu_opens_over_the_picture_and_pause_stops_the_clock() {
    let mut gallery = Clicker::open(&catalog(), "02/callbacks", [1280.0, 720.0], 1.0);
    assert_eq!(gallery.pixel(0.75, 0.7), bytes(palette::BLUE));
    for pressed in [true, false] {
        let (pos, button, modifiers) =
            (egui::pos2(300.0, 500.0), egui::PointerButton::Secondary, Default::default());
        gallery.0.hover_at(pos);
        gallery.0.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    gallery.0.run();
    gallery.0.get_by_label_contains("Color").click();
    gallery.0.run();
    gallery.click("Pink");
    assert_eq!(gallery.pixel(0.75, 0.7), bytes(palette::PINK), "the wheel is recoloured, and has not moved");

    gallery.0.event(egui::Event::Text(" ".into()));
    assert!(gallery.0.try_run().is_err(), "a spinning wheel keeps asking for frames");
    gallery.click("Pause");
    let paused = gallery.image();
    gallery.0.run_steps(3);
    assert!(gallery.image() == paused);
    gallery.click("Reset");
    assert_eq!(gallery.pixel(0.75, 0.7), bytes(palette::BLUE));
}
