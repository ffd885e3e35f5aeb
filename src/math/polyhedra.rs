//! The five Platonic solids, centred on the origin, at GLUT's sizes. Each one's faces look towards the
//! corners of its dual.

use glam::{Vec2, Vec3};

use super::{Mesh, Vertex};

const GOLDEN_RATIO: f32 = 1.618_034;

fn cube_corners() -> Vec<Vec3> {
    let sign = |bits: u8, bit: u8| if bits & bit == 0 { -1.0 } else { 1.0 };
    (0..8).map(|bits| Vec3::new(sign(bits, 1), sign(bits, 2), sign(bits, 4))).collect()
}

fn octahedron_corners() -> Vec<Vec3> {
    Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).collect()
}

/// The corners of three rectangles at right angles: (0, ±a, ±b) and its cyclic shifts.
fn rectangles(a: f32, b: f32) -> Vec<Vec3> {
    let shifts = |(a, b)| [Vec3::new(0.0, a, b), Vec3::new(a, b, 0.0), Vec3::new(b, 0.0, a)];
    [(a, b), (-a, b), (a, -b), (-a, -b)].into_iter().flat_map(shifts).collect()
}

fn icosahedron_corners() -> Vec<Vec3> {
    rectangles(1.0, GOLDEN_RATIO)
}

fn dodecahedron_corners() -> Vec<Vec3> {
    [cube_corners(), rectangles(GOLDEN_RATIO, 1.0 / GOLDEN_RATIO)].concat()
}

/// The solid with a face towards each direction, made of the corners that lie furthest that way.
fn solid(corners: &[Vec3], radius: f32, directions: &[Vec3]) -> Mesh {
    let scale = radius / corners[0].length();
    let face_towards = |direction: &Vec3| {
        let normal = direction.normalize();
        let right = Vec3::Y.cross(normal).try_normalize().unwrap_or(Vec3::X);
        let flat = |corner: &Vec3| Vec2::new(corner.dot(right), corner.dot(normal.cross(right)));
        let furthest = corners.iter().map(|corner| corner.dot(normal)).fold(0.0, f32::max);
        let mut face: Vec<_> = corners.iter().filter(|corner| corner.dot(normal) > furthest - 1e-3).collect();
        face.sort_by(|a, b| flat(a).to_angle().total_cmp(&flat(b).to_angle()));
        let width = 2.0 * face.iter().map(|corner| flat(corner).abs().max_element()).fold(0.0, f32::max);
        let vertex = |corner| Vertex { position: corner * scale, normal, uv: flat(&corner) / width + 0.5 };
        Mesh {
            faces: vec![(0..face.len()).collect()],
            vertices: face.into_iter().copied().map(vertex).collect(),
        }
    };
    directions.iter().map(face_towards).fold(Mesh::default(), Mesh::joined)
}

impl Mesh {
    /// A cube with edges of this length. Each face shows the whole texture.
    pub fn cube(size: f32) -> Self {
        solid(&cube_corners(), size / 2.0 * 3.0_f32.sqrt(), &octahedron_corners())
    }

    /// A tetrahedron with its corners at distance 1.
    pub fn tetrahedron() -> Self {
        let (corners, opposite): (Vec<_>, Vec<_>) =
            cube_corners().into_iter().partition(|corner| corner.element_product() > 0.0);
        solid(&corners, 1.0, &opposite)
    }

    /// An octahedron with its corners at distance 1.
    pub fn octahedron() -> Self {
        solid(&octahedron_corners(), 1.0, &cube_corners())
    }

    /// A dodecahedron with its corners at distance √3.
    pub fn dodecahedron() -> Self {
        solid(&dodecahedron_corners(), 3.0_f32.sqrt(), &icosahedron_corners())
    }

    /// An icosahedron with its corners at distance 1.
    pub fn icosahedron() -> Self {
        solid(&icosahedron_corners(), 1.0, &dodecahedron_corners())
    }
}
