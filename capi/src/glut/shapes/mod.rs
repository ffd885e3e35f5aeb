//! GLUT's shapes, from the meshes of [`glclassic::cg`]. They lie and are split into triangles as freeglut's
//! are seen to be, because light that is computed at vertices shows both.

mod polyhedra;
mod round;
mod teapot;

use std::sync::LazyLock;

use glclassic::{
    ArrayData, BufferTarget, ClientAttribMask, InterleavedFormat, Primitive, TextureUnit,
    cg::{Mesh, Vertex},
    glam::{DVec3, Vec3},
};

use crate::current;

const MOST_FACES: i64 = 1 << 20;
const MOST_LEVELS: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Solid,
    Wire,
}

/// Triangles, or lines.
struct Shape {
    style: Style,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    /// The others leave the current texture coordinates in force.
    is_textured: bool,
}

impl Shape {
    fn new(style: Style, mesh: Mesh, indices: impl IntoIterator<Item = usize>) -> Self {
        let indices = indices.into_iter().map(|index| index as u32).collect();
        Self { style, vertices: mesh.vertices, indices, is_textured: false }
    }

    /// Arrays leave the current normal alone.
    fn draw(&self, scale: f64, offset: Vec3) {
        let mut numbers = Vec::with_capacity(8 * self.vertices.len());
        for Vertex { position, normal, uv } in &self.vertices {
            if self.is_textured {
                numbers.extend_from_slice(uv.as_ref());
            }
            numbers.extend_from_slice(normal.as_ref());
            numbers.extend_from_slice((*position * scale as f32 + offset).as_ref());
        }
        let format = if self.is_textured { InterleavedFormat::T2fN3fV3f } else { InterleavedFormat::N3fV3f };
        let mode = if self.style == Style::Solid { Primitive::Triangles } else { Primitive::Lines };
        current::with(|gl| {
            if gl.raw_in_primitive() {
                return log::warn!(
                    "a shape of GLUT's cannot be drawn between glBegin and glEnd. Call glEnd first."
                );
            }
            gl.push_client_attrib(ClientAttribMask::VERTEX_ARRAY);
            gl.bind_buffer(BufferTarget::Array, 0);
            gl.bind_buffer(BufferTarget::ElementArray, 0);
            gl.client_active_texture(TextureUnit::T0);
            gl.interleaved_arrays(format, 0, ArrayData::new(&numbers));
            gl.draw_elements(mode, &self.indices[..]);
            gl.pop_client_attrib();
        });
    }
}

fn draw_round(counts: [i32; 2], make: impl FnOnce([usize; 2]) -> Shape) {
    let [across, along] = counts.map(i64::from);
    if across < 1 || along < 1 || across * along > MOST_FACES {
        return log::warn!(
            "a shape of {across}×{along} faces is not drawn. Pass 1 or more, and at most {MOST_FACES} in all."
        );
    }
    make(counts.map(|count| count as usize)).draw(1.0, Vec3::ZERO);
}

fn draw_sponge(tetrahedron: &Shape, levels: i32, offset: Vec3, scale: f64) {
    match levels {
        ..0 => {}
        0 => tetrahedron.draw(scale, offset),
        1..=MOST_LEVELS => {
            let (face, half) = (&tetrahedron.vertices[..3], scale / 2.0);
            for corner in face.iter().map(|vertex| vertex.position).chain([-face[0].normal]) {
                draw_sponge(tetrahedron, levels - 1, offset + corner * half as f32, half);
            }
        }
        _ => log::warn!("a sponge of {levels} levels is not drawn. Pass at most {MOST_LEVELS}."),
    }
}

/// A shape that is made once in each style.
macro_rules! kept {
    ($style:expr, $make:path) => {{
        static BOTH: LazyLock<[Shape; 2]> = LazyLock::new(|| [Style::Solid, Style::Wire].map($make));
        &BOTH[$style as usize]
    }};
}

macro_rules! shapes {
    ($($solid:ident, $wire:ident $arguments:tt |$style:ident| $body:expr;)*) => {
        exports! {$(
            $solid $arguments { let $style = Style::Solid; $body }
            $wire $arguments { let $style = Style::Wire; $body }
        )*}
    };
}

shapes! {
    glutSolidCube, glutWireCube(size: f64) |style| kept!(style, polyhedra::cube).draw(size, Vec3::ZERO);
    glutSolidTetrahedron, glutWireTetrahedron() |style| kept!(style, polyhedra::tetrahedron).draw(1.0, Vec3::ZERO);
    glutSolidOctahedron, glutWireOctahedron() |style| kept!(style, polyhedra::octahedron).draw(1.0, Vec3::ZERO);
    glutSolidDodecahedron, glutWireDodecahedron() |style| kept!(style, polyhedra::dodecahedron).draw(1.0, Vec3::ZERO);
    glutSolidIcosahedron, glutWireIcosahedron() |style| kept!(style, polyhedra::icosahedron).draw(1.0, Vec3::ZERO);
    glutSolidRhombicDodecahedron, glutWireRhombicDodecahedron() |style|
        kept!(style, polyhedra::rhombic_dodecahedron).draw(1.0, Vec3::ZERO);
    glutSolidTeapot, glutWireTeapot(size: f64) |style| kept!(style, teapot::teapot).draw(size, Vec3::ZERO);

    glutSolidSierpinskiSponge, glutWireSierpinskiSponge(levels: i32, offset: Option<&[f64; 3]>, scale: f64) |style| {
        let offset = offset.map_or(Vec3::ZERO, |&offset| DVec3::from(offset).as_vec3());
        draw_sponge(kept!(style, polyhedra::tetrahedron), levels, offset, scale)
    };
    glutSolidSphere, glutWireSphere(radius: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |counts| round::sphere(style, radius as f32, counts));
    glutSolidCone, glutWireCone(radius: f64, height: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |counts| round::cone(style, radius as f32, height as f32, counts));
    glutSolidCylinder, glutWireCylinder(radius: f64, height: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |counts| round::cylinder(style, radius as f32, height as f32, counts));
    glutSolidTorus, glutWireTorus(tube: f64, ring: f64, sides: i32, rings: i32) |style|
        draw_round([rings, sides], |counts| round::torus(style, tube as f32, ring as f32, counts));
}
