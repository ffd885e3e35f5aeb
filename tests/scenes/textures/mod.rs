//! Chapter 10.

mod baking;
mod coordinates;
mod filtering;
mod shaders;

use glclassic::{
    app::prelude::*,
    testing::{Api, Difference, RgbaImage, Tolerance},
};

use crate::session::Session;

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// The colour at a pixel from the upper left corner, from 0 to 1.
fn color_at(image: &RgbaImage, x: u32, y: u32) -> Vec3 {
    Vec4::from(image[(x, y)].0.map(f32::from)).truncate() / 255.0
}

/// The mean difference of two pictures over some pixels, in levels out of 255.
fn mean_difference(pairs: impl Iterator<Item = (Vec3, Vec3)>) -> f32 {
    let differences = Vec::from_iter(pairs.map(|(a, b)| (a - b).abs().max_element()));
    255.0 * differences.iter().sum::<f32>() / differences.len() as f32
}

/// Fills the viewport with a square, whose corners get their texture coordinates from `place`.
fn fill(gl: &mut Gl, place: impl Fn(Vec2) -> Vec3) {
    gl.primitive(Primitive::TriangleFan, |gl| {
        for corner in CORNERS {
            gl.tex_coord(place(corner));
            gl.vertex(2.0 * corner - 1.0);
        }
    });
}

/// Gives a scene an image, as a user would.
fn show_image(session: &mut Session, image: &RgbaImage) -> RgbaImage {
    let file = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
    image.save(file.path()).unwrap();
    session.runner.drop_files(&[file.path()]);
    session.show("")
}

/// Under each of the settings, one after another, the scene is the driver's picture, and the same on both hosts.
fn assert_same_everywhere(name: &str, cases: &[&str]) {
    let [core, es] = Api::ALL.map(|api| {
        let mut session = Session::new(name, api, cases[0]);
        let picture = |settings: &&str| {
            let picture = session.show(settings);
            session.gl.assert_matches_driver(Tolerance::default());
            picture
        };
        Vec::from_iter(cases.iter().map(picture))
    });
    for ((core, es), settings) in core.iter().zip(&es).zip(cases) {
        let difference = Difference::between(es, core, Tolerance::default());
        assert!(difference.is_match(), "{name} {settings}: {difference}");
    }
    assert!(core.windows(2).all(|pair| pair[0] != pair[1]), "{name}: a knob does nothing");
}

#[test]
fn mapping_is_the_same_everywhere() {
    let cases = [
        "",
        "projection=cube scale=1.7 wrap=mirrored_repeat",
        "projection=planar wrap=clamp_to_border",
        "projection=parametric wrap=clamp_to_edge",
        "model=sphere projection=cylindrical wrap=clamp cut_seams=off",
    ];
    assert_same_everywhere("10/mapping", &cases);
}

#[test]
fn the_atlas_and_the_filters_are_the_same_everywhere() {
    assert_same_everywhere("10/atlas", &["", "stage=2 color=angles", "stage=3 color=areas"]);
    let others = "left=bicubic middle=mipmap right=ripmap tint_levels=on";
    assert_same_everywhere("10/filtering", &["", others]);
}

#[test]
fn mirrors_and_bumps_are_the_same_everywhere() {
    assert_same_everywhere("10/environment", &["", "model=knot metal=1,0.8,0.4"]);
    assert_same_everywhere("10/bump", &["", "surface=square paint=off"]);
}

#[test]
fn solids_and_volumes_are_the_same_everywhere() {
    assert_same_everywhere("10/solid", &["texels=96 rays=1", "show=occlusion"]);
    assert_same_everywhere("10/volume", &["slices=24", "data=orbital cut=0 shading=off"]);
}

#[test]
fn a_baking_only_darkens_the_patterns_and_more_rays_only_refine_it() {
    /// The greens of the pixels to the right of the card that shows the texture.
    fn shades(image: RgbaImage) -> Vec<f32> {
        image
            .enumerate_pixels()
            .filter(|(x, ..)| *x > image.width() / 4)
            .map(|(.., it)| it[1].into())
            .collect()
    }
    let mean = |shades: &[f32]| shades.iter().sum::<f32>() / shades.len() as f32;
    // Rays and models bake again, so they are tried on a small texture.
    let mut solid = Session::new("10/solid", Api::Core, "texels=64 rays=1 model=cube show=occlusion");
    let rough = shades(solid.gl.image());
    let [plain, fine, still_plain, both] =
        ["show=patterns", "rays=32 show=occlusion", "show=patterns", "show=both"]
            .map(|it| shades(solid.show(it)));
    assert!(plain == still_plain && rough != fine);
    // Nine texels share their rays, so one ray is worth 28 levels. The whole may err by a quarter of that.
    assert!((mean(&rough) - mean(&fine)).abs() < 7.0, "{} and {}", mean(&rough), mean(&fine));
    assert!(both.iter().zip(&plain).all(|(both, plain)| both <= plain));
    assert!(mean(&both) < mean(&plain) - 3.0, "{} and {}", mean(&both), mean(&plain));

    for settings in ["octaves=1", "amount=0", "rays=1 model=knot", "model=sphere"] {
        assert!(solid.gl.image() != solid.show(settings), "{settings}");
        assert_eq!(solid.runner.take_error(), None);
    }
}
