//! The teapot, tessellated as freeglut's is.

use glam::{Vec2, Vec3, vec2};

use super::{Shape, Style};
use crate::{
    Primitive,
    math::{Vertex, teapot_patches},
};

/// freeglut centres the teapot's height of 1.575, which puts it this far below [`teapot_patches`].
const DROP: f32 = 0.0375;

/// The indices into [`teapot_patches`] in the order of drawing, each with whether it starts at its opposite corner.
fn order() -> impl Iterator<Item = (usize, bool)> {
    // For the rim, the body, the knob, the lid and the bottom: the first patch, and the step to the next quarter's.
    let round = [(0, 4), (1, 4), (2, 4), (16, 2), (17, 2), (3, 4)]
        .map(|(first, step)| [0, 3, 2, 1].map(|quarter| (first + quarter * step, first == 3)));
    let tubes = [24, 25, 28, 29].map(|first| [(first, false), (first + 2, true)]);
    round.into_iter().flatten().chain(tubes.into_iter().flatten())
}

impl Shape {
    /// Its triangles wind clockwise, as in every GLUT.
    pub fn teapot(style: Style) -> Self {
        let steps = if style == Style::Solid { 7 } else { 9 };
        let (mut shape, patches, width) = (Self::default(), teapot_patches(), steps + 1);
        for (index, is_turned) in order() {
            shape.vertices.extend((0..width * width).map(|node| {
                let at = vec2((node % width) as f32, (node / width) as f32) / steps as f32;
                let (patch, uv) = (&patches[index], if is_turned { Vec2::ONE - at } else { at });
                Vertex {
                    position: patch.point(uv) - Vec3::Y * DROP,
                    normal: patch.normal(uv),
                    uv: vec2(at.y, at.x),
                }
            }));
        }
        let firsts = (0..patches.len()).map(|patch| patch * width * width);
        if style == Style::Solid {
            let cells =
                |first| (0..steps * steps).map(move |cell| first + cell / steps * width + cell % steps);
            let split = |at| [at, at + width, at + width + 1, at, at + width + 1, at + 1];
            shape.add(Primitive::Triangles, firsts.flat_map(cells).flat_map(split));
        } else {
            for [across, along] in [[1, width], [width, 1]] {
                for start in
                    firsts.clone().flat_map(|first| (0..width).map(move |line| first + line * across))
                {
                    shape.add(Primitive::LineStrip, (0..width).map(|node| start + node * along));
                }
            }
        }
        shape
    }

    /// Gives the teapot the winding and the height that the Rust API documents, which are those of `Mesh::teapot`.
    pub(super) fn raised_and_anticlockwise(mut self) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.position.y += DROP);
        for (_, indices) in self.primitives.iter_mut().filter(|(mode, _)| *mode == Primitive::Triangles) {
            // The last corner stays in place, because it colours a flat-shaded triangle.
            indices.chunks_mut(3).for_each(|corners| corners.swap(0, 1));
        }
        self
    }
}
