//! The set-up that most scenes start with, for those whose subject is something else.

use std::ops::Range;

use super::palette;
use crate::{consts, prelude::*};

/// Clears colour to the palette's background, and depth.
#[track_caller]
pub fn clear(gl: &mut Gl) {
    gl.note_caller();
    gl.clear_color(palette::themed(palette::BACKGROUND));
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
}

/// The viewport's lower left corner and its size, in pixels.
pub fn viewport(gl: &mut Gl) -> (Vec2, Vec2) {
    let [x, y, width, height] = gl.get(consts::VIEWPORT).vec4().to_array();
    (Vec2::new(x, y), Vec2::new(width, height))
}

/// The viewport's width divided by its height.
pub fn aspect(gl: &mut Gl) -> f32 {
    let size = viewport(gl).1.max(Vec2::ONE);
    size.x / size.y
}

/// Sets the viewport to a part of the window, in fractions from its lower left corner:
/// `pane(gl, 0.5..1.0, 0.0..1.0)` is the right half.
pub fn pane(gl: &mut Gl, across: Range<f32>, up: Range<f32>) {
    let size = Vec2::from(gl.size().map(|pixels| pixels as f32));
    let [from, to] =
        [(across.start, up.start), (across.end, up.end)].map(|at| (Vec2::from(at) * size).round());
    gl.viewport(from.x as i32, from.y as i32, (to.x - from.x) as i32, (to.y - from.y) as i32);
}

/// Shows at least the rectangle from `min` to `max`, centred in the viewport and undistorted. It leaves the
/// modelview matrix current, and the identity.
pub fn view_2d(gl: &mut Gl, min: impl Into<Vec2>, max: impl Into<Vec2>) {
    let (min, max, aspect) = (min.into(), max.into(), aspect(gl));
    let (center, wanted) = (min.midpoint(max), (max - min) / 2.0);
    let half = Vec2::new(aspect, 1.0) * wanted.y.max(wanted.x / aspect);
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    glu::ortho_2d(gl, center.x - half.x, center.x + half.x, center.y - half.y, center.y + half.y);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
}

/// Turns on the depth test, a warm key light and a cool fill light that follow the camera, and a slightly
/// glossy material that takes the current colour. The modelview matrix must be the current one.
pub fn studio_lights(gl: &mut Gl) {
    let lights = [
        (Light::L0, [-0.45, 0.7, 0.75, 0.0], [0.74, 0.71, 0.66, 1.0]),
        (Light::L1, [0.8, -0.1, 0.4, 0.0], [0.2, 0.23, 0.3, 1.0]),
    ];
    gl.with_matrix(|gl| {
        gl.load_identity();
        for (light, direction, color) in lights {
            gl.light(light, LightParam::Position, direction);
            gl.light(light, LightParam::Diffuse, color);
            gl.light(light, LightParam::Specular, color);
            gl.enable(light);
        }
    });
    gl.light_model(LightModelParam::Ambient, Vec4::new(0.27, 0.27, 0.3, 1.0));
    gl.material(Face::FrontAndBack, MaterialParam::Specular, [0.3, 0.3, 0.3, 1.0]);
    gl.material(Face::FrontAndBack, MaterialParam::Shininess, 36.0);
    for capability in
        [Capability::DepthTest, Capability::Lighting, Capability::ColorMaterial, Capability::Normalize]
    {
        gl.enable(capability);
    }
}
