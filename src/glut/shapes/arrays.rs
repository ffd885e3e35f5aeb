//! Draws shapes from vertex arrays, as freeglut does. C programs rely on that leaving the current normal and texture
//! coordinates alone.

use glam::Vec3;

use super::{Shape, Style};
use crate::{
    ArrayData, BufferTarget, ClientAttribMask, Gl, InterleavedFormat, Primitive, TextureUnit, math::Vertex,
};

const MAX_FACES: i64 = 1 << 20;
const MAX_SPONGE_LEVELS: i32 = 8;

impl Shape {
    /// Unless `is_textured`, every vertex gets the current texture coordinates.
    pub fn draw_arrays(&self, gl: &mut Gl, scale: f32, offset: Vec3, is_textured: bool) {
        if gl.raw_in_primitive() {
            return log::warn!(
                "a shape of GLUT's cannot be drawn between glBegin and glEnd. Call glEnd first."
            );
        }
        let mut numbers = Vec::with_capacity(8 * self.vertices.len());
        for Vertex { position, normal, uv } in &self.vertices {
            if is_textured {
                numbers.extend_from_slice(uv.as_ref());
            }
            numbers.extend_from_slice(normal.as_ref());
            numbers.extend_from_slice((*position * scale + offset).as_ref());
        }
        let format = if is_textured { InterleavedFormat::T2fN3fV3f } else { InterleavedFormat::N3fV3f };
        gl.push_client_attrib(ClientAttribMask::VERTEX_ARRAY);
        gl.bind_buffer(BufferTarget::Array, 0);
        gl.bind_buffer(BufferTarget::ElementArray, 0);
        gl.client_active_texture(TextureUnit::T0);
        gl.interleaved_arrays(format, 0, ArrayData::new(&numbers));
        self.primitives.iter().for_each(|(mode, indices)| gl.draw_elements(*mode, &indices[..]));
        gl.pop_client_attrib();
    }

    /// Checks the numbers of slices and stacks, and draws the solid of revolution that `make` gives for them.
    pub fn draw_round(gl: &mut Gl, counts: [i32; 2], make: impl FnOnce(usize, usize) -> Self) {
        let [across, along] = counts.map(i64::from);
        if across < 1 || along < 1 || across * along > MAX_FACES {
            return log::warn!(
                "a shape of {across}×{along} faces is not drawn. Pass 1 or more, and at most {MAX_FACES} in all."
            );
        }
        // The strips are joined into one primitive, so that the vertices are uploaded only once.
        let (mut shape, mut triangles) = (make(across as usize, along as usize), Vec::new());
        for (_, strip) in shape.primitives.extract_if(.., |(mode, _)| *mode == Primitive::TriangleStrip) {
            let quads = strip.array_windows().step_by(2);
            triangles.extend(quads.flat_map(|&[a, b, c, d]| [a, b, c, c, b, d]));
        }
        shape.primitives.extend((!triangles.is_empty()).then_some((Primitive::Triangles, triangles)));
        shape.draw_arrays(gl, 1.0, Vec3::ZERO, false);
    }

    /// Draws the Sierpiński sponge.
    pub fn draw_sponge(gl: &mut Gl, style: Style, levels: i32, offset: Vec3, scale: f32) {
        if levels > MAX_SPONGE_LEVELS {
            return log::warn!("a sponge of {levels} levels is not drawn. Pass at most {MAX_SPONGE_LEVELS}.");
        }
        // Each corner of a tetrahedron lies opposite one of its faces.
        let [tetrahedron, faces] = [style, Style::Wire].map(Self::tetrahedron);
        let corners = [0, 1, 2, 3].map(|face| -faces.vertices[faces.primitives[face].1[0] as usize].normal);
        let (mut centers, mut scale) = (Vec::from_iter((levels >= 0).then_some(offset)), scale);
        for _ in 0..levels {
            scale /= 2.0;
            centers =
                centers.iter().flat_map(|&center| corners.map(|corner| center + corner * scale)).collect();
        }
        centers.into_iter().for_each(|center| tetrahedron.draw_arrays(gl, scale, center, false));
    }
}
