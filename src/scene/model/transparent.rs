//! The transparent parts of a model. Blending needs the elements of all of them in one order, from back to front.

use super::{
    bsp::{Bsp, Element},
    without_arrays,
};
use crate::{
    cg::{Vertex, corners},
    prelude::*,
    scene::obj::Part,
};

#[derive(Debug, Default)]
pub(super) struct Transparent {
    tree: Bsp,
    /// Holds the tree's vertices, unless there are none.
    buffer: u32,
}

impl Transparent {
    /// Each part comes with the number that [`draw`](Self::draw) gives back for it.
    pub fn new<'a>(gl: &mut Gl, parts: impl Iterator<Item = (usize, &'a Part)>) -> Self {
        let (mut vertices, mut elements) = (Vec::new(), Vec::new());
        for (number, Part { mesh, colors, material, lines, points, .. }) in parts {
            let first = vertices.len();
            vertices.extend(mesh.vertices.iter().enumerate().map(
                |(index, &Vertex { position, normal, uv })| {
                    let color = colors.get(index).unwrap_or(&material.diffuse);
                    let ([s, t], [r, g, b], [x, y, z]) =
                        (uv.to_array(), color.to_array(), position.to_array());
                    [s, t, r, g, b, material.opacity, normal.x, normal.y, normal.z, x, y, z]
                },
            ));
            let place = |index: usize| (first + index) as u32;
            let triangles = mesh.faces.iter().flat_map(|face| corners::fan(face));
            elements.extend(triangles.map(|it| Element::new(&it.map(place), number as u32)));
            elements.extend(lines.iter().map(|it| Element::new(&it.map(place), number as u32)));
            elements.extend(points.iter().map(|&it| Element::new(&[place(it)], number as u32)));
        }
        if elements.is_empty() {
            return Self::default();
        }
        let transparent = Self { tree: Bsp::new(vertices, elements), buffer: gl.gen_buffer() };
        without_arrays(gl, |gl| {
            gl.bind_buffer(BufferTarget::Array, transparent.buffer);
            let bytes: &[u8] = bytemuck::cast_slice(&transparent.tree.vertices);
            gl.buffer_data(BufferTarget::Array, bytes, BufferUsage::StaticDraw);
        });
        transparent
    }

    pub fn delete(self, gl: &mut Gl) {
        gl.delete_buffers(&[self.buffer][..]);
    }

    /// Calls `draw_part` for each run of elements from one part, to set that part's state and call the drawing function.
    pub fn draw(&self, gl: &mut Gl, draw_part: impl Fn(&mut Gl, usize, &dyn Fn(&mut Gl))) {
        if self.buffer == 0 {
            return;
        }
        let [projection, modelview] =
            [MatrixMode::Projection, MatrixMode::Modelview].map(|it| gl.matrix(it).as_dmat4());
        let order = self.tree.back_to_front(projection * modelview);
        without_arrays(gl, |gl| {
            gl.bind_buffer(BufferTarget::Array, self.buffer);
            gl.interleaved_arrays(InterleavedFormat::T2fC4fN3fV3f, 0, ArrayData::in_buffer());
            for run in order.chunk_by(|a, b| (a.part, a.corners().len()) == (b.part, b.corners().len())) {
                let mode =
                    [Primitive::Points, Primitive::Lines, Primitive::Triangles][run[0].corners().len() - 1];
                let indices = Vec::from_iter(run.iter().flat_map(Element::corners).copied());
                draw_part(gl, run[0].part as usize, &|gl| super::draw_indices(gl, mode, &indices));
            }
        });
    }
}
