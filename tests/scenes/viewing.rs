//! Chapter 04. The closed forms are tested beside the functions, in `cg`.

use glclassic::{
    app::prelude::*,
    cg::viewing::{self, Projection, Rect, ViewVolume},
    testing::{Api, Tolerance},
};

use crate::{
    measure::{assert_same, bounds_of, driver_matrix},
    session::Session,
};

/// Whether a pixel lies on the small screen of `04/window`.
fn on_screen(at: Vec2) -> bool {
    at.x > 340.0 && at.y < 195.0
}

/// The box round the sun on that screen.
fn sun(knobs: &str) -> [Vec2; 2] {
    bounds_of(&Session::new("04/window", Api::Core, knobs).gl.image(), palette::YELLOW, on_screen)
}

#[test]
fn the_windows_corners_land_on_the_viewports() {
    // The window is the square round the sun, which must then fill the viewport from dot to dot.
    let mut scene = Session::new("04/window", Api::Core, "window.from=1.1,1.1 window.to=2.3,2.3");
    for knobs in ["viewport.from=0.1,0.2 viewport.to=0.9,0.7", "viewport.from=0.3,0.1 viewport.to=0.6,0.8"] {
        let image = scene.show(knobs);
        let dots = [palette::PURPLE, palette::GREEN].map(|color| bounds_of(&image, color, on_screen));
        let sun = bounds_of(&image, palette::YELLOW, on_screen);
        for (corner, [from, to]) in sun.into_iter().zip(dots) {
            // The outline covers a pixel of the sun, and smoothing blends the next.
            assert!(corner.abs_diff_eq(from.midpoint(to), 2.5), "{knobs}: {sun:?} and {dots:?}");
        }
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn keeping_the_aspect_keeps_the_sun_round() {
    let shape = |knobs| {
        let [from, to] = sun(knobs);
        (to - from).x - (to - from).y
    };
    assert!(shape("keep_aspect=off") > 10.0);
    assert!(shape("keep_aspect=on").abs() <= 1.0);
}

#[test]
fn a_camera_that_follows_the_model_sees_no_change() {
    assert_ne!(sun("model.shift=-1,0.5 model.turn=20"), sun(""));
    assert_eq!(sun("model.shift=-1,0.5 model.turn=20 camera.shift=-1,0.5 camera.turn=20"), sun(""));
}

#[test]
fn an_empty_window_or_viewport_causes_no_error() {
    let knobs = "window.from=1,1 window.to=1,1 viewport.from=0.5,0.5 viewport.to=0.5,0.5 keep_aspect=on";
    Session::new("04/window", Api::Core, knobs).gl.assert_matches_driver(Tolerance::default());
}

/// A camera 7 from its target, whose window reaches as far each way as it is from the eye.
const CAMERA: &str = "eye=2,3,6 target=0,0,0 up=0.3,1,0 field_of_view=90 off_center=0.75,-0.5 near=2 far=9";

#[test]
fn the_camera_and_its_volumes_have_the_drivers_matrices() {
    let mut scene = Session::new("04/camera", Api::Core, CAMERA);
    let frame = viewing::camera_frame(vec3(2.0, 3.0, 6.0), Vec3::ZERO, vec3(0.3, 1.0, 0.0)).unwrap();
    assert_same(frame.inverse(), driver_matrix(&mut scene.gl, consts::MODELVIEW_MATRIX));
    for (knobs, projection, half) in [
        ("projection=perspective", Projection::Perspective, 2.0),
        ("projection=orthographic", Projection::Orthographic, 7.0),
        (
            "projection=oblique slant_angle=90",
            Projection::Oblique { slant: vec2(0.0, 0.5), distance: 7.0 },
            7.0,
        ),
    ] {
        scene.show(knobs);
        let window = Rect::around(half * vec2(1.0, -0.5), half * vec2(4.0 / 3.0, 1.0));
        let volume = ViewVolume { projection, window, near: 2.0, far: 9.0 };
        assert_same(volume.matrix(), driver_matrix(&mut scene.gl, consts::PROJECTION_MATRIX));
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn a_cabinet_projection_draws_depth_at_half_length() {
    let mut scene = Session::new("04/camera", Api::Core, CAMERA);
    scene.show("off_center=0,0 projection=oblique slant_angle=30 slant_length=0.5");
    let projection = driver_matrix(&mut scene.gl, consts::PROJECTION_MATRIX);
    let seen = |at| projection.project_point3(at).truncate() * vec2(28.0 / 3.0, 7.0);
    assert!(seen(vec3(1.0, 2.0, -7.0)).distance(vec2(1.0, 2.0)) < 1e-4);
    assert!(seen(vec3(1.0, 2.0, -9.0)).distance(vec2(1.0 + 0.75_f32.sqrt(), 2.5)) < 1e-4);
}

#[test]
fn a_camera_without_a_frame_or_a_depth_causes_no_error() {
    let mut scene = Session::new("04/camera", Api::Core, "far=3 near=3");
    for knobs in ["eye=0,4,0 target=0,0,0", "eye=0,0,0 projection=orthographic"] {
        scene.show(knobs);
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn the_near_and_far_planes_land_on_minus_one_and_one() {
    let mut scene = Session::new("04/pipeline", Api::Core, "near=1.5 far=11");
    let projection = driver_matrix(&mut scene.gl, consts::PROJECTION_MATRIX);
    for (distance, depth) in [(1.5, -1.0), (11.0, 1.0)] {
        assert!((projection.project_point3(vec3(0.3, -0.2, -distance)).z - depth).abs() < 1e-5);
    }
}

#[test]
fn every_space_is_drawn_as_the_driver_draws_it() {
    let mut scene = Session::new("04/pipeline", Api::Core, "");
    for stage in [0.0, 1.0, 2.5, 3.0, 3.5, 4.0, 5.0] {
        scene.show(&format!("stage={stage}"));
        scene.gl.assert_matches_driver(Tolerance::default());
    }
}
