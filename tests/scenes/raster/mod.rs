//! The scenes of chapter 01, and their algorithms on seeded input.

mod clipping;
mod curves;
mod fills;

use fastrand::Rng;
use glclassic::{
    glam::{IVec2, ivec2},
    testing::Api,
};

use crate::session::{Session, assert_settings_draw_cleanly};

/// A pixel up to `reach` from the origin. Within a small reach, points often fall in line or together.
fn pixel(random: &mut Rng, reach: i32) -> IVec2 {
    ivec2(random.i32(-reach..=reach), random.i32(-reach..=reach))
}

#[test]
fn the_other_methods_and_degenerate_shapes_are_drawn_cleanly() {
    assert_settings_draw_cleanly("01/lines", &["method=dda all_octants=on width=2", "from=3,3 to=3,3"]);
    assert_settings_draw_cleanly(
        "01/conics",
        &["method=polar", "method=circle a=0", "method=ellipse a=40 b=1 textbook=on progress=1"],
    );
    assert_settings_draw_cleanly("01/fill", &["method=point_test rule=winding", "method=seed neighbors=8"]);
    assert_settings_draw_cleanly(
        "01/clipping",
        &["method=liang_barsky", "method=sutherland_hodgman progress=1"],
    );
    assert_settings_draw_cleanly("01/triangle", &["bounds=rows neighbor=on w=1,4,1", "a=1,1 b=2,2 c=9,9"]);
}

#[test]
fn every_handle_has_a_knob() {
    assert_settings_draw_cleanly("01/fill", &["corners.2=3,9"]);
    assert_settings_draw_cleanly(
        "01/clipping",
        &["window.from=-1,-1", "window.to=3,3", "method=sutherland_hodgman", "corners.6=0.2,-2.8"],
    );
    assert_settings_draw_cleanly("01/triangle", &["neighbor=on", "d=20,20"]);
}

#[test]
fn a_clockwise_triangle_has_negative_cross_products_inside() {
    let mut scene = Session::new("01/triangle", Api::Core, "");
    assert!(scene.says("is inside") && scene.says("BC     64.00"));
    scene.show("b=8,23 c=24,7");
    assert!(scene.says("is inside") && scene.says("BC    -64.00"));
}
