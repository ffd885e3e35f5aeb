//! The teapot.

use glam::{Vec2, Vec3, vec2};

use super::{Shape, Style};
use crate::{
    Primitive,
    math::{Vertex, teapot_patches},
};

/// freeglut centres its height of 1.575.
const DROP: f32 = 0.0375;

/// The places among [`teapot_patches`] in the order of drawing, each with whether it is drawn from its far corner.
fn order() -> impl Iterator<Item = (usize, bool)> {
    // The first patch and the distance to the next quarter's: of the rim, the body, the knob, the lid and the bottom.
    let round = [(0, 4), (1, 4), (2, 4), (16, 2), (17, 2), (3, 4)]
        .map(|(first, step)| [0, 3, 2, 1].map(|quarter| (first + quarter * step, first == 3)));
    let tubes = [24, 25, 28, 29].map(|first| [(first, false), (first + 2, true)]);
    round.into_iter().flatten().chain(tubes.into_iter().flatten())
}

impl Shape {
    /// `vertex` gets each with the patch's own coordinates, and its place in the order of drawing. `split` has the
    /// corners of a quad's triangles, which count clockwise.
    fn patches(
        style: Style,
        steps: usize,
        split: [usize; 6],
        vertex: impl Fn(Vertex, Vec2) -> Vertex,
    ) -> Self {
        let (mut shape, patches, width) = (Self::default(), teapot_patches(), steps + 1);
        for (index, is_turned) in order() {
            shape.vertices.extend((0..width * width).map(|node| {
                let at = vec2((node % width) as f32, (node / width) as f32) / steps as f32;
                let (patch, uv) = (&patches[index], if is_turned { Vec2::ONE - at } else { at });
                vertex(Vertex { position: patch.point(uv), normal: patch.normal(uv), uv }, at)
            }));
        }
        let firsts = (0..patches.len()).map(|patch| patch * width * width);
        if style == Style::Solid {
            let cells =
                |first| (0..steps * steps).map(move |cell| first + cell / steps * width + cell % steps);
            let quads = firsts.flat_map(cells).map(|at| [at, at + width, at + width + 1, at + 1]);
            shape.add(Primitive::Triangles, quads.flat_map(|quad| split.map(|corner| quad[corner])));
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

    /// With the vertices of [`Mesh::teapot`](crate::math::Mesh::teapot), facing outwards.
    pub(super) fn teapot(style: Style) -> Self {
        Self::patches(style, 10, [1, 0, 2, 2, 0, 3], |vertex, _| vertex)
    }

    /// As C programs know it. It winds clockwise.
    pub fn glut_teapot(style: Style) -> Self {
        Self::patches(style, if style == Style::Solid { 7 } else { 9 }, [0, 1, 2, 0, 2, 3], |vertex, at| {
            Vertex { position: vertex.position - Vec3::Y * DROP, uv: vec2(at.y, at.x), ..vertex }
        })
    }
}
