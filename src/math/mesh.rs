//! Polygon meshes as a table of vertices and a table of faces.

use glam::{Mat3, Mat4, Vec2, Vec3};

use super::corners;

/// A corner of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// The surface's unit normal there.
    pub normal: Vec3,
    /// Its texture coordinates.
    pub uv: Vec2,
}

impl Vertex {
    /// The vertex with these barycentric weights in a triangle. Its normal is zero if the corners' normals cancel.
    #[inline]
    pub(crate) fn interpolated([a, b, c]: [Self; 3], Vec3 { x, y, z }: Vec3) -> Self {
        Self {
            position: x * a.position + y * b.position + z * c.position,
            normal: (x * a.normal + y * b.normal + z * c.normal).normalize_or_zero(),
            uv: x * a.uv + y * b.uv + z * c.uv,
        }
    }
}

/// Convex faces over shared vertices. Seen from outside, each face runs anticlockwise.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// The corners. One place has several where normals or texture coordinates differ.
    pub vertices: Vec<Vertex>,
    /// The indices of each face's corners.
    pub faces: Vec<Vec<usize>>,
}

impl Mesh {
    /// Samples a surface over the unit square as `columns` × `rows` quads, at least one each way.
    /// `surface` gives the position and the normal at (u, v); the front is the side of ∂/∂u × ∂/∂v.
    pub fn surface(columns: usize, rows: usize, surface: impl Fn(Vec2) -> (Vec3, Vec3)) -> Self {
        let (columns, rows) = (columns.max(1), rows.max(1));
        let mut mesh = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let uv = Vec2::new(column as f32 / columns as f32, row as f32 / rows as f32);
                let (position, normal) = surface(uv);
                let here = mesh.vertices.len();
                mesh.vertices.push(Vertex { position, normal, uv });
                if row > 0 && column > 0 {
                    let below = here - (columns + 1);
                    mesh.faces.push(vec![below - 1, below, here, here - 1]);
                }
            }
        }
        mesh
    }

    /// This mesh and another, as one.
    pub fn joined(mut self, other: Self) -> Self {
        let first = self.vertices.len();
        self.vertices.extend(other.vertices);
        self.faces.extend(other.faces.iter().map(|face| face.iter().map(|index| first + index).collect()));
        self
    }

    /// A face's normal times its area, summed over a fan of triangles.
    pub fn area_vector(&self, face: &[usize]) -> Vec3 {
        let from_first =
            |corner: usize| self.vertices[face[corner]].position - self.vertices[face[0]].position;
        (2..face.len()).map(|corner| from_first(corner - 1).cross(from_first(corner))).sum::<Vec3>() / 2.0
    }

    /// The mesh with each face split into a fan of triangles, less those that have no area. GL is free to
    /// split a quad along either diagonal, and smooth shading shows which it took.
    pub fn triangulated(mut self) -> Self {
        let triangles = self.faces.iter().flat_map(|face| corners::fan(face));
        self.faces = triangles.filter(|it| self.area_vector(it) != Vec3::ZERO).map(Vec::from).collect();
        self
    }

    /// The mean of a face's corners.
    pub fn face_center(&self, face: &[usize]) -> Vec3 {
        face.iter().map(|&index| self.vertices[index].position).sum::<Vec3>() / face.len() as f32
    }

    /// The corners of a fan of triangles over each face.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.faces
            .iter()
            .flat_map(|face| corners::fan(face))
            .map(|it| it.map(|index| self.vertices[index].position))
    }

    /// The pairs of vertices that a face joins, each once.
    pub fn edges(&self) -> Vec<[usize; 2]> {
        let sides = self.faces.iter().flat_map(|face| corners::edges(face));
        let mut edges = Vec::from_iter(sides.map(|[a, b]| [a.min(b), a.max(b)]));
        edges.sort_unstable();
        edges.dedup();
        edges
    }

    /// The area of all faces.
    pub fn area(&self) -> f32 {
        let twice: f64 = self.triangles().map(|[a, b, c]| f64::from((b - a).cross(c - a).length())).sum();
        (twice / 2.0) as f32
    }

    /// The volume inside a closed mesh: the sum of the signed tetrahedra from one point to each triangle.
    pub fn volume(&self) -> f32 {
        let apex = self.triangles().next().unwrap_or_default()[0].as_dvec3();
        let edges = self.triangles().map(|corners| corners.map(|corner| corner.as_dvec3() - apex));
        (edges.fold(0.0, |sum, [a, b, c]| sum + a.dot(b.cross(c))) / 6.0) as f32
    }

    /// The mesh under an affine matrix. Normals take its inverse transpose, and after a reflection the faces
    /// are reversed, so that both still look outwards.
    pub fn transformed(mut self, matrix: Mat4) -> Self {
        let linear = Mat3::from_mat4(matrix);
        let for_normals = linear.inverse().transpose();
        for vertex in &mut self.vertices {
            vertex.position = matrix.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or(vertex.normal);
        }
        if linear.determinant() < 0.0 {
            self.faces.iter_mut().for_each(|face| face.reverse());
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use super::*;

    #[test]
    fn a_mirrored_box_has_its_area_and_volume_and_faces_outwards() {
        let matrix = Mat4::from_translation(Vec3::splat(5.0)) * Mat4::from_scale(Vec3::new(-1.0, 2.0, 3.0));
        let brick = Mesh::cube(1.0).transformed(matrix);
        assert!((brick.area() - 22.0).abs() < 1e-4 && (brick.volume() - 6.0).abs() < 1e-4);
        let gem = Mesh::octahedron().transformed(matrix);
        for face in &gem.faces {
            assert!(gem.vertices[face[0]].normal.abs_diff_eq(gem.area_vector(face).normalize(), 1e-5));
        }
    }

    #[test]
    fn solids_face_outwards_and_enclose_their_volumes() {
        let root_5 = 5.0_f32.sqrt();
        let solids = [
            ("cube", Mesh::cube(2.0), 8.0),
            ("tetrahedron", Mesh::tetrahedron(), 8.0 / (9.0 * 3.0_f32.sqrt())),
            ("octahedron", Mesh::octahedron(), 4.0 / 3.0),
            ("dodecahedron", Mesh::dodecahedron(), 10.0 + 2.0 * root_5),
            ("icosahedron", Mesh::icosahedron(), 2.0 / 3.0 * (10.0 + 2.0 * root_5).sqrt()),
            ("sphere", Mesh::sphere(2.0, 128, 64), 32.0 / 3.0 * PI),
            ("triangles", Mesh::sphere(2.0, 128, 64).triangulated(), 32.0 / 3.0 * PI),
            ("cone", Mesh::cone(2.0, 3.0, 128, 2), 4.0 * PI),
            ("cylinder", Mesh::cylinder(2.0, 3.0, 128, 2), 12.0 * PI),
            ("torus", Mesh::torus(0.5, 2.0, 128, 128), PI * PI),
        ];
        for (name, mesh, expected) in solids {
            // By the divergence theorem. Moving the origin also shows up a missing cap.
            let cone_to =
                |face: &Vec<usize>| (mesh.face_center(face) + 1.0).dot(mesh.area_vector(face)) / 3.0;
            let volume: f32 = mesh.faces.iter().map(cone_to).sum();
            assert!((volume / expected - 1.0).abs() < 2e-3, "{name}: {volume}, not {expected}");
            for face in &mesh.faces {
                let normal = mesh.area_vector(face).normalize();
                assert!(face.iter().all(|&index| mesh.vertices[index].normal.dot(normal) > 0.99), "{name}");
            }
        }
    }
}
