//! Solids with flat faces.

use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

use glclassic::{
    cg::{Mesh, Vertex},
    glam::{Mat3, Vec2, Vec3, vec3},
};

use super::{Shape, Style};

/// The corners of a face's triangles, for as many as it has.
const TRIANGLES: [usize; 6] = [0, 1, 2, 0, 2, 3];
const PENTAGON: [usize; 9] = [0, 1, 2, 0, 2, 4, 4, 2, 3];

fn shape(style: Style, mesh: Mesh) -> Shape {
    let indices = Vec::from_iter(mesh.faces.iter().flat_map(|face| {
        let corners = match (style, face.len()) {
            (Style::Wire, count) => (0..count).flat_map(|corner| [corner, (corner + 1) % count]).collect(),
            (Style::Solid, 5) => PENTAGON.to_vec(),
            (Style::Solid, count) => TRIANGLES[..3 * (count - 2)].to_vec(),
        };
        corners.into_iter().map(|corner| face[corner])
    }));
    Shape::new(style, mesh, indices)
}

/// Starts each face at its corner with the highest score.
fn starting_at(mut mesh: Mesh, score: impl Fn(&Vertex) -> f32) -> Mesh {
    for face in &mut mesh.faces {
        let score = |&corner: &usize| score(&mesh.vertices[face[corner]]);
        let best = (0..face.len()).max_by(|a, b| score(a).total_cmp(&score(b)));
        face.rotate_left(best.unwrap_or(0));
    }
    mesh
}

/// Turns a corner onto +x, and a neighbour of it towards +y.
fn upright(mut mesh: Mesh) -> Mesh {
    let [x, neighbour] = [0, 1].map(|corner| mesh.vertices[corner].position);
    let y = neighbour.reject_from(x).normalize();
    let turn = Mat3::from_cols(x, y, x.cross(y)).transpose();
    mesh.vertices.iter_mut().for_each(|it| (it.position, it.normal) = (turn * it.position, turn * it.normal));
    mesh
}

pub fn cube(style: Style) -> Shape {
    let towards = |normal: Vec3| match normal.round().to_array() {
        [_, _, -1.0] => vec3(1.0, -1.0, 0.0),
        [_, -1.0, _] => Vec3::NEG_ONE,
        _ => Vec3::ONE,
    };
    let mut mesh = starting_at(Mesh::cube(1.0), |it| it.position.dot(towards(it.normal)));
    // Cubes are stacked and scaled, so their sides must be exact.
    mesh.vertices.iter_mut().for_each(|it| it.position = it.position.signum() / 2.0);
    shape(style, mesh)
}

pub fn tetrahedron(style: Style) -> Shape {
    shape(style, upright(Mesh::tetrahedron()))
}

pub fn octahedron(style: Style) -> Shape {
    shape(style, Mesh::octahedron())
}

pub fn icosahedron(style: Style) -> Shape {
    shape(style, upright(Mesh::icosahedron()))
}

/// A face starts on its line of symmetry.
pub fn dodecahedron(style: Style) -> Shape {
    shape(style, starting_at(Mesh::dodecahedron(), |it| -it.position[it.normal.abs().min_position()].abs()))
}

pub fn rhombic_dodecahedron(style: Style) -> Shape {
    let reach = FRAC_1_SQRT_2;
    let [front, left, corner] = [vec3(reach, 0.0, 0.5), vec3(0.0, reach, 0.5), vec3(reach, reach, 0.0)];
    let [below, across] = [vec3(1.0, 1.0, -1.0), vec3(1.0, -1.0, 1.0)];
    let quarter = [
        [Vec3::Z, front, corner, left],
        [Vec3::NEG_Z, left * below, corner, front * below],
        [front, corner * across, front * below, corner],
    ];
    let faces = (0..4).flat_map(|turns| {
        let turn = Mat3::from_rotation_z(turns as f32 * FRAC_PI_2);
        quarter.map(|face| face.map(|corner| turn * corner))
    });
    let vertices = faces.flat_map(|face| {
        face.map(|position| Vertex { position, normal: (face[0] + face[2]).normalize(), uv: Vec2::ZERO })
    });
    let faces = (0..12).map(|face| Vec::from_iter(4 * face..4 * face + 4));
    shape(style, Mesh { vertices: vertices.collect(), faces: faces.collect() })
}
