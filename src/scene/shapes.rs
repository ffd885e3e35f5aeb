//! GLUT's shapes, with normals and texture coordinates. All face outwards under `Winding::Ccw`, the teapot
//! too, which GLUT has the other way round. They change no state but the current normal and texture
//! coordinate.

use std::sync::LazyLock;

use crate::{
    Gl, Primitive,
    cg::{Mesh, Vertex},
};

#[track_caller]
fn corner(gl: &mut Gl, vertex: &Vertex, scale: f32) {
    gl.normal(vertex.normal);
    gl.tex_coord(vertex.uv);
    gl.vertex(vertex.position * scale);
}

#[track_caller]
fn faces(gl: &mut Gl, mesh: &Mesh, scale: f32) {
    for run in mesh.faces.chunk_by(|a, b| a.len() == b.len() && a.len() <= 4) {
        gl.begin(match run[0].len() {
            3 => Primitive::Triangles,
            4 => Primitive::Quads,
            _ => Primitive::Polygon,
        });
        for &index in run.iter().flatten() {
            corner(gl, &mesh.vertices[index], scale);
        }
        gl.end();
    }
}

#[track_caller]
fn edges(gl: &mut Gl, mesh: &Mesh, scale: f32) {
    gl.begin(Primitive::Lines);
    for &index in mesh.edges().iter().flatten() {
        corner(gl, &mesh.vertices[index], scale);
    }
    gl.end();
}

/// Draws a mesh's faces.
#[track_caller]
pub fn solid(gl: &mut Gl, mesh: &Mesh) {
    faces(gl, mesh, 1.0);
}

/// Draws a mesh's edges as lines.
#[track_caller]
pub fn wire(gl: &mut Gl, mesh: &Mesh) {
    edges(gl, mesh, 1.0);
}

static TEAPOT: LazyLock<Mesh> = LazyLock::new(|| Mesh::teapot(10));

/// Draws the teapot. Its body has the radius `size`, and it stands on y = −0.75 × `size`.
#[doc(alias = "glutSolidTeapot")]
#[track_caller]
pub fn solid_teapot(gl: &mut Gl, size: f32) {
    faces(gl, &TEAPOT, size);
}

/// Draws the edges of [`solid_teapot`].
#[doc(alias = "glutWireTeapot")]
#[track_caller]
pub fn wire_teapot(gl: &mut Gl, size: f32) {
    edges(gl, &TEAPOT, size);
}

macro_rules! shapes {
    ($($mesh:ident $arguments:tt: $solid:ident = $c_solid:literal, $wire:ident = $c_wire:literal;)+) => {$(
        shapes!(@one $solid, $c_solid, solid, "faces", $mesh $arguments);
        shapes!(@one $wire, $c_wire, wire, "edges", $mesh $arguments);
    )+};
    (@one $name:ident, $alias:literal, $draw:ident, $what:literal, $mesh:ident($($argument:ident: $ty:ty),*)) => {
        #[doc = concat!("Draws the ", $what, " of [`Mesh::", stringify!($mesh), "`].")]
        #[doc(alias = $alias)]
        #[track_caller]
        pub fn $name(gl: &mut Gl, $($argument: $ty),*) {
            $draw(gl, &Mesh::$mesh($($argument),*));
        }
    };
}

shapes! {
    cube(size: f32): solid_cube = "glutSolidCube", wire_cube = "glutWireCube";
    sphere(radius: f32, slices: usize, stacks: usize):
        solid_sphere = "glutSolidSphere", wire_sphere = "glutWireSphere";
    cone(radius: f32, height: f32, slices: usize, stacks: usize):
        solid_cone = "glutSolidCone", wire_cone = "glutWireCone";
    cylinder(radius: f32, height: f32, slices: usize, stacks: usize):
        solid_cylinder = "glutSolidCylinder", wire_cylinder = "glutWireCylinder";
    torus(tube: f32, ring: f32, sides: usize, rings: usize):
        solid_torus = "glutSolidTorus", wire_torus = "glutWireTorus";
    tetrahedron(): solid_tetrahedron = "glutSolidTetrahedron", wire_tetrahedron = "glutWireTetrahedron";
    octahedron(): solid_octahedron = "glutSolidOctahedron", wire_octahedron = "glutWireOctahedron";
    dodecahedron(): solid_dodecahedron = "glutSolidDodecahedron", wire_dodecahedron = "glutWireDodecahedron";
    icosahedron(): solid_icosahedron = "glutSolidIcosahedron", wire_icosahedron = "glutWireIcosahedron";
}
