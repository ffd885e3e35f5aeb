//! Texture coordinates from a vertex's place alone.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};

use crate::cg::{Mesh, Vertex, clip};

/// A simple shape round the origin, from which a texture is cast on a model within the unit ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Projection {
    /// Along z: (u, v) = ((x, y) + 1) / 2.
    Planar,
    /// Longitude about y, and height.
    Cylindrical,
    /// Longitude and latitude. The middle of the texture faces +z.
    Spherical,
    /// From the centre onto a cube, which is unfolded into a cross with sides of ¼.
    Cube,
}

/// The cube's faces: each one's normal, the way that is up on it, and its centre in the cross.
const CROSS: [(Vec3, Vec3, Vec2); 6] = [
    (Vec3::NEG_X, Vec3::Y, Vec2::new(0.125, 0.625)),
    (Vec3::Z, Vec3::Y, Vec2::new(0.375, 0.625)),
    (Vec3::X, Vec3::Y, Vec2::new(0.625, 0.625)),
    (Vec3::NEG_Z, Vec3::Y, Vec2::new(0.875, 0.625)),
    (Vec3::Y, Vec3::NEG_Z, Vec2::new(0.375, 0.875)),
    (Vec3::NEG_Y, Vec3::Z, Vec2::new(0.375, 0.375)),
];

/// A point this near a seam lies on it.
const ON_SEAM: f32 = 1e-5;

/// The parts of a convex polygon on both sides of a plane through the origin.
fn cut(polygon: Vec<Vertex>, normal: Vec3) -> Vec<Vec<Vertex>> {
    let height =
        |vertex: &Vertex| Some(vertex.position.dot(normal)).filter(|it| it.abs() > ON_SEAM).unwrap_or(0.0);
    if polygon.iter().all(|it| height(it) >= 0.0) || polygon.iter().all(|it| height(it) <= 0.0) {
        return vec![polygon];
    }
    let crossing = |[from, to]: [Vertex; 2], _| {
        // The crossing is always measured from above, so that both faces at an edge find the very same point.
        let (a, b) = if height(&from) > 0.0 { (from, to) } else { (to, from) };
        let t = height(&a) / (height(&a) - height(&b));
        let normal = a.normal.lerp(b.normal, t).normalize_or(a.normal);
        Vertex { position: a.position.lerp(b.position, t), normal, ..a }
    };
    [1.0, -1.0].map(|side| clip::polygon(&polygon, |it| side * height(&it), crossing)).into()
}

impl Projection {
    /// The coordinates of a point. They jump at the seams, so a face across one gets the whole texture smeared
    /// over it, backwards. [`Self::apply`] avoids that.
    pub fn uv(self, point: Vec3) -> Vec2 {
        self.uv_beside(point, point)
    }

    /// For a point on a seam or a pole, the coordinates as they are approached from `inside`.
    fn uv_beside(self, point: Vec3, inside: Vec3) -> Vec2 {
        let longitude = |at: Vec3| at.x.atan2(at.z) / TAU + 0.5;
        let radius = point.x.hypot(point.z);
        let u = longitude(if radius > 2.0 * ON_SEAM { point } else { inside });
        let u = (u + (longitude(inside) - u).round()).clamp(0.0, 1.0);
        match self {
            Self::Planar => (point.truncate() + 1.0) / 2.0,
            Self::Cylindrical => Vec2::new(u, (point.y + 1.0) / 2.0),
            Self::Spherical => Vec2::new(u, point.y.atan2(radius) / PI + 0.5),
            Self::Cube => {
                let facing = CROSS.into_iter().max_by(|a, b| a.0.dot(inside).total_cmp(&b.0.dot(inside)));
                let (normal, up, center) = facing.expect("a cube has faces");
                let flat = Vec2::new(point.dot(up.cross(normal)), point.dot(up));
                center + flat / point.dot(normal).max(ON_SEAM) / 8.0
            }
        }
    }

    /// The normals of planes that hold all seams and poles.
    fn seams(self) -> Vec<Vec3> {
        match self {
            Self::Planar => Vec::new(),
            Self::Cylindrical | Self::Spherical => vec![Vec3::X, Vec3::Z],
            Self::Cube => [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::Z), (Vec3::Z, Vec3::X)]
                .into_iter()
                .flat_map(|(a, b)| [a + b, a - b])
                .collect(),
        }
    }

    /// The mesh as triangles with these coordinates. Faces are cut along the seams, and each side gets
    /// vertices of its own, so nothing smears, whatever the wrap mode.
    pub fn apply(self, mesh: &Mesh) -> Mesh {
        let (mut mapped, seams) = (Mesh::default(), self.seams());
        for face in &mesh.clone().triangulated().faces {
            let mut pieces = vec![Vec::from_iter(face.iter().map(|&index| mesh.vertices[index]))];
            for &seam in &seams {
                pieces = pieces.into_iter().flat_map(|piece| cut(piece, seam)).collect();
            }
            for piece in pieces {
                let inside = piece.iter().map(|vertex| vertex.position).sum::<Vec3>() / piece.len() as f32;
                mapped.faces.push((mapped.vertices.len()..).take(piece.len()).collect());
                let projected = |it: Vertex| Vertex { uv: self.uv_beside(it.position, inside), ..it };
                mapped.vertices.extend(piece.into_iter().map(projected));
            }
        }
        mapped.triangulated()
    }
}
