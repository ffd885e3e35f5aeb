//! The scenes of chapter 05.

use glclassic::{
    app::{Catalog, Runner},
    cg::Fog,
    prelude::*,
    scene::palette,
    testing::{Api, Difference, Offscreen, RgbaImage, Tolerance},
};
use image::imageops::crop_imm;

use crate::session::{SIZE, Session, assert_matches_driver};

/// The share of the drawn pixels that differ in the left half, without its text.
fn change(before: &RgbaImage, after: &RgbaImage) -> f64 {
    let [before, after] =
        [before, after].map(|image| crop_imm(image, 0, 60, SIZE[0] / 2, SIZE[1] - 120).to_image());
    let difference = Difference::between(&after, &before, Tolerance::default());
    assert!(!difference.blank_reference);
    difference.share()
}

#[test]
fn culling_is_the_drivers() {
    assert_matches_driver(
        "05/culling",
        &[
            "cull_face=front",
            "front_face=cw model=torus",
            "cull_face=front_and_back",
            "culling=off model=two_cubes",
        ],
    );
}

#[test]
fn the_side_view_has_the_colours_that_the_camera_sees() {
    for (culled, is_blue) in [("back", true), ("front", false)] {
        let image =
            Session::new("05/culling", Api::Core, &format!("normals=off cull_face={culled}")).show("");
        let side = crop_imm(&image, SIZE[0] / 2, 60, SIZE[0] / 2, SIZE[1] - 120).to_image();
        // The arrow is yellow, and has more green than orange has.
        let blue = side.pixels().filter(|it| u32::from(it[2]) > 2 * u32::from(it[0]) && it[2] > 60).count();
        let orange =
            side.pixels().filter(|it| it[0] > 60 && u32::from(it[1]) * 10 < u32::from(it[0]) * 7).count();
        let [right, wrong] = if is_blue { [blue, orange] } else { [orange, blue] };
        assert!(right > 1000 && wrong < right / 100, "{blue} blue and {orange} orange pixels");
    }
}

#[test]
fn culling_alone_suffices_only_for_one_convex_solid() {
    let mut session = Session::new("05/culling", Api::Core, "normals=off");
    for (model, suffices) in [("convex", true), ("torus", false), ("two_cubes", false)] {
        let right = session.show(&format!("model={model} culling=off depth_test=on"));
        let wrong = change(&right, &session.show("culling=on depth_test=off"));
        assert_eq!(wrong < Tolerance::default().share, suffices, "{model}: {wrong}");
    }
}

#[test]
fn the_order_of_drawing_matters_only_without_the_depth_comparison() {
    for api in Api::ALL {
        let mut session = Session::new("05/depth", api, "");
        let mut reversal = |func| {
            let forwards = session.show(&format!("depth_func={func} reverse_order=off"));
            change(&forwards, &session.show("reverse_order=on"))
        };
        assert_eq!(reversal("less"), 0.0);
        assert!(reversal("always") > 0.1);
    }
}

#[test]
fn a_close_near_plane_starts_a_fight_that_an_offset_settles() {
    let mut session = Session::new("05/depth", Api::Core, "");
    let mut yellow = |settings| {
        let image = session.show(settings);
        image.pixels().filter(|pixel| pixel[0].min(pixel[1]).saturating_sub(pixel[2]) > 60).count() as f32
    };
    let whole = yellow("");
    assert!(yellow("near=0.0001") < 0.8 * whole);
    assert!(yellow("poster_offset=-2") > 0.98 * whole);
}

#[test]
fn an_upright_window_has_the_depths_below_the_colours() {
    let mut gl = Offscreen::new(390, 700);
    let program = Catalog::new(glclassic::chapters::CHAPTERS).find("05/depth").unwrap().scene.program();
    Runner::start(program, &mut gl).display(&mut gl);
    let image = gl.image();
    let is_drawn = |x, y, top| image[(x, top + y)] != image[(0, top)];
    let pixels = Vec::from_iter((0..390).flat_map(|x| (50..290).map(move |y| (x, y))));
    let drawn = pixels.iter().filter(|&&(x, y)| is_drawn(x, y, 0)).count();
    let unlike = pixels.iter().filter(|&&(x, y)| is_drawn(x, y, 0) != is_drawn(x, y, 350)).count();
    assert!(drawn > 20_000 && unlike < drawn / 30, "{unlike} of {drawn}");
}

#[test]
fn depth_functions_and_hidden_lines_are_the_drivers() {
    assert_matches_driver(
        "05/depth",
        &[
            "depth_func=greater clear_depth=0",
            "look=hidden_line",
            "look=wireframe",
            "poster_gap=0 poster_offset=-4",
        ],
    );
}

#[test]
fn blending_and_fog_are_the_drivers() {
    assert_matches_driver(
        "05/blending",
        &[
            "fog=linear order=front_to_back",
            "fog=exp order=unsorted depth_write=on",
            "fog=off destination=one",
        ],
    );
}

#[test]
fn the_plotted_fog_is_the_fog_that_is_drawn() {
    let mut gl = Offscreen::new(4, 4);
    gl.matrix_mode(MatrixMode::Projection);
    gl.ortho(-1.0, 1.0, -1.0, 1.0, 0.0, 50.0);
    gl.enable(Capability::Fog);
    gl.fog(FogParam::Density, 0.1);
    gl.fog(FogParam::Start, 5.0);
    gl.fog(FogParam::End, 20.0);
    gl.color(palette::INK);
    for (mode, fog) in [
        (FogMode::Linear, Fog::Linear { start: 5.0, end: 20.0 }),
        (FogMode::Exp, Fog::Exp(0.1)),
        (FogMode::Exp2, Fog::Exp2(0.1)),
    ] {
        gl.fog(FogParam::Mode, mode);
        for z in [2.0, 13.0, 30.0] {
            gl.primitive(Primitive::Triangles, |gl| {
                [[-1.0, -1.0, -z], [3.0, -1.0, -z], [-1.0, 3.0, -z]].into_iter().for_each(|at| gl.vertex(at));
            });
            gl.assert_pixel(1, 1, (255.0 * fog.factor(z) * palette::INK).round().as_u8vec3().to_array());
        }
    }
}
