//! GLUT's shapes, drawn as arrays.

use std::sync::LazyLock;

use glclassic::{
    ArrayData, BufferTarget, ClientAttribMask, InterleavedFormat, Primitive, TextureUnit,
    glam::{DVec3, Vec3},
    glut::shapes::{Shape, Style, Vertex},
};

use crate::current;

const MOST_FACES: i64 = 1 << 20;
const MOST_LEVELS: i32 = 8;

/// Makes one primitive of a solid's strips, so that its vertices are uploaded once.
fn join_strips(mut shape: Shape) -> Shape {
    let mut triangles = Vec::new();
    for (_, strip) in shape.primitives.extract_if(.., |(mode, _)| *mode == Primitive::TriangleStrip) {
        let quads = strip.array_windows().step_by(2);
        triangles.extend(quads.flat_map(|&[a, b, c, d]| [a, b, c, c, b, d]));
    }
    shape.primitives.extend((!triangles.is_empty()).then_some((Primitive::Triangles, triangles)));
    shape
}

/// Arrays leave the current normal alone. Unless the shape is textured, the current texture coordinates hold.
fn draw_placed(shape: &Shape, scale: f64, offset: Vec3, is_textured: bool) {
    let mut numbers = Vec::with_capacity(8 * shape.vertices.len());
    for Vertex { position, normal, uv } in &shape.vertices {
        if is_textured {
            numbers.extend_from_slice(uv.as_ref());
        }
        numbers.extend_from_slice(normal.as_ref());
        numbers.extend_from_slice((*position * scale as f32 + offset).as_ref());
    }
    let format = if is_textured { InterleavedFormat::T2fN3fV3f } else { InterleavedFormat::N3fV3f };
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
        shape.primitives.iter().for_each(|(mode, indices)| gl.draw_elements(*mode, &indices[..]));
        gl.pop_client_attrib();
    });
}

fn draw(shape: &Shape, scale: f64) {
    draw_placed(shape, scale, Vec3::ZERO, false);
}

fn draw_round(counts: [i32; 2], make: impl FnOnce(usize, usize) -> Shape) {
    let [across, along] = counts.map(i64::from);
    if across < 1 || along < 1 || across * along > MOST_FACES {
        return log::warn!(
            "a shape of {across}×{along} faces is not drawn. Pass 1 or more, and at most {MOST_FACES} in all."
        );
    }
    draw(&join_strips(make(across as usize, along as usize)), 1.0);
}

fn draw_sponge(style: Style, levels: i32, offset: Vec3, scale: f64) {
    match levels {
        ..0 => {}
        0 => draw_placed(kept!(style, tetrahedron), scale, offset, false),
        1..=MOST_LEVELS => {
            // Each corner lies opposite one of the faces.
            let tetrahedron = kept!(Style::Wire, tetrahedron);
            for (_, face) in &tetrahedron.primitives {
                let corner = -tetrahedron.vertices[face[0] as usize].normal;
                draw_sponge(style, levels - 1, offset + corner * (scale / 2.0) as f32, scale / 2.0);
            }
        }
        _ => log::warn!("a sponge of {levels} levels is not drawn. Pass at most {MOST_LEVELS}."),
    }
}

/// A shape that is made once in each style.
macro_rules! kept {
    ($style:expr, $make:ident) => {{
        static BOTH: LazyLock<[Shape; 2]> = LazyLock::new(|| [Style::Solid, Style::Wire].map(Shape::$make));
        &BOTH[$style as usize]
    }};
}

use kept;

macro_rules! shapes {
    ($($solid:ident, $wire:ident $arguments:tt |$style:ident| $body:expr;)*) => {
        exports! {$(
            $solid $arguments { let $style = Style::Solid; $body }
            $wire $arguments { let $style = Style::Wire; $body }
        )*}
    };
}

shapes! {
    glutSolidCube, glutWireCube(size: f64) |style| draw(kept!(style, cube), size);
    glutSolidTetrahedron, glutWireTetrahedron() |style| draw(kept!(style, tetrahedron), 1.0);
    glutSolidOctahedron, glutWireOctahedron() |style| draw(kept!(style, octahedron), 1.0);
    glutSolidDodecahedron, glutWireDodecahedron() |style| draw(kept!(style, dodecahedron), 1.0);
    glutSolidIcosahedron, glutWireIcosahedron() |style| draw(kept!(style, icosahedron), 1.0);
    glutSolidRhombicDodecahedron, glutWireRhombicDodecahedron() |style| draw(kept!(style, rhombic_dodecahedron), 1.0);
    glutSolidTeapot, glutWireTeapot(size: f64) |style|
        draw_placed(kept!(style, glut_teapot), size, Vec3::ZERO, style == Style::Solid);

    glutSolidSierpinskiSponge, glutWireSierpinskiSponge(levels: i32, offset: Option<&[f64; 3]>, scale: f64) |style|
        draw_sponge(style, levels, offset.map_or(Vec3::ZERO, |&offset| DVec3::from(offset).as_vec3()), scale);
    glutSolidSphere, glutWireSphere(radius: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |slices, stacks| Shape::sphere(style, radius as f32, slices, stacks));
    glutSolidCone, glutWireCone(radius: f64, height: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |slices, stacks| Shape::cone(style, radius as f32, height as f32, slices, stacks));
    glutSolidCylinder, glutWireCylinder(radius: f64, height: f64, slices: i32, stacks: i32) |style|
        draw_round([slices, stacks], |slices, stacks| {
            Shape::cylinder(style, radius as f32, height as f32, slices, stacks)
        });
    glutSolidTorus, glutWireTorus(tube: f64, ring: f64, sides: i32, rings: i32) |style|
        draw_round([sides, rings], |sides, rings| Shape::torus(style, tube as f32, ring as f32, sides, rings));
}
