//! Measurements of a scene: the driver's matrices, and where a colour is drawn.

use glclassic::{
    app::prelude::*,
    testing::{Oracle, RgbaImage},
};

/// One of the driver's matrices.
pub fn driver_matrix(gl: &mut Oracle, name: u32) -> Mat4 {
    Mat4::from_cols_slice(&gl.driver_get(name).into_iter().map(|number| number as f32).collect::<Vec<_>>())
}

#[track_caller]
pub fn assert_same(ours: Mat4, expected: Mat4) {
    assert!(ours.abs_diff_eq(expected, 1e-4), "\n{}\nis not\n{}", matrix_text(ours), matrix_text(expected));
}

/// The box round the pixels that have a colour and lie where `within` says, from the upper left corner.
pub fn bounds_of(image: &RgbaImage, color: Vec3, within: impl Fn(Vec2) -> bool) -> [Vec2; 2] {
    let has_color = |[red, green, blue, _]: [u8; 4]| {
        Vec3::from([red, green, blue].map(f32::from)).abs_diff_eq(255.0 * color, 1.0)
    };
    let pixels = image.enumerate_pixels().filter(|(_, _, pixel)| has_color(pixel.0));
    let places = pixels.map(|(x, y, _)| vec2(x as f32, y as f32)).filter(|&at| within(at));
    let boxes = places.map(|at| [at, at + 1.0]);
    boxes.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]).expect("some pixel has the colour")
}
