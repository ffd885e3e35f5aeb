//! The judges themselves must be able to fail.

use std::panic::{AssertUnwindSafe, catch_unwind};

use glclassic::{
    prelude::*,
    testing::{Api, Difference, Offscreen, Tolerance},
};

use crate::harness::*;

fn shiny_torus(gl: &mut Gl, winding: Winding, specular: f32) {
    camera(gl);
    [Capability::CullFace, Capability::Lighting, Capability::Light0].into_iter().for_each(|it| gl.enable(it));
    gl.front_face(winding);
    gl.material(Face::Front, MaterialParam::Specular, Vec4::splat(specular));
    gl.material(Face::Front, MaterialParam::Shininess, 40.0);
    torus(gl);
}

#[test]
fn a_flipped_winding_and_a_dropped_lighting_term_are_caught() {
    let mut right = oracle("torus", Api::Core, Visual::default());
    shiny_torus(&mut right, Winding::Ccw, 0.3);
    let reference = right.driver().image();
    for (winding, specular, matches) in
        [(Winding::Ccw, 0.3, true), (Winding::Cw, 0.3, false), (Winding::Ccw, 0.0, false)]
    {
        let mut gl = Offscreen::new(SIDE, SIDE);
        gl.clear(ClearMask::DEPTH);
        shiny_torus(&mut gl, winding, specular);
        let difference = Difference::between(&gl.image(), &reference, Tolerance::default());
        assert_eq!(difference.is_match(), matches, "{winding}, specular {specular}: {difference}");
    }
}

#[test]
fn a_blank_reference_matches_nothing() {
    assert!(!oracle("blank", Api::Core, Visual::default()).difference(Tolerance::default()).is_match());
}

fn panic_message(test: impl FnOnce()) -> String {
    *catch_unwind(AssertUnwindSafe(test)).expect_err("the assertion passed").downcast().unwrap()
}

#[test]
fn pixel_assertions_say_what_differs_and_save_a_difference_image() {
    let folder = tempfile::tempdir().unwrap();
    let stored = folder.path().join("stored.png");
    let mut gl = Offscreen::new(32, 32);
    gl.rect([-1.0, -1.0], [0.0, 0.0]);
    gl.image().save(&stored).unwrap();
    gl.assert_matches(&stored);
    assert!(panic_message(|| gl.assert_pixel(3, 3, [0, 0, 0])).contains("is [255, 255, 255]"));

    gl.rect([0.5, 0.5], [1.0, 1.0]);
    let message = panic_message(|| gl.assert_matches(&stored));
    assert!(message.contains("64 of 320 drawn pixels"), "{message}");
    let saved = image::open(message.rsplit("see ").next().unwrap()).unwrap().into_rgba8();
    assert_eq!(saved[(31, 0)].0, [255, 0, 0, 255]);
    assert!(panic_message(|| gl.assert_matches(folder.path().join("none.png"))).contains("none.png"));
}

#[test]
fn two_contexts_on_one_thread_keep_to_themselves() {
    let [mut red, mut green] = [(); 2].map(|()| Offscreen::new(8, 8));
    red.clear_color([1.0, 0.0, 0.0]);
    green.clear_color([0.0, 1.0, 0.0]);
    red.clear(ClearMask::COLOR);
    green.clear(ClearMask::COLOR);
    red.assert_pixel(1, 1, [255, 0, 0]);
    drop(red);
    green.assert_pixel(1, 1, [0, 255, 0]);
}
