//! Solids with flat faces.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2, TAU};

use glam::{Mat3, Vec2, Vec3, vec3};

use super::{Shape, Style};
use crate::{
    Primitive,
    math::{Mesh, Vertex},
};

/// The corners of a quad's two triangles. A triangular face uses only the first three.
const TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];
const PENTAGON: [usize; 9] = [0, 1, 2, 0, 2, 4, 4, 2, 3];
const SIGNS: [f32; 2] = [1.0, -1.0];

/// Turns a corner onto +x, and a neighbour of it towards +y.
fn aligned_with_x(mut mesh: Mesh) -> Mesh {
    let [x, neighbour] = [0, 1].map(|corner| mesh.vertices[corner].position);
    let y = neighbour.reject_from(x).normalize();
    let turn = Mat3::from_cols(x, y, x.cross(y)).transpose();
    mesh.vertices.iter_mut().for_each(|it| (it.position, it.normal) = (turn * it.position, turn * it.normal));
    mesh
}

/// The index of the vector that reaches furthest in a direction.
fn furthest(vectors: impl Iterator<Item = Vec3>, direction: Vec3) -> usize {
    let reaches = vectors.map(|vector| vector.dot(direction)).enumerate();
    reaches.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(at, _)| at)
}

impl Shape {
    fn of_faces(style: Style, vertices: Vec<Vertex>, faces: Vec<Vec<usize>>) -> Self {
        let mut shape = Self { vertices, primitives: Vec::new() };
        if style == Style::Wire {
            faces.into_iter().for_each(|face| shape.add(Primitive::LineLoop, face));
        } else {
            let corners = |count| if count == 5 { &PENTAGON[..] } else { &TRIANGLES[..3 * (count - 2)] };
            let split = faces.iter().flat_map(|face| corners(face.len()).iter().map(|&corner| face[corner]));
            shape.add(Primitive::Triangles, split);
        }
        shape
    }

    /// `order` has two rough directions for each face: that of its normal, and that of its first corner.
    fn in_order(style: Style, mesh: Mesh, order: impl IntoIterator<Item = [Vec3; 2]>) -> Self {
        let face = |[normal, start]: [Vec3; 2]| {
            let normals = mesh.faces.iter().map(|face| mesh.vertices[face[0]].normal);
            let mut face = mesh.faces[furthest(normals, normal)].to_vec();
            let first = furthest(face.iter().map(|&corner| mesh.vertices[corner].position), start);
            face.rotate_left(first);
            face
        };
        let faces = order.into_iter().map(face).collect();
        Self::of_faces(style, mesh.vertices, faces)
    }

    pub fn cube(style: Style) -> Self {
        let mut mesh = Mesh::cube(1.0);
        // Cubes are stacked and scaled, so their sides must be exact.
        mesh.vertices.iter_mut().for_each(|it| it.position = it.position.signum() / 2.0);
        let near = [Vec3::Z, Vec3::X, Vec3::Y, Vec3::NEG_X].map(|normal| [normal, Vec3::ONE]);
        let far = [[Vec3::NEG_Y, Vec3::NEG_ONE], [Vec3::NEG_Z, vec3(1.0, -1.0, 0.0)]];
        Self::in_order(style, mesh, near.into_iter().chain(far))
    }

    pub fn tetrahedron(style: Style) -> Self {
        let order =
            [[Vec3::NEG_X, Vec3::Y], [Vec3::NEG_Y, Vec3::X], [Vec3::NEG_Z, Vec3::X], [Vec3::Z, Vec3::X]];
        Self::in_order(style, aligned_with_x(Mesh::tetrahedron()), order)
    }

    pub fn octahedron(style: Style) -> Self {
        let order = SIGNS.map(|x| SIGNS.map(|y| SIGNS.map(|z| [vec3(x, y, z), Vec3::X * x])));
        Self::in_order(style, Mesh::octahedron(), order.into_iter().flatten().flatten())
    }

    pub fn dodecahedron(style: Style) -> Self {
        let order = [[Vec3::Y, Vec3::Z], [Vec3::Z, Vec3::X], [Vec3::X, Vec3::Y]].map(|[first, second]| {
            SIGNS.map(|a| SIGNS.map(|b| [0.5 * a * first + 0.85 * b * second, a * first]))
        });
        Self::in_order(style, Mesh::dodecahedron(), order.into_iter().flatten().flatten())
    }

    /// The faces come in four bands of five round the x axis.
    pub fn icosahedron(style: Style) -> Self {
        let round_x = |x, fifths: f32| Mat3::from_rotation_x(fifths * TAU / 5.0) * vec3(x, 1.0, 0.0);
        // The x of a band's normals, its first face's angle, and the x of its first corners.
        let bands = [[1.3, 0.5, 9.0], [0.2, 0.5, 1.0], [-0.2, 0.0, 1.0], [-1.3, -1.0, -9.0]];
        let order = bands.map(|[x, angle, start]| {
            [0.0, 1.0, 2.0, 3.0, 4.0].map(|face| [round_x(x, angle + face), round_x(start, face)])
        });
        Self::in_order(style, aligned_with_x(Mesh::icosahedron()), order.into_iter().flatten())
    }

    /// The faces come in three bands of four round the z axis.
    pub fn rhombic_dodecahedron(style: Style) -> Self {
        let reach = FRAC_1_SQRT_2;
        let [front, left, corner] = [vec3(reach, 0.0, 0.5), vec3(0.0, reach, 0.5), vec3(reach, reach, 0.0)];
        let [below, across] = [vec3(1.0, 1.0, -1.0), vec3(-1.0, 1.0, 1.0)];
        let bands = [
            [Vec3::Z, front, corner, left],
            [corner, left * below, corner * across, left],
            [corner, front * below, Vec3::NEG_Z, left * below],
        ];
        let faces = bands.map(|face| {
            [0.0, 1.0, 2.0, 3.0].map(|turns| face.map(|it| Mat3::from_rotation_z(turns * FRAC_PI_2) * it))
        });
        let vertices = faces.into_iter().flatten().flat_map(|face| {
            face.map(|position| Vertex { position, normal: (face[0] + face[2]).normalize(), uv: Vec2::ZERO })
        });
        let faces = (0..12).map(|face| Vec::from_iter(4 * face..4 * face + 4));
        Self::of_faces(style, vertices.collect(), faces.collect())
    }
}
