//! The scenes of chapter 07, and those of chapter 08 that are made of curves.

use glclassic::{
    app::Theme,
    prelude::*,
    scene::palette,
    testing::{Api, RgbaImage},
};

use crate::{
    measure::bounds_of,
    session::{SIZE, Session, assert_matches_driver},
};

/// The picture's width beside a sidebar of the least width.
const WIDTH: f32 = SIZE[0] as f32 - 240.0;

/// The pixel of a point, from the lower left corner, in a view that shows `half` each way from the origin.
fn pixel(at: Vec2, half: f32) -> Vec2 {
    vec2(WIDTH, SIZE[1] as f32) / 2.0 + at * WIDTH / (2.0 * half)
}

/// The places of that view's pixels that have a colour.
fn places(image: &RgbaImage, color: Vec3, half: f32) -> Vec<Vec2> {
    let wanted = (255.0 * color).round().as_u8vec3().to_array();
    let pixels = image.enumerate_pixels().filter(|&(x, _, it)| it.0[..3] == wanted && (x as f32) < WIDTH);
    let place = |x: u32, y: u32| vec2(x as f32 + 0.5, (SIZE[1] - y) as f32 - 0.5) - pixel(Vec2::ZERO, half);
    pixels.map(|(x, y, _)| place(x, y) * 2.0 * half / WIDTH).collect()
}

#[test]
fn the_contour_nears_the_circle_as_cells_shrink() {
    let mut session = Session::new("07/implicit", Api::Core, "");
    let mut error = |cells: u32| {
        let contour = places(&session.show(&format!("cells={cells}")), palette::YELLOW, 1.65);
        assert!(contour.len() > 1000);
        contour.iter().map(|at| 1.0 - at.length()).sum::<f32>() / contour.len() as f32
    };
    let ratio = error(5) / error(10);
    assert!((3.0..5.5).contains(&ratio), "{ratio}");
}

#[test]
fn the_probes_value_has_a_sign_unless_it_is_on_the_curve() {
    for (settings, ending) in [("shape=eight", "= -0.0009\ninside"), ("p=0.6,0.8", "= 0.0000\non the curve")]
    {
        let session = Session::new("07/implicit", Api::Core, settings);
        assert!(session.runner.text_boxes().iter().any(|it| it.text.ends_with(ending)), "{settings}");
    }
}

#[test]
fn knots_that_are_not_valid_leave_the_curve_alone() {
    let mut session = Session::new("07/nurbs", Api::Core, "");
    let before = session.show("");
    for knots in [
        "",
        "0,0,0,0,1,1,1,1",
        "0,0,0,0,.7,.5,.8,1,1,1,1",
        "0,0,0,0,nan,.5,.8,1,1,1,1",
        "0,0,0,0,0,0,0,0,0,0,0",
    ] {
        assert!(session.show(&format!("knots={knots}")) == before, "{knots}");
    }
}

#[test]
fn every_interpolation_passes_its_points() {
    let mut session = Session::new("07/interpolation", Api::Core, "");
    for method in ["nearest", "linear", "hermite", "catmull_rom"] {
        for (t, point) in [(0, vec2(-3.5, -2.0)), (2, vec2(0.0, -1.5)), (4, vec2(3.5, -0.5))] {
            let dot = places(&session.show(&format!("method={method} t={t}")), palette::PINK, 4.4);
            assert!(
                (dot.iter().sum::<Vec2>() / dot.len() as f32).abs_diff_eq(point, 0.02),
                "{method} at {t}"
            );
        }
    }
}

#[test]
fn bezier_curves_are_the_drivers_and_follow_a_dragged_point() {
    assert_matches_driver(
        "07/bezier",
        &[
            "topic=convex_hull degree=6",
            "topic=variation",
            "topic=projection",
            "topic=rational",
            "topic=joins",
        ],
    );
    // At t = 1/2, the second of four points weighs 3/8.
    let mut session = Session::new("07/bezier", Api::Core, "topic=convex_hull t=0.5");
    let dot = |image: RgbaImage| bounds_of(&image, palette::PINK, |at| at.x < WIDTH)[0];
    let (before, from) = (dot(session.show("")), pixel(vec2(-2.5, 2.8), 4.4));
    assert_eq!(dot(session.drag(from, from + vec2(80.0, -160.0))) - before, vec2(30.0, 60.0));
}

#[test]
fn the_nine_point_circle_is_round_until_a_weight_is_dragged() {
    let mut session = Session::new("07/nurbs", Api::Core, "preset=circle");
    let furthest = |image: RgbaImage| {
        let radii =
            Vec::from_iter(places(&image, palette::INK, 4.5).iter().map(|at| at.distance(vec2(-0.3, 0.7))));
        assert!(radii.len() > 1000);
        radii.iter().map(|radius| (radius - 2.7).abs() * WIDTH / 9.0).fold(0.0, f32::max)
    };
    // The line is three pixels wide.
    assert!(furthest(session.show("")) < 1.6);
    let lever = pixel(vec2(2.4 + 0.7 * 0.5_f32.powf(0.25), 3.4), 4.5);
    assert!(furthest(session.drag(lever, lever + 25.0 * Vec2::X)) > 15.0);
}

#[test]
fn a_point_has_local_control_and_a_knot_can_be_dragged() {
    let mut session = Session::new("07/nurbs", Api::Core, "");
    let curve = |image: RgbaImage, right: bool| {
        Vec::from_iter(places(&image, palette::INK, 4.5).into_iter().filter(|at| (at.x > 0.0) == right))
    };
    let [left, right] = [false, true].map(|side| curve(session.show(""), side));
    let from = pixel(vec2(-3.8, -1.5), 4.5);
    assert_ne!(curve(session.drag(from, from + vec2(20.0, -20.0)), false), left);
    assert_eq!(curve(session.show(""), true), right);
    let knot = pixel(vec2(1.8, -3.8), 4.5);
    assert_ne!(curve(session.drag(knot, knot - 40.0 * Vec2::X), true), right);
}

#[test]
fn curves_follow_a_change_of_theme() {
    for name in ["07/bezier", "07/nurbs"] {
        let mut session = Session::new(name, Api::Core, "");
        Theme::Light.make_current();
        let curve = places(&session.show(""), palette::themed(palette::INK), 4.5);
        Theme::Dark.make_current();
        assert!(curve.len() > 500, "{name}");
    }
}

#[test]
fn patches_and_nurbs_surfaces_are_the_drivers() {
    assert_matches_driver(
        "08/bezier",
        &["model=teapot", "mode=line steps=9", "texture=off construction=off"],
    );
    assert_matches_driver(
        "08/nurbs",
        &["trim=off", "model=sphere", "display_mode=patches sampling_method=parametric_error"],
    );
}

#[test]
fn the_nurbs_sphere_has_a_spheres_outline() {
    let image =
        Session::new("08/nurbs", Api::Core, "model=sphere trim=off control_net=off sampling_tolerance=10")
            .show("");
    let covered = WIDTH * SIZE[1] as f32 - places(&image, palette::BACKGROUND, 1.0).len() as f32;
    // A ball of radius 1.35 at a distance of 8, and 0.2 above the point that the camera looks at from 38°.
    let distance = (8.0 * Vec2::from_angle(38.0_f32.to_radians()) - 0.2 * Vec2::Y).length();
    let radius = (1.35 / distance).asin().tan() * WIDTH / 2.0 / 17.5_f32.to_radians().tan();
    // A pixel on the rim counts if any of its samples is covered, which adds up to half a pixel.
    let excess = (covered / std::f32::consts::PI).sqrt() - radius;
    assert!((0.0..0.5).contains(&excess), "{excess}");
}

#[test]
fn sweeps_are_the_drivers() {
    assert_matches_driver(
        "08/sweep",
        &["profile=ring angle=360", "sweep=extrusion", "sweep=path frames=frenet"],
    );
}
