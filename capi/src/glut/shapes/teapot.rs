//! The teapot, which in GLUT winds clockwise.

use glclassic::{
    cg::{Mesh, teapot_patches},
    glam::{Vec2, Vec3},
};

use super::{
    Shape, Style,
    round::{Split, grid_lines, triangles},
};

const CLOCKWISE: Split = [0, 3, 2, 0, 2, 1];
/// freeglut centres its height of 1.575.
const DROP: f32 = 0.0375;

/// The bottom, and one half of the handle and of the spout, have their texture the other way round.
fn is_turned(patch: usize) -> bool {
    patch < 16 && patch % 4 == 3 || patch >= 24 && patch % 4 >= 2
}

pub fn teapot(style: Style) -> Shape {
    let steps = if style == Style::Solid { 7 } else { 9 };
    let patches = teapot_patches().into_iter().enumerate().map(|(index, patch)| {
        let turned = |at| if is_turned(index) { Vec2::ONE - at } else { at };
        Mesh::surface(steps, steps, |at| (patch.point(turned(at)) - Vec3::Y * DROP, patch.normal(turned(at))))
    });
    let (mut mesh, width) = (patches.fold(Mesh::default(), Mesh::joined), steps + 1);
    mesh.vertices.iter_mut().for_each(|vertex| vertex.uv = Vec2::new(vertex.uv.y, vertex.uv.x));
    let indices = match style {
        Style::Solid => triangles(&mesh, CLOCKWISE),
        Style::Wire => {
            let first_rows = (0..mesh.vertices.len() / width).step_by(width);
            first_rows.flat_map(|row| grid_lines(width, 0..width, row..row + width, [false; 2])).collect()
        }
    };
    Shape { is_textured: style == Style::Solid, ..Shape::new(style, mesh, indices) }
}
